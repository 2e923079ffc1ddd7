"""Reads a sheet of an xlsx workbook as the text that a person sees in it."""

import re
import warnings
import zipfile
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing
from datetime import date, datetime, time, timedelta
from itertools import islice, repeat
from pathlib import Path
from typing import Any, BinaryIO, cast
from xml.etree.ElementTree import iterparse

from erstwhile.domain.errors import ErrorCode, quoted
from erstwhile.transfer.importing.advice import Advised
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

_MAIN_PART = re.compile(r"xl/workbook\d*\.xml")
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_MERGE = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_DECORATION = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')

# openpyxl warns of styles and extensions that it would drop on saving, which we never do.
warnings.filterwarnings("ignore", module=r"openpyxl\.")


def read_workbook(
    path: Path, wanted: str | None, is_header: Callable[[list[str]], bool], max_bytes: int, notes: list[str]
) -> Generator[Row, None, None]:
    try:
        _check_parts(path, max_bytes)
        with ExitStack() as stack:

            def opened(*, results: bool) -> Any:
                file = stack.enter_context(path.open("rb"))
                return stack.enter_context(closing(_load(file, results=results)))

            book = opened(results=True)
            sheet = _choose(book.worksheets, wanted, is_header)
            notes.append(_sheet_note(sheet.title, [each.title for each in book.worksheets], wanted))
            merged, has_formulas = _scan(sheet)
            formulas = opened(results=False)[sheet.title] if has_formulas else None
            # A program that cannot work formulas out stores 0 for each, and asks the spreadsheet to.
            is_uncalculated = has_formulas and _is_set(path, "fullCalcOnLoad") and _all_nought(sheet, formulas)
            yield from _filled(_rows(sheet, formulas, is_uncalculated), merged)
    except (BadFile, MemoryError):
        raise
    except Exception as error:  # openpyxl has no one exception for a damaged file.
        raise BadFile("The workbook is damaged or cut short. Open it and save it again, as xlsx or CSV.") from error


def counts_from_1904(path: Path) -> bool:
    return _is_set(path, "date1904")


def _sheet_note(chosen: str, titles: list[str], wanted: str | None) -> str:
    note, others = f"Read sheet {quoted(chosen)} of a workbook.", [title for title in titles if title != chosen]
    if not others or wanted is not None:
        return note
    return Advised.of(f"{note} Not read: {listed(others)}.", "sheet", "--sheet chooses another.", titles)


def _is_set(path: Path, setting: str) -> bool:
    """openpyxl reports `fullCalcOnLoad` as true where it is absent."""
    with zipfile.ZipFile(path) as archive:
        text = archive.read(next(filter(_MAIN_PART.fullmatch, archive.namelist())))
    return re.search(rf"""\s{setting}\s*=\s*["'](?:1|true)["']""".encode(), text) is not None


def _load(file: BinaryIO, *, results: bool) -> Any:
    """As `load_workbook`, which undoes one escape in shared text, so that the others cannot be told from text."""
    from openpyxl.cell.text import Text
    from openpyxl.reader.excel import ExcelReader
    from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

    reader: Any = ExcelReader(file, read_only=True, data_only=results, keep_links=False)

    def read_strings() -> None:
        if part := reader.package.find(SHARED_STRINGS):
            with reader.archive.open(part.PartName[1:]) as source:
                for _, node in iterparse(source):
                    if node.tag == f"{{{SHEET_MAIN_NS}}}si":
                        reader.shared_strings.append(cast(Any, Text).from_tree(node).content)
                        node.clear()

    reader.read_strings = read_strings
    reader.read()
    return reader.wb


def _check_parts(path: Path, max_bytes: int) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
    if not any(_MAIN_PART.fullmatch(part.filename) for part in parts):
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
        cause, titles = f"The workbook has no sheet {quoted(wanted)}.", [sheet.title for sheet in sheets]
        raise BadFile(Advised.of(cause, "sheet", f"It has {listed(titles)}.", titles))

    def promise(sheet: Any) -> tuple[bool, ...]:
        top = [row.cells for row in islice(_rows(sheet, None), HEADER_SEARCH_ROWS)]
        filled = list(filter(any, top))
        return sheet.sheet_state == "visible", any(map(is_header, filled[:-1])), any(map(is_header, top)), bool(filled)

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


def _cells(sheet: Any, formulas: Any) -> Iterator[tuple[int, Any, list[int]]]:
    """Each row's number and cells, and the places of its formulas."""
    for each in filter(None, (sheet, formulas)):
        each.reset_dimensions()  # Some programs state them wrongly, which would drop rows.
    written = formulas.iter_rows() if formulas else repeat(())
    for line, (cells, sources) in enumerate(zip(sheet.iter_rows(), written, strict=False), 1):
        if line > MAX_SHEET_ROWS:
            raise BadFile(f"A sheet may have up to {MAX_SHEET_ROWS:,} rows.", code=ErrorCode.TOO_LARGE)
        yield line, cells, [index for index, source in enumerate(sources) if source.data_type == "f"]


def _all_nought(sheet: Any, formulas: Any) -> bool:
    results = (cells[index].value for _, cells, places in _cells(sheet, formulas) for index in places)
    return all(result in (None, 0, "0", time()) and result is not False for result in results)


def _rows(sheet: Any, formulas: Any, is_uncalculated: bool = False) -> Iterator[Row]:
    for line, cells, places in _cells(sheet, formulas):
        texts = [_text(cell) for cell in cells]
        for index in places:
            if is_uncalculated or (cells[index].value is None and cells[index].data_type == "n"):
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


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16", "surrogatepass").decode("utf-16", "replace")  # An emoji takes two escapes.


def _text(cell: Any) -> str:
    match value := cell.value:
        case None:
            return ""
        case str():
            return CellError(value) if cell.data_type == "e" and value != "#N/A" else _unescaped(value)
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
