"""The order of a list, its pages, and the walk of `depth`."""

from collections.abc import Callable, Iterable, Sequence
from functools import cmp_to_key
from typing import Any, NamedTuple

from erstwhile.domain.typed.answers import Edge, Page
from erstwhile.domain.typed.queries import Sort, Window
from erstwhile.domain.typed.scalars import Rank


class Place(NamedTuple):
    """Where a row stands in an order."""

    key: str
    ranks: Sequence[Rank | None]


def in_order(order: Sequence[Sort]) -> Callable[[Place], Any]:
    """A key to sort by. Nulls come last in both directions, and the entity's key breaks ties."""

    def compare(one: Place, other: Place) -> int:
        ranks: Iterable[tuple[Any, Any, Sort]] = zip(one.ranks, other.ranks, order, strict=True)
        for a, b, sort in ranks:
            if a != b:
                return -1 if b is None or (a is not None and (a < b) != sort.descending) else 1
        return (one.key > other.key) - (one.key < other.key)

    return cmp_to_key(compare)


def is_backward(window: Window) -> bool:
    return window.first is None


def rows_needed(window: Window) -> int:
    """From the end at which the page is taken, past those that it skips. One more shows whether the list goes on."""
    return (window.last or 0 if window.first is None else window.first) + 1


def page_of(edges: list[Edge], window: Window) -> Page:
    """From the `rows_needed` between the cursors, nearest first."""
    size = rows_needed(window) - 1
    goes_on, skips, edges = len(edges) > size, window.skip > 0, edges[:size]
    is_after, is_before = window.after is not None, window.before is not None
    if is_backward(window):
        return Page(edges[::-1], goes_on or is_after, skips or is_before)
    dropped = 0 if window.last is None else max(0, len(edges) - window.last)
    return Page(edges[dropped:], skips or is_after or dropped > 0, goes_on or is_before)


def reach(origin: str, depth: int, links: Callable[[str], Iterable[str]]) -> dict[str, int]:
    """Each key that is within `depth` links, with the least that it takes. Never the origin."""
    depths, level = {origin: 0}, {origin}
    for distance in range(1, depth + 1):
        level = {other for key in level for other in links(key) if other not in depths}
        depths |= dict.fromkeys(level, distance)
    del depths[origin]
    return depths
