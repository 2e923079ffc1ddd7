"""Where to look for the members of a list. An index gives only candidates, since another fact may win."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from erstwhile.domain.search.letters import plain
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.queries import KEY, NAME, Column, Comparison, Count, Has, LinksTo, Origin, Where
from erstwhile.domain.typed.rewriting import conjuncts, keys_named
from erstwhile.domain.typed.scalars import Rank, limits_of, passes, rank
from erstwhile.domain.values import decoded
from erstwhile.store.format.terms import RENAMED
from erstwhile.store.read.lens import Lens

Range = tuple[Any, Any]
"""Of ranks, half-open. That of keys may have no end."""

_INDEXED = ("types", "names", "term", "instant", "predicates", "subject", "object")


class Source(NamedTuple):
    way: str
    items: Sequence[Any]
    """The "keys" themselves; "types"; ranges of a fact's "term" or "instant", or of a type's "names"; "predicates"; or
    the keys that are the "subject" or the "object" of a link."""
    predicate: str = ""
    contains: str | None = None
    days: dict[str, int | None] | None = None
    """By key, for the sort by `daysMatched`."""


def sources_of(types: tuple[str, ...], where: Where) -> list[Source]:
    """Each holds every entity that passes."""
    return [Source("types", types), *(source for part in conjuncts(where) for source in _implied_by(part, types))]


def linked_from(parent: str, link: Column) -> Source:
    return Source("object" if link.is_inverse else "subject", [parent], link.predicate)


def renamed(types: tuple[str, ...]) -> Source:
    return Source("names", [[RENAMED, _just_after(RENAMED), type] for type in types])


async def sizes(lens: Lens, sources: Sequence[Source], limit: int) -> list[int]:
    """How many versions each covers, counted no further than `limit`."""
    asked = [source._asdict() for source in sources if source.way in _INDEXED]
    counts = iter(await lens.ask("typed/sizes", {"ways": _INDEXED}, sources=asked, limit=limit) if asked else ())
    return [next(counts) if source.way in _INDEXED else len(source.items) for source in sources]


def way_by(column: Column) -> str:
    """The index that is in the order of a field."""
    if column.origin is not Origin.FACTS:
        return "types" if column == KEY else "names"
    return "instant" if column.kind is Kind.WORLD_TIME else "term"


def range_of(column: Column, test: Comparison) -> Range:
    """The least that holds every value which fits and passes."""
    low, high = _whole_range(column.kind)
    for name, operand in limits_of(test).items():
        limit = rank(operand, column.kind)
        limit = _just_after(limit) if name in ("gt", "lte") else limit
        low, high = (max(low, limit), high) if name.startswith("gt") else (low, min(high, limit))
    if test.among:
        ranks: list[Any] = [rank(operand, column.kind) for operand in test.among]
        low, high = max(low, min(ranks)), min(high, _just_after(max(ranks)))
    return low, high


def narrowed_to(range: Range, first: Rank | None, last: Rank | None) -> Range:
    """Both are inclusive."""
    low, high = range
    if last is not None:
        high = _just_after(last) if high is None else min(high, _just_after(last))
    return low if first is None else max(low, first), high


def _implied_by(condition: Where, types: tuple[str, ...]) -> Iterator[Source]:
    match condition:
        case Has(column) if column == KEY:
            if (keys := keys_named(condition)) is not None:
                yield Source("keys", keys)
        case Has(column, Comparison() as test):
            ranges = [range_of(column, test)]
            if test.among is not None:
                ranks = {rank(operand, column.kind) for operand in test.among}
                ranges = [(each, _just_after(each)) for each in ranks]
            contains = test.contains and plain(decoded(test.contains))
            if column.origin is NAME.origin:
                items = [[*each, type] for each in ranges for type in types]
                yield Source("names", [*items, *renamed(types).items], contains=contains)
            else:
                yield Source(way_by(column), ranges, column.predicate, contains)
        case LinksTo(column, keys):
            yield Source("subject" if column.is_inverse else "object", keys, column.predicate)
        case Has(column) if column.origin is Origin.FACTS:
            yield Source("predicates", [column.predicate])
        case Count(column, test) if not passes("0", Kind.INT, test):
            yield from _implied_by(Has(column), types)


def _whole_range(kind: Kind) -> Range:
    if kind is Kind.WORLD_TIME:
        return BEGINNING, FOREVER
    if kind is Kind.JSON:
        return "a", "z"
    letter = "n" if kind.is_number else "b" if kind is Kind.BOOLEAN else "s"
    return letter, chr(ord(letter) + 1)


def _just_after(rank: Rank) -> Rank:
    return rank + 1 if isinstance(rank, int) else f"{rank}\0"
