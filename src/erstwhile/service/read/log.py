"""What the log says only together with the rows that its changes point to."""

from collections.abc import Sequence
from dataclasses import replace

from erstwhile.domain import catalog_changes
from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.time import ANY, BEGINNING
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, fact_reads, log_reads
from erstwhile.store.read.log_reads import ChangeFilter

_ALL = 2**31 - 1


async def details(view: View, changes: Sequence[Change]) -> list[list[str]]:
    """For each, what it altered of an entity, a source or a predicate."""
    groups: dict[tuple[ChangeKind, int], list[Change]] = {}
    for change in changes:
        if change.kind in _READERS:
            groups.setdefault((change.kind, change.recorded_at), []).append(change)
    told: dict[str, list[str]] = {}
    for (kind, stamp), group in groups.items():
        phrases = await _READERS[kind](view.as_it_was(stamp - 1), view.as_it_was(stamp), group)
        told |= {change.id: each for change, each in zip(group, phrases, strict=True)}
    return [told.get(change.id, []) for change in changes]


async def _of_entities(before: View, after: View, changes: list[Change]) -> list[list[str]]:
    keys = [change.subject for change in changes]
    # The key of a merged entity finds another, of which this change says nothing.
    return [
        catalog_changes.of_entity(old, new) if old and new and old.key == new.key == key else []
        for key, old, new in zip(keys, await before.entities(keys), await after.entities(keys), strict=True)
    ]


async def _of_sources(before: View, after: View, changes: list[Change]) -> list[list[str]]:
    wanted = [(change.source or "", view.stamp) for change in changes for view in (before, after)]
    found = zip(await catalog_reads.sources(after, wanted), await catalog_reads.texts_at(after, wanted), strict=True)
    sources = [source and replace(source, text=text) for source, text in found]
    pairs = zip(sources[::2], sources[1::2], strict=True)
    return [catalog_changes.of_source(old, new) if old and new else [] for old, new in pairs]


async def _of_predicates(before: View, after: View, changes: list[Change]) -> list[list[str]]:
    old, new = await catalog_reads.predicates(before), await catalog_reads.predicates(after)
    keys = [change.predicate or "" for change in changes]
    return [catalog_changes.of_predicate(*(each.get(key, Predicate(key)) for each in (old, new))) for key in keys]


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
