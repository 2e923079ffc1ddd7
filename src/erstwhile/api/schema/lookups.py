"""The fields of Query and View that look up and list what is stored."""

from __future__ import annotations

from typing import Annotated, Any

import strawberry

from erstwhile.api.engine.api import Within
from erstwhile.api.schema import filters, parts
from erstwhile.api.schema.changes import Change, Rejection, change_connections, change_filter
from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.facts import Fact, fact_connections, fact_pager, facts_of_sources
from erstwhile.api.schema.fields import about, viewed
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.predicates import Predicate
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Instant, Json
from erstwhile.api.schema.sources import Source
from erstwhile.domain.errors import BadInput
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import Certainty
from erstwhile.service.read.view import Ahead, View
from erstwhile.store.read import catalog_reads, log_reads, tree
from erstwhile.store.read.fact_reads import Selection, Way

MAX_KEYS = 1_000

Key = Annotated[str, about("Its key.")]
OccurredAfter = Annotated[Instant | None, about("Only those whose `occurredAt` is later than this.")]
OccurredBefore = Annotated[Instant | None, about("Only those whose `occurredAt` is earlier than this.")]


def _facts_part(ahead: Ahead, within: Within, first: int, after: str | None = None, **given: Any) -> list[tree.Tree]:
    """Only the facts at one end of an entity are a tree."""
    ends: list[Way] = [way for way in ("subject", "object") if way in given]
    if len(ends) != 1 or given.keys() & {"source", "value"}:
        return []
    key = given.pop(ends[0])
    branches = parts.page(ahead, within, Selection("facts", (ends[0],), filters.fact_filter(**given)), first, after)
    return [tree.Tree(key, each.as_of, each.as_of, (each,)) for each in branches]


async def _found_by(view: View, keys: list[str]) -> list[str]:
    if len(set(keys)) > MAX_KEYS:
        raise BadInput(f"`keys` takes up to {MAX_KEYS:,} keys, not {len(set(keys)):,}. Ask for them in parts.")
    return list({each.key for each in await view.entities(keys) if each})


@strawberry.type
class Lookups(Root):
    @viewed("The stamp of the last commit in view.")
    async def head(self) -> Instant | None:
        stamp = await log_reads.head(self.in_view)
        return None if stamp is None else Instant(stamp)

    @viewed("The entity that a key finds.", part=parts.entity)
    async def entity(self, key: Key) -> Entity | None:
        return (await Entity.by_keys(self.in_view, [key]))[0]

    @viewed("Entities, ordered by key, less those that are merged into another.")
    async def entities(
        self,
        type: Annotated[str | None, about("Only those of this type.")] = None,
        keys: Annotated[list[str] | None, about(f"Only those that these keys find, up to {MAX_KEYS:,}.")] = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Entity]:
        pager = await Pager.open("entities", self.in_view, first, after, "")
        view = pager.view
        chosen = None if keys is None else await _found_by(view, keys)
        return pager.connection(
            await catalog_reads.entity_page(view, type, pager.after, pager.limit, chosen),
            lambda record: Entity(in_view=view, record=record),
            lambda record: record.key,
            lambda: catalog_reads.entity_count(view, type, chosen),
        )

    @viewed("A fact, if it is in view.")
    async def fact(self, key: Key) -> Fact | None:
        return (await Fact.by_keys(self.in_view, [key]))[0]

    @viewed("The change that took a fact off the record, whatever `at` is; null if it stands, or has never stood.")
    async def withdrawal(self, key: Annotated[str, about("The key of the fact.")]) -> Change | None:
        return (await Change.withdrawals(self.in_view, [key]))[0]

    @viewed("Facts, ordered by start, then key.", part=_facts_part)
    async def facts(
        self,
        subject: Annotated[str | None, about("Only those about the entity of this key.")] = None,
        predicate: filters.ByPredicate = None,
        object: Annotated[str | None, about("Only those with the entity of this key as their object.")] = None,
        value: Annotated[Json | None, about("Only those with this value.")] = None,
        source: Annotated[str | None, about("Only those that this source has a standing statement about.")] = None,
        where: filters.Where = None,
        certainty: filters.Reading = Certainty.STATED,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Fact]:
        pager = await fact_pager(self.in_view, first, after)
        conditions = [*(where or ()), *([] if value is None else [{"eq": value}])]
        filter = filters.fact_filter(predicate, conditions, certainty, source)
        ends = [key for key in (subject, object) if key is not None]
        if source is not None and not ends:
            return (await facts_of_sources(pager, [source], filter))[0]
        await pager.view.entities(ends)
        keys = [await pager.view.canonical(key) for key in ends]
        way: Way = "all" if not ends else "object" if subject is None else "subject" if object is None else "pair"
        anchor: Any = keys[0] if len(keys) == 1 else keys
        return (await fact_connections(pager, (way,), [anchor], filter))[0]

    @viewed("The log, oldest first. `at` keeps the changes whose before or after holds then.")
    async def changes(
        self,
        entity: filters.ByEntity = None,
        predicate: filters.ByPredicate = None,
        kinds: filters.Kinds = None,
        since: filters.Since = None,
        until: filters.Until = None,
        recorded_after: filters.RecordedAfter = None,
        newest_first: filters.NewestFirst = False,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Change]:
        filter = change_filter(self.in_view, predicate, kinds, since, until, recorded_after, newest_first=newest_first)
        return (await change_connections(self.in_view, None if entity is None else [entity], filter, first, after))[0]

    @viewed("A source, unless it had been retracted by `asOf`.")
    async def source(self, key: Key) -> Source | None:
        return (await Source.by_keys(self.in_view, [key]))[0]

    @viewed("Sources, ordered by key.")
    async def sources(
        self,
        occurred_after: OccurredAfter = None,
        occurred_before: OccurredBefore = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Source]:
        pager = await Pager.open("sources", self.in_view, first, after, "")
        view, occurred = pager.view, catalog_reads.Occurred(occurred_after, occurred_before)
        return pager.connection(
            await catalog_reads.source_page(view, occurred, pager.after, pager.limit),
            lambda record: Source(in_view=view, record=record),
            lambda record: record.key,
            lambda: catalog_reads.source_count(view, occurred),
        )

    @viewed("A predicate, if it has been declared or used.")
    async def predicate(self, key: Key) -> Predicate | None:
        return (await Predicate.by_key(self.in_view)).get(key)

    @viewed("Every predicate that has been declared or used, ordered by key.")
    async def predicates(self) -> list[Predicate]:
        return list((await Predicate.by_key(self.in_view)).values())

    @viewed("Values that did not fit their predicate, and edits that were skipped. Oldest first; `at` plays no part.")
    async def rejections(self, first: First = PAGE_SIZE, after: After = None) -> Connection[Rejection]:
        pager = await Pager.open("rejections", self.in_view, first, after, "")
        view = pager.view
        return pager.connection(
            await log_reads.rejection_page(view, view.as_of, pager.after, pager.limit),
            lambda row: Rejection(
                recorded_at=Instant(stamp_of(row.id)), code=row.code, message=row.message, input=Json(row.input)
            ),
            lambda row: row.id,
            lambda: log_reads.rejection_count(view, view.as_of),
        )
