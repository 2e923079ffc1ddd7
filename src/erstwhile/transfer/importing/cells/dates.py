"""Dates as people write them. They are only respelt here: `domain.time` decides what is a time."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from typing import Literal, NamedTuple
from unicodedata import normalize
from zoneinfo import ZoneInfo

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import WorldTime, format_instant, parse_instant, parse_world_time
from erstwhile.transfer.importing.advice import Advised, framed, said

DateOrder = Literal["dmy", "mdy", "ymd"]


class DateStyle(NamedTuple):
    order: DateOrder | None = None
    first_year: int | None = None
    timezone: str | None = None
    has_serials: bool = False
    """The column has spreadsheet day numbers, among which a small number need not be a year."""
    has_both_orders: bool = False
    counts_from_1904: bool = False


NO_DATE = frozenset({"", "-", "--", "?", "n/a", "#n/a", "na", "nan", "nat", "none", "null", "unknown", "0000-00-00"})
STILL_TRUE = frozenset({"present", "current", "ongoing", "open", "now", "today", "infinity", "..", "..."})
_MONTH_NAMES = (
    "january januar janvier enero jänner janv",
    "february februar février febrero févr",
    "march märz mars marzo mär mrz",
    "april avril abril avr",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio juil",
    "august août agosto",
    "september septembre septiembre sept",
    "october oktober octobre octubre okt",
    "november novembre noviembre",
    "december dezember décembre diciembre dez déc",
)
MONTHS = {name: number for number, names in enumerate(_MONTH_NAMES, 1) for name in (names[:3], *names.split())}
_DASHES = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "------")
_SPREADSHEET_EPOCH = datetime(1899, 12, 30)  # noqa: DTZ001 (a spreadsheet's times have no zone)
_DAYS_TO_1904 = 1_462


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace(r"\d", "[0-9]"))


_CLOCK = _pattern(
    r"(?P<day>.+?)(?:t|,? (?:at )?)(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d+))?)?"
    r" ?(?:(?P<half>[ap])\.?m\.?)? ?(?P<utc>z|utc|gmt)? ?(?:(?P<hours>[+-]\d\d)(?::?(?P<minutes>\d\d))?)?(?:\[.+\])?"
)
_COMPACT_INSTANT = _pattern(r"(\d{8})t(\d\d)(\d\d)(\d\d)(.*)")
_MASKED = _pattern(r"\+?(-?\d{1,4}|[#x?]{4})-(\d\d|[#x?]{2})-(?:[#x?]{2}|00)")
_YEAR_FIRST = _pattern(r"\+?(-?\d{3,4})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)[日.]?|月)?|年)?")
_YEAR_LAST = _pattern(r"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)")
_MONTH_YEAR = _pattern(r"(\d\d?)[-/.](\d{4})")
_COMPACT_DAY = _pattern(r"(\d{4})(\d\d)(\d\d)")
_SERIAL = _pattern(r"\d{5}(?:[.,]\d+)?")
_NEVER = _pattern(r"9999\d{4}(?:t\d{6}.*)?|2958465(?:[.,]\d+)?")  # Compact, or as a spreadsheet's day number.
_FLOAT_YEAR = _pattern(r"(\d{4})[.,]0")
_BEFORE_CHRIST = _pattern(r"(\d{1,4}) ?bce?")
_WEEKDAY = _pattern(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]* ")
_FILLERS = _pattern(r"(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de|the)\b")
_WORDS = re.compile(r"\d+|[^\W\d]+|[^-/., ]")


@lru_cache(maxsize=32_768)
def read_time(text: str, style: DateStyle, is_end: bool = False) -> WorldTime | None:
    """The time that a cell names, or None where it says that there is none."""
    plain = _plain(text)
    if plain in NO_DATE or (is_end and plain in STILL_TRUE):
        return None
    try:
        respelt = _respelt(plain, style)
    except _Doubt as doubt:
        raise BadInput(framed(f"{quoted(text)} ", said(doubt))) from None
    try:
        return None if respelt is None else parse_world_time(respelt)
    except BadInput:
        raise BadInput(f"{quoted(text)} is not on the calendar or the clock (it was read as {respelt}).") from None


def read_instant(text: str, style: DateStyle) -> int | None:
    """An instant, for which a day will do: it stands for its first moment in UTC, as it does in an interval."""
    time = read_time(text, style)
    if time is None:
        return None
    if time.is_coarse:
        raise BadInput(f"{quoted(text)} names no day. Write a day or an instant, such as 2024-03-05.")
    return parse_instant(format_instant(time.start))


@lru_cache(maxsize=32_768)
def clue(text: str) -> Literal["dmy", "mdy", "serial"] | None:
    """What one cell gives away about how its column is written."""
    day = _without_clock(_plain(text))
    if _SERIAL.fullmatch(day):
        return "serial"
    if parts := _YEAR_LAST.fullmatch(day):
        first, second = int(parts[1]), int(parts[3])
        if second <= 12 < first <= 31:
            return "dmy"
        if first <= 12 < second <= 31:
            return "mdy"
    return None


def is_never(text: str) -> bool:
    """Whether text is in the year 9999, which is how a warehouse writes that there is no end."""
    if "9999" not in text and not text.startswith("2958"):
        return False
    day = _without_clock(_plain(text))
    words = _words(day)
    is_dated = "9999" in words and len(words) <= 3 and all(word.isdecimal() or word in MONTHS for word in words)
    return is_dated or _NEVER.fullmatch(day) is not None


def is_day(text: str) -> bool:
    """Whether text is a day with its full year, so plainly that it is one even where no date was expected."""
    if not 8 <= len(text) <= 40 or not _FULL_YEAR.search(text):
        return False
    plain = _plain(text)
    if parts := _YEAR_FIRST.fullmatch(plain):
        return bool(parts[3]) and 1 <= int(parts[2]) <= 12 and 1 <= int(parts[3]) <= 31
    if parts := _YEAR_LAST.fullmatch(plain):
        low, high = sorted((int(parts[1]), int(parts[3])))
        return 1 <= low <= 12 and high <= 31
    words = _words(plain)
    return len(words) == 3 and sum(map(str.isdecimal, words)) == 2 and any(word in MONTHS for word in words)


_FULL_YEAR = _pattern(r"(?<!\d)[12]\d{3}(?!\d)")


class _Doubt(Exception):
    """The rest of a sentence that starts with the cell's text."""


