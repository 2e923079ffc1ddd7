"""Each kind of stored row as a record of an archive, and back. What can be derived is left out, and made again."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal, Self

import orjson
from pydantic import model_validator

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.errors import ErrorCode
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.proposals import ProposalStatus
from erstwhile.domain.statements import Amendment, Assertion, Dating, Standing, StatementKind, Thing, Words
from erstwhile.domain.time import FOREVER
from erstwhile.domain.values import ValueType
from erstwhile.store import proposals
from erstwhile.store.format import kinds, rows
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.transfer.archive.container import Header
from erstwhile.transfer.archive.fields import (
    Bound,
    Confidence,
    Id,
    Instant,
    JsonText,
    Key,
    Lax,
    Qualifiers,
    Strict,
    Time,
    Value,
    require,
    text_of,
    time_of,
)


class Record(Strict):
    """Unless a kind says otherwise, its fields are the properties of its row."""

    NAME: ClassVar[str]
    KIND: ClassVar[Kind]

    recorded_at: Instant

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        return row

    def properties(self) -> Row:
        """Those of its row, less the workspace and the record times."""
        return self.model_dump(mode="json", exclude_none=True, exclude={"recorded_at", "invalidated_at"})

    def entities(self) -> Iterable[str | None]:
        """The keys of entities that must be in the archive too."""
        return ()


class Versioned(Record):
    invalidated_at: Instant | None = None

    @model_validator(mode="after")
    def _ends_later(self) -> Self:
        require(self.recorded_at < (FOREVER if self.invalidated_at is None else self.invalidated_at), "it never stood")
        return self


class Logged(Record):
    id: Id

    @model_validator(mode="after")
    def _is_stamped(self) -> Self:
        require(stamp_of(self.id) == self.recorded_at, "its id is not of its recorded_at")
        return self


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


class SourceVersion(Versioned):
    NAME, KIND = "source", kinds.SOURCE

    key: Key
    title: str | None = None
    uri: str | None = None
    text: str | None = None
    occurred_at: Instant | None = None


class Said(Versioned):
    """What a fact and an assertion have in common."""

    subject: Key
    predicate: Key
    object: Key | None = None
    value: Value | None = None
    qualifiers: Qualifiers | None = None
    valid_from: Time | None = None
    valid_until: Time | None = None
    confidence: Confidence | None = None

    @property
    def thing(self) -> Thing:
        require((self.object is None) != (self.value is None), "it needs an object or a value, and not both")
        return Thing(self.subject, self.predicate, self.object, self.value, self.qualifiers)


class FactVersion(Said):
    NAME, KIND = "fact", kinds.FACT

    key: Key
    holds_from: Bound
    holds_until: Bound
    end_kind: Annotated[EndKind, Lax]
    succeeded_by: Key | None = None
    change: Id

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        fact = rows.version_in(row).fact
        return {
            "key": row["key"],
            **fact.thing._asdict(),
            "valid_from": text_of(fact.valid_from),
            "valid_until": text_of(fact.valid_until),
            "holds_from": fact.start,
            "holds_until": fact.end,
            "end_kind": fact.end_kind,
            "succeeded_by": fact.succeeded_by,
            "confidence": fact.confidence,
            "change": row["change"],
        }

    def properties(self) -> Row:
        since, until = (text_of(time_of(text)) for text in (self.valid_from, self.valid_until))
        when = self.holds_from, self.holds_until, since, until, self.end_kind.value, self.succeeded_by
        version = Version(*(self.key, self.recorded_at, *self.thing, self.confidence, *when))
        return rows.version_row(version, self.change)

    def entities(self) -> Iterable[str | None]:
        return self.subject, self.object


class Stated(Versioned):
    KIND = kinds.STATEMENT

    id: Id
    fact: Key
    evidence: bool
    source: Key | None = None
    quote: str | None = None
    occurred_at: Instant | None = None
    actor: str | None = None

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        said = rows.statement_in(row)
        common = {name: row.get(name) for name in ("id", "fact", "evidence", "source")} | {"actor": said.actor}
        if isinstance(said, Amendment):
            parts = {part: text_of(new) if part.startswith("valid_") else new for part, new in said.parts.items()}
            own = {"kind": said.kind.value, "targets": sorted(said.targets), "parts": parts, "quote": said.quote}
            return common | own | {"occurred_at": said.occurred_at, "for_absence": said.for_absence or None}
        words = said.words
        return common | {
            **words.thing._asdict(),
            "valid_from": text_of(words.valid_from),
            "valid_until": text_of(words.valid_until),
            "end_unknown": words.end_unknown or None,
            "confidence": words.confidence,
            "quote": words.quote,
            "occurred_at": words.occurred_at,
            "given_date": said.given_date,
            "since": list(said.since) if said.since else None,
            "succeeds": said.succeeds,
            "heeds": list(said.heeds) or None,
            "restated": said.restated or None,
            "standing": said.standing,
        }

    @model_validator(mode="after")
    def _was_said_by_then(self) -> Self:
        require(stamp_of(self.id) <= self.recorded_at, "its id is later than its recorded_at")
        return self


class StatedAssertion(Stated, Said):
    NAME = "assertion"

    end_unknown: bool = False
    given_date: Instant | None = None
    since: Annotated[tuple[Instant | None, Instant], Lax] | None = None
    succeeds: Id | None = None
    heeds: list[Id] | None = None
    restated: dict[str, Id] | None = None
    standing: Annotated[Standing, Lax]

    def properties(self) -> Row:
        bounds = time_of(self.valid_from), time_of(self.valid_until), self.end_unknown
        words = Words(self.thing, *bounds, self.confidence, self.quote, self.occurred_at)
        since = Dating(*self.since) if self.since else None
        descent = self.succeeds, tuple(self.heeds or ()), self.restated or {}, self.standing
        assertion = Assertion(self.id, words, self.source, self.actor, self.given_date, since, *descent)
        return rows.statement_row(assertion, self.fact, evidence=self.evidence)


class Parts(Strict):
    """What an amendment sets. Null clears a part, and one that is left out stays."""

    subject: Key = ""
    predicate: Key = ""
    object: Key | None = None
    value: Value | None = None
    qualifiers: Qualifiers | None = None
    valid_from: Time | None = None
    valid_until: Time | None = None
    confidence: Confidence | None = None


class StatedAmendment(Stated):
    NAME = "amendment"

    kind: Literal["END", "CORRECTION", "RETRACTION"]
    targets: list[Id]
    parts: Parts
    for_absence: bool = False

    def properties(self) -> Row:
        given: dict[str, Any] = self.parts.model_dump(exclude_unset=True)
        parts = {part: time_of(new) if part.startswith("valid_") else new for part, new in given.items()}
        told = self.source, self.quote, self.occurred_at, self.actor, self.for_absence
        amendment = Amendment(self.id, StatementKind(self.kind), frozenset(self.targets), parts, *told)
        return rows.statement_row(amendment, self.fact, evidence=self.evidence)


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
    *(LoggedChange, LoggedRejection, LoggedProposal, IdempotencyReceipt),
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
