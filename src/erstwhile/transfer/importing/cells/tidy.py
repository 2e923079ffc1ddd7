"""Tidies a cell, and folds the spellings of one word together."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from decimal import Decimal
from typing import Any
from unicodedata import normalize

from erstwhile.domain.errors import BadInput, ErrorCode
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.rows import MAX_PREDICATES, BadFile, CellError, Numeral

GUARDED = ("'=", "'+", "'-", "'@", "''", "'\t", "'\r")
"""An apostrophe before these keeps a spreadsheet from reading text as a formula."""
_NULLS = ("NULL", "\\N", "#N/A")
_SPREADSHEET_ERRORS = frozenset({"#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#SPILL!", "#VALUE!"})
_PADDING = " \t\r\n\x00\x0b\x0c\u200b\u200e\u200f\ufeff"
_SPACES = str.maketrans("\xa0\u2007\u202f", "   ")


class Tidier:
    def __init__(self, table: Table, nulls: Collection[str]) -> None:
        self._exact, self._guarded = table.is_export, not table.is_json
        self._nulls = {"", *nulls, *(() if table.is_export or table.is_json else _NULLS)}

    def text(self, cell: Any) -> str | None:
        """A cell that holds a key, a name or a date, as text; None if it is empty."""
        if type(cell) is not str:
            return self._other(cell)
        if not self._exact:
            if not cell.isascii():
                cell = normalize("NFC", cell).translate(_SPACES).strip()
            cell = cell.strip(_PADDING).replace("\r\n", "\n")
            if cell in _SPREADSHEET_ERRORS and self._guarded:
                return self._other(CellError(cell))
        return None if cell in self._nulls else self.verbatim(cell)

    def verbatim(self, cell: str) -> str:
        return cell[1:] if self._guarded and cell.startswith(GUARDED) else cell

    def _other(self, cell: Any) -> str | None:
        match cell:
            case None:
                return None
            case str() if cell in self._nulls:
                return None
            case CellError():
                raise BadInput(f"The cell holds {cell}, in place of a value. Mend the spreadsheet, and save it again.")
            case Numeral():
                return cell
            case bool():
                return str(cell).lower()
            case Decimal() if cell.is_finite() and cell.adjusted() < 40 and cell == cell.to_integral_value():
                return self._other(int(cell))
            case int() | Decimal():
                return None if str(cell) in self._nulls else Numeral(cell)
        raise BadInput(f"This must be text, and not a JSON {'object' if isinstance(cell, dict) else 'list'}.")


def filled_cells(table: Table, nulls: Collection[str]) -> Callable[[int], Iterator[str]] | None:
    """Gives the text of a column's cells that are not empty. None for a table with no rows."""
    tidier = Tidier(table, nulls)

    def filled(place: int) -> Iterator[str]:
        for _, cells, fault in table.rows:
            with suppress(BadInput):  # It is reported with its row.
                yield from filter(None, map(tidier.text, () if fault else cells[place : place + 1]))

    return filled if table.rows else None


def folded(word: str) -> str:
    return (word if word.isascii() else normalize("NFKC", word)).casefold().rstrip(".")


class Spellings:
    """The ways in which a file writes its predicates, or its types: "Salary" and "salary" are one."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._counts = Counter[str]()

    def add(self, word: str) -> None:
        self._counts[word] += 1
        if len(self._counts) > MAX_PREDICATES:
            message = f"A file may have up to {MAX_PREDICATES:,} different {self._what}. Is the right column read?"
            raise BadFile(message, code=ErrorCode.TOO_LARGE)

    def respellings(self, known: Collection[str] = ()) -> dict[str, str]:
        """For each stray spelling, the one in `known`, or else the commonest."""
        rivals: dict[str, list[str]] = defaultdict(list)
        for word in {*self._counts, *known}:
            rivals[folded(word)].append(word)
        best = {
            fold: max(words, key=lambda word: (word in known, self._counts[word], word == fold, word))
            for fold, words in rivals.items()
        }
        return {word: best[folded(word)] for word in self._counts if word not in known and best[folded(word)] != word}
