"""Each kind of stored row as a record of an archive, and back. What can be derived is left out, and made again."""

from collections.abc import Iterable
from typing import Annotated, Literal

import orjson
from pydantic import TypeAdapter

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.proposals import ProposalStatus
from erstwhile.domain.statements import StatementKind
from erstwhile.domain.time import FOREVER, format_instant, parse_instant
from erstwhile.domain.values import ValueType
from erstwhile.service.modelling.sdl import read_model
from erstwhile.store import proposals
from erstwhile.store.format import kinds, rows
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.transfer.archive.container import Header
from erstwhile.transfer.archive.fact_records import FactVersion, StatedAmendment, StatedAssertion
from erstwhile.transfer.archive.fields import (
    Bound,
    Id,
    Instant,
    JsonText,
    Key,
    Lax,
    Time,
    require,
    text_of,
    time_of,
)
from erstwhile.transfer.archive.record import Logged, Record, Versioned
from erstwhile.transfer.importing.options import ImportOptions


class EntityKey(Record):
    NAME, KIND = "entity", kinds.ANCHOR

    key: Key


class EntityVersion(Versioned):
    NAME, KIND = "entity_version", kinds.ENTITY

    key: Key
    names: list[Annotated[tuple[str | None, Time | None], Lax]] | None = None
    type: Key | None = None
    aliases: list[str] | None = None
    merged_into: Key | None = None
    root: Key | None = None
    members: list[Key] | None = None

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        entity = rows.entity_in(row)
        return {
            "key": entity.key,
            "names": [[name.text, text_of(name.since)] for name in entity.names] or None,
            "type": entity.type,
            "aliases": list(entity.aliases) or None,
            "merged_into": entity.merged_into,
            "root": entity.root,
            "members": list(entity.members) or None,
        }

    def properties(self) -> Row:
        require((self.root is None) == (self.merged_into is None), "root and merged_into go together")
        names = tuple(Name(text, time_of(since)) for text, since in self.names or ())
        require([name.start for name in names] == sorted({name.start for name in names}), "its names are out of order")
        aliases, members = tuple(self.aliases or ()), tuple(self.members or ())
        return rows.entity_row(Entity(self.key, names, self.type, aliases, self.merged_into, self.root, members))

    def entities(self) -> Iterable[str | None]:
        return self.key, self.merged_into, self.root, *(self.members or ())


class PredicateVersion(Versioned):
    NAME, KIND = "predicate", kinds.PREDICATE

    key: Key
    declared: bool
    functional: bool
    inverse_functional: bool
    one_per_pair: bool
    timeless: bool
    value_type: Annotated[ValueType, Lax] | None = None
    restricted_to: Key | None = None


class ModelVersion(Versioned):
    NAME, KIND = "model", kinds.MODEL

    key: Literal["model"]
    sdl: str

    def properties(self) -> Row:
        try:
            read_model(self.sdl)
        except Refusal as refusal:
            raise ValueError(f"its SDL is refused ({refusal.message})") from None
        return super().properties()


class SourceVersion(Versioned):
    NAME, KIND = "source", kinds.SOURCE

    key: Key
    title: str | None = None
    uri: str | None = None
    text: str | None = None
    occurred_at: Instant | None = None
    thread: Key | None = None
    first_written: Id | None = None


class SnapshotDate(Versioned):
    NAME, KIND = "snapshot", kinds.SNAPSHOT

    source: Key
    date: str
    learned_at: Instant

    def properties(self) -> Row:
        require(format_instant(parse_instant(self.date)) == self.date, "its date is not as Erstwhile prints it")
        return super().properties()


class LoggedDisclosure(Logged):
    NAME, KIND = "disclosure", kinds.DISCLOSURE

    source: Key
    predicate: Key


