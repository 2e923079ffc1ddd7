"""All that the engine knows of a schema."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from graphql import GraphQLSchema

from erstwhile.service.caller import Session
from erstwhile.service.read.view import Ahead, View

RESOLVER = "erstwhile-resolver"
"""The extension of a GraphQLField that holds its Resolver."""
SELECTED = "erstwhile-selected"
"""The argument that `looks_within` asks for: the names of the fields selected two levels down, as "sum.salary"."""

Arguments = dict[str, Any]
Within = Callable[[Ahead], list[Any]]
"""Gives the parts of the read tree that the fields within a field declare."""


@dataclass(frozen=True, slots=True)
class Resolver:
    get: Callable[[Any], Any] | None = None
    """The value that is at hand in a parent. It serves unless the field has both arguments and a `read`."""
    read: Callable[[Sequence[Any], Arguments], Awaitable[Sequence[Any]]] | None = None
    """A value for each parent, for all those of one level together."""
    size: Callable[[Arguments], int | None] | None = None
    """For its cost: how long its list may be, or else the lists directly within it."""
    part: Callable[[Ahead, Arguments, Within], Iterable[Any]] | None = None
    """Its part of the read tree, which is read ahead so that `read` finds it in the session. A root's are Trees."""
    looks_within: bool = False
    """Whether `read` is told what is SELECTED, so as to read no more than that."""
    moves: bool = False
    """Whether its value can change even at a past `asOf`, so that an answer with it gets no ETag."""


class Feed(Protocol):
    """What a subscriber asked of the log. A position is the id of the last change that it has no more need of."""

    @property
    def start(self) -> str: ...

    @property
    def ends(self) -> bool:
        """Whether it is over once it has caught up."""

    def cursor(self, position: str) -> str: ...

    async def page(self, session: Session, position: str, size: int) -> tuple[View, Mapping[str, object]]:
        """The root value of each of the next events, by its position."""


@dataclass(frozen=True, eq=False)
class Api:
    """One version of a schema. Its documents are cached for no longer than it is kept."""

    schema: GraphQLSchema
    query: Callable[[View], object]
    mutation: Callable[[Session], object] = lambda session: session
    """These two make the root values."""
    type_of: Callable[[Any], str] = lambda value: value["__typename"]
    """Names the type of a value of an interface or a union."""
    feed: Callable[[Session, Arguments, str | None], Awaitable[Feed]] | None = None
    """Opens a subscription, from its field's arguments and the cursor that its transport resumes from."""
    extensions: Mapping[str, object] = field(default_factory=dict)
    """They go with every answer."""
