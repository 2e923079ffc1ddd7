"""What an erasure takes away, and what the statements and entities that remain are without it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from erstwhile.domain.claims import claim_of
from erstwhile.domain.entities import Entity, rerooted
from erstwhile.domain.sources import withdrawing
from erstwhile.domain.statements import (
    Amendment,
    Assertion,
    SourceDates,
    Statement,
    StatementKind,
    Testimony,
    Words,
)
from erstwhile.domain.time import FOREVER

T = TypeVar("T")


class Erasable(StrEnum):
    ENTITY = "ENTITY"
    FACT = "FACT"
    SOURCE = "SOURCE"


class Span(NamedTuple, Generic[T]):
    """Something as it was on record for a while."""

    content: T
    recorded_at: int
    invalidated_at: int = FOREVER


def known(spans: Iterable[Span[T]], stamp: int) -> Iterator[T]:
    return (each.content for each in spans if each.recorded_at <= stamp < each.invalidated_at)


def stamps_of(spans: Iterable[Span[T]]) -> set[int]:
    return {stamp for each in spans for stamp in each[1:] if isinstance(stamp, int) and stamp != FOREVER}


@dataclass(frozen=True, slots=True)
class Doomed:
    """One of these is given."""

    entities: frozenset[str] = frozenset()
    assertions: frozenset[str] = frozenset()
    """Of a fact: all that were ever part of it."""
    source: str | None = None

    def touches(self, statement: Statement) -> bool:
        if self.source is not None:
            return statement.source == self.source
        if isinstance(statement, Amendment):
            return statement.parts.get("object") in self.entities
        thing = statement.words.thing
        return statement.id in self.assertions or not self.entities.isdisjoint((thing.subject, thing.object))

    def cleansed(self, testimonies: Sequence[Testimony], dates: SourceDates) -> list[Testimony]:
        """The testimonies of one fact at one moment, as they would be had the erased never been spoken of."""
        if self.source is not None:
            return self._without_source(testimonies, self.source, dates)
        left = (self._without_entities(each) for each in testimonies if each.assertion.id not in self.assertions)
        return [each for each in left if each]

    def _without_source(self, testimonies: Sequence[Testimony], source: str, dates: SourceDates) -> list[Testimony]:
        ids = {each.id for one in testimonies for each in _statements(one) if self.touches(each)}
        return [
            _anonymous(each, dates) if each.assertion.source == source else each
            for each in withdrawing(testimonies, ids, dates(source))
            if each.assertion.source != source or each.counts
        ]

    def _without_entities(self, testimony: Testimony) -> Testimony | None:
        assertion, amendments = testimony
        thing = assertion.words.thing
        if not any(map(self.touches, _statements(testimony))):
            return testimony
        moves = [each for each in amendments if "object" in each.parts or "value" in each.parts]
        if thing.subject in self.entities or not moves or (self.touches(assertion) and self.touches(moves[-1])):
            return None
        if self.touches(moves[-1]):
            # It was corrected to be about the erased. What it said before is still known to be wrong.
            first = next(filter(self.touches, moves))
            retraction = Amendment(first.id, StatementKind.RETRACTION, first.targets, actor=first.actor)
            return Testimony(assertion, (*(each for each in amendments if each.id < first.id), retraction))
        # It was corrected to be about something else, and stands as that.
        end: dict[str, Any] = {part: moves[-1].parts.get(part) for part in ("object", "value")}
        if self.touches(assertion):
            assertion = replace(assertion, words=assertion.words._replace(thing=thing._replace(**end), quote=None))
        return Testimony(
            assertion,
            tuple(
                replace(each, quote=None, parts={**each.parts, **end} if self.touches(each) else each.parts)
                if each.id <= moves[-1].id
                else each
                for each in amendments
            ),
        )


def _statements(testimony: Testimony) -> list[Statement]:
    return [testimony.assertion, *testimony.amendments]


def _anonymous(carrier: Testimony, dates: SourceDates) -> Testimony:
    """Another's correction of an erased assertion stands. All that is kept for it is what it did not correct."""
    assertion, amendments = carrier
    corrections = tuple(each for each in amendments if each.kind is StatementKind.CORRECTION)
    claim = claim_of(Testimony(assertion, corrections), str, dates)
    words = Words(claim.thing, claim.valid_from, claim.stated_end, claim.unknown_end is not None, **claim.details)
    kept = Assertion(assertion.id, words, None, None, claim.unknown_end, None if claim.valid_from else assertion.since)
    descent = replace(kept, succeeds=assertion.succeeds, heeds=assertion.heeds, restated=assertion.restated)
    return Testimony(replace(descent, standing=assertion.standing), amendments)


def entities_without(history: Sequence[Span[Entity]], erased: frozenset[str]) -> list[Span[Entity]]:
    """The versions of entities that were ever merged with each other, had some of them never been."""
    result: dict[str, list[Span[Entity]]] = defaultdict(list)
    for stamp in sorted(stamps_of(history)):
        family = {
            each.key: replace(each, merged_into=None) if each.merged_into in erased else each
            for each in known(history, stamp)
            if each.key not in erased
        }
        for entity in rerooted(family):
            versions = result[entity.key]
            if not versions or versions[-1].content != entity:
                versions[-1:] = [*(last._replace(invalidated_at=stamp) for last in versions[-1:]), Span(entity, stamp)]
    return [version for versions in result.values() for version in versions]
