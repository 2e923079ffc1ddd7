"""Walks of the graph, one round trip for each level.

Where a walk is cut depends only on what its view holds, so even a truncated answer is the same for ever.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from erstwhile.domain.intervals import Interval
from erstwhile.domain.questions.paths import Network, Path, Route, Step, hull
from erstwhile.domain.time import ANY
from erstwhile.service.read.view import View
from erstwhile.store.questions import step_reads
from erstwhile.store.read.fact_reads import Way

HUB_LINKS = 5_000
"""An entity with more links in view is a hub: a search for paths goes through it, but does not fan out from it."""
LINKS_PER_LEVEL = 30_000
LINKS_PER_SEARCH = 60_000
HUBS_JOINED = 3


class Neighborhood(NamedTuple):
    entities: list[str]
    facts: list[str]
    truncated: bool


async def neighborhood(
    view: View, key: str, ways: tuple[Way, ...], depth: int, predicates: Sequence[str] | None, limit: int
) -> Neighborhood:
    """The first `limit` links within `depth` hops, nearest first."""
    window = None if view.at == ANY else Interval(view.at.start, view.at.end)
    entities, facts, frontier = {key: None}, dict[str, None](), [key]
    # A link is met at most once from each end, so this many rows hold more than `limit` links.
    rows = 2 * limit + 1
    for _ in range(depth):
        if not frontier:
            break
        windows, frontier = dict.fromkeys(frontier, window), []
        for entity, step in await step_reads.steps_from(view, windows, ways, predicates, rows, rows):
            if step.key not in facts and len(facts) == limit:
                return Neighborhood(list(entities), list(facts), truncated=True)
            facts[step.key] = None
            if (other := step.beyond(entity)) not in entities:
                entities[other] = None
                frontier.append(other)
    return Neighborhood(list(entities), list(facts), truncated=False)


@dataclass(slots=True)
class _Front:
    """One end's half of a search."""

    ways: tuple[Way, ...]
    frontier: dict[str, Interval]
    """The entities to go on from, each with a window around the times at which it was reached."""
    explored: dict[str, Interval] = field(default_factory=dict)
    hubs: list[str] = field(default_factory=list)
    depth: int = 0
    sure_depth: int = 0
    """How far it has gone with nothing left out."""

    @property
    def is_cut(self) -> bool:
        return self.sure_depth < self.depth


class PathSearch:
    """Reads outwards from both ends, until the links in hand hold every path that is wanted."""

    def __init__(self, view: View, route: Route, predicates: Sequence[str] | None) -> None:
        self._view, self._route, self._predicates = view, route, predicates
        self._steps: set[Step] = set()
        self._fronts = (
            _Front(_ways(route.forwards, route.backwards), {route.origin: route.window}),
            _Front(_ways(route.backwards, route.forwards), {route.goal: route.window}),
        )

    async def run(self, max_hops: int, first: int) -> tuple[list[Path], bool]:
        """The shortest paths, and whether there may be more."""
        route, fronts = self._route, self._fronts
        if route.origin == route.goal:
            return [Path((route.origin,), ())][:first], not first
        while not self._has_all(max_hops):
            able = [front for front in fronts if front.frontier and front.depth < max_hops]
            if not able or len(self._steps) > LINKS_PER_SEARCH:
                await self._join_hubs()
                break
            front = min(able, key=lambda front: (front.is_cut, len(front.frontier)))
            await self._advance(front)
            if not front.is_cut and not self._has_all(max_hops):
                paths = list(islice(Network(route, self._steps).paths(self._sure_hops), first + 1))
                if len(paths) > first:
                    return paths[:first], True
        network = Network(route, self._steps)
        paths = list(islice(network.paths(max_hops), first + 1))
        return paths[:first], len(paths) > first or network.gave_up or not self._has_all(max_hops)

    @property
    def _sure_hops(self) -> int:
        """Every path up to this length is in hand."""
        return sum(front.sure_depth for front in self._fronts)

    def _has_all(self, max_hops: int) -> bool:
        return self._sure_hops >= max_hops or any(not (front.frontier or front.is_cut) for front in self._fronts)

    async def _advance(self, front: _Front) -> None:
        windows, front.frontier = front.frontier, {}
        front.explored |= windows
        found = await step_reads.steps_from(
            self._view, windows, front.ways, self._predicates, HUB_LINKS + 1, LINKS_PER_LEVEL
        )
        hubs = [entity for entity, links in Counter(entity for entity, _ in found).items() if links > HUB_LINKS]
        front.hubs += hubs
        front.sure_depth += not (front.is_cut or hubs or len(found) == LINKS_PER_LEVEL)
        front.depth += 1
        self._steps.update(step for _, step in found)
        closed = {self._route.origin, self._route.goal, *front.hubs}
        for entity, step in found:
            if entity not in hubs and (other := step.beyond(entity)) not in closed:
                known = front.frontier.get(other) or front.explored.get(other)
                if (window := hull(known, step.within(windows[entity]))) != known:
                    front.frontier[other] = window

    async def _join_hubs(self) -> None:
        """A link between two hubs is seen from neither end."""
        near, far = (front.hubs[:HUBS_JOINED] for front in self._fronts)
        pairs = [(one, other) for one in near for other in far if one != other]
        found = await step_reads.steps_between(self._view, pairs, self._route.window, self._predicates, HUB_LINKS)
        self._steps.update(found)


def _ways(as_subject: bool, as_object: bool) -> tuple[Way, ...]:
    both: tuple[Way, ...] = ("subject", "object")
    return tuple(way for way, allowed in zip(both, (as_subject, as_object), strict=True) if allowed)
