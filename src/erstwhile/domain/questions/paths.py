"""Paths through time: chains of links that all hold at one same moment."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from erstwhile.domain.facts import Fact
from erstwhile.domain.intervals import ALWAYS, Interval
from erstwhile.domain.time import WorldTime, instant

MAX_TRIES = 300_000
"""How many links one enumeration may try. The number of paths grows exponentially with their length."""


class Step(NamedTuple):
    """A fact that links two entities."""

    start: int
    key: str
    end: int
    subject: str
    object: str

    def beyond(self, entity: str) -> str:
        return self.object if entity == self.subject else self.subject

    def within(self, window: Interval) -> Interval:
        return Interval(max(self.start, window.start), min(self.end, window.end))


class Route(NamedTuple):
    """What is being looked for."""

    origin: str
    goal: str
    window: Interval
    forwards: bool
    """Links may be followed from subject to object."""
    backwards: bool


class Path(NamedTuple):
    entities: tuple[str, ...]
    facts: tuple[str, ...]


def hull(one: Interval | None, other: Interval) -> Interval:
    return other if one is None else Interval(min(one.start, other.start), max(one.end, other.end))


class Network:
    """The simple paths of a route along some links, shortest first, and then in the order of their facts' starts."""

    def __init__(self, route: Route, steps: Iterable[Step]) -> None:
        self._route = route
        self._leaving: dict[str, list[Step]] = defaultdict(list)
        self._arriving: dict[str, list[Step]] = defaultdict(list)
        for step in sorted(steps):
            ways = ((route.forwards, step.subject, step.object), (route.backwards, step.object, step.subject))
            for allowed, tail, head in ways:
                if allowed and tail not in (head, route.goal) and head != route.origin:
                    self._leaving[tail].append(step)
                    self._arriving[head].append(step)
        # For each number of hops, the entities from which the goal is just so far, and a window around all such walks.
        self._reach = [{route.goal: route.window}]
        self._tries = 0

    @property
    def gave_up(self) -> bool:
        return self._tries > MAX_TRIES

    def paths(self, max_hops: int) -> Iterator[Path]:
        origin = self._route.origin
        for hops in range(max_hops + 1):
            if hops == len(self._reach):
                self._reach.append(self._one_hop_further())
            if origin in self._reach[hops]:
                yield from self._extend(Path((origin,), ()), self._route.window, hops)

    def _one_hop_further(self) -> dict[str, Interval]:
        further: dict[str, Interval] = {}
        for entity, window in self._reach[-1].items():
            for step in self._arriving.get(entity, ()):
                if not (shared := step.within(window)).is_empty:
                    other = step.beyond(entity)
                    further[other] = hull(further.get(other), shared)
        return further

    def _extend(self, path: Path, window: Interval, hops: int) -> Iterator[Path]:
        if not hops:
            yield path
            return
        entity, reach = path.entities[-1], self._reach[hops - 1]
        for step in self._leaving.get(entity, ()):
            self._tries += 1
            if self.gave_up:
                return
            other = step.beyond(entity)
            if other in reach and other not in path.entities:
                shared = step.within(window).overlap(reach[other])
                if not shared.is_empty:
                    yield from self._extend(Path((*path.entities, other), (*path.facts, step.key)), shared, hops - 1)


def shared_bounds(facts: Collection[Fact]) -> tuple[WorldTime | None, WorldTime | None]:
    """When all of them hold. A bound prints as it was written, or as an instant where no date was."""
    start = max((fact.start for fact in facts), default=ALWAYS.start)
    end = min((fact.end for fact in facts), default=ALWAYS.end)
    return (
        None if start == ALWAYS.start else _finest([fact.valid_from for fact in facts if fact.start == start], start),
        None if end == ALWAYS.end else _finest([fact.valid_until for fact in facts if fact.end == end], end),
    )


def _finest(bounds: Sequence[WorldTime | None], moment: int) -> WorldTime:
    return min(filter(None, bounds), key=lambda bound: bound.end - bound.start, default=instant(moment))
