"""Reads of facts, their versions and their evidence. Each takes many anchors, and makes one round trip for them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from erstwhile.domain.conditions import Condition
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import Certainty
from erstwhile.domain.statements import Statement
from erstwhile.domain.time import ANY, BEGINNING, WorldTime
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens, period

Way = Literal["subject", "object", "pair", "reversed pair", "source", "all"]
"""How facts are reached from an anchor: an entity's key, a pair of them, a source's key, or nothing."""

Position = tuple[int, str]
"""A fact's start and key."""
FIRST: Position = (BEGINNING, "")

# A small source is quicker to read whole and sort; a large one, to look for along the facts that are already in order.
SMALL_SOURCE = 10_000


class Shape(NamedTuple):
    """What the text of a query for facts depends on."""

    predicate: bool
    conditions: bool
    source: bool
    certainty: str
    timed: bool
    resumed: bool


@dataclass(frozen=True, slots=True)
class FactFilter:
    predicate: str | None = None
    conditions: tuple[Condition, ...] = ()
    certainty: Certainty = Certainty.STATED
    source: str | None = None

    def shape(self, at: WorldTime, after: Position = FIRST) -> Shape:
        filters = self.predicate is not None, bool(self.conditions), self.source is not None
        return Shape(*filters, self.certainty.value, timed=at != ANY, resumed=tuple(after) != FIRST)

    @property
    def parameters(self) -> dict[str, Any]:
        conditions = [
            [rows.VALUE_TERM if each.qualifier is None else rows.qualifier_term(each.qualifier), each.low, each.high]
            for each in self.conditions
        ]
        return {"predicate": self.predicate, "conditions": conditions, "source": self.source}


def position_of(version: Version) -> Position:
    return version.start, version.key


async def fact_pages(
    lens: Lens, ways: tuple[Way, ...], anchors: Sequence[Any], filter: FactFilter, after: Position, limit: int
) -> list[list[Version]]:
    shape = {"ways": ways, "shape": filter.shape(lens.at, after), "count": False}
    found = await lens.ask("facts", shape, anchors=anchors, after=after, limit=limit, **filter.parameters)
    return [merged_page([list(map(rows.version_of, page)) for page in pages], limit) for pages in found]


def merged_page(pages: list[list[Version]], limit: int) -> list[Version]:
    if len(pages) == 1:
        return pages[0]
    versions = {version.key: version for page in pages for version in page}
    return sorted(versions.values(), key=position_of)[:limit]


async def fact_counts(lens: Lens, ways: tuple[Way, ...], anchors: Sequence[Any], filter: FactFilter) -> list[int]:
    shape = {"ways": ways, "shape": filter.shape(lens.at), "count": True}
    return [sum(counts) for counts in await lens.ask("facts", shape, anchors=anchors, **filter.parameters)]


async def ways_from_sources(lens: Lens, sources: Sequence[str]) -> list[Way]:
    return [
        "source" if small else "all" for small in await lens.ask("source_sizes", sources=sources, limit=SMALL_SOURCE)
    ]


async def related_pages(
    lens: Lens, ways: tuple[Way, ...], keys: Sequence[str], filter: FactFilter, after: str, limit: int
) -> list[list[str]]:
    shape = {"ways": ways, "shape": filter.shape(lens.at), "count": False}
    return list(await lens.ask("related", shape, anchors=keys, after=after, limit=limit, **filter.parameters))


async def related_counts(lens: Lens, ways: tuple[Way, ...], keys: Sequence[str], filter: FactFilter) -> list[int]:
    shape = {"ways": ways, "shape": filter.shape(lens.at), "count": True}
    return list(await lens.ask("related", shape, anchors=keys, **filter.parameters))


async def versions(
    lens: Lens, wanted: Sequence[tuple[str, int]], at: WorldTime = ANY, certainty: Certainty = Certainty.STATED
) -> list[Version | None]:
    """Each fact as it was on record at a moment, if it holds at `at`."""
    if not wanted:
        return []
    found = await lens.ask("versions", {"certainty": certainty.value}, wanted=wanted, at=period(at))
    return [row and rows.version_of(row) for row in found]


async def latest_values(lens: Lens, keys: Sequence[str], predicate: str, at: WorldTime) -> list[str | None]:
    found = await lens.ask("latest_values", keys=keys, predicate=predicate, at=[at.start, at.end])
    return [row and rows.version_of(row).value for row in found]


async def history_pages(lens: Lens, keys: Sequence[str], at: WorldTime, after: int, limit: int) -> list[list[Version]]:
    found = await lens.ask("history", {"count": False}, keys=keys, at=period(at), after=after, limit=limit)
    return [[rows.version_of(row) for row in page] for page in found]


async def history_counts(lens: Lens, keys: Sequence[str], at: WorldTime) -> list[int]:
    return list(await lens.ask("history", {"count": True}, keys=keys, at=period(at)))


async def evidence_pages(
    lens: Lens, wanted: Sequence[tuple[str, int]], after: str, limit: int
) -> list[list[Statement]]:
    found = await lens.ask("evidence", {"count": False}, wanted=wanted, after=after, limit=limit)
    return [[rows.statement_of(row) for row in page] for page in found]


async def evidence_counts(lens: Lens, wanted: Sequence[tuple[str, int]]) -> list[int]:
    return list(await lens.ask("evidence", {"count": True}, wanted=wanted))
