"""How one definition of a call serves both clients.

A call is a generator that yields what it needs done (a request, or a pause) and is sent the answer. `Client` runs
those steps by blocking and `AsyncClient` by awaiting; `@call` gives each the method with the right type.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Generator
from dataclasses import dataclass
from functools import wraps
from types import MethodType
from typing import Any, Concatenate, Generic, ParamSpec, TypeAlias, TypeVar, overload

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Post:
    """Answered with an httpx.Response, or the httpx.RequestError that came instead."""

    path: str
    """Within the workspace."""
    body: bytes
    content_type: str = "application/json"

    @property
    def headers(self) -> dict[str, str]:
        return {
            "Content-Type": self.content_type,
            "Accept": "application/graphql-response+json, application/json;q=0.9",
        }


@dataclass(frozen=True, slots=True)
class Pause:
    seconds: float


Steps: TypeAlias = Generator[Post | Pause, Any, T]


class Blocking(ABC):
    @abstractmethod
    def _run(self, steps: Steps[T]) -> T: ...


class Awaiting(ABC):
    @abstractmethod
    async def _run(self, steps: Steps[T]) -> T: ...


class call(Generic[P, T]):
    """A method that returns its result on a blocking client, and a coroutine on an async one."""

    def __init__(self, steps: Callable[Concatenate[Any, P], Steps[T]]) -> None:
        @wraps(steps)
        def blocking(owner: Blocking, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return owner._run(steps(owner, *args, **kwargs))

        @wraps(steps)
        async def awaiting(owner: Awaiting, /, *args: P.args, **kwargs: P.kwargs) -> T:
            return await owner._run(steps(owner, *args, **kwargs))

        self._blocking, self._awaiting = blocking, awaiting

    @overload
    def __get__(self, owner: Blocking, kind: type, /) -> Callable[P, T]: ...
    @overload
    def __get__(self, owner: Awaiting, kind: type, /) -> Callable[P, Coroutine[Any, Any, T]]: ...
    @overload
    def __get__(self, owner: None, kind: type, /) -> Callable[..., Any]: ...
    def __get__(self, owner: object, kind: type, /) -> Any:
        function = self._awaiting if issubclass(kind, Awaiting) else self._blocking
        return function if owner is None else MethodType(function, owner)
