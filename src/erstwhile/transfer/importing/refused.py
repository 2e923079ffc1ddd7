"""Bad rows, written out again so that they can be mended and imported."""

import csv
import json
from decimal import Decimal
from io import StringIO
from typing import Any

from erstwhile.domain.errors import encodable
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.meaning.names import ERROR_COLUMN
from erstwhile.transfer.importing.rows import Row

_KEPT_CHARACTERS = 2_000


def refused_header(table: Table) -> str:
    return "" if table.is_json else _csv_line([ERROR_COLUMN, *_own(table, table.columns)], table.delimiter)


def refused_line(table: Table, row: Row, why: str) -> str:
    if not table.is_json:
        return _csv_line([why, *_own(table, row.cells)], table.delimiter)
    if row.fault:
        return " ".join(str(row.cells[0]).splitlines()) + "\n"
    fields = {name: cell for name, cell in zip(table.columns, row.cells, strict=False) if name != ERROR_COLUMN}
    return encodable(_json({ERROR_COLUMN: why} | fields)) + "\n"


def rejection_cells(table: Table, row: Row) -> dict[str, str]:
    """The row as `rejections` keeps it: text, and never too much of it."""
    names = ["row"] if table.is_json and row.fault else table.columns
    names = [*names, *(f"column {place + 1}" for place in range(len(names), min(len(row.cells), len(names) + 20)))]
    texts = (cell if isinstance(cell, str) else "" if cell is None else _json(cell) for cell in row.cells)
    return {
        encodable(name): encodable(text[:_KEPT_CHARACTERS]) for name, text in zip(names, texts, strict=False) if text
    }


def _own(table: Table, cells: list[Any]) -> list[Any]:
    return cells[1:] if table.columns[:1] == [ERROR_COLUMN] else cells


def _csv_line(cells: list[str], delimiter: str) -> str:
    line = StringIO()
    csv.writer(line, delimiter=delimiter).writerow(cells)
    return encodable(line.getvalue())


def _json(value: Any) -> str:
    match value:
        case Decimal():
            return str(value)
        case dict():
            return "{" + ", ".join(f"{_json(name)}: {_json(item)}" for name, item in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(_json, value)) + "]"
    return json.dumps(value, ensure_ascii=False)