def _not_a_date() -> _Doubt:
    return _Doubt("is not a date. Write one such as 2024, 2024-03, 2024-03-05, 5 March 2024 or 2024-03-05T09:30:00Z.")


def _plain(text: str) -> str:
    return " ".join((text if text.isascii() else normalize("NFKC", text).translate(_DASHES)).lower().split())


def _without_clock(text: str) -> str:
    parts = _CLOCK.fullmatch(text) if len(text) <= 100 else None
    return parts["day"] if parts else text


def _respelt(text: str, style: DateStyle) -> str | None:
    if len(text) > 100:
        raise _not_a_date()
    if _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86_400)
        since_epoch = timedelta(_DAYS_TO_1904 if style.counts_from_1904 else 0, seconds)
        text = (_SPREADSHEET_EPOCH + since_epoch).isoformat(" ").removesuffix(" 00:00:00")
    elif parts := _COMPACT_INSTANT.fullmatch(text):
        text = "{}t{}:{}:{}{}".format(*parts.groups())
    clock = _CLOCK.fullmatch(text)
    if clock is None:
        return _day(text, style)
    if clock["day"] in NO_DATE:
        return None
    day = _day(clock["day"], style)
    if day is None or _MASKED.fullmatch(clock["day"]):
        return day  # Wikidata writes a year as +1985-00-00T00:00:00Z.
    return _instant(day, clock, style)


