"""Reads of whole timelines, declared or only supposed."""

from collections.abc import AsyncGenerator, Mapping, Sequence
from typing import NamedTuple

from erstwhile.domain.facts import Version
from erstwhile.domain.predicates import Side
from erstwhile.domain.questions.suggestions import Sample
from erstwhile.domain.statements import Statement
from erstwhile.domain.time import WorldTime
from erstwhile.domain.values import ValueType
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens

# Few facts are quicker to read and sort; many, to pick out of an index that already has them in order.
FEW_FACTS = 10_000
LINES_AT_ONCE = 500
SAMPLED_FACTS, SAMPLED_LINES, SAMPLED_LENGTH = 2_000, 100, 30


class LineKey(NamedTuple):
    entity: str = ""
    predicate: str = ""
    other: str = ""
    """The object, on the timeline of a pair."""


async def overlapping_lines(
    lens: Lens,
    sides: Mapping[str, Side],
    at: WorldTime,
    entity: str | None = None,
    start: LineKey | None = None,
    limit: int = LINES_AT_ONCE,
) -> AsyncGenerator[dict[LineKey, list[Version]], None]:
    """The timelines on which facts overlap at `at`, in order from `start`, and at first `limit` at a time.

    `sides` gives each predicate's kind of timeline: all of objects, or none.
    """
    if not sides:
        return
    predicates = list(sides)
    if entity is not None:
        way = "entity"
    else:
        way = "few" if await lens.ask("predicates_are_small", predicates=predicates, limit=FEW_FACTS) else "order"
    shape = {"side": "object" if Side.OBJECT in sides.values() else "subject", "way": way}
    paired = [key for key, side in sides.items() if side is Side.PAIR]
    # As a period, "any" also leaves out the facts that never hold.
    given = {"predicates": predicates, "paired": paired, "entity": entity, "period": [at.start, at.end]}
    after, inclusive = start or LineKey(), True
    while found := await lens.ask("overlaps", shape, after=list(after), inclusive=inclusive, limit=limit, **given):
        yield {LineKey(*key): [rows.version_of(row) for row in line] for *key, line in found}
        if len(found) < limit:
            return
        after, inclusive, limit = LineKey(*found[-1][:3]), False, LINES_AT_ONCE


async def samples(lens: Lens, predicates: Sequence[str]) -> list[list[Sample]]:
    """For each predicate, a sample by subject and one by object."""
    sizes = {"facts": SAMPLED_FACTS, "lines": SAMPLED_LINES, "length": SAMPLED_LENGTH}
    return [
        [
            Sample(all, several, [[rows.version_of(row) for row in line] for line in lines])
            for all, several, lines in two
        ]
        for two in await lens.ask("timeline_samples", predicates=predicates, **sizes)
    ]


async def shared_value_types(lens: Lens, predicates: Sequence[str]) -> list[ValueType | None]:
    return [name and ValueType(name) for name in await lens.ask("value_types", predicates=predicates)]


async def repeated_statements(lens: Lens, keys: Sequence[str]) -> dict[str, list[Statement]]:
    """The statements of those facts that have more than one."""
    found = await lens.ask("repeated_statements", keys=keys) if keys else []
    return {key: [rows.statement_of(row) for row in statements] for key, statements in found}
