"""A first look at a file, for a form: its first rows, and what each column is likely to mean."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import Field

from erstwhile.domain.checks import is_key
from erstwhile.domain.errors import BadInput
from erstwhile.domain.readings import UNREAD
from erstwhile.domain.time import FOREVER
from erstwhile.domain.values import ValueType, canonical
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, source_reads
from erstwhile.transfer.importing import filenames, memory
from erstwhile.transfer.importing.advice import said
from erstwhile.transfer.importing.cells.dates import read_time
from erstwhile.transfer.importing.cells.tidy import filled_cells
from erstwhile.transfer.importing.files.opening import TableReader
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.mapping import likely_layout
from erstwhile.transfer.importing.meaning.names import predicate_key, qualifier_name
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.report import Answer, ImportProblem, Noted
from erstwhile.transfer.importing.rows import BadFile
from erstwhile.transfer.importing.threads import in_thread

FIRST_ROWS = 8
CELL_LENGTH = 200


class OutlineColumn(Answer):
    name: str
    meaning: str = Field(description="A field such as `subject`; or `fact`, `qualifier` or `ignore`.")
    key: str | None = Field(default=None, description="The predicate of a `fact`, or the name of a `qualifier`.")
    usual_key: str = Field(description="The predicate that the column's name gives.")
    value_type: ValueType | None = None
    entity_type: str | None = None
    prefix: str | None = None
    paths: list[str] = Field(default=[], description="Those that go into the objects of its first cells.")


class ImportOutline(Noted):
    source: str | None = Field(default=None, description="As given; or else the file's name without its date.")
    date: str | None = Field(default=None, description="The date in the file's name.")
    remembered: dict[str, Any] = Field(default={}, description="The options that the source remembers.")
    columns: list[OutlineColumn] = Field(default=[], description="None if the file cannot be opened.")
    constants: dict[str, str] = Field(default={}, description="What `set` gives to each field.")
    is_graph: bool = Field(default=False, description="The format says what everything means, so it takes no `map`.")
    rows: list[list[str]] = Field(default=[], description="The first few, with long cells cut short.")
    row_count: int = 0


async def outline(view: View, given: ImportOptions, file: Path, max_bytes: int) -> ImportOutline:
    found = _from_name(given)
    before = UNREAD
    if found.source and not given.fresh:
        [before] = await source_reads.readings(view, FOREVER - 1, [found.source])
    found.remembered = dict(before.options)
    recalled = memory.recalled(given, memory.applicable(given, before), file)
    options = memory.with_recalled(given, recalled | {"source": found.source}) if recalled else given
    known = await catalog_reads.predicates(view)

    def read(check: Callable[[], None]) -> None:
        table = TableReader(options, file.parent, found.notes, lambda _: check()).read(file, max_bytes)
        layout = likely_layout(table.columns, options, known, filled_cells(table, options.null), found.notes)
        first = [row.cells for row in islice(table.rows, FIRST_ROWS)]
        found.columns = [_column(layout, place, known, first) for place in range(len(table.columns))]
        found.constants, found.is_graph, found.row_count = layout.constants, table.shape == "graph", len(table.rows)
        found.rows = [list(_shown(table, cells)) for cells in first]

    try:
        await in_thread(read)
    except BadFile as fault:
        found.errors = [ImportProblem.of(fault.code, said(fault), fault.line)]
    return found


def _from_name(options: ImportOptions) -> ImportOutline:
    name = source = options.filename or ""
    date = None
    with suppress(BadInput):  # A name whose date is in doubt suggests none.
        source = filenames.series(name)
        if (text := filenames.written_date(name)) and (time := read_time(text, options.date_style)):
            date = time.text + "-01" * (2 - time.text.count("-"))
    return ImportOutline(source=options.source or (source if is_key(source) else None), date=date)


def _column(layout: Layout, place: int, known: Container[str], first: list[list[Any]]) -> OutlineColumn:
    name = layout.columns[place]
    column = OutlineColumn(name=name, meaning="ignore", usual_key=predicate_key(name, known))
    column.prefix = layout.prefixes.get(place)
    objects = [cells[place] for cells in first if place < len(cells) and isinstance(cells[place], dict)]
    column.paths = list(dict.fromkeys(f"{name}.{part}" for each in objects for part in each))
    if field := next((field for field, at in layout.fields.items() if at == place), None):
        column.meaning, column.entity_type = field, layout.types.get(field)
    elif own := next((each for each in layout.predicates if each.place == place), None):
        column.meaning, column.key = ("fact", own.predicate) if layout.is_wide else ("value", None)
        column.value_type, column.entity_type = own.kind, own.entity_type
    elif key := next((key for key, at in layout.qualifiers.items() if at == place), None):
        column.meaning, column.key = "qualifier", None if key == qualifier_name(name) else key
    return column


def _shown(table: Table, cells: list[Any]) -> Iterator[str]:
    for cell in (cells + [None] * len(table.columns))[: len(table.columns)]:
        text = "" if cell is None else cell if isinstance(cell, str) else _as_json(cell)
        yield (text if len(text) <= CELL_LENGTH else f"{text[:CELL_LENGTH]}…").encode(errors="replace").decode()


def _as_json(value: Any) -> str:
    try:
        return canonical(value)
    except BadInput:  # The import reports it, with its line.
        return str(value)
