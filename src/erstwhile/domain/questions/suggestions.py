"""Which timeline, if any, the facts of an undeclared predicate look like. docs/questions.md gives the rules.

A wrong suggestion that is accepted ends facts that still hold, and a missing one only leaves them open. So a reading
is offered only where nothing speaks much against it, and no other reading fits as well.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from erstwhile.domain.facts import Fact, Version, succeeded
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.predicates import Predicate, Side
from erstwhile.domain.questions.conflicts import clusters
from erstwhile.domain.questions.predicate_names import hints_at_several
from erstwhile.domain.time import DAY
from erstwhile.domain.values import decoded

Line = Sequence[Version]

# Successions that it takes to outweigh one clash. A number is seldom one of a set, so it takes fewer.
SUPPORT_PER_CLASH = 4
SUPPORT_PER_CLASH_OF_NUMBERS = 1
# Facts for each entity from which a timeline is crowded, and the usual stay below which a crowd is a roster.
CROWD = 4
SHORT_STAY = 365 * DAY


class Sample(NamedTuple):
    """A predicate's facts, grouped by one of their ends."""

    entities: int
    with_several: int
    lines: Sequence[Line]
    """The facts of some of the entities that have several."""


@dataclass(slots=True)
class Reading:
    """What one kind of timeline would make of a sample."""

    side: Side
    successions: int = 0
    """Facts that a different thing would end."""
    handovers: int = 0
    """Stated ends after which a different thing began: what a timeline looks like when it is written out."""
    clashes: int = 0
    """Facts that would be left in conflict, less one for each conflict."""
    stay: float = 0
    """The median length of the facts that it would end."""
    crowding: float = 1
    """Facts for each entity."""


def declaring(key: str, side: Side) -> Predicate:
    return Predicate(key, True, side is Side.SUBJECT, side is Side.OBJECT, side is Side.PAIR)


def suggested_side(key: str, by_subject: Sample, by_object: Sample) -> Side | None:
    facts = [each.fact for line in (*by_subject.lines, *by_object.lines) for each in line]
    subjects, objects = _reading(key, Side.SUBJECT, by_subject), _reading(key, Side.OBJECT, by_object)
    pair_lines = [line for lines in by_subject.lines for line in _by_object(lines)]
    pairs = _reading(key, Side.PAIR, Sample(len(pair_lines), len(pair_lines), pair_lines))
    numbers = _mostly(fact.thing.value is not None and _is_number(decoded(fact.thing.value)) for fact in facts)
    needed = SUPPORT_PER_CLASH_OF_NUMBERS if numbers else SUPPORT_PER_CLASH
    by_pair = Side.PAIR if _fits(pairs, SUPPORT_PER_CLASH_OF_NUMBERS) else None
    # An amount on a link is a share of something, and shares are held side by side.
    shares = _mostly(map(_has_amount, facts))
    fitting = [
        reading
        for reading, other in ((subjects, objects), (objects, subjects))
        if _fits(reading, needed)
        and (
            numbers
            or reading.handovers >= reading.successions
            or not (shares or hints_at_several(key, reading.side) or _is_roster(reading, other, by_object))
        )
    ]
    if len(fitting) == 2:
        return _better(key, subjects, objects, by_subject, by_object) or by_pair
    return fitting[0].side if fitting else by_pair


def _reading(key: str, side: Side, sample: Sample) -> Reading:
    reading, stays = Reading(side), []
    for line in sample.lines:
        after = _declared(key, side, line)
        things = {each.key: each.fact.thing for each in line}
        ended = [
            each.fact for each in after if things.get(each.fact.succeeded_by or "", each.fact.thing) != each.fact.thing
        ]
        stays += [fact.end - fact.start for fact in ended]
        reading.successions += len(ended)
        reading.clashes += sum(len({each.fact.thing for each in cluster}) - 1 for cluster in clusters(after))
        in_order = sorted((each.fact for each in line), key=lambda fact: fact.start)
        reading.handovers += sum(_hands_over(*neighbours) for neighbours in pairwise(in_order))
    if sample.lines:
        more = sum(len(line) - 1 for line in sample.lines) / len(sample.lines)
        reading.crowding += more * sample.with_several / sample.entities
    reading.stay = median(stays) if stays else 0
    return reading


def _declared(key: str, side: Side, line: Iterable[Version]) -> list[Version]:
    versions = {each.key: each for each in line}
    facts = succeeded({name: each.fact for name, each in versions.items()}, {}, declaring(key, side))
    return [Version.of(name, fact, versions[name].recorded_at) for name, fact in facts.items()]


def _hands_over(fact: Fact, following: Fact) -> bool:
    return fact.end_kind is not EndKind.OPEN and fact.end <= following.start and fact.thing != following.thing


def _fits(reading: Reading, support_per_clash: int) -> bool:
    return (
        reading.successions > 0 and reading.successions + 2 * reading.handovers >= support_per_clash * reading.clashes
    )


def _is_roster(reading: Reading, other: Reading, by_object: Sample) -> bool:
    """Many entities that join one in quick order, and hardly any other: the staff of a firm, and not its heads."""
    return bool(by_object.entities) and reading.crowding >= CROWD > 2 * other.crowding and reading.stay < SHORT_STAY


def _better(key: str, subjects: Reading, objects: Reading, by_subject: Sample, by_object: Sample) -> Side | None:
    """Both ends have facts that overlap, so at most one of them is a timeline."""
    more, fewer = sorted((subjects, objects), key=lambda each: -each.handovers / (each.handovers + each.successions))
    if more.handovers >= more.successions and not fewer.handovers:
        return more.side
    sparse, dense = sorted((subjects, objects), key=lambda each: each.crowding)
    if dense.crowding >= CROWD and dense.crowding >= 1.5 * sparse.crowding:
        return sparse.side
    settling = [
        side
        for side, own, other in ((Side.SUBJECT, by_subject, by_object), (Side.OBJECT, by_object, by_subject))
        if _settles(key, side, own, other)
    ]
    return settling[0] if len(settling) == 1 else None


def _settles(key: str, side: Side, own: Sample, other: Sample) -> bool:
    """Whether this reading's ends leave no overlap at the other end either: a head who moves on was replaced first."""
    ended = {each.key: each for line in own.lines for each in _declared(key, side, line)}
    return not any(clusters(ended.get(each.key, each) for each in line) for line in other.lines)


def _by_object(line: Line) -> list[Line]:
    lines: dict[str | None, list[Version]] = defaultdict(list)
    for each in line:
        lines[each.fact.thing.object].append(each)
    return [facts for other, facts in lines.items() if other is not None and len(facts) > 1]


def _has_amount(fact: Fact) -> bool:
    thing = fact.thing
    return bool(thing.object and thing.qualifiers and any(map(_is_number, decoded(thing.qualifiers).values())))


def _is_number(value: object) -> bool:
    return isinstance(value, int | Decimal) and not isinstance(value, bool)


def _mostly(answers: Iterable[bool]) -> bool:
    return sum(1 if answer else -1 for answer in answers) > 0
