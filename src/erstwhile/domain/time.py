"""The one time parser and printer. An instant is a count of milliseconds since 1970 in the proleptic Gregorian UTC."""

import re
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from erstwhile.domain.errors import BadInput, quoted

SECOND = 1_000
DAY = 86_400 * SECOND
# Sentinels beyond the years ±9999, so that "no bound" is a plain comparison in Python and in Cypher.
BEGINNING = -(10**15)
FOREVER = 10**15
CLOCK_SKEW = 5 * SECOND

_EPOCH = date(1970, 1, 1).toordinal()
_DAYS_IN_400_YEARS = 146_097
_TIME = re.compile(
    r"(?P<year>-?\d{4})(?:-(?P<month>\d\d)(?:-(?P<day>\d\d)"
    r"(?:[Tt](?P<hour>\d\d):(?P<minute>\d\d):(?P<second>\d\d)(?:\.(?P<fraction>\d+))?"
    r"(?P<offset>[Zz]|[+-]\d\d:\d\d)?)?)?)?",
    re.ASCII,
)
_AN_INSTANT = 'an RFC 3339 instant with an offset, such as "2024-08-15T09:30:00Z"'
_A_TIME = f'a year ("2024"), a month ("2024-08"), a day ("2024-08-15"), {_AN_INSTANT}, or "now"'


class WorldTime(NamedTuple):
    """A period `[start, end)` that remembers how it was written. An instant lasts one millisecond."""

    start: int
    end: int
    text: str

    def __str__(self) -> str:
        return self.text

    @property
    def is_instant(self) -> bool:
        return self.end - self.start == 1

    @property
    def is_coarse(self) -> bool:
        """A year or a month: it leaves the moment in doubt, where a day or an instant is exact."""
        return self.end - self.start > DAY

    def resolved(self, now: int) -> "WorldTime":
        return instant(now) if self == NOW else self


ANY = WorldTime(BEGINNING, FOREVER, "any")
NOW = WorldTime(FOREVER, FOREVER, "now")


def instant(moment: int) -> WorldTime:
    return WorldTime(moment, moment + 1, format_instant(moment))


def parse_world_time(text: str) -> WorldTime:
    """A year, month, day or instant; or NOW or ANY, which the caller resolves or refuses."""
    if text == ANY.text:
        return ANY
    return NOW if text == NOW.text else _parse(text, f'{_A_TIME}; `at` also takes "any"')


def parse_record_time(text: str) -> WorldTime:
    return NOW if text == NOW.text else _parse(text, _A_TIME)


def parse_instant(text: str) -> int:
    time = _parse(text, _AN_INSTANT)
    if not time.is_instant:
        raise BadInput(f"{quoted(text)} has no time of day. Write {_AN_INSTANT}.")
    if time.start < FIRST_INSTANT:
        raise BadInput(f"{quoted(text)} is outside the UTC years 0001 to 9999.")
    return time.start


def parse_day_or_instant(text: str) -> int:
    """A day stands for its first moment in UTC, as it does in an interval."""
    time = _parse(text, f'a day ("2024-08-15") or {_AN_INSTANT}')
    if time.is_coarse:
        raise BadInput(f"{quoted(text)} names no day. Write a day or an instant, such as 2024-03-05.")
    return parse_instant(format_instant(time.start))


def as_of_instant(time: WorldTime, now: int) -> int | None:
    """The instant that an `asOf` names: the last millisecond of its period, or None where that means now."""
    if time == NOW:
        return None
    if time.start > now + CLOCK_SKEW:
        raise BadInput(
            f"asOf {quoted(time.text)} is in the future (it is now {format_instant(now)}), and what will be on record "
            'then is not known yet. Use a past time or "now"; to ask about the future of the world, use `at`.'
        )
    return time.end - 1 if time.end - 1 <= now else None


@lru_cache(maxsize=16_384)
def format_instant(moment: int) -> str:
    year, month, day = _calendar_day(moment)
    seconds, millis = divmod(moment % DAY, SECOND)
    clock = f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{millis:03}"
    return f"{'-' if year < 0 else ''}{abs(year):04}-{month:02}-{day:02}T{clock}Z"


def months_later(moment: int, months: int) -> int:
    """On the same day of the month, or else on its last."""
    year, month, day = _calendar_day(moment)
    first, following = (_midnight(year + n // 12, n % 12 + 1, 1) for n in (month + months - 1, month + months))
    return min(first + (day - 1) * DAY, following - DAY) + moment % DAY


def _calendar_day(moment: int) -> tuple[int, int, int]:
    cycles, days = divmod(moment // DAY + _EPOCH - 1, _DAYS_IN_400_YEARS)
    day = date.fromordinal(days + 1)
    return day.year + 400 * cycles, day.month, day.day


def _midnight(year: int, month: int, day: int) -> int:
    # The calendar repeats every 400 years, which takes `date` to years that it cannot hold.
    cycles, year = divmod(year - 1, 400)
    return (date(year + 1, month, day).toordinal() + cycles * _DAYS_IN_400_YEARS - _EPOCH) * DAY


FIRST_INSTANT = _midnight(1, 1, 1)
WORLD = range(_midnight(-9999, 1, 1), _midnight(10_000, 1, 1))


@lru_cache(maxsize=16_384)
def _parse(text: str, accepted: str) -> WorldTime:
    parts = _TIME.fullmatch(text) if len(text) <= 64 else None
    if parts is None or parts["year"] == "-0000":
        raise BadInput(f"{quoted(text)} is not a time. Write {accepted}.")
    if parts["hour"] and not parts["offset"]:
        raise BadInput(f'{quoted(text)} has no offset, so it names no instant. Add "Z" for UTC, or write {accepted}.')
    try:
        time = _period(parts)
    except ValueError:
        raise BadInput(f"{quoted(text)} is not on the calendar or the clock. Write {accepted}.") from None
    if time.start not in WORLD:
        raise BadInput(f"{quoted(text)} is outside the UTC years -9999 to 9999.")
    return time


def _period(parts: re.Match[str]) -> WorldTime:
    year, month = int(parts["year"]), int(parts["month"] or 1)
    start = _midnight(year, month, int(parts["day"] or 1))
    if not parts["month"]:
        return WorldTime(start, _midnight(year + 1, 1, 1), parts[0])
    if not parts["day"]:
        return WorldTime(start, _midnight(year + month // 12, month % 12 + 1, 1), parts[0])
    if not parts["hour"]:
        return WorldTime(start, start + DAY, parts[0])
    moment = start + _minutes(parts["hour"], parts["minute"])
    if (offset := parts["offset"]) not in "Zz":
        moment -= _minutes(offset[1:3], offset[4:]) * (1 if offset[0] == "+" else -1)
    second = int(parts["second"])
    if second == 60 and (moment + 60 * SECOND) % DAY == 0:
        return instant(moment + 60 * SECOND - 1)  # A leap second is kept as the last millisecond of its day.
    if second > 59:
        raise ValueError
    return instant(moment + second * SECOND + int((parts["fraction"] or "")[:3].ljust(3, "0")))


def _minutes(hour: str, minute: str) -> int:
    if int(hour) > 23 or int(minute) > 59:
        raise ValueError
    return (int(hour) * 60 + int(minute)) * 60 * SECOND
