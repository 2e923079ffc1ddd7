"""A folder of exports, each with its date in its name."""

import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple, cast

from erstwhile.cli.options import Failure
from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import format_instant
from erstwhile.transfer.importing.cells.dates import DateOrder, DateStyle, clue, read_time
from erstwhile.transfer.importing.filenames import written_date


class Dated(NamedTuple):
    moment: int
    path: Path

    @property
    def occurred_at(self) -> str:
        return format_instant(self.moment)


def dated_files(folder: Path, style: DateStyle) -> tuple[list[Dated], list[Path]]:
    """Those with a date, oldest first, and those of other kinds that have none. Any doubt is a Failure."""
    paths = sorted(each for each in folder.iterdir() if each.is_file() and not re.search(r"^[.~]|\.refused", each.name))
    try:
        written = {path: written_date(path.name) for path in paths}
    except BadInput as error:
        raise Failure(str(error)) from None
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


def _moment(path: Path, text: str, style: DateStyle) -> int:
    try:
        time = read_time(text, style)
    except BadInput as error:
        raise Failure(f"In the name {quoted(path.name)}, {error}") from None
    assert time is not None
    return time.start
