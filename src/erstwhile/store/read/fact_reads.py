"""Reads of facts, their versions and their evidence. Each takes many anchors, and makes one round trip for them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import Any, Literal, NamedTuple

from erstwhile.domain.conditions import Condition
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import Certainty
from erstwhile.domain.statements import Statement
from erstwhile.domain.time import ANY, BEGINNING, WorldTime
from erstwhile.fairness.shares import mapped
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens, period

Way = Literal["subject", "object", "pair", "reversed pair", "source", "all"]
"""How facts are reached from an anchor: an entity's key, a pair of them, a source's key, or nothing."""

Position = tuple[int, str]
"""A fact's start and key."""
FIRST: Position = (BEGINNING, "")

# A small source is quicker to read whole and sort; a large one, to look for along the facts that are already in order.
SMALL_SOURCE = 10_000
# With this many facts, `related` tries entities in order before it reads them all.
HUB, FACTS_FOR_A_TRY = 2_000, 16
_first = itemgetter(0)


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


class Selection(NamedTuple):
    """What is read of an anchor: its "facts", the keys "related" to it by them, or the latest that has a "value"."""

    kind: Literal["facts", "related", "value"]
    ways: tuple[Way, ...]
    filter: FactFilter
    at: WorldTime = ANY
    after: Position | str = FIRST
    limit: int = 1

    @property
    def shape(self) -> Shape:
        filter = self.filter
        filters = filter.predicate is not None, bool(filter.conditions), filter.source is not None
        return Shape(*filters, filter.certainty.value, timed=self.at != ANY, resumed=self.after != FIRST)

    @property
    def hub(self) -> int:
        return max(HUB, 2 * self.limit * FACTS_FOR_A_TRY)

    @property
    def parameters(self) -> dict[str, Any]:
        filter = self.filter
        conditions = [
            [None if each.qualifier is None else rows.qualifier_term(each.qualifier), each.low, each.high]
            for each in filter.conditions
        ]
        page = {"at": period(self.at), "after": self.after, "limit": self.limit, "hub": self.hub}
        return {"predicate": filter.predicate, "conditions": conditions, "source": filter.source, **page}

    def decoded(self, found: list[Any]) -> list[Any]:
        return list(map(_first if self.kind == "related" else rows.version_of, found))

    def page(self, decoded: list[Any]) -> list[Any]:
        """Facts come in a page for each way, and a loop is in both."""
        if len(self.ways) == 1 or self.kind == "related":
            return decoded
        return sorted({each.key: each for each in decoded}.values(), key=position_of)[: self.limit]


def position_of(version: Version) -> Position:
    return version.start, version.key


async def pages(lens: Lens, selection: Selection, anchors: Sequence[Any]) -> list[list[Any]]:
    found = await _select(lens, selection, anchors, count=False)
    if None in found:
        hubs = {anchor for anchor, page in zip(anchors, found, strict=True) if page is None}
        related = await _related_of_hubs(lens, selection, list(hubs))
        found = [related.get(anchor, page) for anchor, page in zip(anchors, found, strict=True)]
    return await mapped(lambda each: selection.page(selection.decoded(each)), found, at_once=10)


async def _related_of_hubs(lens: Lens, selection: Selection, hubs: list[str]) -> dict[str, list[Any]]:
    """Tries ever more entities, but spends less on that than on the facts that a hub is known to have."""
    found: dict[str, list[Any]] = {}

    def unsettled(pages: list[Any]) -> list[str]:
        found.update((hub, page) for hub, page in zip(hubs, pages, strict=True) if page is not None)
        return [hub for hub in hubs if hub not in found]

    shape, size = {"ways": selection.ways, "shape": selection.shape}, selection.hub
    while hubs:
        given = selection.parameters | {"hub": size, "tries": size // FACTS_FOR_A_TRY}
        size *= 8
        if hubs := unsettled(await lens.ask("related_of_hubs", shape, anchors=hubs, **given)):
            hubs = unsettled(await _select(lens, selection, hubs, count=False, hub=size))
    return found


async def counts(lens: Lens, selection: Selection, anchors: Sequence[Any]) -> list[int]:
    """Of all pages."""
    return list(await _select(lens, selection._replace(after=FIRST), anchors, count=True))


async def _select(lens: Lens, selection: Selection, anchors: Sequence[Any], *, count: bool, **more: int) -> Any:
    shape = {"kind": selection.kind, "ways": selection.ways, "shape": selection.shape, "count": count}
    return await lens.ask("facts", shape, anchors=anchors, **selection.parameters | more)


async def fact_pages(
    lens: Lens, ways: tuple[Way, ...], anchors: Sequence[Any], filter: FactFilter, after: Position, limit: int
) -> list[list[Version]]:
    return await pages(lens, Selection("facts", ways, filter, lens.at, after, limit), anchors)


async def ways_from_sources(lens: Lens, sources: Sequence[str]) -> list[Way]:
    return [
        "source" if small else "all" for small in await lens.ask("source_sizes", sources=sources, limit=SMALL_SOURCE)
    ]


async def versions(
    lens: Lens, wanted: Sequence[tuple[str, int]], at: WorldTime = ANY, certainty: Certainty = Certainty.STATED
) -> list[Version | None]:
    """Each fact as it was on record at a moment, if it holds at `at`."""
    if not wanted:
        return []
    found = await lens.ask("versions", {"certainty": certainty.value}, wanted=wanted, at=period(at))
    return await mapped(lambda row: row and rows.version_of(row), found)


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