def _instant(day: str, clock: re.Match[str], style: DateStyle) -> str:
    hour, fraction = int(clock["hour"]), clock["fraction"] or "0"
    if clock["half"]:
        if hour > 12:
            raise _not_a_date()
        hour = hour % 12 + (12 if clock["half"] == "p" else 0)
    local = f"{day}T{hour:02}:{clock['minute']}:{clock['second'] or '00'}.{fraction[:3]}"
    if clock["hours"]:
        return f"{local}{clock['hours']}:{clock['minutes'] or '00'}"
    if clock["utc"]:
        return f"{local}Z"
    if style.timezone is None:
        if not (hour or int(clock["minute"]) or int(clock["second"] or 0) or int(fraction)):
            return day  # How spreadsheets and databases print a day.
        advice = "Give its zone with --timezone, such as --timezone UTC."
        raise _Doubt(Advised.of("has a time of day but no offset.", "timezone", advice))
    try:
        zoned = datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(style.timezone))
        return format_instant(round(zoned.timestamp() * 1000))
    except (ValueError, OverflowError):
        raise _Doubt("is not on the calendar or the clock.") from None


def _day(text: str, style: DateStyle) -> str | None:
    if parts := _MASKED.fullmatch(text):
        year, month = parts.groups()
        if not year[-1].isdigit():
            return None
        return _joined(year, month if month.isdigit() and int(month) else None)
    if parts := _FLOAT_YEAR.fullmatch(text):
        text = parts[1]
    if style.has_serials and text.isdecimal() and len(text) < 5:
        raise _Doubt("could be a year, or a spreadsheet's day number like others in its column. Write it as a date.")
    if parts := _YEAR_FIRST.fullmatch(text) or _COMPACT_DAY.fullmatch(text):
        return _joined(*parts.groups())
    if parts := _YEAR_LAST.fullmatch(text):
        return _numeric_day(parts, style)
    if parts := _MONTH_YEAR.fullmatch(text):
        return _joined(parts[2], parts[1])
    if (parts := _BEFORE_CHRIST.fullmatch(text)) and int(parts[1]):
        return _joined(1 - int(parts[1]))  # ISO 8601 has a year 0, which is 1 BC.
    return _worded_day(_words(text), style)


def _numeric_day(parts: re.Match[str], style: DateStyle) -> str:
    first, separator, second, last = parts.groups()
    if style.order == "ymd" and len(last) == 2:
        return _joined(_year(first.zfill(2), style), second, last)
    order = style.order if style.order != "ymd" else None
    if order is None:
        if int(first) > 12 or int(first) == int(second):
            order = "dmy"
        elif int(second) > 12:
            order = "mdy"
        elif separator == "." and not style.has_both_orders:
            order = "dmy"  # No country writes the month first with dots.
        else:
            others = "other rows have it both ways" if style.has_both_orders else "nothing in the file settles it"
            cause = f"could have the day or the month first, and {others}."
            raise _Doubt(Advised.of(cause, "date-order", "Use --date-order dmy or mdy."))
    day, month = (first, second) if order == "dmy" else (second, first)
    return _joined(_year(last, style), month, day)


def _words(text: str) -> list[str]:
    return _WORDS.findall(_FILLERS.sub(" ", _WEEKDAY.sub("", text)))


def _worded_day(words: list[str], style: DateStyle) -> str:
    months = [MONTHS[word] for word in words if word in MONTHS]
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    if len(months) != 1 or len(numbers) != len(words) - 1:
        raise _not_a_date()
    match numbers:
        case [year] if len(year) in (3, 4):
            return _joined(year, months[0])
        case [year, day] if len(day) <= 2 and (len(year) == 4 or style.order == "ymd"):
            return _joined(_year(year, style), months[0], day)
        case [day, year] if len(day) <= 2 <= len(year) <= 4:
            return _joined(_year(year, style), months[0], day)
    raise _not_a_date()


def _year(digits: str, style: DateStyle) -> int:
    if len(digits) > 2:
        return int(digits)
    if style.first_year is None:
        advice = "Say which with --first-year: 1950 reads two digits as 1950 to 2049."
        raise _Doubt(Advised.of("has no century.", "first-year", advice))
    return style.first_year + (int(digits) - style.first_year) % 100


def _joined(year: str | int, month: str | int | None = None, day: str | int | None = None) -> str:
    rest = "".join(f"-{int(part):02}" for part in (month, day) if part is not None)
    return f"{'-' if int(year) < 0 else ''}{abs(int(year)):04}{rest}"
