"""Lists of entities: at the root, and as fields."""

from collections.abc import Sequence
from typing import Any

from erstwhile.api.engine.api import SELECTED, Arguments
from erstwhile.api.typed import aggregates, paging
from erstwhile.api.typed.catalog import Catalog, In, Out
from erstwhile.api.typed.filters import Reading
from erstwhile.api.typed.found import TIMES, Found, viewed
from erstwhile.api.typed.paging import Connection
from erstwhile.domain.errors import BadInput
from erstwhile.domain.intervals import Interval
from erstwhile.domain.time import BEGINNING, format_instant
from erstwhile.domain.typed.answers import Page
from erstwhile.domain.typed.model import Model, ModelType
from erstwhile.domain.typed.queries import Column, Window
from erstwhile.domain.typed.rules import check

_DEPTH = In("Int", "How many steps to follow, up to 100. Each entity comes once; `where` does not stop the walk.", 1)
_OF_A_PAGE = frozenset(("nodes", "edges", "pageInfo"))


def add_shared(catalog: Catalog) -> None:
    def start(span: Interval) -> str | None:
        return None if span.start == BEGINNING else format_instant(span.start)

    fields = {
        "from": Out("WorldTime", "Its first instant; null if unbounded.", start),
        "until": Out("WorldTime!", "The first instant after it.", lambda span: format_instant(span.end)),
    }
    catalog.object("Span", "A stretch of world time.", fields)


def add_for(catalog: Catalog, type_: ModelType) -> None:
    async def count(connections: Sequence[Connection]) -> list[int]:
        parent, (listing, _), *_ = connections[0]
        return await parent.asking.reads.counts([each.parent.parent for each in connections], listing)

    on_edges = {
        "depth": Out("Int", "On a list that takes `depth`, the fewest steps to it.", lambda edge: edge.detail.depth),
        "spans": Out("[Span!]", "With `during`, when it matched.", lambda edge: edge.detail.spans),
        "daysMatched": Out(
            "Int", "The whole days of `spans`; null if unbounded.", lambda edge: edge.detail.days_matched
        ),
    }
    paging.add_connection(catalog, type_.name, count, {"aggregate": aggregates.add_for(catalog, type_)}, on_edges)


def list_field(
    model: Model, type_: ModelType, description: str, link: Column | None = None, *, recurs: bool = False
) -> Out:
    """A list of `type_`: all of them, or those that `link` leads to, which `recurs` if they have that link too."""

    async def read(parents: Sequence[Found], arguments: Arguments) -> list[Connection]:
        hidden = parents[0].view.hidden

        def ask(now: int) -> tuple[Any, ...]:
            reading = Reading(model, now, hidden)
            depth = 1 if arguments.get("depth") is None else arguments["depth"]
            listing = reading.listing(type_, link, depth if recurs else None, arguments)
            check(listing, order := reading.order(type_, arguments))
            return listing, order

        parents, asked, pin, positions = await paging.opened(parents, arguments, ask)
        window = _window(arguments, {name: key for name, (_, key) in positions.items()})
        if _OF_A_PAGE.isdisjoint(arguments[SELECTED]):
            return [Connection(parent, asked, pin) for parent in parents]
        listing, order = asked
        pages = await parents[0].asking.reads.pages([each.parent for each in parents], listing, order, window)
        return [
            _with_page(Connection(parent, asked, pin), page, is_from_the_start=not (positions or window.skip))
            for parent, page in zip(parents, pages, strict=True)
        ]

    arguments = {
        **({"depth": _DEPTH} if recurs else {}),
        "where": In(f"{type_.name}Where", "Which to keep. Entities exist at every `at`: `has` finds the current ones."),
        "orderBy": In(f"[{type_.name}Order!]", "What to sort by, most important first. Then by key."),
        "during": In("Period", "Keep those for which `where` is true at some moment of this, not only at `at`."),
        **paging.FORWARD,
        **paging.BACKWARD,
        "skip": In("Int", "How many to pass over; from the end, with `last`."),
        **TIMES,
    }
    resolver = viewed(read, size=paging.page_size, looks_within=True)
    return Out(f"{type_.name}Connection!", description, resolver, arguments)


def _window(arguments: Arguments, keys: dict[str, str]) -> Window:
    first, last, skip = arguments.get("first"), arguments.get("last"), arguments.get("skip") or 0
    if skip < 0:
        raise BadInput(f"`skip` cannot be negative, as {skip:,} is.")
    if first is None and last is None:
        size = paging.page_size(arguments)
        first, last = (None, size) if keys.keys() == {"before"} else (size, None)
    return Window(first, keys.get("after"), last, keys.get("before"), skip)


def _with_page(connection: Connection, page: Page, *, is_from_the_start: bool) -> Connection:
    rows = [(connection.parent.beside(edge.entity), (0, edge.entity.key), edge) for edge in page.edges]
    total = len(rows) if is_from_the_start and not (page.has_previous or page.has_next) else None
    return connection._replace(rows=rows, has_previous=page.has_previous, has_next=page.has_next, total=total)
