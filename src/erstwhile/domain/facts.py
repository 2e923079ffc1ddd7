"""Facts, their versions, and succession."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from erstwhile.domain.intervals import TIMELESS, EndKind, Readings, readings
from erstwhile.domain.predicates import Predicate, Timeline
from erstwhile.domain.statements import DETAILS, Thing
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime, instant, parse_world_time


class Fact(NamedTuple):
    """The content of one version of a fact."""

    thing: Thing
    valid_from: WorldTime | None
    valid_until: WorldTime | None
    """A stated end, or the start of the successor."""
    end_kind: EndKind
    confidence: float | None
    readings: Readings
    succeeded_by: str | None = None

    @property
    def start(self) -> int:
        return self.readings.stated.start

    @property
    def end(self) -> int:
        return self.readings.stated.end

    @property
    def stated_end(self) -> WorldTime | None:
        return self.valid_until if self.end_kind is EndKind.STATED else None

    @property
    def details(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in DETAILS}

    @property
    def can_succeed(self) -> bool:
        """One that never holds, or always does, begins at no moment."""
        return BEGINNING < self.start < self.end


@dataclass(slots=True, unsafe_hash=True)
class Version:
    """A fact over a stretch of the record. Most that are read are only printed, so it is flat, with times as text."""

    key: str
    recorded_at: int
    subject: str
    predicate: str
    object: str | None
    value: str | None
    qualifiers: str | None
    confidence: float | None
    start: int
    end: int
    valid_from: str | None = None
    valid_until: str | None = None
    end_kind: str = EndKind.OPEN.value
    succeeded_by: str | None = None
    invalidated_at: int = FOREVER
    _fact: Fact | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, key: str, fact: Fact, recorded_at: int) -> Self:
        since, until = (time.text if time else None for time in (fact.valid_from, fact.valid_until))
        when = fact.start, fact.end, since, until, fact.end_kind.value, fact.succeeded_by
        return cls(*(key, recorded_at, *fact.thing, fact.confidence, *when), FOREVER, fact)

    @property
    def on_record(self) -> tuple[int, int]:
        return self.recorded_at, self.invalidated_at

    @property
    def fact(self) -> Fact:
        if self._fact is None:
            since, until = (parse_world_time(text) if text else None for text in (self.valid_from, self.valid_until))
            kind = EndKind[self.end_kind]
            read = TIMELESS if self.start == BEGINNING else readings(self.start, since, kind, self.end, until)
            thing = Thing(self.subject, self.predicate, self.object, self.value, self.qualifiers)
            self._fact = Fact(thing, since, until, kind, self.confidence, read, self.succeeded_by)
        return self._fact


def succeeded(facts: Mapping[str, Fact], others: Mapping[str, Fact], predicate: Predicate) -> dict[str, Fact]:
    """`facts`, each with no stated end now ending where the next later-starting one of its timelines begins.

    `others` are the rest of those timelines, as far as the next start after each of `facts`.
    """
    lines = _lines([*facts.items(), *others.items()], predicate)
    result = dict(facts)
    for key, fact in facts.items():
        if fact.end_kind is EndKind.STATED or not fact.can_succeed:
            continue
        later = [
            line[place]
            for line in map(lines.__getitem__, predicate.timelines(fact.thing))
            if (place := bisect_right(line, fact.start, key=lambda entry: entry.start)) < len(line)
        ]
        if later and (successor := min(later)).start < fact.end:
            until = successor.fact.valid_from or instant(successor.start)
            result[key] = fact._replace(
                valid_until=until,
                end_kind=EndKind.SUCCEEDED,
                readings=readings(fact.start, fact.valid_from, EndKind.SUCCEEDED, successor.start, until),
                succeeded_by=successor.key,
            )
    return result


class _Entry(NamedTuple):
    start: int
    tie: tuple[str, ...]
    """Settles equal starts by content, so that the order of arrival does not."""
    key: str
    fact: Fact


def _lines(facts: Iterable[tuple[str, Fact]], predicate: Predicate) -> dict[Timeline, list[_Entry]]:
    lines: dict[Timeline, list[_Entry]] = defaultdict(list)
    for key, fact in facts:
        if fact.can_succeed:
            for timeline in predicate.timelines(fact.thing):
                bounds = (bound.text if bound else "" for bound in (fact.valid_from, fact.stated_end))
                lines[timeline].append(_Entry(fact.start, (*bounds, *fact.thing.order), key, fact))
    for line in lines.values():
        line.sort()
    return lines
