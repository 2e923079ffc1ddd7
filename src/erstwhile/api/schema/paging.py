"""Connections, paged by keyset."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Generic, Self, TypeVar

import strawberry

from erstwhile.api.engine.limits import LimitExceeded, current_budget
from erstwhile.api.schema.cursors import page_cursor, read_page_cursor
from erstwhile.api.schema.fields import about, field
from erstwhile.api.schema.scalars import Instant
from erstwhile.domain.errors import BadInput
from erstwhile.service.read.view import View
from erstwhile.store.read import fact_reads
from erstwhile.store.read.fact_reads import Selection

T = TypeVar("T")
Row = TypeVar("Row")

PAGE_SIZE = 50
MAX_PAGE_SIZE = 1_000

First = Annotated[int, about(f"How many to return, up to {MAX_PAGE_SIZE:,}.", graphql_type=int | None)]
After = Annotated[str | None, about("The `endCursor` of the page before. It pins both axes to those of that page.")]


def check_page_size(size: int, name: str = "first") -> None:
    budget = current_budget.get()
    most = budget.limits.max_page_size if budget else MAX_PAGE_SIZE
    if not 0 <= size <= most:
        problem = f"`{name}` is from 0 to {most:,}, not {size:,}"
        advice = f"Ask for the rest with `{'before' if name == 'last' else 'after'}`."
        raise BadInput(f"{problem}.") if size < 0 else LimitExceeded(problem, "max_page_size", most, advice)


class Counts:
    """The totals of the connections of one batch, which are counted together, and only if one is asked for."""

    def __init__(self, count: Callable[[], Awaitable[Sequence[int | None]]]) -> None:
        self._count = count
        self._totals: Sequence[int | None] | None = None
        self._turn = asyncio.Lock()

    async def of(self, index: int) -> int | None:
        async with self._turn:
            if self._totals is None:
                self._totals = await self._count()
        return self._totals[index]


@dataclass(frozen=True, slots=True)
class Pager:
    """Where a page starts, and in which view."""

    kind: str
    view: View
    after: Any
    """A position. For the first page, the one before all others."""
    first: int
    is_first_page: bool

    @classmethod
    async def open(cls, kind: str, view: View, first: int, after: str | None, start: Any) -> Self:
        check_page_size(first)
        if after is None:
            return cls(kind, view, start, first, is_first_page=True)
        return cls(kind, *await read_page_cursor(kind, after, view, start), first, is_first_page=False)

    @property
    def limit(self) -> int:
        """One more than the page, to tell whether there is a next."""
        return self.first + 1

    async def select(
        self, selection: Selection, anchors: Sequence[Any]
    ) -> tuple[list[list[Any]], Callable[[], Awaitable[list[int]]]]:
        """This page of a selection for each anchor, and how to count all their pages."""
        selection = selection._replace(at=self.view.at, after=self.after, limit=self.limit)
        return await self.view.pages(selection, anchors), lambda: fact_reads.counts(self.view, selection, anchors)

    def connections(
        self,
        pages: Sequence[Sequence[Row]],
        node: Callable[[Row], T],
        position: Callable[[Row], Any],
        count: Callable[[], Awaitable[Sequence[int | None]]],
    ) -> list[Connection[T]]:
        counts = Counts(count)
        return [
            Connection(page=Page(self, page, position, counts, index), found=list(map(node, page[: self.first])))
            for index, page in enumerate(pages)
        ]

    def connection(
        self,
        page: Sequence[Row],
        node: Callable[[Row], T],
        position: Callable[[Row], Any],
        count: Callable[[], Awaitable[int | None]],
    ) -> Connection[T]:
        async def counts() -> list[int | None]:
            return [await count()]

        return self.connections([page], node, position, counts)[0]


@dataclass(slots=True)
class Page:
    pager: Pager
    rows: Sequence[Any]
    position: Callable[[Any], Any]
    counts: Counts | None
    index: int

    @property
    def size(self) -> int:
        return min(len(self.rows), self.pager.first)

    def cursor(self, index: int) -> str:
        return page_cursor(self.pager.kind, self.pager.view, self.position(self.rows[index]))


@strawberry.type(description="Where a page stands in its list.")
class PageInfo:
    page: strawberry.Private[Page]

    @field("Whether there is more after this page.")
    def has_next_page(self) -> bool:
        return len(self.page.rows) > self.page.size

    @field("Whether this page was asked for with `after`.")
    def has_previous_page(self) -> bool:
        return not self.page.pager.is_first_page

    @field("The cursor of the first item; null if the page is empty.")
    def start_cursor(self) -> str | None:
        return self.page.cursor(0) if self.page.size else None

    @field("Pass as `after` for the next page; null if this one is empty.")
    def end_cursor(self) -> str | None:
        return self.page.cursor(self.page.size - 1) if self.page.size else None


@strawberry.type(description="An item of a page, with its cursor.")
class Edge(Generic[T]):
    page: strawberry.Private[Page]
    index: strawberry.Private[int]
    node: T = strawberry.field(description="The item.")

    @field("Pass as `after` to go on from this item.")
    def cursor(self) -> str:
        return self.page.cursor(self.index)


@strawberry.type
class Paged:
    page: strawberry.Private[Page]
    found: strawberry.Private[list[Any]]

    @field("Where this page stands.")
    def page_info(self) -> PageInfo:
        return PageInfo(page=self.page)

    @field("The moment of the record that this page shows: that of its `asOf`, or the one that its cursor pins.")
    def as_of(self) -> Instant:
        return Instant(self.page.pager.view.as_of)

    @field("How many there are on all pages. Null only where counting would pass the query's budget.")
    async def total_count(self) -> int | None:
        page = self.page
        is_whole = page.pager.is_first_page and len(page.rows) == page.size
        return page.size if is_whole or page.counts is None else await page.counts.of(page.index)


@strawberry.type(description="A page of a list.")
class Connection(Paged, Generic[T]):
    @field("The items of this page.")
    def nodes(self) -> list[T]:
        return self.found

    @field("The items of this page, each with its cursor.")
    def edges(self) -> list[Edge[T]]:
        return [Edge(page=self.page, index=index, node=node) for index, node in enumerate(self.found)]

    @staticmethod
    def empty(view: View) -> Connection[Any]:
        return Connection(page=Page(Pager("", view, None, 0, is_first_page=True), (), id, None, 0), found=[])
