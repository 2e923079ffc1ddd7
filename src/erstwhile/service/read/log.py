"""What the log says only together with the rows that its changes point to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from erstwhile.domain import catalog_changes
from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.time import ANY, BEGINNING
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, fact_reads, log_reads
from erstwhile.store.read.log_reads import ChangeFilter

T = TypeVar("T")
_Sides = list[tuple[str, int]]
"""For each change in turn, its key just before it, and its key with it."""
_ALL = 2**31 - 1


async def details(view: View, changes: Sequence[Change]) -> list[list[str]]:
    """For each, what it altered of an entity, a source or a predicate."""
    told: dict[str, list[str]] = {}
    for kind, read in _READERS.items():
        if same := [change for change in changes if change.kind is kind]:
            keys = ((change.subject or change.predicate or change.source or "", change) for change in same)
            wanted = [(key, change.recorded_at - back) for key, change in keys for back in (1, 0)]
            told |= zip((change.id for change in same), await read(view, wanted), strict=True)
    return [told.get(change.id, []) for change in changes]


async def _of_entities(view: View, wanted: _Sides) -> list[list[str]]:
    return _compared(await catalog_reads.entity_versions(view, wanted), catalog_changes.of_entity)


async def _of_sources(view: View, wanted: _Sides) -> list[list[str]]:
    found = zip(await catalog_reads.sources(view, wanted), await catalog_reads.texts_at(view, wanted), strict=True)
    return _compared([source and replace(source, text=text) for source, text in found], catalog_changes.of_source)


async def _of_predicates(view: View, wanted: _Sides) -> list[list[str]]:
    moments = {moment for _, moment in wanted}
    known = {moment: await catalog_reads.predicates(view.as_it_was(moment)) for moment in moments}
    return _compared([known[moment].get(key, Predicate(key)) for key, moment in wanted], catalog_changes.of_predicate)


def _compared(sides: Sequence[T | None], tell: Callable[[T, T], list[str]]) -> list[list[str]]:
    return [tell(old, new) if old and new else [] for old, new in zip(sides[::2], sides[1::2], strict=True)]


_READERS = {
    ChangeKind.ENTITY_UPDATED: _of_entities,
    ChangeKind.SOURCE_UPDATED: _of_sources,
    ChangeKind.PREDICATE_DECLARED: _of_predicates,
}


async def withdrawals(view: View, keys: Sequence[str]) -> list[Change | None]:
    """For each fact, the change that took it off the record; None if it stands, or has never stood."""
    view = await view.moved(ANY, None)
    histories = await fact_reads.history_pages(view, keys, ANY, BEGINNING, _ALL)
    subjects: dict[int, set[str]] = {}
    for *_, last in filter(None, histories):
        if last.invalidated_at <= view.stamp:
            subjects.setdefault(last.invalidated_at, set()).add(last.subject)
    found: dict[tuple[str | None, int], Change] = {}
    for stamp, same in subjects.items():
        retractions = ChangeFilter(kinds=[ChangeKind.RETRACTED], since=stamp, until=stamp)
        pages = await log_reads.change_pages(view, [(subject,) for subject in same], retractions, "", _ALL)
        found |= {(change.fact, stamp): change for page in pages for change in page}
    return [found.get((each[-1].key, each[-1].invalidated_at)) if each else None for each in histories]
