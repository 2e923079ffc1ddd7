"""Making an archive, while others go on writing."""

import asyncio
from collections.abc import AsyncIterator

from erstwhile.service.wall_clock import now
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.rows import Row
from erstwhile.store.write.clock import Clock
from erstwhile.transfer.archive.container import FORMAT, VERSION, Header, Packer
from erstwhile.transfer.archive.records import IdempotencyReceipt, last_moment, record_of


async def archived(database: Database, workspace: str, clock: Clock) -> AsyncIterator[bytes]:
    """The workspace as it stood when its clock was this."""
    packer = Packer()
    header = Header(
        format=FORMAT, version=VERSION, workspace=workspace, created_at=max(now(), clock.settled), **clock._asdict()
    )

    def pack(label: bulk.Label, page: list[Row]) -> bytes:
        if label == IdempotencyReceipt.LABEL:  # That of a commit which is not published yet answers nothing.
            page = [row for row in page if row["head"] <= clock.head]
        return packer.pack({kind.NAME: fields} for kind, fields in (record_of(label, row) for row in page))

    async with bulk.undisturbed(database, workspace, clock.head):
        yield packer.pack([header.model_dump()])
        for label in bulk.LABELS:
            async for page in bulk.row_pages(database, workspace, label, last_moment(label, header)):
                yield await asyncio.to_thread(pack, label, page)
    yield packer.finish()
