"""What a file of any format is opened as: named columns, and rows on disk."""

from dataclasses import dataclass
from typing import Literal

from erstwhile.transfer.importing.rows import is_export
from erstwhile.transfer.importing.spool import Rows

Shape = Literal["grid", "list", "lines", "graph"]
"""A grid has cells of text. The rest have JSON values: a list of records, a record a line, or a graph's facts."""


@dataclass(frozen=True)
class Table:
    shape: Shape
    columns: list[str]
    rows: Rows
    """Each has a cell for every column, unless it has a fault or holds JSON, where it may have fewer."""
    delimiter: str = ","
    counts_from_1904: bool = False

    @property
    def is_json(self) -> bool:
        return self.shape != "grid"

    @property
    def is_export(self) -> bool:
        return is_export(self.columns)
