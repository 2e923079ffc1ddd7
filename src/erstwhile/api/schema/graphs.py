"""The fields of Query and View that walk the graph: paths and neighborhoods."""

from __future__ import annotations

from typing import Annotated

import strawberry

from erstwhile.api.schema import filters
from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import Found, about, field, holding, viewed
from erstwhile.api.schema.filters import Direction
from erstwhile.api.schema.root import Root
from erstwhile.domain.errors import BadInput
from erstwhile.domain.intervals import Interval
from erstwhile.domain.questions.paths import Route, shared_bounds
from erstwhile.domain.time import WorldTime
from erstwhile.service.questions import traversal
from erstwhile.service.read.view import View

MAX_HOPS = 12
MAX_PATHS = 1_000
MAX_NEIGHBORHOOD = 10_000
MAX_PREDICATES = 100

Predicates = Annotated[list[str] | None, about(f"Follow only the facts of these predicates, up to {MAX_PREDICATES}.")]


@strawberry.type(description="A chain of facts that all held at one same moment. No entity is on it twice.")
class Path(Found):
    keys: strawberry.Private[tuple[str, ...]]
    links: strawberry.Private[list[Fact]]

    @holding("Its entities in order, from `from` to `to`.")
    @staticmethod
    async def entities(view: View, parents: list[Path]) -> list[list[Entity]]:
        await view.entities(key for each in parents for key in each.keys)
        return [list(filter(None, await Entity.by_keys(view, each.keys))) for each in parents]

    @holding("The fact between each entity and the next.")
    def facts(self) -> list[Fact]:
        return self.links

    @field("From when all of it held: the latest start as it was written, or an undated fact's date. Null for always.")
    def valid_from(self) -> WorldTime | None:
        return shared_bounds([each.version.fact for each in self.links])[0]

    @field("Until when all of it held: the earliest end as it was written, or an unknown end's date. Null if open.")
    def valid_until(self) -> WorldTime | None:
        return shared_bounds([each.version.fact for each in self.links])[1]


@strawberry.type(description="The paths between two entities.")
class PathResult:
    nodes: list[Path] = strawberry.field(description="Shortest first.")
    truncated: bool = strawberry.field(
        description="There are more paths than `first`, or the search was cut short at a hub and may have missed some."
    )


@strawberry.type(description="Entities, and facts that link them.")
class Subgraph(Found):
    record: strawberry.Private[traversal.Neighborhood]

    @holding("The entity that was asked for, and then those that the facts reach, nearest first.")
    async def entities(self) -> list[Entity]:
        return list(filter(None, await Entity.by_keys(self.in_view, self.record.entities)))

    @holding("The facts that were followed, nearest first. One with a value links nothing, and is not among them.")
    async def facts(self) -> list[Fact]:
        return list(filter(None, await Fact.by_keys(self.in_view, self.record.facts)))

    @field("There are more facts within `depth` than `limit`.")
    def truncated(self) -> bool:
        return self.record.truncated


@strawberry.type
class Walks(Root):
    @viewed("Shortest first; only paths whose facts all held at one same moment of `at`.")
    async def paths(
        self,
        from_: Annotated[str, about("The key of the entity to start from.", name="from")],
        to: Annotated[str, about("The key of the entity to reach.")],
        predicates: Predicates = None,
        direction: filters.Along = Direction.BOTH,
        max_hops: Annotated[int, about(f"The most facts on a path, up to {MAX_HOPS}.", graphql_type=int | None)] = 4,
        first: Annotated[int, about(f"How many to return, up to {MAX_PATHS:,}.", graphql_type=int | None)] = 10,
    ) -> PathResult:
        _check("maxHops", max_hops, MAX_HOPS)
        _check("first", first, MAX_PATHS)
        view, predicates = self.in_view, _distinct(predicates)
        origin, goal = await view.entities([from_, to])
        if origin is None or goal is None:
            return PathResult(nodes=[], truncated=False)
        window = Interval(view.at.start, view.at.end)
        route = Route(origin.key, goal.key, window, direction is not Direction.IN, direction is not Direction.OUT)
        paths, truncated = await traversal.PathSearch(view, route, predicates).run(max_hops, first)
        found = await Fact.by_keys(view, list({key for path in paths for key in path.facts}))
        facts = {each.version.key: each for each in found if each}
        whole = (path for path in paths if facts.keys() >= set(path.facts))  # One may just have been erased.
        nodes = [Path(in_view=view, keys=path.entities, links=[facts[key] for key in path.facts]) for path in whole]
        return PathResult(nodes=nodes, truncated=truncated)

    @viewed("What an entity is linked to by facts that are in view.")
    async def neighborhood(
        self,
        key: Annotated[str, about("The key of the entity to start from.")],
        depth: Annotated[int, about(f"How many hops to go, up to {MAX_HOPS}.", graphql_type=int | None)] = 1,
        predicates: Predicates = None,
        limit: Annotated[int, about(f"The most facts, up to {MAX_NEIGHBORHOOD:,}.", graphql_type=int | None)] = 200,
        direction: filters.Along = Direction.BOTH,
    ) -> Subgraph:
        _check("depth", depth, MAX_HOPS)
        _check("limit", limit, MAX_NEIGHBORHOOD)
        view, ways = self.in_view, filters.WAYS_FROM_ENTITY[direction]
        found = await traversal.neighborhood(view, await view.canonical(key), ways, depth, _distinct(predicates), limit)
        return Subgraph(in_view=view, record=found)


def _check(name: str, value: int, most: int) -> None:
    if not 0 <= value <= most:
        raise BadInput(f"`{name}` is from 0 to {most:,}, not {value:,}.")


def _distinct(predicates: list[str] | None) -> list[str] | None:
    if predicates is not None and len(set(predicates)) > MAX_PREDICATES:
        raise BadInput(f"`predicates` takes up to {MAX_PREDICATES} keys. Leave it out to follow every predicate.")
    return predicates and sorted(set(predicates))
