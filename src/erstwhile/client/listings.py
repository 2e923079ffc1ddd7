"""Lists that page. Nothing is fetched until one is read, and all of its pages show one state of the record."""

from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import wraps
from types import MethodType
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, overload

from erstwhile.client.documents import Field, document, found_at
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.models import Model, Page, selection
from erstwhile.client.steps import Awaiting, Blocking, Steps
from erstwhile.client.wire import plain
from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import NOW, format_instant, parse_instant, parse_record_time

P = ParamSpec("P")
M = TypeVar("M", bound=Model)

PAGE_SIZE = 200


@dataclass(frozen=True)
class Connection(Generic[M]):
    """A connection field, and what its nodes become."""

    endpoint: Endpoint
    path: tuple[Field, ...]
    model: type[M]
    more: str = ""
    """What to select of each node, beside the fields of its model."""

    def page(self, size: int, after: str | None = None) -> Steps[Page[M]]:
        *parents, last = self.path
        path = (*parents, replace(last, arguments={**last.arguments, "first": size, "after": after}))
        selected = f"nodes {{ {selection(self.model)} {self.more} }} pageInfo {{ hasNextPage endCursor }} asOf"
        response = yield from self.endpoint.exchange(*document("query", path, selected))
        found = found_at(response.checked(), path)
        if not found:  # Such as the facts of an entity that was not on record yet.
            asked = parse_record_time(plain(path[0].arguments.get("asOf") or NOW.text))
            settled = parse_instant(response.extensions["asOf"])
            return Page(items=[], as_of=datetime.fromisoformat(format_instant(min(asked.end - 1, settled))))
        return Page(
            items=[self.model.model_validate(node) for node in found["nodes"]],
            next_cursor=found["pageInfo"]["endCursor"] if found["pageInfo"]["hasNextPage"] else None,
            as_of=found["asOf"],
        )

    def take(self, limit: int | None, after: str | None = None) -> Steps[Page[M]]:
        """Up to `limit` items as one page, in as many requests as that needs."""
        if limit is not None and limit < 1:
            raise BadInput(f"A page holds at least one item, not {limit}.")
        items: list[M] = []
        as_of = None
        while True:
            page = yield from self.page(PAGE_SIZE if limit is None else min(PAGE_SIZE, limit - len(items)), after)
            items += page.items
            after, as_of = page.next_cursor, as_of or page.as_of
            if after is None or len(items) == limit:
                return Page(items=items, next_cursor=after, as_of=as_of)

    def count(self) -> Steps[int | None]:
        response = yield from self.endpoint.exchange(*document("query", self.path, "totalCount"))
        found = found_at(response.checked(), self.path)
        return found["totalCount"] if found else 0


class Listing(Generic[M]):
    """Iterate over it for every item, a page at a time."""

    def __init__(self, client: Blocking, connection: Connection[M]) -> None:
        self._run, self._connection = client._run, connection

    def __iter__(self) -> Iterator[M]:
        page = self.page(PAGE_SIZE)
        yield from page.items
        while page.next_cursor:
            page = self.page(PAGE_SIZE, after=page.next_cursor)
            yield from page.items

    def __bool__(self) -> bool:
        return self.first() is not None

    def page(self, size: int | None = 50, *, after: str | None = None) -> Page[M]:
        """Up to `size` items (None: all), and the cursor to pass as `after` for the next."""
        return self._run(self._connection.take(size, after))

    def all(self) -> list[M]:
        return self.page(None).items

    def first(self) -> M | None:
        return next(iter(self.page(1).items), None)

    def count(self) -> int | None:
        """How many there are, or None where the server finds them too many to count."""
        return self._run(self._connection.count())


class AsyncListing(Generic[M]):
    """`Listing`, for `async for` and `await`."""

    def __init__(self, client: Awaiting, connection: Connection[M]) -> None:
        self._run, self._connection = client._run, connection

    async def __aiter__(self) -> AsyncIterator[M]:
        after = None
        while True:
            page = await self.page(PAGE_SIZE, after=after)
            for item in page.items:
                yield item
            if not (after := page.next_cursor):
                return

    async def page(self, size: int | None = 50, *, after: str | None = None) -> Page[M]:
        return await self._run(self._connection.take(size, after))

    async def all(self) -> list[M]:
        return (await self.page(None)).items

    async def first(self) -> M | None:
        return next(iter((await self.page(1)).items), None)

    async def count(self) -> int | None:
        return await self._run(self._connection.count())


class listing(Generic[P, M]):
    """Like `call`: a method that gives a Listing on a blocking client, and an AsyncListing on an async one."""

    def __init__(self, connection: Callable[Concatenate[Any, P], Connection[M]]) -> None:
        @wraps(connection)
        def method(owner: Blocking | Awaiting, /, *args: P.args, **kwargs: P.kwargs) -> object:
            found = connection(owner, *args, **kwargs)
            return AsyncListing(owner, found) if isinstance(owner, Awaiting) else Listing(owner, found)

        self._method = method

    @overload
    def __get__(self, owner: Blocking, kind: type, /) -> Callable[P, Listing[M]]: ...
    @overload
    def __get__(self, owner: Awaiting, kind: type, /) -> Callable[P, AsyncListing[M]]: ...
    @overload
    def __get__(self, owner: None, kind: type, /) -> Callable[..., Any]: ...
    def __get__(self, owner: object, kind: type, /) -> Any:
        return self._method if owner is None else MethodType(self._method, owner)
