"""Reads of the log of changes, and of rejections."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.errors import ErrorCode
from erstwhile.domain.ids import id_floor, stamp_of
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens
from erstwhile.store.write.batch import Rejection

Family = Sequence[str] | None
"""Every key that finds one entity, or None for no filter on entities. One read has only one sort or the other."""


@dataclass(frozen=True, slots=True)
class ChangeFilter:
    predicate: str | None = None
    kinds: Collection[ChangeKind] | None = None
    since: int = BEGINNING
    until: int = FOREVER
    """Both are inclusive."""
    newest_first: bool = False


async def head(lens: Lens) -> int | None:
    last = await lens.ask("head", before=id_floor(lens.stamp + 1))
    return last and stamp_of(last)


async def change_pages(
    lens: Lens, families: Sequence[Family], filter: ChangeFilter, after: str, limit: int
) -> list[list[Change]]:
    """`after` is the id of the last change of the page before, or empty."""
    found = await _changes(lens, families, filter, after, count=False, limit=limit)
    return [[rows.change_of(row) for row in page] for page in found]


async def change_counts(lens: Lens, families: Sequence[Family], filter: ChangeFilter) -> list[int]:
    return await _changes(lens, families, filter, "", count=True, limit=None)


async def _changes(
    lens: Lens, families: Sequence[Family], filter: ChangeFilter, after: str, *, count: bool, limit: int | None
) -> list[Any]:
    low, high = id_floor(filter.since), id_floor(min(filter.until, lens.stamp) + 1)
    if after:
        low, high = (low, min(high, after)) if filter.newest_first else (max(low, after), high)
    by = "entity" if families[0] is not None else "all" if filter.predicate is None else "predicate"
    kinds = None if filter.kinds is None else [kind.value for kind in filter.kinds]
    shape = {"by": by, "count": count, "descending": filter.newest_first}
    parameters = {"after": low, "before": high, "kinds": kinds, "predicate": filter.predicate, "limit": limit}
    return list(await lens.ask("changes", shape, families=families, **parameters))


async def changes_by_id(lens: Lens, ids: Iterable[str]) -> dict[str, Change]:
    known = [id for id in set(ids) if stamp_of(id) <= lens.stamp]
    return {row["id"]: rows.change_of(row) for row in await lens.ask("changes_by_id", ids=known)} if known else {}


async def rejection_page(lens: Lens, as_of: int, after: str, limit: int) -> list[Rejection]:
    """A rejection is no commit, so it may be later than the lens's stamp."""
    found = await lens.ask("rejections", {"count": False}, after=after, before=id_floor(as_of + 1), limit=limit)
    return [Rejection(id, ErrorCode(code), message, input) for id, code, message, input in found]


async def rejection_count(lens: Lens, as_of: int) -> int:
    return int(await lens.ask("rejections", {"count": True}, after="", before=id_floor(as_of + 1)))
