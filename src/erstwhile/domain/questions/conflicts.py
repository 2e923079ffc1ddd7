"""Conflicts: different things that still overlap on a timeline."""

from collections import Counter
from collections.abc import Iterable
from heapq import heappop, heappush

from erstwhile.domain.facts import Version
from erstwhile.domain.predicates import Predicate, Side
from erstwhile.domain.statements import Thing


def clusters(line: Iterable[Version]) -> list[list[Version]]:
    """The facts of one timeline that overlap a different thing, grouped where overlaps chain, by start and key."""
    found: list[list[Version]] = []
    holding: list[tuple[int, str, Thing]] = []
    things: Counter[Thing] = Counter()
    unopposed: dict[str, Version] = {}
    reach = 0
    for version in sorted(line, key=lambda each: (each.fact.start, each.key)):
        fact = version.fact
        if fact.readings.stated.is_empty:
            continue
        while holding and holding[0][0] <= fact.start:
            _, key, thing = heappop(holding)
            unopposed.pop(key, None)
            things[thing] -= 1
            if not things[thing]:
                del things[thing]
        heappush(holding, (fact.end, version.key, fact.thing))
        things[fact.thing] += 1
        unopposed[version.key] = version
        # Where two things hold at once, every fact that holds then overlaps one that differs from it.
        if len(things) > 1:
            if not found or reach <= fact.start:
                found.append([])
                reach = fact.start
            found[-1] += unopposed.values()
            reach = max(reach, *(each.fact.end for each in unopposed.values()))
            unopposed.clear()
    return found


def contested_sides(predicate: Predicate) -> tuple[Side, ...]:
    """Where its conflicts are found, timeless or not. A pair's timeline is part of its subject's and its object's."""
    sides = predicate.sides
    return sides if sides == (Side.PAIR,) else tuple(side for side in sides if side is not Side.PAIR)


def conflicts_on(line: Iterable[Version], predicate: Predicate, side: Side) -> list[list[Version]]:
    """The clusters of a timeline. One that lies within a subject's conflict is not listed again for the object."""
    found = clusters(line)
    if side is Side.OBJECT and predicate.functional:
        return [cluster for cluster in found if len({each.fact.thing.subject for each in cluster}) > 1]
    return found
