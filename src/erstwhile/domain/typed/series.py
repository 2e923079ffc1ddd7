"""The moments of a series."""

from itertools import takewhile

from erstwhile.domain.errors import TooMuch
from erstwhile.domain.intervals import end_instant
from erstwhile.domain.time import DAY, WorldTime, months_later
from erstwhile.domain.typed.queries import Step
from erstwhile.domain.typed.rules import check_bounds

MAX_POINTS = 1_000

_DAYS = {Step.DAY: 1, Step.WEEK: 7}
_MONTHS = {Step.MONTH: 1, Step.QUARTER: 3, Step.YEAR: 12}


def points(start: WorldTime, until: WorldTime, step: Step) -> list[int]:
    """The first instant of each step from `start`, before `until`."""
    check_bounds(start, until)
    end = end_instant(start.start, until)
    moments = (_later(start.start, step, steps) for steps in range(MAX_POINTS + 1))
    found = list(takewhile(lambda moment: moment < end, moments))
    if len(found) > MAX_POINTS:
        message = f"The series has more than {MAX_POINTS:,} points. Take a longer step, or a shorter period."
        raise TooMuch(message, "points", MAX_POINTS)
    return found


def _later(moment: int, step: Step, steps: int) -> int:
    return moment + steps * _DAYS[step] * DAY if step in _DAYS else months_later(moment, steps * _MONTHS[step])
