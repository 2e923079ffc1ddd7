"""What differs between two views, and why."""

from enum import StrEnum
from typing import NamedTuple

from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.intervals import EndKind, Interval
from erstwhile.domain.time import ANY, WorldTime


class DifferenceReason(StrEnum):
    BEGAN = "BEGAN"
    ENDED = "ENDED"
    LEARNED = "LEARNED"
    END_LEARNED = "END_LEARNED"
    CORRECTED = "CORRECTED"
    RETRACTED = "RETRACTED"


class Difference(NamedTuple):
    reason: DifferenceReason
    before: Version | None
    after: Version | None
    old: Version | None
    new: Version | None
    """As `before` and `after`, whether they hold at their view's `at` or not."""


class Move(NamedTuple):
    """From one view to another."""

    from_at: WorldTime
    at: WorldTime
    rewinds_record: bool

    @property
    def starts(self) -> Interval:
        """A fact that holds at just one of the two has its start in this range, or else its end in `ends`."""
        low, high = sorted((self.from_at.end, self.at.end))
        if ANY in (self.from_at, self.at):  # "any" also lists the facts that never hold, wherever they start.
            low = max(self.from_at.start, self.at.start)
        return Interval(low, high)

    @property
    def ends(self) -> Interval:
        low, high = sorted((self.from_at.start, self.at.start))
        return Interval(low + 1, high + 1)


# A stated end says more than a derived one, that more than an unknown one, and that more than none.
_FIRMNESS = [EndKind.OPEN, EndKind.UNKNOWN, EndKind.SUCCEEDED, EndKind.STATED]


def difference(old: Version | None, new: Version | None, move: Move) -> Difference | None:
    """`old` and `new` are one fact as each view's record has it, whether it holds at that view's `at` or not."""
    before = old if _holds(old, move.from_at) else None
    after = new if _holds(new, move.at) else None
    if before and after:
        if _content(before.fact) == _content(after.fact):
            return None
    elif before or after:
        best = old if move.rewinds_record else new
        if (_holds(best, move.from_at), _holds(best, move.at)) == (before is not None, after is not None):
            return Difference(DifferenceReason.ENDED if before else DifferenceReason.BEGAN, before, after, old, new)
    else:
        return None
    return Difference(_how_the_record_moved(old, new), before, after, old, new)


def _how_the_record_moved(old: Version | None, new: Version | None) -> DifferenceReason:
    if old is None or new is None:
        return DifferenceReason.RETRACTED if old else DifferenceReason.LEARNED
    is_firmer = _FIRMNESS.index(new.fact.end_kind) > _FIRMNESS.index(old.fact.end_kind)
    if is_firmer and _without_end(old.fact) == _without_end(new.fact):
        return DifferenceReason.END_LEARNED
    return DifferenceReason.CORRECTED


def _holds(version: Version | None, at: WorldTime) -> bool:
    return version is not None and version.fact.readings.stated.holds_at(at)


def _content(fact: Fact) -> Fact:
    """Which fact succeeds it is no part of what a fact says."""
    return fact._replace(succeeded_by=None)


def _without_end(fact: Fact) -> tuple[object, ...]:
    return fact.thing, fact.valid_from, fact.start, fact.details
