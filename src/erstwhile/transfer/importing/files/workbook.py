"""Reads a sheet of an xlsx workbook as the text that a person sees in it."""

import re
import warnings
import zipfile
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from datetime import date, datetime, time, timedelta
from itertools import islice, repeat
from pathlib import Path
from typing import Any

from erstwhile.domain.errors import ErrorCode, quoted
from erstwhile.transfer.importing.files.unpacking import CHUNK, check_unpacked_size, unsupported
from erstwhile.transfer.importing.rows import (
    HEADER_SEARCH_ROWS,
    MAX_ROW_CHARACTERS,
    BadFile,
    CellError,
    Numeral,
    Row,
    listed,
    row_too_long,
)

# Everything but the sheets themselves is held in memory while a workbook is read.
MAX_SHARED_BYTES = 128 * 2**20
MAX_SHEET_ROWS = 2**20

_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')

# openpyxl warns of styles and extensions that it would drop on saving, which we never do.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def read_workbook(
    path: Path, wanted: str | None, is_header: Callable[[list[str]], bool], max_bytes: int, notes: list[str]
) -> Generator[Row, None, None]:
    from openpyxl import load_workbook

    try:
        _check_parts(path, max_bytes)
        with ExitStack() as stack:

            def opened(*, results: bool) -> Any:
                file = stack.enter_context(path.open("rb"))
                book = load_workbook(file, read_only=True, data_only=results, keep_links=False)
                return stack.enter_context(closing(book))

            book = opened(results=True)
            sheet = _choose(book.worksheets, wanted, is_header)
            others = [other.title for other in book.worksheets if other is not sheet]
            notes.append(
                f"Read sheet {quoted(sheet.title)} of a workbook."
                + (f" Not read: {listed(others)}; --sheet chooses another." if others and wanted is None else "")
            )
            merged, has_formulas = _scan(sheet)
            yield from _filled(_rows(sheet, opened(results=False)[sheet.title] if has_formulas else None), merged)
    except (BadFile, MemoryError):
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        raise BadFile("The workbook is damaged or cut short. Open it and save it again, as xlsx or CSV.") from error


def _check_parts(path: Path, max_bytes: int) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
    if not any(re.fullmatch(r"xl/workbook\d*\.xml", part.filename) for part in parts):
        raise unsupported("a zip archive or a document, but not an xlsx workbook")
    check_unpacked_size(sum(part.file_size for part in parts), path.stat().st_size, max_bytes)
    shared = (part for part in parts if not part.filename.startswith(("xl/worksheets/", "xl/media/")))
    if sum(part.file_size for part in shared) > MAX_SHARED_BYTES:
        raise BadFile(
            f"The workbook's text unpacks to more than {MAX_SHARED_BYTES:,} bytes, the limit. Save it as CSV.",
            code=ErrorCode.TOO_LARGE,
        )


def _choose(sheets: list[Any], wanted: str | None, is_header: Callable[[list[str]], bool]) -> Any:
    if wanted is not None:
        for sheet in sheets:
            if sheet.title.strip().casefold() == wanted.strip().casefold():
                return sheet
        raise BadFile(f"The workbook has no sheet {quoted(wanted)}. It has {listed(s.title for s in sheets)}.")

    def promise(sheet: Any) -> tuple[bool, bool, bool]:
        top = [row.cells for row in islice(_rows(sheet, None), HEADER_SEARCH_ROWS)]
        return sheet.sheet_state == "visible", any(map(is_header, top)), any(map(any, top))

    return max(sheets, key=promise)


def _scan(sheet: Any) -> tuple[set[str], bool]:
    """The merged ranges, and whether there are formulas: a streamed sheet tells neither."""
    merged, has_formulas, tail = set[str](), False, b""
    with sheet._get_source() as source:
        while chunk := source.read(CHUNK):
            text = tail + chunk
            merged.update(found.decode() for found in _MERGE.findall(text))
            has_formulas = has_formulas or _FORMULA.search(text) is not None
            tail = text[-64:]
    return merged, has_formulas


def _rows(sheet: Any, formulas: Any) -> Iterator[Row]:
    for each in filter(None, (sheet, formulas)):
        each.reset_dimensions()  # Some programs state them wrongly, which would drop rows.
    written = formulas.iter_rows() if formulas else repeat(())
    for line, (cells, sources) in enumerate(zip(sheet.iter_rows(), written, strict=False), 1):
        if line > MAX_SHEET_ROWS:
            raise BadFile(f"A sheet may have up to {MAX_SHEET_ROWS:,} rows.", code=ErrorCode.TOO_LARGE)
        texts = [_text(cell) for cell in cells]
        for index, source in enumerate(sources):
            if source.data_type == "f" and cells[index].value is None and cells[index].data_type == "n":
                texts[index] = CellError("a formula that has never been calculated")
        if sum(map(len, texts)) > MAX_ROW_CHARACTERS:
            raise row_too_long(line)
        yield Row(line, texts)


def _filled(rows: Iterator[Row], merged: set[str]) -> Iterator[Row]:
    """A cell that is merged down over several rows belongs to each of them."""
    from openpyxl.utils import range_boundaries

    starting: dict[int, list[tuple[int, int]]] = {}
    for left, top, _, bottom in map(range_boundaries, merged):
        if left and top and bottom and bottom > top:
            starting.setdefault(top, []).append((left - 1, bottom))
    running: dict[int, tuple[str, int]] = {}
    for row in rows:
        if any(row.cells):
            for column, (text, bottom) in running.items():
                if row.line <= bottom:
                    row.cells.extend([""] * (column + 1 - len(row.cells)))
                    row.cells[column] = text
        for column, bottom in starting.pop(row.line, ()):
            if column < len(row.cells):
                running[column] = row.cells[column], bottom
        yield row


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case str():
            return CellError(value) if cell.data_type == "e" and value != "#N/A" else value
        case bool():
            return str(value).lower()
        case datetime() if value.time() != time():
            return value.isoformat(" ", "milliseconds").removesuffix(".000")
        case date():
            shown = _DECORATION.sub("", cell.number_format.lower())
            # A cell that shows "Mar 2024" holds the 1st, which nobody said.
            length = 10 if "d" in shown or "y" not in shown or value.day != 1 else 7 if "m" in shown else 4
            return value.isoformat()[: 7 if length == 4 and value.month != 1 else length]
        case time() | timedelta():
            return str(value)
    if value == int(value) and abs(value) < 1e21:
        if re.fullmatch("00+", cell.number_format) and 0 <= value < 10 ** (len(cell.number_format) - 1):
            return str(int(value)).zfill(len(cell.number_format))
        return Numeral(int(value))
    return Numeral(f"{value:.15g}")  # As a spreadsheet shows it: 0.1 + 0.2 is 0.3.
