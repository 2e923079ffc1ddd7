"""A folder of exports, each with its date in its name."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, cast

from erstwhile.cli.options import Failure
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import format_instant
from erstwhile.transfer.importing.cells.dates import MONTHS, DateOrder, DateStyle, clue, read_time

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


class Dated(NamedTuple):
    moment: int
    path: Path

    @property
    def occurred_at(self) -> str:
        return format_instant(self.moment)


def dated_files(folder: Path, style: DateStyle) -> tuple[list[Dated], list[Path]]:
    """Those with a date, oldest first, and those of other kinds that have none. Any doubt is a Failure."""
    paths = sorted(each for each in folder.iterdir() if each.is_file() and not re.search(r"^[.~]|\.refused", each.name))
    written = {path: _written_date(path) for path in paths}
    dated = {path: text for path, text in written.items() if text}
    others = [path for path in paths if path not in dated]
    if not dated:
        raise Failure("No file of the folder has a date in its name, as staff-2024-03-05.csv has.")
    if stray := [path for path in others if path.suffix.lower() in {each.suffix.lower() for each in dated}]:
        raise Failure(f"{quoted(stray[0].name)} has no date in its name. Give it one, or move it out of the folder.")
    orders = {clue(text) for text in dated.values()} & {"dmy", "mdy"}
    if style.order is None and len(orders) == 1:
        style = style._replace(order=cast(DateOrder, orders.pop()))
    files = sorted(Dated(_moment(path, text, style), path) for path, text in dated.items())
    for one, other in pairwise(files):
        if one.moment == other.moment:
            raise Failure(f"{quoted(one.path.name)} and {quoted(other.path.name)} have the same date. Keep one.")
    return files, others


def _written_date(path: Path) -> str | None:
    """The most exact date in the name, spelt as a cell would have it."""
    found = next(filter(None, (list(pattern.finditer(path.name)) for pattern in _DATES)), None)
    if found is None:
        return None
    if len(found) > 1:
        raise Failure(f"{quoted(path.name)} has more than one date in its name. Leave the one on which it was true.")
    parts = found[0].groupdict()
    date = re.sub(r"^(\d{4})(\d\d)$", r"\1-\2", parts["date"].replace("_", "-"))
    if not parts.get("hour"):
        return date
    return f"{date} {parts['hour']}:{parts['minute']}:{parts['second'] or '00'}{parts['zone'] or ''}"


def _moment(path: Path, text: str, style: DateStyle) -> int:
    try:
        time = read_time(text, style)
    except BadInput as error:
        raise Failure(f"In the name {quoted(path.name)}, {error}") from None
    assert time is not None
    return time.start
