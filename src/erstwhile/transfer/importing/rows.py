"""What every reader yields, and the limits that they all keep."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from erstwhile.domain.errors import ErrorCode, ErstwhileError, quoted

MAX_ROW_CHARACTERS = 4 * 2**20
MAX_COLUMNS = 2_000
MAX_PREDICATES = 100_000
HEADER_SEARCH_ROWS = 50
EXPORT_MARKS = ("value_type", "end_unknown")


class Row(NamedTuple):
    line: int
    cells: list[Any]
    """Text, or in JSON any value."""
    fault: str | None = None
    """Why the row could not be split into cells."""


class Record(NamedTuple):
    """A row whose cells have names."""

    line: int
    fields: dict[str, Any]
    fault: str | None = None
    text: str = ""
    """The record as written."""


class Numeral(str):
    """A spreadsheet's number cell, as text with a decimal point: no doubt about how it is spelt."""

    __slots__ = ()


class CellError(str):
    """A spreadsheet's cell that holds an error, such as #REF!, in place of a value."""

    __slots__ = ()


class BadFile(ErstwhileError):
    """A fault of the whole file, which skipping rows cannot get round."""

    def __init__(self, message: str, line: int | None = None, code: ErrorCode = ErrorCode.INVALID_INPUT) -> None:
        super().__init__(message)
        self.line, self.code = line, code


def row_too_long(line: int) -> BadFile:
    return BadFile(f"A row may have up to {MAX_ROW_CHARACTERS:,} characters; this has more.", line, ErrorCode.TOO_LARGE)


def check_width(width: int, line: int) -> None:
    if width > MAX_COLUMNS:
        raise BadFile(f"A file may have up to {MAX_COLUMNS:,} columns.", line, ErrorCode.TOO_LARGE)


def is_export(names: Iterable[str]) -> bool:
    """Whether these are the columns of one of our exports, whose text is to be taken exactly as it stands."""
    return set(names).issuperset(EXPORT_MARKS)


def listed(names: Iterable[str], most: int = 12) -> str:
    shown = [quoted(name, 40) for name in names]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most:,} more" if len(shown) > most else "")
