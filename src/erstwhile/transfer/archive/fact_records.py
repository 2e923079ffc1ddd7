"""The records of facts, and of the statements that they rest on."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from erstwhile.domain.births import Birth
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.statements import Amendment, Assertion, Dating, Listing, Standing, StatementKind, Thing, Words
from erstwhile.domain.time import FOREVER
from erstwhile.store.format import kinds, rows
from erstwhile.store.format.rows import Row
from erstwhile.transfer.archive.fields import (
    Bound,
    Confidence,
    Id,
    Instant,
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
from erstwhile.transfer.archive.record import Versioned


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


Listed = Annotated[tuple[Bound, Bound, Bound | None, Time | None], Lax]


def _listed(listing: Listing | None) -> list[Any] | None:
    return [*listing[:3], text_of(listing.start)] if listing else None


def _listing(listed: Listed | None) -> Listing | None:
    return Listing(*listed[:3], time_of(listed[3])) if listed else None


class Born(Strict):
    """Stands for the records of a fact's first assertion and of its first change."""

    said: Id
    unsaid_at: Instant | None = None
    source: Key | None = None
    actor: str | None = None
    own_date: Instant | None = None
    given_date: Instant | None = None
    listing: Listed | None = None
    occurred_at: Instant | None = None
    reason: str | None = None
    accepted_by: str | None = None
    backfilled: bool = False

    @staticmethod
    def fields_of(birth: Birth, unsaid_at: int) -> Row:
        fields = birth._asdict() | {"listing": _listed(birth.listing), "backfilled": birth.backfilled or None}
        fields["unsaid_at"] = None if unsaid_at == FOREVER else unsaid_at
        return {name: value for name, value in fields.items() if value is not None}

    @property
    def birth(self) -> Birth:
        require(not self.listing or self.listing[1] == FOREVER, "a birth's listing cannot have ended")
        told = self.said, self.source, self.actor, self.own_date, self.given_date, _listing(self.listing)
        return Birth(*told, self.occurred_at, self.reason, self.accepted_by, self.backfilled)


class FactVersion(Said):
    NAME, KIND = "fact", kinds.FACT

    key: Key
    holds_from: Bound
    holds_until: Bound
    end_kind: Annotated[EndKind, Lax]
    succeeded_by: Key | None = None
    change: Id
    birth: Born | None = None

    @classmethod
    def fields_of(cls, row: Row) -> Row:
        fact, birth = rows.version_in(row).fact, rows.birth_in(row)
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
            "change": rows.change_id_in(row),
            "birth": birth and Born.fields_of(birth, row["unsaid_at"]),
        }

    def properties(self) -> Row:
        since, until = (text_of(time_of(text)) for text in (self.valid_from, self.valid_until))
        when = self.holds_from, self.holds_until, since, until, self.end_kind.value, self.succeeded_by
        version = Version(*(self.key, self.recorded_at, *self.thing, self.confidence, *when))
        if (born := self.birth) is None:
            return rows.version_row(version, self.change)
        unsaid_at = FOREVER if born.unsaid_at is None else born.unsaid_at
        require(stamp_of(born.said) <= stamp_of(self.change) == self.recorded_at < unsaid_at, "its birth is misdated")
        return rows.version_row(version, self.change, born.birth) | {"unsaid_at": unsaid_at}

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
            marks = {"for_absence": said.for_absence or None, "extracted": said.extracted or None}
            return common | own | {"occurred_at": said.occurred_at, **marks}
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
            "listing": _listed(said.listing),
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
    listing: Listed | None = None

    def properties(self) -> Row:
        bounds = time_of(self.valid_from), time_of(self.valid_until), self.end_unknown
        words = Words(self.thing, *bounds, self.confidence, self.quote, self.occurred_at)
        since = Dating(*self.since) if self.since else None
        descent = self.succeeds, tuple(self.heeds or ()), self.restated or {}, self.standing, _listing(self.listing)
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
    extracted: bool = False

    def properties(self) -> Row:
        given: dict[str, Any] = self.parts.model_dump(exclude_unset=True)
        parts = {part: time_of(new) if part.startswith("valid_") else new for part, new in given.items()}
        told = self.source, self.quote, self.occurred_at, self.actor, self.for_absence, self.extracted
        amendment = Amendment(self.id, StatementKind(self.kind), frozenset(self.targets), parts, *told)
        return rows.statement_row(amendment, self.fact, evidence=self.evidence)
