"""Entities, and the entities related to them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Annotated, Any, Self

import strawberry

from erstwhile.api.engine.api import Within
from erstwhile.api.schema import filters, parts
from erstwhile.api.schema.cursors import NodeId, node_id
from erstwhile.api.schema.fields import Found, about, blank, field, viewed
from erstwhile.api.schema.filters import Direction
from erstwhile.api.schema.node import Node
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Page, Paged, Pager
from erstwhile.api.schema.scalars import Json
from erstwhile.domain import entities
from erstwhile.domain.intervals import Certainty
from erstwhile.domain.time import ANY, WorldTime
from erstwhile.service.read.view import Ahead, View
from erstwhile.store.read import fact_reads
from erstwhile.store.read.fact_reads import FactFilter, Selection
from erstwhile.store.read.tree import Branch


def _followed(kind: Any, direction: Direction, **filter: Any) -> Selection:
    ways, start = filters.WAYS_FROM_ENTITY[direction], "" if kind == "related" else fact_reads.FIRST
    return Selection(kind, ways, filters.fact_filter(**filter), after=start)


def _page_part(kind: str, ahead: Ahead, within: Within, first: int, after: str | None = None, **given: Any) -> Any:
    return parts.page(ahead, within, _followed(kind, **given), first, after)


def _latest(view: View | Ahead, predicate: str) -> Selection:
    at = ANY._replace(end=view.present + 1) if view.at == ANY else view.at
    return Selection("value", ("subject",), FactFilter(predicate), at)


def _value_part(ahead: Ahead, _: Within, predicate: str) -> list[Branch]:
    return [Branch(_latest(ahead, predicate), ahead.as_of)]


@strawberry.type(description="A name that an entity gave up when it was renamed in the world.")
class FormerName:
    name: str = strawberry.field(description="What it was called.")
    valid_from: WorldTime | None = strawberry.field(description="When it took the name; null if that was not given.")
    valid_until: WorldTime | None = strawberry.field(description="When it took the next.")


@strawberry.type(description="A person, place or thing that facts are about. It exists at every `at`.")
class Entity(Node):
    record: strawberry.Private[entities.Entity]

    @classmethod
    async def by_keys(cls, view: View, keys: Iterable[str | None]) -> list[Self | None]:
        def entity(record: entities.Entity) -> Any:
            made = blank(cls)
            made.in_view, made.record = view, record
            return made

        return [entity(record) if record else None for record in await view.entities(keys)]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        return await cls.by_keys(view, (each.record.key for each in objects))

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        return (await cls.by_keys(view, [id.key]))[0]

    def identify(self) -> str:
        return node_id("Entity", self.record.key, self.in_view)

    @field("Permanent, and chosen by the writer. The key of a merged entity finds the one that it is merged into.")
    def key(self) -> str:
        return self.record.key

    @viewed('The name that held at `at`: the latest with `at: "any"`, and before the first, the first.')
    def name(self) -> str | None:
        return self.record.name_at(self.in_view.at)

    @viewed("The names that it had before `name`, earliest first.")
    def former_names(self) -> list[FormerName]:
        names = self.record.former_names(self.in_view.at)
        return [FormerName(name=name, valid_from=start, valid_until=end) for name, start, end in names]

    @viewed('What kind of thing it is, such as "Person".')
    def type(self) -> str | None:
        return self.record.type

    @viewed("Other names by which search finds it.")
    def aliases(self) -> list[str]:
        return list(self.record.aliases)

    @viewed("Its facts, ordered by start, then key.", part=partial(_page_part, "facts"))
    @staticmethod
    async def facts(
        view: View,
        parents: list[Entity],
        predicate: filters.ByPredicate = None,
        direction: filters.Along = Direction.OUT,
        where: filters.Where = None,
        certainty: filters.Reading = Certainty.STATED,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> list[Connection[Fact]]:
        pager = await fact_pager(view, first, after)
        keys = await _keys_in(pager.view, view, parents)
        filter = filters.fact_filter(predicate, where, certainty)
        return await fact_connections(pager, filters.WAYS_FROM_ENTITY[direction], keys, filter)

    @viewed(
        "The entities at the other end of those facts, each once, ordered by key.", part=partial(_page_part, "related")
    )
    @staticmethod
    async def related(
        view: View,
        parents: list[Entity],
        predicate: filters.ByPredicate = None,
        direction: filters.Along = Direction.OUT,
        where: filters.Where = None,
        certainty: filters.Reading = Certainty.STATED,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> list[RelatedConnection]:
        pager = await Pager.open("related", view, first, after, "")
        keys, view = await _keys_in(pager.view, view, parents), pager.view
        selection = _followed("related", direction, predicate=predicate, where=where, certainty=certainty)
        pages, count = await pager.select(selection, keys)
        others = {key for page in pages for key in page[:first]}
        found = dict(zip(others, await Entity.by_keys(view, others), strict=True))
        connections = pager.connections(pages, found.get, str, count)
        return [
            RelatedConnection(
                page=each.page, found=each.found, origin=key, direction=direction, filter=selection.filter
            )
            for each, key in zip(connections, keys, strict=True)
        ]

    @viewed(
        'The value of the latest-starting fact in view; with `at: "any"`, of those that had started by `asOf`.',
        part=_value_part,
    )
    @staticmethod
    async def value(
        view: View, parents: list[Entity], predicate: Annotated[str, about("The predicate to read.")]
    ) -> list[Json | None]:
        pages = await view.pages(_latest(view, predicate), [each.record.key for each in parents])
        return [page[0].value if page else None for page in pages]

    @viewed("The changes of this entity, and of the facts that have it at either end. Oldest first.")
    @staticmethod
    async def changes(
        view: View,
        parents: list[Entity],
        predicate: filters.ByPredicate = None,
        kinds: filters.Kinds = None,
        since: filters.Since = None,
        until: filters.Until = None,
        recorded_after: filters.RecordedAfter = None,
        newest_first: filters.NewestFirst = False,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> list[Connection[Change]]:
        filter = change_filter(view, predicate, kinds, since, until, recorded_after, newest_first=newest_first)
        return await change_connections(view, [each.record.key for each in parents], filter, first, after)


async def _keys_in(pinned: View, view: View, parents: list[Entity]) -> list[str]:
    """A cursor may pin a record in which the keys find other entities."""
    keys = [each.record.key for each in parents]
    if pinned.stamp == view.stamp:
        return keys
    return [entity.key if entity else key for key, entity in zip(keys, await pinned.entities(keys), strict=True)]


@strawberry.type(description="A page of related entities.")
class RelatedConnection(Paged):
    origin: strawberry.Private[str]
    direction: strawberry.Private[Direction]
    filter: strawberry.Private[FactFilter]

    @field("The entities of this page.")
    def nodes(self) -> list[Entity]:
        return self.found

    @field("The entities of this page, each with its cursor and the facts that relate it.")
    def edges(self) -> list[RelatedEdge]:
        view = self.page.pager.view
        return [
            RelatedEdge(in_view=view, of=self, page=self.page, index=i, node=node) for i, node in enumerate(self.found)
        ]


@strawberry.type(description="A related entity, and the facts that relate it.")
class RelatedEdge(Found):
    of: strawberry.Private[RelatedConnection]
    page: strawberry.Private[Page]
    index: strawberry.Private[int]
    node: Entity = strawberry.field(description="The entity at the other end.")

    @field("Pass as `after` to go on from this entity.")
    def cursor(self) -> str:
        return self.page.cursor(self.index)

    @viewed("The facts between the two that match the arguments of `related`.", rereads=False)
    @staticmethod
    async def facts(
        view: View, parents: list[RelatedEdge], first: First = PAGE_SIZE, after: After = None, own_at: object = None
    ) -> list[Connection[Fact]]:
        pager = await fact_pager(view, first, after)
        # One fragment may be spread under several `related`, each with arguments of its own.
        kinds: dict[tuple[Direction, FactFilter], list[RelatedEdge]] = {}
        for edge in parents:
            kinds.setdefault((edge.of.direction, edge.of.filter), []).append(edge)
        await pager.view.entities(key for edge in parents for key in (edge.of.origin, edge.node.record.key))
        results: dict[int, Connection[Fact]] = {}
        for (direction, filter), edges in kinds.items():
            pairs = [
                [await pager.view.canonical(key) for key in (edge.of.origin, edge.node.record.key)] for edge in edges
            ]
            found = await fact_connections(pager, filters.WAYS_BETWEEN_PAIR[direction], pairs, filter)
            results |= zip(map(id, edges), found, strict=True)
        return [results[id(edge)] for edge in parents]


from erstwhile.api.schema.changes import Change, change_connections, change_filter  # noqa: E402 (the types form a cycle)
from erstwhile.api.schema.facts import Fact, fact_connections, fact_pager  # noqa: E402
