"""Dates as prose gives them, in English or in figures."""

import re
from datetime import date, timedelta

from erstwhile.domain.search.letters import folded
from erstwhile.domain.time import DAY, WorldTime, format_instant, parse_world_time

_MONTHS = (
    "jan(?:uary)?",
    "feb(?:ruary)?",
    "mar(?:ch)?",
    "apr(?:il)?",
    "may",
    "june?",
    "july?",
    "aug(?:ust)?",
    "sep(?:t|tember)?",
    "oct(?:ober)?",
    "nov(?:ember)?",
    "dec(?:ember)?",
)
_DAYS = {"today": 0, "now": 0, "yesterday": -1, "tomorrow": 1}
_STEPS = {"last": -1, "this": 0, "next": 1}
_RELATIVE = re.compile(rf"\b(?:(?P<day>{'|'.join(_DAYS)})|(?P<step>{'|'.join(_STEPS)}) (?P<unit>month|year))\b")
_NO_YEAR = r"(?!\W*\d{4})"
_HALF_A_YEAR = 183 * DAY


def relative_date(phrase: str, said_at: int | None) -> WorldTime | None:
    """What "yesterday" or "last month" meant when it was said; None for any other phrase."""
    found = _RELATIVE.fullmatch(phrase.lower())
    if not found or said_at is None or not 1 < (today := date.fromisoformat(format_instant(said_at)[:10])).year < 9999:
        return None
    if found["day"]:
        return parse_world_time(str(today + timedelta(_DAYS[found["day"]])))
    if found["unit"] == "year":
        return parse_world_time(f"{today.year + _STEPS[found['step']]:04}")
    year, month = divmod(today.year * 12 + today.month - 1 + _STEPS[found["step"]], 12)
    return parse_world_time(f"{year:04}-{month + 1:02}")


def spells_date(quote: str, time: WorldTime, said_at: int | None) -> bool:
    """Whether the quote is as precise as the date. The year goes without saying within six months of `said_at`."""
    text = " ".join(folded(quote).split())
    if any(relative_date(found[0], said_at) == time for found in _RELATIVE.finditer(text)):
        return True
    year, *rest = map(int, re.findall(r"\d+", time.text)[:3])
    if not rest:
        return bool(re.search(rf"(?<!\d){year}(?!\d)", text))
    month, name = f"0?{rest[0]}", rf"\b{_MONTHS[rest[0] - 1]}\b\.?"
    if len(rest) == 1:
        figures, worded = f"{year}[-. ]{month}|{month}[-. ]{year}", rf"{name}(?: \d\d?(?:st|nd|rd|th)?\b)?"
    else:
        day = f"0?{rest[1]}"
        either = f"(?:{day}[-. ]{month}|{month}[-. ]{day})"
        figures = f"{year}[-. ]{month}[-. ]{day}|{either}[-. ](?:{year}|{year % 100:02})"
        worded = rf"(?:{day}(?:st|nd|rd|th|\.)?[- ](?:of )?{name}|{name} {day}(?:st|nd|rd|th)?\b)"
    is_near = said_at is not None and abs(time.start - said_at) <= _HALF_A_YEAR
    ending = f"(?:[- ](?:of )?{year}|{_NO_YEAR})" if is_near else f"[- ](?:of )?{year}"
    return bool(re.search(rf"(?<!\d)(?:{figures}|(?>{worded}){ending})(?!\d)", text))
