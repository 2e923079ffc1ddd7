"""What the rows of one subject show when they are put side by side."""

import sqlite3
from collections import deque
from collections.abc import Callable, Iterator

from erstwhile.domain.errors import ErrorCode, quoted
from erstwhile.domain.time import DAY
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.convert import Converter
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.reading import Fault, Reading

_NOTED = 5
_LINES_NAMED = 10
_BOUNDS_AT_HAND = 8


class Repeats:
    """Rows of one entity that have the same start, and disagree. A faulty join is the usual cause."""

    def __init__(self, layout: Layout, known: Known, db: sqlite3.Connection) -> None:
        self._layout, self._known, self._db = layout, known, db
        self._has_faults = False
        self.notes: list[str] = []

    def find(self, table: Table, converter: Converter, tick: Callable[[], None]) -> None:
        db = self._db
        db.executescript(
            "CREATE TABLE identities (number INTEGER PRIMARY KEY, subject, start);"
            "CREATE TABLE said (subject, start, heading, is_functional, number, line, cell);"
            "CREATE TABLE clashes (number, heading, message); CREATE INDEX clashes_by_row ON clashes (number)"
        )
        for number, row in enumerate(table.rows):
            tick()
            db.execute("INSERT INTO identities VALUES (?, ?, ?)", (number, *converter.identity(row)))
        repeated = db.execute(
            "SELECT number, subject, start FROM (SELECT *, count(*) OVER (PARTITION BY subject, start) AS alike"
            " FROM identities WHERE subject NOTNULL) WHERE alike > 1 ORDER BY number"
        )
        rows = enumerate(table.rows)
        for wanted, *identity in repeated:
            tick()
            reading = converter.read(next(row for number, row in rows if number == wanted))
            for (heading, is_functional), cell in self._cells(reading, converter).items():
                said = (*identity, heading, is_functional, wanted, reading.line, cell)
                db.execute("INSERT INTO said VALUES (?, ?, ?, ?, ?, ?, ?)", said)
        self._compare()

    def faults(self, number: int) -> list[Fault]:
        query = "SELECT heading, message FROM clashes WHERE number = ?"
        found = self._db.execute(query, [number]) if self._has_faults else ()
        return [Fault(heading, ErrorCode.INVALID_INPUT, message) for heading, message in found]

    def _cells(self, reading: Reading, converter: Converter) -> dict[tuple[str, bool], str]:
        """What each column comes to, by its heading and whether it may hold only one value at a time."""
        if reading.faults:
            return {}
        layout, things = self._layout, [fact.words.thing for fact in reading.facts]
        parts = {"subject_name": reading.mentions[0].name, "subject_type": reading.mentions[0].type}
        parts["valid_until"] = reading.end and reading.end.text
        cells = {
            (layout.name(layout.fields[name]), False): parts[name] or "" for name in parts if name in layout.fields
        }
        for column in layout.predicates:
            key = converter.spelt(column.predicate)
            is_functional = key in self._known.predicates and self._known.predicates[key].functional
            ends = {str(thing.object or thing.value) for thing in things if thing.predicate == key}
            cells[layout.name(column.place), is_functional] = "\n".join(sorted(ends))
        return {column: cell for column, cell in cells.items() if cell}

    def _compare(self) -> None:
        db, count = self._db, 0
        db.execute("CREATE INDEX said_by_cell ON said (subject, start, heading, number)")
        same = "WHERE subject = ? AND start IS ? AND heading = ?"
        for *cell, is_functional, rows in db.execute(
            "SELECT subject, start, heading, is_functional, count(*) FROM said"
            " GROUP BY subject, start, heading HAVING min(cell) <> max(cell) ORDER BY min(number)"
        ):
            lines = [str(line) for [line] in db.execute(f"SELECT line FROM said {same} LIMIT {_LINES_NAMED}", cell)]
            last = f"{rows - len(lines):,} more" if rows > len(lines) else lines.pop()
            subject, _, heading = cell
            message = (
                f"{quoted(subject)} has different values of {quoted(heading)} on lines {', '.join(lines)} and {last}."
            )
            if is_functional:
                self._has_faults = True
                advice = f"{message} It is declared to have one at a time: keep one row, or give each its start."
                db.execute(f"INSERT INTO clashes SELECT number, heading, ? FROM said {same}", (advice, *cell))
            elif (count := count + 1) <= _NOTED:
                self.notes.append(message)
        if count > _NOTED:
            self.notes.append(f"Rows of one key disagree in {count - _NOTED:,} more places.")


class Seams:
    """Where one row of a subject ends and another starts, which shows whether an end is the last day that it held."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        db.execute("CREATE TABLE bounds (subject, day, is_end, number, line)")
        self._latest: deque[tuple[str | None, int, int]] = deque(maxlen=_BOUNDS_AT_HAND)
        self._is_exclusive = False

    def add(self, number: int, reading: Reading) -> None:
        if self._is_exclusive:  # One row that starts on the day on which another ends has settled it.
            return
        earlier = set(self._latest)
        for is_end, time in enumerate((reading.start, reading.end)):
            if time and not time.is_coarse and not (is_end and time.is_instant):
                bound = reading.subject, time.start // DAY, is_end, number, reading.line
                self._db.execute("INSERT INTO bounds VALUES (?, ?, ?, ?, ?)", bound)
                self._is_exclusive |= (*bound[:2], 1 - is_end) in earlier
                self._latest.append(bound[:3])

    def notes(self) -> Iterator[str]:
        self._db.execute("CREATE INDEX bounds_by_day ON bounds (subject, day, is_end)")
        # CROSS fixes the order. The other way round, each start would be compared with every bound of its subject.
        meeting = (
            "SELECT a.line, b.line FROM bounds a CROSS JOIN bounds b ON b.subject = a.subject AND b.day = a.day + ?"
            " AND b.is_end = 0 AND b.number <> a.number WHERE a.is_end LIMIT 1"
        )
        if (lines := self._db.execute(meeting, [1]).fetchone()) and not self._db.execute(meeting, [0]).fetchone():
            yield Advised.of(
                f"Line {lines[0]} ends on the day before line {lines[1]} starts, so on that day neither holds.",
                "ends",
                "If an end is the last day on which its row holds, give --ends inclusive.",
            )
