"""The date in the name of an export."""

import re

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.transfer.importing.cells.dates import MONTHS

_JOINERS = " -_.,()[]"
_YEAR = r"(?:1[89]|2\d)\d\d"
_MONTH = rf"(?<![^\W\d_])(?:{'|'.join(MONTHS)})"
_DAY = "|".join(
    (
        rf"{_YEAR}(?:[-_.][01]\d[-_.]|[01]\d)[0-3]\d",
        rf"\d\d?(?:[-_.]\d\d?[-_.]|[-_ ]?{_MONTH}[-_ ]?){_YEAR}",
        rf"{_MONTH}[-_ ]?\d\d?,?[-_ ]{_YEAR}",
    )
)
_CLOCK = r"[T_ -]?(?P<hour>[0-2]\d)[-_:.]?(?P<minute>[0-5]\d)(?:[-_:.]?(?P<second>[0-5]\d))?(?P<zone>Z|\+\d\d:?\d\d)?"
# The most exact first.
_DATES = [
    re.compile(rf"(?<!\d){pattern}(?!\d)", re.IGNORECASE)
    for pattern in (
        rf"(?P<date>{_DAY})(?:{_CLOCK})?",
        rf"(?P<date>{_YEAR}[-_.]?(?:0[1-9]|1[0-2])|(?:{_MONTH}[-_ ]?|(?:0[1-9]|1[0-2])[-_.]){_YEAR})",
        rf"(?P<date>{_YEAR})",
    )
]


def written_date(name: str) -> str | None:
    """The most exact date in the name, spelt as a cell would have it."""
    if (found := _date_in(name)) is None:
        return None
    parts = found.groupdict()
    date = re.sub(r"^(\d{4})(\d\d)$", r"\1-\2", parts["date"].replace("_", "-"))
    if not parts.get("hour"):
        return date
    return f"{date} {parts['hour']}:{parts['minute']}:{parts['second'] or '00'}{parts['zone'] or ''}"


def series(name: str) -> str:
    """What the files of one export have in common: "staff" for staff-2024-03.csv. A name with no date is its own."""
    if (found := _date_in(name)) is None:
        return name
    return name[: found.start()].strip(_JOINERS) or name[found.end() :].partition(".")[0].strip(_JOINERS) or name


def _date_in(name: str) -> re.Match[str] | None:
    found = next(filter(None, (list(pattern.finditer(name)) for pattern in _DATES)), [])
    if len(found) > 1:
        raise BadInput(f"{quoted(name)} has more than one date in its name. Leave the one on which it was true.")
    return found[0] if found else None
