"""Tells a file's format from its content, and has it read as a table."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing
from itertools import chain, count, islice
from pathlib import Path
from typing import Any, TextIO

from erstwhile.domain.errors import encodable, quoted
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.files import jsonshapes, rdf
from erstwhile.transfer.importing.files.delimited import find_delimiter, read_delimited
from erstwhile.transfer.importing.files.encoding import find_encoding, undecodable
from erstwhile.transfer.importing.files.grid import Grid
from erstwhile.transfer.importing.files.jsonlists import JsonDocument
from erstwhile.transfer.importing.files.jsonrows import json_kind, read_json_lines
from erstwhile.transfer.importing.files.table import Shape, Table
from erstwhile.transfer.importing.files.unpacking import is_zip, unpacked, unsupported
from erstwhile.transfer.importing.files.workbook import counts_from_1904, read_workbook
from erstwhile.transfer.importing.meaning.mapping import could_be_header, has_subject
from erstwhile.transfer.importing.meaning.names import plain_name
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import EXPORT_MARKS, BadFile, Record, Row, check_width, listed
from erstwhile.transfer.importing.spool import Rows

_SAMPLE = 2**16
_FACT = ("subject", "predicate", "object", "value")


class TableReader:
    def __init__(self, options: ImportOptions, folder: Path, notes: list[str], tick: Callable[[int], None]) -> None:
        self._options, self._folder, self._notes = options, folder, notes
        self._spools = (Rows(folder / f"rows{number}", tick) for number in count())
        self._rows = next(self._spools)
        self._grid = Grid(options, self._rows, notes)

    def read(self, path: Path, max_bytes: int) -> Table:
        table = self._read(path, max_bytes)
        if not table.columns and (first := next(iter(table.rows), None)):
            raise BadFile(str(first.fault), first.line)
        return table

    def _read(self, path: Path, max_bytes: int) -> Table:
        options = self._options
        path = unpacked(path, self._folder, max_bytes, self._rows.tick)
        if is_zip(path):
            with closing(read_workbook(path, options.sheet, self._is_header, max_bytes, self._notes)) as rows:
                columns = self._grid.keep(rows, is_text=False)
            return Table("grid", columns, self._rows, counts_from_1904=counts_from_1904(path))
        if options.format == "xlsx":
            advice = "Leave --format out to have its format found."
            raise BadFile(Advised.of("The file is not an xlsx workbook.", "format", advice))
        encoding, named = find_encoding(path, options.encoding, self._notes)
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
            if options.format in rdf.SYNTAXES or (not (options.format or options.columns) and rdf.is_rdf(sample)):
                self._notes.append(f"Read as RDF in {named}.")
                with closing(rdf.read_rdf(file, options.format, self._folder, self._rows.tick, self._notes)) as records:
                    return self._tabled("graph", records, (*_FACT, *EXPORT_MARKS))
            if re.match(r"\s*<(?:\?xml|!doctype|html|table|rdf:)", sample, re.IGNORECASE):
                raise unsupported("a web page or XML")
            kind = options.format or json_kind(sample) or "csv"
            if kind in ("csv", "tsv"):
                return self._read_delimited(file, sample, named, _ends_mid_line(path))
        if options.columns:
            advice = "--columns is for files with no header; rename these with --map."
            raise BadFile(Advised.of("JSON names its own columns.", "columns", advice))
        self._notes.append(f"Read as {'JSON' if kind == 'json' else 'JSON Lines'} in {named}.")
        with path.open(encoding=encoding) as file:
            if kind == "json":
                document = JsonDocument(file, options.sheet, self._has_subject, self._notes, self._rows.tick)
                return self._read_document(document)
            return self._reshaped(self._tabled("lines", read_json_lines(file)))

    def _is_header(self, cells: list[str]) -> bool:
        return could_be_header(cells, self._options)

    def _has_subject(self, paths: Collection[str]) -> bool:
        names = list(dict.fromkeys(name for path in paths for name in (path, path.partition(".")[0])))
        return has_subject(names + jsonshapes.paths_among(self._options.map, names), self._options)

    def _read_delimited(self, file: TextIO, sample: str, encoding: str, ends_mid_line: bool) -> Table:
        options = self._options
        delimiter = options.delimiter or find_delimiter(
            sample, self._is_header, "\t" if options.format == "tsv" else ","
        )
        separated = {",": "commas", ";": "semicolons", "\t": "tabs"}.get(delimiter, quoted(delimiter))
        self._notes.append(f"Read as {encoding} text with {separated} between cells.")
        columns = self._grid.keep(read_delimited(file, delimiter), is_text=True, ends_mid_line=ends_mid_line)
        return Table("grid", columns, self._rows, delimiter)

    def _read_document(self, document: JsonDocument) -> Table:
        rest = document.records()
        records = chain(list(islice(rest, 1)), rest)
        if document.variables is None:
            return self._reshaped(self._tabled("list", records))
        self._notes.append("They are SPARQL results, with a column for each variable.")
        for record in records:
            row = jsonshapes.sparql_row(record, document.variables)
            if row.fault or any(row.cells):
                self._rows.keep(row, len(record.text))
        return Table("grid", list(map(encodable, document.variables)), self._rows)

    def _reshaped(self, table: Table) -> Table:
        entries = self._options.map
        if not entries and self._is_apoc(table):
            self._notes.append("It is a graph from APOC: its nodes are entities, and its relationships are facts.")
            return self._tabled("graph", chain.from_iterable(map(jsonshapes.apoc_records, _records(table))), _FACT)
        if paths := jsonshapes.paths_among(entries, table.columns):
            mapped = {plain_name(entry.rpartition("=")[0]) for entry in entries}
            flat = (jsonshapes.with_paths(record, paths, mapped) for record in _records(table))
            table = self._tabled(table.shape, flat, paths)
            if empty := [path for place, path in enumerate(paths) if all(_lacks(row, place) for row in table.rows)]:
                self._notes.append(f"No record has {listed(empty)}.")
        return table

    def _is_apoc(self, table: Table) -> bool:
        is_seen = False
        for line, fields, fault, _ in _records(table):
            if not fault and not jsonshapes.is_apoc(fields):
                if is_seen:
                    self._notes.append(f"It starts as a graph from APOC, but line {line} is no node or relationship.")
                return False
            is_seen |= not fault
        return is_seen

    def _tabled(self, shape: Shape, records: Iterable[Record], first: Iterable[str] = ()) -> Table:
        rows, places = next(self._spools), {name: place for place, name in enumerate(dict.fromkeys(first))}
        for line, fields, fault, text in records:
            for name in fields:
                places.setdefault(name, len(places))
            check_width(len(places), line)
            cells: list[Any] = [None] * len(places)
            for name, value in fields.items():
                cells[places[name]] = value
            if fault or any(value is not None for value in fields.values()):
                rows.keep(Row(line, [text] if fault else cells, fault), len(text) + 8 * len(cells))
        return Table(shape, list(map(encodable, places)), rows)


def _records(table: Table) -> Iterator[Record]:
    for line, cells, fault in table.rows:
        fields = {} if fault else dict(zip(table.columns, cells, strict=False))
        yield Record(line, fields, fault, cells[0] if fault else str(cells))


def _lacks(row: Row, place: int) -> bool:
    return bool(row.fault) or row.cells[place] is None


def _ends_mid_line(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - 4))
        return not file.read().rstrip(b"\x00").endswith((b"\n", b"\r"))
