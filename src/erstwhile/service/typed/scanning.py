"""How many facts a request may go through, and the views in which it does."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Sequence
from dataclasses import replace
from typing import TypeVar

from erstwhile.domain.errors import TooMuch
from erstwhile.domain.time import WorldTime
from erstwhile.service.read.view import View

T = TypeVar("T")

Parent = tuple[View, str | None]
"""An entity's key, or None for the root, and the view in which it is read."""


class Allowance:
    def __init__(self, facts: int) -> None:
        self._allowed = self.left = facts

    def spend(self, facts: int) -> None:
        if facts > self.left:
            setting = "ERSTWHILE_MAX_SCANNED_FACTS"
            message = f"The query would go through too many facts: {setting} is {self._allowed:,}."
            raise TooMuch(f"{message} Narrow `where`, or ask for less at once.", setting, self._allowed)
        self.left -= facts


def moment_of(view: View) -> int:
    """A day, a month or a year means its last millisecond."""
    return view.at.end - 1


def over(view: View, start: int, end: int) -> View:
    """For reading only: no object of an answer lives in it."""
    return replace(view, at=WorldTime(start, end, ""))


def at_its_moment(view: View) -> View:
    return view if view.at.is_instant else over(view, moment_of(view), view.at.end)


def same_record(parent: Parent) -> Hashable:
    return id(parent[0].runner), parent[0].stamp


def same_moment(parent: Parent) -> Hashable:
    return same_record(parent), moment_of(parent[0])


async def in_batches(
    parents: Sequence[Parent],
    together: Callable[[Parent], Hashable],
    read: Callable[[list[Parent]], Awaitable[Sequence[T]]],
) -> list[T]:
    """A result for each parent, from one `read` for each batch of those that go `together`."""
    batches: dict[Hashable, list[Parent]] = defaultdict(list)
    for parent in dict.fromkeys(parents):
        batches[together(parent)].append(parent)
    results: dict[Parent, T] = {}
    for batch in batches.values():
        results.update(zip(batch, await read(batch), strict=True))
    return [results[parent] for parent in parents]


def keys_of(parents: Sequence[Parent]) -> list[str]:
    return [key for _, key in parents if key is not None]
