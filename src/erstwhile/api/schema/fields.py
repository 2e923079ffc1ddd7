"""How every field is declared and resolved, and the one place where `at` and `asOf` take effect.

A field is either a method, which reads one parent, or a static coroutine `(view, parents, ...)`, which reads many
parents of one view in one round trip and returns a result for each. Three decorators say what the view does to it:

- `field` takes no view of its own.
- `viewed` takes `at` and `asOf`. Given either, its parents are first read again, by key, in the new view.
- `holding` takes them too, and returns objects that were already found. Given either, those are read again.
"""

import asyncio
import inspect
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Annotated, Any, Literal, Self, TypeVar, get_type_hints

import strawberry

from erstwhile.api.engine.api import Arguments, Resolver, Within
from erstwhile.api.schema.scalars import RecordTime
from erstwhile.domain.time import WorldTime
from erstwhile.domain.values import checked_text
from erstwhile.service.read.view import Ahead, View

T = TypeVar("T")
Part = Callable[..., Iterable[Any]]
"""Takes an Ahead, a Within and the field's own arguments, and gives its part of the read tree: see `parts`."""
blank = object.__new__
"""For the objects that come by the thousand: setting attributes spares a call with keywords."""
_view_of = attrgetter("in_view")


def about(description: str, **options: Any) -> Any:
    """Describes an argument, inside `Annotated`."""
    return strawberry.argument(description=description, **options)


At = Annotated[WorldTime | None, about('World time: what held then. Inherited if omitted; "any" is no filter.')]
AsOf = Annotated[RecordTime | None, about('Record time: what was known then. Inherited if omitted; "now" resets it.')]


@dataclass(kw_only=True)
class Found:
    """An object of the graph, and the view in which it was found, which its fields inherit."""

    in_view: strawberry.Private[View]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> Sequence[Self | None]:
        """The same objects, by key, in another view; None where one was not held."""
        raise NotImplementedError(f"{cls.__name__} has no key to be read by")


@dataclass(slots=True)
class Method:
    function: Callable[..., Any]
    takes_many: bool
    is_async: bool
    view: Literal["inherits", "rereads parents", "rereads results", "only moves"]
    defaults: Arguments
    """For the arguments that have one: a null means the default too."""
    declare: Part | None = None
    moves: bool = False
    absent: Callable[[View], Any] = lambda _: None
    """The result for a parent that is not held in the field's view."""

    def resolver(self) -> Resolver:
        size = self._size if self.defaults.keys() & {"first", "limit"} else None
        get = None if self.is_async else self.function
        return Resolver(get, self._read, size, self.declare and self._part, moves=self.moves)

    def _size(self, arguments: Arguments) -> int:
        name = "first" if "first" in self.defaults else "limit"
        return int(self.defaults[name] if arguments.get(name) is None else arguments[name])

    def _part(self, ahead: Ahead, arguments: Arguments, within: Within) -> Iterable[Any]:
        assert self.declare is not None
        if not arguments:
            return self.declare(ahead, within, **self.defaults)
        return self.declare(ahead.moved(arguments.get("at"), arguments.get("as_of")), within, **self._own(arguments))

    def _own(self, arguments: Arguments) -> Arguments:
        own = self.defaults.copy()
        for name, value in arguments.items():
            if value is not None and name not in ("at", "as_of"):
                own[name] = value
                for text in value if type(value) is list else (value,):
                    if type(text) is str:
                        checked_text(text)
        return own

    async def _read(self, parents: Sequence[Any], arguments: Arguments) -> Sequence[Any]:
        at, as_of, own = arguments.get("at"), arguments.get("as_of"), self._own(arguments)
        if at is None and as_of is None:
            return await self._call(parents, own)
        if self.view == "rereads results":
            return await _reread_within(await self._call(parents, own), at, as_of)
        if self.view == "only moves":

            async def in_moved_view(view: View, group: Sequence[Any]) -> Sequence[Any]:
                results: Sequence[Any] = await self.function(await view.moved(at, as_of), group, **own, own_at=at)
                return results

            return await by_view(parents, in_moved_view)
        again = await _reread(parents, at, as_of)
        results = iter(await self._call([parent for parent in again if parent is not None], own))
        return [
            self.absent(old.in_view) if new is None else next(results) for old, new in zip(parents, again, strict=True)
        ]

    async def _call(self, parents: Sequence[Any], arguments: Arguments) -> Sequence[Any]:
        if self.takes_many:
            return await by_view(parents, lambda view, group: self.function(view, group, **arguments))
        if self.is_async:
            return [await self.function(parent, **arguments) for parent in parents]
        return [self.function(parent, **arguments) for parent in parents]