class LoggedChange(Logged):
    NAME, KIND = "change", kinds.CHANGE

    kind: Annotated[ChangeKind, Lax]
    subject: Key | None = None
    predicate: Key | None = None
    object: Key | None = None
    former: Key | None = None
    fact: Key | None = None
    before_recorded_at: Instant | None = None
    before_valid_from: Bound | None = None
    before_valid_until: Bound | None = None
    after_recorded_at: Instant | None = None
    after_valid_from: Bound | None = None
    after_valid_until: Bound | None = None
    source: Key | None = None
    occurred_at: Instant | None = None
    actor: str | None = None
    accepted_by: str | None = None
    reason: str | None = None
    cause: Id | None = None
    backfilled: bool | None = None

    def properties(self) -> Row:
        before = self.before_recorded_at, self.before_valid_from, self.before_valid_until
        after = self.after_recorded_at, self.after_valid_from, self.after_valid_until
        for side in (before, after):
            require(side.count(None) == len(side) or (self.fact and None not in side), "it names half a version")
        return super().properties()


class LoggedRejection(Logged):
    NAME, KIND = "rejection", kinds.REJECTION

    code: Annotated[ErrorCode, Lax]
    message: str
    input: JsonText
    source: str | None = None


class LoggedReading(Logged):
    NAME, KIND = "reading", kinds.READING

    source: Key
    options: JsonText
    found: JsonText

    def properties(self) -> Row:
        try:
            ImportOptions.model_validate({**orjson.loads(self.options), "source": self.source})
            TypeAdapter(dict[str, str]).validate_json(self.found)
        except (ValueError, TypeError):
            raise ValueError("its options are not those of an import") from None
        return super().properties()


class LoggedProposal(Logged):
    NAME, KIND = "proposal", kinds.PROPOSAL

    actor: str | None = None
    reason: str | None = None
    occurred_at: Instant | None = None
    edits: JsonText | None = None
    effects: JsonText | None = None
    create_missing: bool | None = None
    skip_invalid: bool | None = None
    invalidated_at: Instant | None = None
    status: Annotated[ProposalStatus, Lax] | None = None
    decided_by: str | None = None
    decision_reason: str | None = None
    erased: bool | None = None
    predicates: list[Key] | None = None
    sources: list[Key] | None = None

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        is_open = row["invalidated_at"] == FOREVER  # It may have been decided since.
        return row | dict.fromkeys(("status", "decided_by", "decision_reason")) if is_open else row

    def properties(self) -> Row:
        require((self.status is None) == (self.invalidated_at is None), "status and invalidated_at go together")
        try:
            proposals.contents_of(self.edits, self.effects, self.create_missing, self.skip_invalid)
        except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
            raise ValueError("its edits or effects cannot be read") from None
        return super().properties()


class IdempotencyReceipt(Record):
    NAME, KIND = "receipt", kinds.RECEIPT

    key: Key
    fingerprint: str
    stamp: Instant | None = None
    head: Bound
    facts: list[Key]
    errors: list[Annotated[tuple[Annotated[ErrorCode, Lax], list[str], str], Lax]]
    proposal: str | None = None

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        return row | {"errors": orjson.loads(row["errors"])}

    def properties(self) -> Row:
        return super().properties() | {"errors": orjson.dumps(self.errors).decode()}


RECORDS: tuple[type[Record], ...] = (
    *(EntityKey, EntityVersion, PredicateVersion, SourceVersion, FactVersion, StatedAssertion, StatedAmendment),
    *(LoggedChange, LoggedRejection, LoggedReading, LoggedProposal, IdempotencyReceipt, ModelVersion, SnapshotDate),
    LoggedDisclosure,
)
_BY_KIND = {record.KIND: record for record in RECORDS}


def record_of(kind: Kind, row: Row) -> dict[str, Row]:
    """A row as a line of an archive. It is checked, so that no archive is made that could not be restored."""
    record = StatedAssertion if row.get("kind") == StatementKind.ASSERTION else _BY_KIND[kind]
    closed = None if row.get("invalidated_at") == FOREVER else row.get("invalidated_at")
    given = record.fields_of(row) | {"recorded_at": row["recorded_at"], "invalidated_at": closed}
    fields = {name: value for name, value in given.items() if value is not None}
    record.model_validate(fields)
    return {record.NAME: fields}


def last_moment(kind: Kind, header: Header) -> int:
    """Up to when an archive holds the rows of one kind. Some are no part of a commit, and so may be past the head."""
    if kind == kinds.RECEIPT:
        return header.created_at
    return header.head if kind.in_commit else max(header.head, header.floor)
