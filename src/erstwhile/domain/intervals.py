"""From bounds as they were written to the instants that `at` is compared with."""

from enum import StrEnum
from typing import NamedTuple

from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.time import ANY, BEGINNING, FOREVER, WorldTime


class EndKind(StrEnum):
    OPEN = "OPEN"
    STATED = "STATED"
    SUCCEEDED = "SUCCEEDED"
    UNKNOWN = "UNKNOWN"


class Certainty(StrEnum):
    STATED = "STATED"
    POSSIBLE = "POSSIBLE"
    CERTAIN = "CERTAIN"


class Interval(NamedTuple):
    """Half-open. It is empty where it does not end after it starts."""

    start: int
    end: int

    @property
    def is_empty(self) -> bool:
        return self.end <= self.start

    def overlap(self, other: "Interval") -> "Interval":
        return Interval(max(self.start, other.start), min(self.end, other.end))

    def holds_at(self, at: WorldTime) -> bool:
        """The twin of the `held` fragment in Cypher, for what is already in memory."""
        return at == ANY or max(self.start, at.start) < min(self.end, at.end)


class Readings(NamedTuple):
    stated: Interval
    possible: Interval
    certain: Interval


ALWAYS = Interval(BEGINNING, FOREVER)
TIMELESS = Readings(ALWAYS, ALWAYS, ALWAYS)


def end_instant(start: int, until: WorldTime) -> int:
    """A stated end is the first instant of its period, unless that period holds the start: "1985" to "1985"."""
    return until.end if until.start <= start < until.end and not until.is_instant else until.start


def is_interval(valid_from: WorldTime | None, valid_until: WorldTime | None) -> bool:
    return valid_from is None or valid_until is None or end_instant(valid_from.start, valid_until) > valid_from.start


def check_interval(valid_from: WorldTime | None, valid_until: WorldTime | None, field: str = "validUntil") -> None:
    if valid_from and valid_until and not is_interval(valid_from, valid_until):
        message = f"The end ({valid_until.text}) is not after the start ({valid_from.text}). Swap or mend the two."
        raise Refusal(ErrorCode.INVALID_INTERVAL, message, field)


def readings(start: int, valid_from: WorldTime | None, kind: EndKind, end: int, until: WorldTime | None) -> Readings:
    """The three readings of a fact that holds over `[start, end)`, whose bounds print as `valid_from` and `until`."""
    stated = Interval(start, end)
    if valid_from and not valid_from.is_coarse and not (until.is_coarse if until else kind is EndKind.UNKNOWN):
        return Readings(stated, stated, stated)
    possible_start = BEGINNING if valid_from is None else start
    certain_start = valid_from.end if valid_from and valid_from.is_coarse else start
    possible_end = certain_end = end
    if until and until.is_coarse:
        possible_end, certain_end = until.end, until.start
    elif kind is EndKind.UNKNOWN:
        certain_end = certain_start
        if valid_from and end <= start:  # Said to be over before it began: all that is left is its start.
            possible_end = valid_from.end
    return Readings(stated, Interval(possible_start, possible_end), Interval(certain_start, certain_end))