async def by_view(objects: Sequence[Any], read: Callable[[View, Sequence[Any]], Awaitable[Sequence[T]]]) -> Sequence[T]:
    if len(set(map(_view_of, objects))) == 1:
        return await read(objects[0].in_view, objects)
    groups: dict[View, list[Any]] = defaultdict(list)
    for each in objects:
        groups[each.in_view].append(each)
    results = await asyncio.gather(*(read(view, group) for view, group in groups.items()))
    rest = dict(zip(groups, map(iter, results), strict=True))
    return [next(rest[each.in_view]) for each in objects]


async def _reread(objects: Sequence[Found], at: WorldTime | None, as_of: WorldTime | None) -> Sequence[Found | None]:
    async def read(view: View, group: Sequence[Found]) -> Sequence[Found | None]:
        return await type(group[0]).reread(await view.moved(at, as_of), group)

    return await by_view(objects, read)


async def _reread_within(results: Sequence[Any], at: WorldTime | None, as_of: WorldTime | None) -> list[Any]:
    """Each result is an object, None, or a list of objects."""
    lists = [result if isinstance(result, list) else [] if result is None else [result] for result in results]
    again = iter(await _reread([each for objects in lists for each in objects], at, as_of))
    held = [[new for _ in objects if (new := next(again)) is not None] for objects in lists]
    return [
        objects if isinstance(result, list) else next(iter(objects), None)
        for result, objects in zip(results, held, strict=True)
    ]


def _declare(
    description: str,
    view: Any,
    name: str | None,
    hidden: Sequence[str] = (),
    part: Part | None = None,
    *,
    moves: bool = False,
) -> Callable[[Any], Any]:
    def declare(given: Any) -> Any:
        takes_many = isinstance(given, staticmethod)
        function = given.__func__ if takes_many else given
        parameters = list(inspect.signature(function).parameters.values())[2 if takes_many else 1 :]
        parameters = [each for each in parameters if each.name not in ("own_at", *hidden)]
        defaults = {each.name: each.default for each in parameters if each.default not in (each.empty, None)}
        method = Method(function, takes_many, inspect.iscoroutinefunction(function), view, defaults, part, moves)
        return strawberry.field(_signature_for(method, parameters), description=description, name=name)

    return declare


def _signature_for(method: Method, parameters: list[inspect.Parameter]) -> Callable[..., Any]:
    """Strawberry reads a field's arguments and type from a function's signature; the engine runs the method."""
    function = method.function

    def stand_in() -> None:
        raise NotImplementedError("Only the engine runs this schema.")

    stand_in.__annotations__ = {each.name: each.annotation for each in parameters}
    types = get_type_hints(stand_in, function.__globals__, include_extras=True)
    defaults = {each.name: strawberry.UNSET if each.default is None else each.default for each in parameters}
    if method.view != "inherits":
        types |= {"at": At, "as_of": AsOf}
    keyword = inspect.Parameter.KEYWORD_ONLY
    arguments = [
        inspect.Parameter(name, keyword, default=defaults.get(name, strawberry.UNSET), annotation=annotation)
        for name, annotation in types.items()
    ]
    # The result stays text, since the types refer to each other.
    result = function.__annotations__["return"]
    result = result.removeprefix("list[").removesuffix("]") if method.takes_many else result
    stand_in.__annotations__ = types | {"return": result}
    stand_in.__name__, stand_in.__module__ = function.__name__, function.__module__
    vars(stand_in).update(__signature__=inspect.Signature(arguments, return_annotation=result), method=method)
    return stand_in


def field(description: str, name: str | None = None, hidden: Sequence[str] = ()) -> Callable[[Any], Any]:
    """The parameters that are `hidden` are no arguments of the field, and keep their defaults."""
    return _declare(description, "inherits", name, hidden)


def viewed(
    description: str, name: str | None = None, *, rereads: bool = True, part: Part | None = None, moves: bool = False
) -> Callable[[Any], Any]:
    """Without `rereads`, the function gets its parents as they are, the new view, and the field's `own_at`."""
    return _declare(description, "rereads parents" if rereads else "only moves", name, part=part, moves=moves)


def holding(description: str, name: str | None = None) -> Callable[[Any], Any]:
    return _declare(description, "rereads results", name)
