"""What the client's calls return. Each model's fields are also what is asked of the server: see `selection`."""

from datetime import datetime
from functools import cache
from typing import Annotated, Any, Generic, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PlainSerializer, model_validator
from pydantic.alias_generators import to_camel

from erstwhile.client.wire import instant_text

T = TypeVar("T")


def _nodes(connection: Any) -> Any:
    return connection["nodes"] if isinstance(connection, dict) else connection


Instant: TypeAlias = Annotated[datetime, PlainSerializer(instant_text, when_used="json")]
_CONNECTION = BeforeValidator(_nodes)
_NOT_SELECTED = object()
Nodes: TypeAlias = Annotated[list[T], _CONNECTION]
Apart: TypeAlias = Annotated[T, _NOT_SELECTED]
"""A field that is asked for apart from the rest, if at all."""


class Model(BaseModel):
    """World times stay text, which keeps their precision ("2024"). Enums stay text too: a server may add values."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True, defer_build=True)


@cache
def selection(model: type[Model]) -> str:
    """The GraphQL that selects a model's fields."""
    selected = []
    for field in model.model_fields.values():
        if _NOT_SELECTED not in field.metadata:
            inner = _selection_within(field.annotation)
            inner = f"nodes {{ {inner} }}" if _CONNECTION in field.metadata else inner
            selected.append(f"{field.alias} {{ {inner} }}" if inner else f"{field.alias}")
    return " ".join(selected)


def _selection_within(annotation: Any) -> str:
    if parts := get_args(annotation):
        return "".join(map(_selection_within, parts))
    return selection(annotation) if isinstance(annotation, type) and issubclass(annotation, Model) else ""


class EntityRef(Model):
    """An entity, as a fact, a path or a change names it."""

    key: str
    name: str | None = None


class FormerName(Model):
    name: str
    valid_from: str | None = None
    valid_until: str | None = None


class Entity(EntityRef):
    type: str | None = None
    aliases: list[str]
    former_names: list[FormerName] = []


class SourceRef(Model):
    key: str
    title: str | None = None
    occurred_at: Instant | None = None


class Source(SourceRef):
    uri: str | None = None
    text: str | None = None
    reading: dict[str, Any] | None = None
    """The options with which its file was imported, which the next import takes as given."""
    recorded_at: Instant | None = None
    thread: str | None = None


class Passage(Model):
    start: int
    end: int
    text: str


class TextSpan(Model):
    start: int
    end: int


class Evidence(Model):
    kind: str
    source: SourceRef | None = None
    quote: str | None = None
    quote_span: TextSpan | None = None
    occurred_at: Instant | None = None
    recorded_at: Instant
    actor: str | None = None

    @property
    def quote_not_found(self) -> bool:
        """Whether it quotes words that its source's text did not hold."""
        return bool(self.source and self.quote and not self.quote_span)


class Fact(Model):
    """One version of a fact. It has an `object` or a `value`; `evidence` is None unless it was asked for."""

    key: str
    subject: EntityRef
    predicate: str
    object: EntityRef | None = None
    value: Any = None
    qualifiers: dict[str, Any] | None = None
    confidence: float | None = None
    valid_from: str | None = None
    valid_until: str | None = None
    holds_from: str | None = None
    holds_until: str | None = None
    end_kind: str
    recorded_at: Instant
    invalidated_at: Instant | None = None
    evidence: Apart[Nodes[Evidence] | None] = None


class Predicate(Model):
    key: str
    functional: bool | None = None
    inverse_functional: bool | None = None
    one_per_pair: bool | None = None
    timeless: bool | None = None
    value_type: str | None = None
    restricted_to: str | None = None


class Cause(Model):
    """The change that set another off."""

    kind: str
    summary: str


class Change(Model):
    """Pass `just_before` as `as_of` to see the graph as it stood before this change."""

    kind: str
    recorded_at: Instant
    just_before: Instant
    summary: str
    occurred_at: Instant | None = None
    actor: str | None = None
    accepted_by: str | None = None
    reason: str | None = None
    backfilled: bool
    cursor: str
    before: Fact | None = None
    after: Fact | None = None
    entity: EntityRef | None = None
    source: SourceRef | None = None
    cause: Cause | None = None


