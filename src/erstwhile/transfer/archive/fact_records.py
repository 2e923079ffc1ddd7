"""The records of facts, and of the statements that they rest on."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal, Self

from pydantic import model_validator

from erstwhile.domain.facts import Version
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.statements import Amendment, Assertion, Dating, Listing, Standing, StatementKind, Thing, Words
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
            "listing": said.listing and [*said.listing[:3], text_of(said.listing.start)],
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
    listing: Annotated[tuple[Bound, Bound, Bound | None, Time | None], Lax] | None = None

    def properties(self) -> Row:
        bounds = time_of(self.valid_from), time_of(self.valid_until), self.end_unknown
        words = Words(self.thing, *bounds, self.confidence, self.quote, self.occurred_at)
        since = Dating(*self.since) if self.since else None
        listing = Listing(*self.listing[:3], time_of(self.listing[3])) if self.listing else None
        descent = self.succeeds, tuple(self.heeds or ()), self.restated or {}, self.standing, listing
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
