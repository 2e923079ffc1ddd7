"""The vectors of passages. One is kept for each text of a source, and goes when the source is erased."""

from collections.abc import Sequence
from typing import NamedTuple

from erstwhile.domain.ids import id_floor
from erstwhile.store.database import Database
from erstwhile.store.queries import query
from erstwhile.store.write.clock import locked

_PAGE = 1_000


class Embeddable(NamedTuple):
    id: str
    occurred_at: int | None
    vector: bytes | None
    text: str | None
    """Given where the vector is lacking."""


async def page(database: Database, workspace: str, model: str, size: int, after: str, until: int) -> list[Embeddable]:
    """The passages that were written by `until`, standing or not, in the order of the record."""
    bounds = {"after": after, "before": id_floor(until + 1), "limit": _PAGE}
    [found] = await database.run(query("search/vectors"), workspace=workspace, model=model, size=size, **bounds)
    return [Embeddable(*row) for row in found]


async def keep(database: Database, workspace: str, model: str, made: Sequence[Embeddable]) -> None:
    """Under the lock, so that none is kept for a passage that was erased while the model worked."""
    database.reserve.check()
    async with locked(database, workspace) as turn:
        rows = [[each.id, each.vector] for each in made]
        await turn.transaction.run(query("search/put_vectors"), workspace=workspace, model=model, rows=rows)
        await turn.transaction.commit()
