"""Making an archive, while others go on writing."""

import asyncio
from collections.abc import AsyncIterator

from erstwhile.domain.time import ANY
from erstwhile.service.wall_clock import now
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import KINDS, RECEIPT, Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.read.lens import Lens
from erstwhile.store.search.matches import language
from erstwhile.store.write.clock import Clock
from erstwhile.transfer.archive.container import FORMAT, VERSION, Header, Packer
from erstwhile.transfer.archive.records import last_moment, record_of


async def archived(database: Database, workspace: str, clock: Clock) -> AsyncIterator[bytes]:
    """The workspace as it stood when its clock was this."""
    packer, spoken = Packer(), await language(Lens(database, workspace, ANY, clock.head))
    header = Header(
        format=FORMAT,
        version=VERSION,
        workspace=workspace,
        created_at=max(now(), clock.settled),
        language=spoken,
        head=clock.head,
        floor=clock.floor,
        live=clock.live,
    )

    def pack(kind: Kind, page: list[Row]) -> bytes:
        if kind == RECEIPT:  # That of a commit which is not published yet answers nothing.
            page = [row for row in page if row["head"] <= clock.head]
        return packer.pack(record_of(kind, row) for row in page)

    async with bulk.undisturbed(database, workspace, clock.head):
        yield packer.pack([header.model_dump()])
        for kind in (each for each in KINDS if not each.derived):
            async for page in bulk.row_pages(database, workspace, kind, last_moment(kind, header)):
                yield await asyncio.to_thread(pack, kind, page)
    yield packer.finish()