class Difference(Model):
    reason: str
    before: Fact | None = None
    after: Fact | None = None


class SearchHit(Model):
    score: float
    snippet: str | None = None
    occurred_at: Instant | None = None
    entity: Entity | None = None
    source: SourceRef | None = None
    fact: Fact | None = None


class Context(Model):
    text: str
    facts: list[Fact]
    sources: list[SourceRef]


class Path(Model):
    entities: list[EntityRef]
    facts: list[Fact]
    valid_from: str | None = None
    valid_until: str | None = None


class Paths(Model):
    nodes: list[Path]
    truncated: bool


class Subgraph(Model):
    entities: list[Entity]
    facts: list[Fact]
    truncated: bool


class Conflict(Model):
    predicate: str
    entity: EntityRef | None = None
    facts: Nodes[Fact]


class Suggestion(Model):
    predicate: str
    functional: bool
    inverse_functional: bool
    one_per_pair: bool
    value_type: str | None = None
    would_end: int
    examples: list[Fact]


class Rejection(Model):
    recorded_at: Instant
    code: str
    message: str
    input: Any


class Page(Model, Generic[T]):
    """One page of a listing. `next_cursor` is None on the last; `as_of` is the moment of the record that was read."""

    items: list[T]
    next_cursor: str | None = None
    as_of: Instant | None = None


class UserError(Model):
    code: str
    field: list[str] | None = None
    message: str


class Commit(Model):
    """`changes` holds the first 50 of `change_count`; `client.changes(since=..., until=...)` lists them all."""

    recorded_at: Instant
    just_before: Instant
    changes: list[Change]
    change_count: int | None = None


class ProposedChange(Model):
    kind: str
    summary: str
    subject: str | None = None
    predicate: str | None = None
    object: str | None = None
    fact_key: str | None = None
    source: str | None = None
    quote: str | None = None
    occurred_at: Instant | None = None
    before: dict[str, Any] | None = None
    after: dict[str, Any] | None = None


class Proposal(Model):
    """`changes` holds the first 50 of `change_count`. `stale` is known only to `client.proposal`."""

    key: str
    status: str
    proposed_by: str | None = None
    proposed_at: Instant
    reason: str | None = None
    occurred_at: Instant | None = None
    decided_by: str | None = None
    decided_at: Instant | None = None
    decision_reason: str | None = None
    stale: Apart[bool | None] = None
    changes: Nodes[ProposedChange]
    change_count: Apart[int]

    @model_validator(mode="before")
    @classmethod
    def _counted(cls, given: Any) -> Any:
        is_connection = isinstance(given, dict) and isinstance(given.get("changes"), dict)
        return given | {"changeCount": given["changes"]["totalCount"]} if is_connection else given


class Me(Model):
    """A `workspace` of None is all of them, here and in a Token."""

    name: str | None = None
    role: str
    workspace: str | None = None
    signed_in: bool
    grants: list[str] = []


class Workspace(Model):
    name: str
    head: Instant | None = None


class Token(Model):
    key: str
    name: str
    role: str
    workspace: str | None = None
    created_at: Instant
    created_by: str | None = None
    expires_at: Instant | None = None
    grants: list[str] = []


class NewToken(Token):
    secret: str = Field(repr=False)


class Mention(Model):
    kind: str
    key: str


class Erasure(Model):
    """`recorded_at` is None for a dry run. `mentions` were not erased, but their own text speaks of what was."""

    recorded_at: Instant | None = None
    entity_keys: list[str]
    fact_count: int
    mentions: list[Mention]


class WriteResult(Model):
    """`commit` is None if nothing changed, or if the write waits as a `proposal`.

    `user_errors` are the edits that `skip_invalid` left out.
    """

    commit: Commit | None = None
    proposal: Proposal | None = None
    facts: list[Fact]
    user_errors: list[UserError]
    dry_run: bool = False
    digest: str | None = None
    """Of a dry run. As `if_digest`, it makes the same write do that and nothing else, or be refused."""
