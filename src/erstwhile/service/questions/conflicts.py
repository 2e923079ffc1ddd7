"""The conflicts of a view, found along its timelines a batch at a time."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import NamedTuple

from erstwhile.domain.facts import Version
from erstwhile.domain.predicates import Side
from erstwhile.domain.questions.conflicts import conflicts_on, contested_sides
from erstwhile.domain.time import BEGINNING
from erstwhile.service.read.view import View
from erstwhile.store.questions.timeline_reads import LINES_AT_ONCE, LineKey, overlapping_lines
from erstwhile.store.read import catalog_reads, fact_reads

# The timelines of subjects and pairs come from one index, and then those of objects from another.
_PASSES = ((Side.SUBJECT, Side.PAIR), (Side.OBJECT,))

Position = tuple[int, str, str, str, int, str]
"""A conflict's pass, its timeline, and the start and key of its first fact."""
FIRST: Position = (0, "", "", "", BEGINNING, "")


class Conflict(NamedTuple):
    position: Position
    line: LineKey
    versions: list[Version]


async def conflict_page(
    view: View, entity: str | None, predicate: str | None, after: Position, limit: int
) -> list[Conflict]:
    page: list[Conflict] = []
    # The timeline that `after` is on comes again, and may have nothing more.
    async with aclosing(_conflicts(view, entity, predicate, after, limit + 1)) as conflicts:
        async for conflict in conflicts:
            page.append(conflict)
            if len(page) == limit:
                break
    return page


async def conflict_count(view: View, entity: str | None, predicate: str | None) -> int:
    count = 0
    async for _ in _conflicts(view, entity, predicate, FIRST, LINES_AT_ONCE):
        count += 1
    return count


async def _conflicts(
    view: View, entity: str | None, predicate: str | None, after: Position, limit: int
) -> AsyncGenerator[Conflict, None]:
    declared = {key: each for key, each in (await catalog_reads.predicates(view)).items() if predicate in (None, key)}
    entity = None if entity is None else await view.canonical(entity)
    for number, wanted in enumerate(_PASSES):
        if number < after[0]:
            continue
        sides = {key: side for key, each in declared.items() for side in contested_sides(each) if side in wanted}
        start = LineKey(*after[1:4]) if number == after[0] else None
        async for lines in overlapping_lines(view, sides, view.at, entity, start, limit):
            for line, versions in lines.items():
                for cluster in conflicts_on(versions, declared[line.predicate], sides[line.predicate]):
                    first = fact_reads.position_of(cluster[0])
                    if (line != start or first > (after[4], after[5])) and _involves(cluster, entity):
                        yield Conflict((number, *line, *first), line, cluster)


def _involves(cluster: list[Version], entity: str | None) -> bool:
    return entity is None or any(entity in (each.fact.thing.subject, each.fact.thing.object) for each in cluster)
