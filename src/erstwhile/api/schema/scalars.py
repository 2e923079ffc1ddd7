"""Scalars and enums."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NewType

import orjson
import strawberry
from graphql import (
    FloatValueNode,
    GraphQLError,
    IntValueNode,
    ListValueNode,
    ObjectValueNode,
    Undefined,
    ValueNode,
    value_from_ast_untyped,
)

from erstwhile.domain import time
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import Missing
from erstwhile.domain.errors import BadInput, ErrorCode
from erstwhile.domain.intervals import Certainty, EndKind
from erstwhile.domain.time import WorldTime
from erstwhile.domain.values import MAX_DIGITS, ValueType, WrittenFloat

RecordTime = NewType("RecordTime", WorldTime)
TimeText = NewType("TimeText", str)
"""A WorldTime that goes out as it was stored."""
Instant = NewType("Instant", int)
Json = NewType("Json", str)
"""Going out, JSON text, which is spliced into the response as it is. Coming in, any JSON value."""


def _parser(parse: Callable[[str], object]) -> Callable[[object], object]:
    def parse_value(value: object) -> object:
        if not isinstance(value, str):
            raise GraphQLError(f'A time is a string, such as "2024" or "2024-08-15T09:30:00Z", not {value!r:.80}.')
        try:
            return parse(value)
        except BadInput as error:
            raise GraphQLError(str(error)) from None

    return parse_value


def _json_literal(node: ValueNode, variables: dict[str, Any] | None = None) -> Any:
    if isinstance(node, FloatValueNode) or (isinstance(node, IntValueNode) and len(node.value) > MAX_DIGITS):
        return WrittenFloat(node.value)
    if isinstance(node, ListValueNode):
        items = (_json_literal(item, variables) for item in node.values)
        return [None if item is Undefined else item for item in items]
    if isinstance(node, ObjectValueNode):
        fields = {field.name.value: _json_literal(field.value, variables) for field in node.fields}
        return {name: value for name, value in fields.items() if value is not Undefined}
    return value_from_ast_untyped(node, variables)


_WORLD_TIME = strawberry.scalar(
    name="WorldTime",
    description='A year, month, day, RFC 3339 instant or "now"; as `at`, also "any". Keeps its precision.',
    serialize=str,
    parse_value=_parser(time.parse_world_time),
)
SCALARS: dict[object, Any] = {
    WorldTime: _WORLD_TIME,
    TimeText: _WORLD_TIME,
    RecordTime: strawberry.scalar(
        name="RecordTime",
        description='An RFC 3339 instant, "now", or a day, month or year.',
        serialize=lambda value: value.text,
        parse_value=_parser(time.parse_record_time),
    ),
    Instant: strawberry.scalar(
        name="Instant",
        description="RFC 3339 with an offset in; UTC with milliseconds and Z out.",
        serialize=time.format_instant,
        parse_value=_parser(time.parse_instant),
    ),
    Json: strawberry.scalar(
        name="JSON",
        description="Any JSON value. Numbers keep every digit.",
        serialize=orjson.Fragment,
        parse_value=lambda value: value,
        parse_literal=_json_literal,
    ),
}


def publish_enum(enum: type[Enum], description: str, /, **values: str) -> None:
    """Puts an enum of a lower layer in the schema, with a description of each value."""
    strawberry.enum(enum, description=description)
    for value in enum.__strawberry_definition__.values:  # type: ignore[attr-defined]
        value.description = values[value.name]


publish_enum(
    Certainty,
    "How to read year and month bounds, and unknown ones.",
    STATED="Each bound is the first instant of its period.",
    POSSIBLE="The widest reading: an unknown start is unbounded, and a coarse end is its period's end.",
    CERTAIN="The narrowest reading: a coarse start is its period's end, and an unknown end is never certain.",
)
publish_enum(
    EndKind,
    "Why a fact ends.",
    OPEN="It has no end.",
    STATED="Someone stated the end.",
    SUCCEEDED="The next fact on its timeline began.",
    UNKNOWN="It ended, and we do not know when.",
)
publish_enum(
    ValueType,
    "What a predicate takes.",
    ENTITY="An object.",
    STRING="A JSON string.",
    NUMBER="A JSON number.",
    BOOLEAN="True or false.",
    DATE="A string that is a year, month, day or RFC 3339 instant.",
    JSON="Any value, but no object.",
)
publish_enum(
    Missing,
    "What becomes of an assertion that a replacement leaves out.",
    RETRACT="It is withdrawn: it was never so.",
    END="It has ended by the replacement's date. Such snapshots give one history, in whatever order they come.",
)
publish_enum(
    ChangeKind,
    "What a change did. More kinds may be added.",
    ASSERTED="A new fact.",
    ENDED="A fact gained an end: the world changed.",
    CORRECTED="A part of a fact is different: we were wrong.",
    RETRACTED="A fact was never so, or has become part of another.",
    SUCCESSION="A derived end appeared, moved or went away.",
    EVIDENCE_CHANGED="A fact gained or lost evidence, which may move its confidence or an undated bound.",
    ENTITY_CREATED="A new entity.",
    ENTITY_UPDATED="An entity's name, type or aliases changed.",
    MERGED="An entity was merged into another.",
    UNMERGED="A merge was undone.",
    PREDICATE_DECLARED="A predicate's declaration was made or changed.",
    MODEL_APPLIED="The workspace was given a new model.",
    SOURCE_CREATED="A new source.",
    SOURCE_UPDATED="A source's title, uri, text, occurredAt, thread or empty rows changed.",
    SOURCE_RETRACTED="A source and its statements were withdrawn.",
    ERASED="Something was erased from every view.",
)
publish_enum(
    ErrorCode,
    "Why a write was refused. More codes may be added.",
    INVALID_INPUT="The edit is malformed, or does not apply.",
    INVALID_INTERVAL="The end is not after the start.",
    INVALID_VALUE="A value does not fit its predicate's declared type.",
    NOT_FOUND="An entity, source or fact that it names does not exist.",
    ALREADY_EXISTS="The name is taken.",
    STALE="The fact has a newer version than `ifRecordedAt`, or a proposal would now change something else.",
    IDEMPOTENCY_MISMATCH="The idempotency key was used for another request.",
    BACKFILL_REFUSED="`recordedAt` is not allowed here.",
    FORBIDDEN="The caller may not do this.",
    TOO_LARGE="It is past a limit.",
    ALREADY_DECIDED="The proposal is no longer pending.",
)
