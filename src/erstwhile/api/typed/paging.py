"""What every typed connection has: a page, its cursors and its total."""

from collections.abc import Callable, Mapping, Sequence
from hashlib import blake2b
from operator import attrgetter
from typing import Any, NamedTuple

from erstwhile.api.engine.api import Arguments, Resolver
from erstwhile.api.schema.cursors import page_cursor, read_page_cursor
from erstwhile.api.schema.paging import PAGE_SIZE, check_page_size
from erstwhile.api.typed.catalog import Catalog, In, Out
from erstwhile.api.typed.found import Found, found_again
from erstwhile.domain.errors import BadInput

FORWARD = {
    "first": In("Int", f"How many to return; {PAGE_SIZE} if no size is given."),
    "after": In("String", "A cursor to go on from. It pins both axes to those of its page."),
}
BACKWARD = {
    "last": In("Int", "How many to return, from the end."),
    "before": In("String", "A cursor to go back from. It pins both axes to those of its page."),
}
_KIND = "typed"


class Pin(NamedTuple):
    """What the cursors of a list hold besides the view and the row. No sort value is among it."""

    digest: str
    """Of the model's version and the list's arguments."""
    now: int
    """What "now" meant in those arguments."""


class Connection(NamedTuple):
    parent: Found
    asked: Any
    """What the list is of. The connections of one field all have the same."""
    pin: Pin
    rows: Sequence[tuple[Any, tuple[int, str], Any]] = ()
    """Each node, its position, and whatever else its edge says."""
    has_previous: bool = False
    has_next: bool = False
    total: int | None = None
    """If the page tells it."""

    def cursor(self, index: int) -> str | None:
        return page_cursor(_KIND, self.parent.view, (*self.pin, self.rows[index][1])) if self.rows else None


class Edge(NamedTuple):
    connection: Connection
    place: int

    @property
    def detail(self) -> Any:
        return self.connection.rows[self.place][2]


class Opened(NamedTuple):
    parents: Sequence[Found]
    """In the view that the cursors pin."""
    asked: Any
    pin: Pin
    positions: dict[str, tuple[int, str]]
    """Of `after` and `before`, where given."""


async def opened(parents: Sequence[Found], arguments: Arguments, ask: Callable[[int], Any]) -> Opened:
    """`ask` reads what the list is of from its arguments, given the moment that "now" stands for."""
    asking, view, _ = parents[0]
    for name in ("first", "last"):
        check_page_size(arguments.get(name) or 0, name)
    now, digests, positions, pinned = view.session.now, set(), {}, None
    for name in ("before", "after"):
        if (cursor := arguments.get(name)) is not None:
            pinned, (digest, now, position) = await read_page_cursor(_KIND, cursor, view, ("", 0, (0, "")))
            digests.add(digest)
            positions[name] = tuple(position)
    asked = ask(now)
    pin = Pin(blake2b(repr((asking.version, asked)).encode(), digest_size=8).hexdigest(), now)
    if digests - {pin.digest}:
        raise BadInput("This cursor is of other arguments, another list or another model. Start from the first page.")
    if pinned:
        parents = await found_again(parents, dict.fromkeys((each.view for each in parents), pinned))
    return Opened(parents, asked, pin, positions)


def page_size(arguments: Arguments) -> int:
    return next((size for name in ("first", "last") if (size := arguments.get(name)) is not None), PAGE_SIZE)


def add_shared(catalog: Catalog) -> None:
    fields = {
        "hasNextPage": Out("Boolean!", "Whether there is more after this page.", attrgetter("has_next")),
        "hasPreviousPage": Out("Boolean!", "Whether there is more before this page.", attrgetter("has_previous")),
        "startCursor": Out("String", "Pass as `before`; null if the page is empty.", lambda page: page.cursor(0)),
        "endCursor": Out("String", "Pass as `after`; null if the page is empty.", lambda page: page.cursor(-1)),
    }
    catalog.object("PageInfo", "Where a page stands in its list.", fields)


def add_connection(
    catalog: Catalog,
    node: str,
    count: Callable[[Sequence[Connection]], Any],
    more: Mapping[str, Out] = {},
    on_edges: Mapping[str, Out] = {},
) -> None:
    async def totals(connections: Sequence[Connection], _: Arguments) -> list[int]:
        unknown = [each for each in connections if each.total is None]
        counted = iter(await count(unknown) if unknown else ())
        return [next(counted) if each.total is None else each.total for each in connections]

    def edges(connection: Connection) -> list[Edge]:
        return [Edge(connection, place) for place in range(len(connection.rows))]

    fields = {
        "nodes": Out(f"[{node}!]!", "The items of this page.", lambda page: [row[0] for row in page.rows]),
        "edges": Out(f"[{node}Edge!]!", "The items of this page, each with its cursor.", edges),
        "pageInfo": Out("PageInfo!", "Where this page stands.", lambda page: page),
        "totalCount": Out("Int", "How many there are on all pages.", Resolver(read=totals)),
    }
    catalog.object(f"{node}Connection", f"A page of a list of {node}.", {**fields, **more})
    fields = {
        "node": Out(f"{node}!", "The item.", lambda edge: edge.connection.rows[edge.place][0]),
        "cursor": Out("String!", "Pass as `after` or `before`.", lambda edge: edge.connection.cursor(edge.place)),
    }
    catalog.object(f"{node}Edge", "An item of a page, with what is so of it in this list.", {**fields, **on_edges})
