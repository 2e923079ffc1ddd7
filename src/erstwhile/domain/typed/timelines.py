"""What a field holds at each moment, what is wrong with it, and when a filter is true. One moment is a short period."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, pairwise

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import Interval
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.domain.typed.answers import Issue, Value
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.queries import (
    And,
    Changed,
    Column,
    Comparison,
    Count,
    Has,
    HasIssue,
    IssueKind,
    LinksTo,
    Not,
    Or,
    Origin,
    Where,
)
from erstwhile.domain.typed.scalars import fits_column, passes, rank
from erstwhile.domain.typed.spans import Spans, counted, shared, united, without
from erstwhile.domain.values import canonical

Claim = tuple[Version, Interval]
"""A fact, and a time for which it speaks for a field."""


class World:
    """Entities and facts as they were on record at one time: all of them, or all that a query can meet."""

    def __init__(self, entities: Iterable[Entity] = (), facts: Iterable[Version] = ()) -> None:
        self.entities = {entity.key: entity for entity in entities}
        self._by_subject: dict[tuple[str, str], dict[str, Version]] = defaultdict(dict)
        self._by_object: dict[tuple[str, str], dict[str, Version]] = defaultdict(dict)
        for fact in facts:
            self.add(fact)

    def add(self, fact: Version) -> None:
        self._by_subject[fact.subject, fact.predicate][fact.key] = fact
        if fact.object is not None:
            self._by_object[fact.object, fact.predicate][fact.key] = fact

    def stated_of(self, key: str, predicate: str) -> Iterable[Version]:
        return self._by_subject.get((key, predicate), {}).values()

    def facts(self, key: str, column: Column) -> Iterable[Version]:
        """Those of a field. Other types may use the predicate too, and that is no concern of an inverse."""
        if not column.is_inverse:
            return self.stated_of(key, column.predicate)
        pointing = self._by_object.get((key, column.predicate), {}).values()
        return [fact for fact in pointing if self.read(fact, column) is not None]

    def read(self, fact: Version, column: Column) -> str | None:
        """The value that a fact gives a field, or the key that it links to. None if it does not fit."""
        if not column.is_link:
            return fact.value if fits_column(fact.value, column) else None
        other = self.entities.get(fact.subject if column.is_inverse else fact.object or "")
        return other.key if other and other.type in column.allowed else None

    def found(self, value: str | None, column: Column) -> Value:
        return self.entities[value] if value is not None and column.is_link else value


class Timelines:
    """A world within a period. Every answer is cut to it."""

    def __init__(self, world: World, period: Spans) -> None:
        self.world, self.period = world, period
        self._linked: dict[tuple[int, str], Spans] = {}

    @classmethod
    def at(cls, world: World, moment: int) -> "Timelines":
        return cls(world, (Interval(moment, moment + 1),))

    def held(self, key: str, column: Column) -> dict[str, Spans]:
        """Each value that a field has, and when."""
        intervals = defaultdict(list)
        for value, interval in self._values(key, column):
            if value is not None:
                intervals[value].append(interval)
        return {value: spans for value, each in intervals.items() if (spans := shared(united(each), self.period))}

    def value(self, key: str, column: Column) -> Value | list[Value]:
        """Of a period of one moment."""
        values = [self.world.found(value, column) for value in self.held(key, column)]
        if column.is_list:
            return sorted(values, key=lambda value: value_order(value, column))
        return values[0] if values else None

    def issues(self, key: str, columns: Mapping[str, Column]) -> list[Issue]:
        return [
            Issue(name, kind, tuple(sorted({fact.key for fact, _ in claims})))
            for name, column in columns.items()
            for kind in IssueKind
            if (claims := [claim for claim in self._faults(key, column, kind) if shared(claim[1:], self.period)])
        ]

    def when(self, key: str, where: Where) -> Spans:
        match where:
            case And(parts):
                spans = self.period
                for part in parts:
                    spans = spans and shared(spans, self.when(key, part))
                return spans
            case Or(parts):
                return united(chain.from_iterable(self.when(key, part) for part in parts))
            case Not(part):
                return without(self.period, self.when(key, part))
            case Has(column, Comparison() as test) if column.origin is Origin.KEY:
                return self.period if _is_found_by(self.world.entities[key], test) else ()
            case LinksTo(column, keys):
                return united(
                    span for other, spans in self.held(key, column).items() if other in keys for span in spans
                )
            case Has(column, test):
                held = self.held(key, column).items()
                return united(chain.from_iterable(self._passing(*each, column, test) for each in held))
            case Count(column, test):
                sizes = counted(self.held(key, column).values(), lambda size: passes(str(size), Kind.INT, test))
                return shared(sizes, self.period)
            case Changed(column):
                return self.period if len(self.held(key, column)) > 1 else ()
            case HasIssue(kind, columns):
                faults = (interval for column in columns for _, interval in self._faults(key, column, kind))
                return shared(united(faults), self.period)

    def _passing(self, value: str, spans: Spans, column: Column, test: Comparison | Where | None) -> Spans:
        if test is None:
            return spans
        if isinstance(test, Comparison):
            return spans if passes(value, column.kind, test) else ()
        if (id(test), value) not in self._linked:  # Many entities may link to one.
            self._linked[id(test), value] = self.when(value, test)
        return shared(spans, self._linked[id(test), value])

    def _values(self, key: str, column: Column) -> Iterator[tuple[str | None, Interval]]:
        if column.origin is Origin.KEY:
            yield canonical(key), Interval(BEGINNING, FOREVER)
        elif column.origin is Origin.NAME:
            names = self.world.entities[key].names
            starts = [BEGINNING, *(name.start for name in names[1:]), FOREVER]
            for name, bounds in zip(names, pairwise(starts), strict=False):
                yield None if name.text is None else canonical(name.text), Interval(*bounds)
        else:
            for fact, interval in self._counting(key, column):
                yield self.world.read(fact, column), interval

    def _counting(self, key: str, column: Column) -> list[Claim]:
        claims = self._claims(key, column)
        return claims if column.is_list else _winning(claims)

    def _claims(self, key: str, column: Column) -> list[Claim]:
        facts = self.world.facts(key, column)
        if column.origin is not Origin.INVERSE_OF_SINGLE:
            return _stated(facts)
        return [
            claim
            for subject in {fact.subject for fact in facts}
            for claim in _winning(_stated(self.world.stated_of(subject, column.predicate)))
            if claim[0].object == key
        ]

    def _faults(self, key: str, column: Column, kind: IssueKind) -> Iterator[Claim]:
        if not can_have(column, kind):
            return
        if kind is IssueKind.CONFLICT:
            for interval, holding in _stretches(self._claims(key, column)):
                if len({(fact.subject, fact.object, fact.value, fact.qualifiers) for fact in holding}) > 1:
                    yield from ((fact, interval) for fact in holding)
        elif kind is IssueKind.UNCERTAIN:
            for fact in self.world.facts(key, column):
                _, possible, certain = fact.fact.readings
                yield from ((fact, interval) for interval in without(united([possible]), united([certain])))
        else:
            yield from (claim for claim in self._counting(key, column) if self.world.read(claim[0], column) is None)


def can_have(column: Column, kind: IssueKind) -> bool:
    """The faults of an inverse list show on its members."""
    if column.origin is Origin.FACTS:
        return kind in (IssueKind.UNCERTAIN, IssueKind.MISFIT) or (kind is IssueKind.CONFLICT and not column.is_list)
    return column.is_inverse and not column.is_list and kind in (IssueKind.CONFLICT, IssueKind.UNCERTAIN)


def value_order(value: Value, column: Column) -> tuple[object, ...]:
    """For the values of a list, and for groups."""
    if value is None:
        return (1,)
    return (0, value.key) if isinstance(value, Entity) else (0, rank(value, column.kind), value)


def _is_found_by(entity: Entity, test: Comparison) -> bool:
    """A merged key finds the survivor."""
    is_named = test.among is None or any(canonical(key) in test.among for key in (entity.key, *entity.members))
    return is_named and passes(canonical(entity.key), Kind.STRING, replace(test, among=None))


def _stated(facts: Iterable[Version]) -> list[Claim]:
    return [(fact, Interval(fact.start, fact.end)) for fact in facts if fact.start < fact.end]


def _winning(claims: list[Claim]) -> list[Claim]:
    """Of the facts that hold, the latest start, and then the greatest key."""
    if len(claims) < 2:
        return claims
    return [(max(holding, key=lambda fact: (fact.start, fact.key)), span) for span, holding in _stretches(claims)]


def _stretches(claims: list[Claim]) -> Iterator[tuple[Interval, list[Version]]]:
    """Each stretch over which the same facts hold, if any do."""
    waiting, holding = sorted(claims, key=lambda claim: claim[1], reverse=True), list[Claim]()
    for start, end in pairwise(sorted({bound for _, interval in claims for bound in interval})):
        holding = [claim for claim in holding if claim[1].end > start]
        while waiting and waiting[-1][1].start == start:
            holding.append(waiting.pop())
        if holding:
            yield Interval(start, end), [fact for fact, _ in holding]
