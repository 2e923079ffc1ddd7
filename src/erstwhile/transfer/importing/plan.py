"""All the work that needs no database: from a file to checked edits, on disk. It blocks, so run it in a thread."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from erstwhile.domain.edits import (
    Checked,
    Edit,
    EntityUpsert,
    Missing,
    PredicateDeclare,
    SourceReplace,
    SourceUpsert,
    Unreadable,
)
from erstwhile.domain.errors import ErrorCode, Refusal, UserError, quoted
from erstwhile.domain.readings import UNREAD
from erstwhile.domain.snapshots.runs import bare_row
from erstwhile.domain.statements import Thing, Words
from erstwhile.domain.time import WorldTime
from erstwhile.service.requests import MAX_ERRORS_LISTED
from erstwhile.transfer.importing.advice import Advised, framed
from erstwhile.transfer.importing.cells.survey import Survey
from erstwhile.transfer.importing.cells.tidy import filled_cells
from erstwhile.transfer.importing.files.opening import TableReader
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.convert import Converter
from erstwhile.transfer.importing.meaning.decimal_keys import settle_decimal_keys
from erstwhile.transfer.importing.meaning.entities import Entities
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.mapping import SAY_WHAT_HELD, find_layout
from erstwhile.transfer.importing.meaning.names import BOUNDS
from erstwhile.transfer.importing.meaning.neighbours import Repeats, Seams
from erstwhile.transfer.importing.meaning.reading import Cursor, Fault, Reading
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.refused import refused_header, refused_line, rejection_cells
from erstwhile.transfer.importing.report import ImportProblem, Stage
from erstwhile.transfer.importing.rows import BadFile, Row, listed
from erstwhile.transfer.importing.spool import Spool, scratch_database

Progress = Callable[[Stage, int, int | None], None]
_PREDICATES_KEPT = 20
_Flat = tuple[tuple[Any, ...], Any, Any, list[Any], str | None]
"""A Checked as plain tuples, which go to disk and back several times faster than named ones."""


class _BadRow(NamedTuple):
    code: ErrorCode
    message: str
    cells: dict[str, str]
    subject: str | None
    predicate: str | None


class Plan:
    def __init__(self, options: ImportOptions, folder: Path, found: Mapping[str, str] = UNREAD.found) -> None:
        self._options, self._folder = options, folder
        self.found = found
        """What the source's earlier files showed of their dates and numbers; then what this one does."""
        self._entities = Spool[EntityUpsert](folder / "entities")
        self._facts = Spool[_Flat | _BadRow](folder / "facts")
        self._lines = Spool[int | None](folder / "lines")
        """The line of each assertion; None for a bad row, whose faults are listed already."""
        self.refused_rows = Spool[str](folder / "refused")
        """With --skip-bad, the lines of a file to mend."""
        self._timeless: list[str] = []
        self._by_entity = False
        self.predicates: set[str] = set()
        """The first few that the rows have."""
        self.notes: list[str] = []
        self.problems: list[ImportProblem] = []
        self.source = options.source
        self.rows = self.refused = self.entities = self._bare = 0

    @property
    def size(self) -> int:
        """How many assertions there are to write, the refused ones too."""
        return len(self._facts) - self._bare

    def read(self, path: Path, known: Known, max_bytes: int, progress: Progress) -> None:
        """`progress` is called for each row, and may raise to stop."""
        options = self._options
        reader = TableReader(options, self._folder, self.notes, lambda done: progress("reading", done, None))
        table = self._table = reader.read(path, max_bytes)
        self.rows = len(table.rows)
        if not table.columns:
            return
        layout = find_layout(table.columns, options, known.predicates, filled_cells(table, options.null))
        self.notes += layout.notes()
        if "source" in layout.fields and options.replaces:
            self.notes.append(f"The source column was left out: the file replaces {quoted(str(self.source))}.")
        elif "source" not in layout.fields and self.source is None and options.filename:
            self.source = options.filename.replace("\\", "/").rpartition("/")[2].removesuffix(".gz") or None
        with closing(scratch_database(self._folder / "scratch")) as db:
            self._convert(layout, known, db, lambda done: progress("checking", done, self.rows))

    def _convert(self, layout: Layout, known: Known, db: sqlite3.Connection, tell: Callable[[int], None]) -> None:
        table, options, tick = self._table, self._options, partial(tell, self.rows // 4)
        survey = Survey(table, layout, options, known, self.found)
        survey.run(lambda done: tell(done // 4))
        self.found = survey.found
        if not table.is_export:
            self.notes += settle_decimal_keys(table, layout, Cursor(table, layout, options.null), known, db, tick)
        converter = Converter(table, layout, survey, options, known, None if options.replaces else self.source)
        entities, repeats, seams = Entities(db), Repeats(layout, known, db), Seams(db)
        if options.replaces and layout.is_wide:
            repeats.find(table, converter, tick)
        may_be_inclusive = not (options.ends or table.is_export) and layout.fields.keys() >= set(BOUNDS)
        has_dates = has_names = False
        for number, row in enumerate(table.rows):
            tell((self.rows + 3 * number) // 4)
            reading = converter.read(row)
            reading.faults += repeats.faults(number)
            if reading.faults:
                self._keep_bad(number, row, reading)
                continue
            for mention in reading.mentions:
                entities.add(mention)
            for fact in reading.facts:
                self._keep(fact)
                self._lines.append(row.line)
                if len(self.predicates) < _PREDICATES_KEPT:
                    self.predicates.add(fact.words.thing.predicate)
            if options.missing == "end" and reading.subject and not reading.facts:
                self._keep(Checked(bare_row(reading.subject, reading.start)))
                self._lines.append(row.line)
                self._bare += 1
            if may_be_inclusive:
                seams.add(number, reading)
            has_dates |= bool(reading.start or reading.end)
            has_names |= bool(reading.mentions[0].name)
        if has_dates and not (has_names or self.size or self.refused or options.replaces):
            cause = "The rows have keys and dates, but every other cell is empty."
            raise BadFile(Advised.of(cause, "set", SAY_WHAT_HELD))
        self._by_entity = layout.is_wide
        for upsert in entities.upserts(dated=options.missing == "end"):
            self._entities.append(upsert, len(str(upsert.name)))
        self.entities = entities.count
        self.notes += [*converter.notes(), *seams.notes(), *repeats.notes, *entities.notes()]
        self._timeless = sorted(converter.timeless - known.predicates.keys())
        if self._timeless:
            self.notes.append(f"New predicates that the file declares timeless: {listed(self._timeless)}.")

    def edits(self) -> Iterator[Edit]:
        options = self._options
        if self.source is not None:
            yield SourceUpsert(self.source)
        yield from (PredicateDeclare(key, timeless=True) for key in self._timeless)
        if options.missing == "end" and self.source is not None:
            snapshot = Missing.END, options.occurred_instant, self._by_entity, self._entities
            yield SourceReplace(self.source, self._assertions(), *snapshot)
            return
        yield from self._entities
        if options.replaces and self.source is not None:
            yield SourceReplace(self.source, self._assertions(), Missing.RETRACT, options.occurred_instant)
        else:
            yield from self._assertions()

    def located(self, errors: Iterable[UserError]) -> Iterator[ImportProblem]:
        """The write path's refusals, but for those of rows that were known to be bad, each with its line."""
        before = len(self._timeless) + len(self._entities) + (self.source is not None)
        by_place: dict[int, UserError] = {}
        for error in errors:
            match error.field:
                case ("edits", place, "factAssert", *_):
                    by_place[int(place) - before] = error
                case ("edits", _, "sourceReplace", "facts", place, *_):
                    by_place[int(place)] = error
                case _:
                    yield ImportProblem.of(error.code, error.message)
        for index, line in enumerate(self._lines if by_place else ()):
            if line is not None and index in by_place:
                yield ImportProblem.of(by_place[index].code, by_place[index].message, line)

    def _assertions(self) -> Iterator[Checked | Unreadable]:
        for fact in self._facts:
            if isinstance(fact, _BadRow):
                yield Unreadable(Refusal(fact.code, fact.message), fact.cells, fact.subject, fact.predicate)
            else:
                thing, since, until, rest, source = fact
                bounds = since and WorldTime._make(since), until and WorldTime._make(until)
                yield Checked(Words(Thing._make(thing), *bounds, *rest), source)

    def _keep(self, fact: Checked) -> None:
        thing, since, until, *rest = words = fact.words
        flat = thing[:], since and since[:], until and until[:], rest, fact.source
        self._facts.append(flat, sum(map(len, filter(None, (*thing, words.quote)))))

    def _keep_bad(self, number: int, row: Row, reading: Reading) -> None:
        self.refused += 1
        # A JSON list may be all on one line, which then tells no row from another.
        item = f"Item {number + 1}: " if self._table.shape == "list" else ""
        for column, code, message in reading.faults[: MAX_ERRORS_LISTED - len(self.problems)]:
            self.problems.append(ImportProblem.of(code, framed(item, message), row.line, column))
        if not self._options.skip_bad:
            return
        why = f"Line {row.line}, " + " ".join(map(_described, reading.faults[:5]))
        if not self.refused_rows:
            self.refused_rows.append(refused_header(self._table))
        line = refused_line(self._table, row, why)
        self.refused_rows.append(line, len(line))
        cells = rejection_cells(self._table, row)
        self._facts.append(_BadRow(reading.faults[0].code, why, cells, reading.subject, reading.predicate), len(line))
        self._lines.append(None)


def _described(fault: Fault) -> str:
    return f"{fault.column or 'whole row'}: {fault.message}"
