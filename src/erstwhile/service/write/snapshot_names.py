"""Gives entities the names and types that a snapshot has for them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from erstwhile.domain.edits import KEEP, EntityUpsert, SourceReplace
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.snapshots.calendar import Calendar
from erstwhile.domain.snapshots.names import Sighting, named
from erstwhile.domain.snapshots.runs import bare_row
from erstwhile.domain.statements import Assertion, Testimony
from erstwhile.domain.time import BEGINNING, FOREVER, instant
from erstwhile.service.streams import batched
from erstwhile.service.write.commit import BATCH_SIZE, Commit
from erstwhile.service.write.entity_edits import upsert_entity
from erstwhile.service.write.keys import with_composed_keys
from erstwhile.store.format.rows import link_digest


async def name_entities(commit: Commit, edit: SourceReplace, calendar: Calendar) -> None:
    date = edit.date(commit.stamp)
    until = calendar.after(date)
    by_key = (list(same) for _, same in groupby(edit.entities, key=lambda upsert: upsert.key))
    for given in batched(by_key, BATCH_SIZE):
        await commit.checkpoint()
        catalog = commit.draft.catalog
        page = [await with_composed_keys(catalog, upserts) for upserts in given]
        await catalog.need(upserts[0].key for upserts in page)
        disputed: list[tuple[Entity, list[Name]]] = []
        for upserts in page:
            known = catalog.entity(upserts[0].key)
            for upsert in _undisputed(upserts, known, is_late=until != FOREVER):
                await upsert_entity(commit, upsert)
            listed = [Name(each.name, each.name_from) for each in upserts if isinstance(each.name, str)]
            if known and known.names and listed and (listed[1:] or listed[0].text != known.name_at(instant(date))):
                disputed.append((known, listed))
        found = await _sightings(commit, edit, calendar, [known for known, _ in disputed]) if disputed else []
        for (known, listed), others in zip(disputed, found, strict=True):
            names = named(known.names, listed, date, until, others)
            catalog.put_entity(replace(catalog.entity(known.key) or known, names=names))


def _undisputed(upserts: Sequence[EntityUpsert], entity: Entity | None, *, is_late: bool) -> Sequence[EntityUpsert]:
    """Less what another snapshot may know better. Several upserts are former names, each from its own start."""
    if entity and is_late:
        kept = {part: KEEP for part in ("type", "aliases") if getattr(entity, part)}
        upserts = [replace(each, **kept) for each in upserts]  # type: ignore[arg-type]
    if entity and entity.names:
        return [replace(upserts[0], name=KEEP, name_from=None)]
    return upserts if upserts[1:] else [replace(upserts[0], name_from=None)]


async def _sightings(
    commit: Commit, edit: SourceReplace, calendar: Calendar, entities: list[Entity]
) -> list[list[Sighting]]:
    def sighting(entity: Entity, assertion: Assertion) -> Sighting:
        listing, row = calendar.listing(Testimony(assertion)), assertion.row
        is_own_row = edit.by_entity and row.thing.subject == entity.key
        return Sighting(listing.since, listing.until, row.valid_from if is_own_row else None)

    draft, bare = commit.draft, [link_digest(bare_row(entity.key).thing.link) for entity in entities]
    found = await draft.snapshot.sightings(edit.key, [entity.canonical for entity in entities])
    await draft.ledger.open(origins=[(edit.key, origin) for origin in bare])
    for said, origin in zip(found, bare, strict=True):
        said += [each.assertion for each in draft.ledger.said(edit.key, origin)]
    # A plain import of names alone leaves no statements, but its entities are as old as its source.
    source = draft.catalog.source(edit.key)
    return [
        [sighting(entity, each) for each in said if isinstance(each, Assertion)]
        or [Sighting(BEGINNING, FOREVER, None)] * bool(source and source.recorded_at == entity.recorded_at)
        for entity, said in zip(entities, found, strict=True)
    ]
