"""One row in hand: its cells, what it has been found to say, and all that is wrong with it."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeVar

from erstwhile.domain.checks import check_key
from erstwhile.domain.edits import Checked
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, quoted
from erstwhile.domain.time import WorldTime
from erstwhile.transfer.importing.advice import framed, said
from erstwhile.transfer.importing.cells.tidy import Tidier
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.meaning.entities import Mention
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.rows import Row

T = TypeVar("T")

_ROUNDED_KEY = re.compile(r"\d[.,]\d+[Ee]\+\d\d")


class Fault(NamedTuple):
    column: str | None
    code: ErrorCode
    message: str


@dataclass(slots=True)
class Reading:
    """What one row says. With any fault, none of it counts."""

    line: int
    subject: str | None = None
    predicate: str | None = None
    start: WorldTime | None = None
    end: WorldTime | None = None
    facts: list[Checked] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


class Cursor:
    """Reads cells by their place. One that cannot be read is None, and a fault of the row."""

    def __init__(self, table: Table, layout: Layout, nulls: Collection[str]) -> None:
        self._layout, self._is_json, self._is_export = layout, table.is_json, table.is_export
        self._cells: list[Any] = []
        self.tidier = Tidier(table, nulls)
        self.reading = Reading(0)

    def move_to(self, row: Row) -> Reading:
        self._cells = [] if self._is_json and row.fault else self._layout.cells(row)
        self.reading = Reading(row.line)
        return self.reading

    def raw(self, place: int | None) -> Any:
        return self._cells[place] if place is not None and place < len(self._cells) else None

    def cell(self, place: int | None, read: Callable[[str], T], why: str = "", *, is_value: bool = False) -> T | None:
        raw = None if place is None else self.raw(place)
        return None if raw is None or raw == "" else self._tried(place, raw, read, why, is_value)

    def key(self, place: int | None) -> str | None:
        return None if place is None else self.cell(place, partial(self._key, place))

    def keys(self, place: int) -> list[str]:
        """Of a cell that in JSON may hold a list of them."""
        raw, read = self.raw(place), partial(self._key, place)
        return [key for item in (raw if isinstance(raw, list) else [raw]) if (key := self._tried(place, item, read))]

    def refuse(self, place: int | None, message: str, code: ErrorCode = ErrorCode.INVALID_INPUT) -> None:
        self.reading.faults.append(Fault(None if place is None else self._layout.name(place), code, message))

    def _key(self, place: int, text: str) -> str:
        if _ROUNDED_KEY.fullmatch(text) and not self._is_export:
            raise BadInput(f"{quoted(text)} is a long key that a spreadsheet has rounded. Save the column as text.")
        text = text.removesuffix(".0") if place in self._layout.decimal_keys else text
        key = self._layout.prefixes.get(place, "") + str(text)
        check_key(key, "key")
        return key

    def _tried(
        self, place: int | None, raw: Any, read: Callable[[str], T], why: str = "", is_value: bool = False
    ) -> T | None:
        try:
            text = self.tidier.text(raw)
            return None if text is None else read(text)
        except BadInput as error:
            code = ErrorCode.INVALID_VALUE if is_value else ErrorCode.INVALID_INPUT
            self.refuse(place, framed("", said(error), why), code)
        except Refusal as refusal:
            self.refuse(place, refusal.message, refusal.code)
        return None
