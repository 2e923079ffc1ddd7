"""Finds the table among the lines of a CSV file or a sheet, which may have titles above it and totals below."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from erstwhile.transfer.importing.meaning.mapping import could_be_header
from erstwhile.transfer.importing.meaning.names import plain_name
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import HEADER_SEARCH_ROWS, MAX_COLUMNS, BadFile, Row, check_width, is_export
from erstwhile.transfer.importing.spool import Rows

_TOTALS = re.compile(r"(?:grand )?totals?:?|\(\d+ rows?(?: affected)?\)", re.IGNORECASE)
_RULE = re.compile(r"```\w*|\x1a")


class Grid:
    def __init__(self, options: ImportOptions, rows: Rows, notes: list[str]) -> None:
        self._options, self._rows, self._notes = options, rows, notes

    def keep(self, rows: Iterator[Row], *, is_text: bool, ends_mid_line: bool = False) -> list[str]:
        """Returns the names of the columns."""
        rows = filter(self._has_content, rows)
        top = list(islice(rows, HEADER_SEARCH_ROWS))
        header, top = self._split_header(top)
        columns = list(header)
        while columns and not columns[-1].strip():
            columns.pop()
        check_width(len(columns), 1)
        # Rows may end in empty cells beyond the header, but one that alone does so has had its cells shifted.
        usual = Counter(len(row.cells) for row in top).most_common(1)
        widest = max(len(header), usual[0][0] if usual else 0) if is_text else MAX_COLUMNS**2
        first, names, short = plain_name(columns[0]) if columns else "", list(map(plain_name, columns)), list[int]()
        for row, is_last in _with_last(chain(top, rows)):
            line, cells, fault = row
            if cells[0].strip()[:1].lower() == first[:1] and list(map(plain_name, cells[: len(names)])) == names:
                continue  # The header again, as where files were joined.
            if is_last and _TOTALS.fullmatch(cells[0].strip()) and not is_export(columns):
                self._notes.append(f"Line {line} is a row of totals, and was left out.")
                continue
            if fault is None and (len(cells) > widest or any(cell.strip() for cell in cells[len(columns) :])):
                fault = f"This row has {len(cells)} cells, and the header has {len(columns)}."
                fault += " Put quotes round a cell that holds the delimiter." if is_text else ""
            elif fault is None and is_text and len(cells) < len(columns):
                if is_last and ends_mid_line and not short and self._rows:
                    fault = f"The last row has only {len(cells)} of the {len(columns)} cells. Is the file cut short?"
                elif not short:
                    short.append(line)
            if fault is None and len(cells) != len(columns):
                row = Row(line, (cells + [""] * len(columns))[: len(columns)])
            self._rows.keep(row._replace(fault=fault) if fault else row, sum(map(len, cells)) + 8 * len(columns))
        if short:
            self._notes.append(f"Some rows, from line {short[0]}, stop early: their last cells were taken as empty.")
        return columns

    def _has_content(self, row: Row) -> bool:
        text = "".join(row.cells).strip()
        if not text:
            self._rows.tick()
        return bool(text) and not _RULE.fullmatch(text)

    def _split_header(self, top: list[Row]) -> tuple[list[str], list[Row]]:
        if self._options.columns:
            return [name.strip() for name in self._options.columns.split(",")], top
        if not top:
            raise BadFile("The file is empty.")
        headers = [row for row in top if could_be_header(row.cells, self._options)]
        width = max(place + 1 for row in top for place, cell in enumerate(row.cells) if cell.strip())
        likeliest = next((row for row in top if 2 * _filled(row) > width), None)
        header = max(headers or top, key=_filled) if headers or likeliest is None else likeliest
        if (place := top.index(header)) and headers:
            self._notes.append(f"The header is on line {header.line}; what is above it was left out.")
        return [str(cell) for cell in header.cells], top[place + 1 :]


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row.cells)


def _with_last(rows: Iterator[Row]) -> Iterator[tuple[Row, bool]]:
    row = next(rows, None)
    while row is not None:
        following = next(rows, None)
        yield row, following is None
        row = following
