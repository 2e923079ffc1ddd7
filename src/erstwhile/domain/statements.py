"""What writers have said. Facts are worked out from the statements that still stand, and from nothing else."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from erstwhile.domain.ids import stamp_of
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime

SourceDates = Callable[[str], int | None]
"""The `occurredAt` of a source, by its key."""


class Link(NamedTuple):
    """A thing less its qualifiers. Facts of different links meet only on a timeline."""

    subject: str
    predicate: str
    object: str | None
    value: str | None


class Thing(NamedTuple):
    """What a fact is about. `value` and `qualifiers` are canonical JSON."""

    subject: str
    predicate: str
    object: str | None
    value: str | None
    qualifiers: str | None

    @property
    def link(self) -> Link:
        return tuple.__new__(Link, self[:4])  # A write asks ten times for each fact, and Link(...) is far slower.

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(part or "" for part in self)


class Words(NamedTuple):
    """An assertion as it was written, with entities under the keys that its writer used."""

    thing: Thing
    valid_from: WorldTime | None = None
    valid_until: WorldTime | None = None
    end_unknown: bool = False
    confidence: float | None = None
    quote: str | None = None
    occurred_at: int | None = None

    @property
    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DETAILS}


DETAILS: dict[str, Callable[[list[Any]], Any]] = {"confidence": max}
"""The fields that pass from Words to a Fact beside its thing and its interval, and how several claims give one."""


class Dating(NamedTuple):
    occurred_at: int | None
    recorded_at: int

    def date(self, source: str | None, source_dates: SourceDates) -> int:
        """A statement's date: its own, else its source's, else the stamp of its commit."""
        if self.occurred_at is not None:
            return self.occurred_at
        borrowed = None if source is None else source_dates(source)
        return self.recorded_at if borrowed is None else borrowed


class StatementKind(StrEnum):
    ASSERTION = "ASSERTION"
    END = "END"
    CORRECTION = "CORRECTION"
    RETRACTION = "RETRACTION"


class Standing(StrEnum):
    SAID = "SAID"
    ABSENT = "ABSENT"
    """Left out of a snapshot of its source, and ended for that."""
    OUTDATED = "OUTDATED"
    """Kept only to say what snapshots listed: a later one has its row in another form or again, or the row is bare."""
    CARRYING = "CARRYING"
    """Withdrawn, but a correction that stands has nothing else to apply to."""
    SPENT = "SPENT"
    """Withdrawn, and kept so that its source cannot undo a correction or a retraction by saying it again."""


_SPEAKING = (Standing.SAID, Standing.ABSENT)


class Listing(NamedTuple):
    """The snapshots of its source list a row from the one of the date `since` up to, but not in, that of `until`."""

    since: int
    until: int = FOREVER
    away_since: int | None = BEGINNING
    """With an entity a row: since when its entry, the subject under that start, had been missing when the row came.
    None if it was there, so that this is a changed value; BEGINNING if it never was, or that makes no difference."""
    start: WorldTime | None = None
    """The start that the row states, where the assertion holds from its snapshot instead."""


@dataclass(frozen=True, slots=True)
class Assertion:
    id: str
    words: Words
    source: str | None = None
    actor: str | None = None
    given_date: int | None = None
    """The `occurredAt` of the replacement that brought it."""
    since: Dating | None = None
    """Dates an undated start, where that is not the assertion's own date."""
    succeeds: str | None = None
    """The first of the line of assertions that this one replaced. A fact's key follows the line."""
    heeds: tuple[str, ...] = ()
    """Amendments made before it that apply to it all the same, because it repeats or replaces their target."""
    restated: Mapping[str, str] = field(default_factory=dict)
    """For each part that a replacement changed, the id it had then: older amendments leave that part alone."""
    standing: Standing = Standing.SAID
    listing: Listing | None = None

    @property
    def row(self) -> Words:
        """As its source wrote it."""
        return self.words._replace(valid_from=self.listing.start) if self.listing and self.listing.start else self.words

    @property
    def line(self) -> str:
        return self.succeeds or self.id

    @property
    def withdrawn(self) -> bool:
        return self.standing in (Standing.CARRYING, Standing.SPENT)

    @property
    def dating(self) -> Dating:
        own = self.words.occurred_at
        return Dating(self.given_date if own is None else own, stamp_of(self.id))


@dataclass(frozen=True, slots=True)
class Amendment:
    """An end, a correction or a retraction of the assertions that made up a fact when it was written."""

    id: str
    kind: StatementKind
    targets: frozenset[str]
    parts: Mapping[str, Any] = field(default_factory=dict)
    """New values, by the names of Thing and Words. An end with no `valid_until` is an end of unknown date."""
    source: str | None = None
    quote: str | None = None
    occurred_at: int | None = None
    actor: str | None = None
    for_absence: bool = False
    """An end that a snapshot made by leaving an assertion out."""
    extracted: bool = False
    """A reader found it in its source, and the next reading replaces it."""

    @property
    def dating(self) -> Dating:
        return Dating(self.occurred_at, stamp_of(self.id))


Statement = Assertion | Amendment


class Testimony(NamedTuple):
    """An assertion, with the amendments that apply to it in record order."""

    assertion: Assertion
    amendments: tuple[Amendment, ...] = ()

    def has(self, *kinds: StatementKind) -> bool:
        return any(amendment.kind in kinds for amendment in self.amendments)

    def amended(self, amendment: Amendment) -> "Testimony":
        return Testimony(self.assertion, (*self.amendments, amendment))

    @property
    def counts(self) -> bool:
        """Whether it is part of a fact."""
        standing = self.assertion.standing
        if not self.amendments:
            return standing in _SPEAKING
        speaks = standing in _SPEAKING or (standing is Standing.CARRYING and self.has(StatementKind.CORRECTION))
        return speaks and not self.has(StatementKind.RETRACTION)


def testimonies_of(statements: list[Statement]) -> list[Testimony]:
    amendments = sorted((each for each in statements if isinstance(each, Amendment)), key=lambda each: each.id)
    return [
        Testimony(each, tuple(made for made in amendments if each.id in made.targets or made.id in each.heeds))
        for each in statements
        if isinstance(each, Assertion)
    ]
