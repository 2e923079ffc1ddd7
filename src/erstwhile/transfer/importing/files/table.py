"""Opens a file of any format as one thing: named columns, and rows on disk."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any, TextIO

from erstwhile.domain.errors import ErrorCode, quoted
from erstwhile.transfer.importing.files.delimited import find_delimiter, read_delimited
from erstwhile.transfer.importing.files.encoding import find_encoding, undecodable
from erstwhile.transfer.importing.files.jsonrows import Record, json_kind, read_json, read_json_lines
from erstwhile.transfer.importing.files.unpacking import is_zip, unpacked, unsupported
from erstwhile.transfer.importing.files.workbook import read_workbook
from erstwhile.transfer.importing.meaning.layout import could_be_header, plain_name
from erstwhile.transfer.importing.options import Format, ImportOptions
from erstwhile.transfer.importing.rows import HEADER_SEARCH_ROWS, MAX_COLUMNS, BadFile, Row, is_export
from erstwhile.transfer.importing.spool import Spool

_SAMPLE = 2**16
_TOTALS = re.compile(r"(?:grand )?totals?:?|\(\d+ rows?(?: affected)?\)", re.IGNORECASE)
_RULE = re.compile(r"```\w*|\x1a")


@dataclass(frozen=True)
class Table:
    format: Format
    columns: list[str]
    rows: Spool[Row]
    """Each has a cell for every column, unless it has a fault or comes from JSON, where it may have fewer."""
    delimiter: str = ","

    @property
    def is_json(self) -> bool:
        return self.format in ("json", "jsonl")

    @property
    def is_export(self) -> bool:
        return is_export(self.columns)


class TableReader:
    def __init__(self, options: ImportOptions, folder: Path, notes: list[str], tick: Callable[[int], None]) -> None:
        self._options, self._folder, self._notes, self._tick = options, folder, notes, tick
        self._rows = Spool[Row](folder / "rows")

    def read(self, path: Path, max_bytes: int) -> Table:
        options = self._options
        path = unpacked(path, self._folder, max_bytes, lambda: self._tick(0))
        if is_zip(path):
            with closing(read_workbook(path, options.sheet, self._is_header, max_bytes, self._notes)) as rows:
                return Table("xlsx", self._keep_grid(rows, is_text=False), self._rows)
        if options.format == "xlsx":
            raise BadFile("The file is not an xlsx workbook. Leave --format out to have its format found.")
        encoding, named = find_encoding(path, options.encoding)
        try:
            return self._read_text(path, encoding, named)
        except UnicodeError:
            raise undecodable(path, encoding) from None

    def _read_text(self, path: Path, encoding: str, named: str) -> Table:
        options = self._options
        with path.open(encoding=encoding, newline="") as file:
            sample = file.read(_SAMPLE)
            file.seek(0)
            if not sample.strip() and len(sample) < _SAMPLE:
                raise BadFile("The file is empty.")
            if re.match(r"\s*<(?:\?xml|!doctype|html|table)", sample, re.IGNORECASE):
                raise unsupported("a web page or XML")
            kind = options.format or json_kind(sample) or "csv"
            if kind in ("csv", "tsv"):
                return self._read_delimited(file, sample, named, _ends_mid_line(path))
        self._notes.append(f"Read as {'JSON' if kind == 'json' else 'JSON Lines'} in {named}.")
        with path.open(encoding=encoding) as file:
            records = read_json(file, options.sheet) if kind == "json" else read_json_lines(file)
            return Table(kind, self._keep_records(records), self._rows)

    def _is_header(self, cells: list[str]) -> bool:
        return could_be_header(cells, self._options)

    def _read_delimited(self, file: TextIO, sample: str, encoding: str, ends_mid_line: bool) -> Table:
        options = self._options
        delimiter = options.delimiter or find_delimiter(
            sample, self._is_header, "\t" if options.format == "tsv" else ","
        )
        separated = {",": "commas", ";": "semicolons", "\t": "tabs"}.get(delimiter, quoted(delimiter))
        self._notes.append(f"Read as {encoding} text with {separated} between cells.")
        columns = self._keep_grid(read_delimited(file, delimiter), is_text=True, ends_mid_line=ends_mid_line)
        return Table("tsv" if delimiter == "\t" else "csv", columns, self._rows, delimiter)

    def _keep(self, row: Row, size: int) -> None:
        self._rows.append(row, size)
        self._tick(len(self._rows))

    def _keep_records(self, records: Iterator[Record]) -> list[str]:
        if self._options.columns:
            raise BadFile("--columns is for files with no header. JSON names its own; rename them with --map.")
        places: dict[str, int] = {}
        for line, fields, fault, text in records:
            for name in fields:
                places.setdefault(name, len(places))
            _check_width(len(places), line)
            cells: list[Any] = [None] * len(places)
            for name, value in fields.items():
                cells[places[name]] = value
            if fault or any(value is not None for value in fields.values()):
                self._keep(Row(line, [text] if fault else cells, fault), len(text) + 8 * len(cells))
        return [name.encode(errors="backslashreplace").decode() for name in places]

    def _keep_grid(self, rows: Iterator[Row], *, is_text: bool, ends_mid_line: bool = False) -> list[str]:
        rows = filter(self._has_content, rows)
        top = list(islice(rows, HEADER_SEARCH_ROWS))
        header, top = self._split_header(top)
        columns = list(header)
        while columns and not columns[-1].strip():
            columns.pop()
        _check_width(len(columns), 1)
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
            self._keep(row._replace(fault=fault) if fault else row, sum(map(len, cells)) + 8 * len(columns))
        if short:
            self._notes.append(f"Some rows, from line {short[0]}, stop early: their last cells were taken as empty.")
        return columns

    def _has_content(self, row: Row) -> bool:
        text = "".join(row.cells).strip()
        if not text:
            self._tick(len(self._rows))
        return bool(text) and not _RULE.fullmatch(text)

    def _split_header(self, top: list[Row]) -> tuple[list[str], list[Row]]:
        if self._options.columns:
            return [name.strip() for name in self._options.columns.split(",")], top
        if not top:
            raise BadFile("The file is empty.")
        headers = [row for row in top if self._is_header(row.cells)]
        header = max(headers or top, key=lambda row: sum(bool(cell.strip()) for cell in row.cells))
        if (place := top.index(header)) and headers:
            self._notes.append(f"The header is on line {header.line}; what is above it was left out.")
        return [str(cell) for cell in header.cells], top[place + 1 :]


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4))
        return not file.read().rstrip(b"\x00").endswith((b"\n", b"\r"))


def _with_last(rows: Iterator[Row]) -> Iterator[tuple[Row, bool]]:
    row = next(rows, None)
    while row is not None:
        following = next(rows, None)
        yield row, following is None
        row = following


def _check_width(width: int, line: int) -> None:
    if width > MAX_COLUMNS:
        raise BadFile(f"A file may have up to {MAX_COLUMNS:,} columns.", line, ErrorCode.TOO_LARGE)
