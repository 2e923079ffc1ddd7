"""All of a restore that needs no database: from a file to checked rows. It blocks, so run it in a thread."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from erstwhile.domain.errors import quoted
from erstwhile.domain.search.words import LANGUAGES
from erstwhile.domain.time import BEGINNING, FIRST_INSTANT, FOREVER, SECOND, format_instant
from erstwhile.store.format.kinds import BULKY, CHANGE, KINDS, STATEMENT, Kind
from erstwhile.store.format.rows import Row, said_in
from erstwhile.store.search.text import searchable
from erstwhile.transfer.archive.container import BadArchive, Header, damaged, unpacked
from erstwhile.transfer.archive.fact_records import StatedAssertion
from erstwhile.transfer.archive.fields import require
from erstwhile.transfer.archive.record import Record, Versioned
from erstwhile.transfer.archive.records import (
    RECORDS,
    EntityKey,
    EntityVersion,
    IdempotencyReceipt,
    LoggedChange,
    LoggedProposal,
    last_moment,
)
from erstwhile.transfer.importing.spool import Spool

T = TypeVar("T")

MAX_LEAD = 300 * SECOND
_BY_NAME = {record.NAME: record for record in RECORDS}
_BY_PART = {kind.part: kind for kind in KINDS}
_BULKY_NAMES = {record.NAME for record in RECORDS if record.KIND in BULKY}
_AT_ONCE = 5_000
_BATCH_ROWS, _BATCH_SIZE = 2_000, 2**22
_Sized = tuple[Row, int]
"""With roughly how many characters it holds."""


class Checking:
    """`begin` comes first, and then `batches`."""

    header: Header

    def __init__(self, path: Path, folder: Path, workspace: str, max_bytes: int) -> None:
        self._path, self._workspace, self._max_bytes = path, workspace, max_bytes
        self._links = _Links(folder / "links")
        self._spools = {kind: Spool[_Sized](folder / f"rows-{kind.part}") for kind in KINDS if kind not in BULKY}
        self.counts = Counter[str]()

    def close(self) -> None:
        self._links.close()

    def begin(self, now: int, tick: Callable[[], None]) -> None:
        """Checks that the file is whole, and all but its bulky records. `tick` is called often, and may raise."""
        with self._path.open("rb") as file:
            lines = unpacked(file, self._max_bytes)
            header = self.header = _located(1, "header", _header, next(lines)[1])
            if (settled := max(header.head, header.floor)) > now + MAX_LEAD:
                later = (
                    f"The archive's record goes up to {format_instant(settled)}, and it is now {format_instant(now)}."
                )
                raise BadArchive(f"{later} Set the server's clock right, or that of the one that made the archive.")
            for number, line in lines:
                tick()
                if _BULKY_NAMES.isdisjoint(line):
                    for kind, sized in self._rows(number, line):
                        self._spools[kind].append(sized, 2 * sized[1])
        self._links.check()

    def batches(self) -> Generator[tuple[Kind, list[Row]], None, None]:
        """In an order in which they can be written. The last may still be followed by a fault."""
        yield from _batched((kind, sized) for kind, spool in self._spools.items() for sized in spool)
        with self._path.open("rb") as file:
            lines = islice(unpacked(file, self._max_bytes), 1, None)
            bulky = ((number, line) for number, line in lines if not _BULKY_NAMES.isdisjoint(line))
            for batch in _batched(each for number, line in bulky for each in self._rows(number, line)):
                self._links.check_ends()
                yield batch
        self._links.check()

    def _rows(self, number: int, line: dict[str, Any]) -> Iterator[tuple[Kind, _Sized]]:
        [(name, fields)] = line.items()
        if name not in _BY_NAME:
            raise damaged(number, f"{quoted(name)} is not a kind of record")
        record = _located(number, name, _BY_NAME[name].model_validate, fields)
        row = _located(number, name, _row, record, self.header, self._workspace)
        self._links.add(number, record, row)
        for counted in (name, StatedAssertion.NAME, LoggedChange.NAME) if "born" in row else (name,):
            self.counts[counted] += 1
        for part, made in searchable({record.KIND.part: [row]}, self.header.language).items():
            for each in made:
                size = sum(len(value) for value in each.values() if isinstance(value, str | list))
                yield _BY_PART[part], (each, size)


def _batched(rows: Iterable[tuple[Kind, _Sized]]) -> Iterator[tuple[Kind, list[Row]]]:
    """Each of one kind. Only bulky kinds, which do not depend on each other, may overtake one another."""
    batches: dict[Kind, list[Row]] = {}
    total = 0
    for kind, (row, size) in rows:
        if total >= _BATCH_SIZE or (kind not in batches and kind not in BULKY):
            yield from batches.items()
            batches, total = {}, 0
        batch = batches.setdefault(kind, [])
        batch.append(row)
        total += size
        if len(batch) >= _BATCH_ROWS:
            yield from batches.items()
            batches, total = {}, 0
    yield from batches.items()


def _header(fields: Any) -> Header:
    header = Header.model_validate(fields)
    require(max(header.head, header.floor) <= header.created_at, "its record goes on after it was made")
    require(header.head == BEGINNING or header.head >= FIRST_INSTANT, "its head is not a stamp")
    require(header.language in LANGUAGES, "its language is not one that has stems")
    return header


def _row(record: Record, header: Header, workspace: str) -> Row:
    row: Row = record.properties() | {"workspace": workspace, "recorded_at": record.recorded_at}
    latest = record.recorded_at
    if isinstance(record, Versioned | LoggedProposal):
        row["invalidated_at"] = FOREVER if record.invalidated_at is None else record.invalidated_at
        latest = latest if record.invalidated_at is None else record.invalidated_at
    if row.get("unsaid_at", FOREVER) != FOREVER:
        latest = max(latest, row["unsaid_at"])
    require(latest <= last_moment(record.KIND, header), "it is later than the archive")
    if isinstance(record, IdempotencyReceipt):
        require(record.head <= header.head and record.stamp in (None, record.head), "its commit is not in the archive")
    return row


def _located(line: int, name: str, read: Callable[..., T], *arguments: Any) -> T:
    try:
        return read(*arguments)
    except ValidationError as error:
        fault = error.errors(include_input=False)[0]
        place = quoted(".".join(map(str, (name, *fault["loc"]))))
        raise damaged(line, f"in {place}, {fault['msg'].removeprefix('Value error, ').rstrip('.')}") from None
    except ValueError as error:
        raise damaged(line, f'in "{name}", {error}') from None


class _Links:
    """What records must have to do with each other. There may be millions, so they are compared on disk."""

    _FAULTS = {  # noqa: RUF012 (never changed)
        "it is on record twice at once": """
            SELECT line FROM (
              SELECT line, since, lag(until) OVER (PARTITION BY kind, identity ORDER BY since) AS last FROM versions
            ) WHERE since < last""",
        "its merges do not lead to its root": """
            WITH RECURSIVE reached(key, root) AS (
              SELECT DISTINCT root, root FROM merges WHERE root NOT IN (SELECT key FROM merges)
              UNION SELECT merges.key, merges.root FROM merges
              JOIN reached ON parent = reached.key AND merges.root = reached.root
            ) SELECT line FROM merges WHERE key NOT IN (SELECT key FROM reached)""",
    }

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path, check_same_thread=False)
        self._db.executescript("""
            PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA temp_store = FILE;
            CREATE TABLE versions (line, kind, identity, since, until);
            CREATE TABLE named (line, key);
            CREATE TABLE entities (key);
            CREATE INDEX entities_by_key ON entities (key);
            CREATE TABLE merges (line, key, parent, root)""")
        self._waiting: dict[str, list[tuple[Any, ...]]] = {"versions": [], "named": [], "entities": [], "merges": []}

    def add(self, line: int, record: Record, row: Row) -> None:
        waiting, identity = self._waiting, "\n".join(row[name] for name in record.KIND.columns)
        until = row.get("invalidated_at", FOREVER)
        waiting["versions"].append((line, record.KIND.part, identity, record.recorded_at, until))
        if "born" in row:
            said = f"{row['key']}\n{said_in(row)}"
            waiting["versions"].append((line, STATEMENT.part, said, record.recorded_at, row["unsaid_at"]))
            waiting["versions"].append((line, CHANGE.part, row["born"], record.recorded_at, FOREVER))
        waiting["named"] += [(line, key) for key in record.entities() if key]
        if isinstance(record, EntityKey):
            waiting["entities"].append((record.key,))
        elif isinstance(record, EntityVersion) and record.root and until == FOREVER:
            waiting["merges"].append((line, record.key, record.merged_into, record.root))
        if len(waiting["versions"]) >= _AT_ONCE:
            self._flush()

    def check(self) -> None:
        self.check_ends()
        for complaint, query in self._FAULTS.items():
            self._require_none(query, complaint)

    def check_ends(self) -> None:
        """Of the records since the last time. Every entity must have been added."""
        self._flush()
        unknown = "SELECT line FROM named WHERE NOT EXISTS (SELECT 1 FROM entities WHERE entities.key = named.key)"
        self._require_none(unknown, "it names an entity that is not in the archive")
        self._db.execute("DELETE FROM named")

    def _require_none(self, query: str, complaint: str) -> None:
        if found := self._db.execute(f"{query} LIMIT 1").fetchone():
            raise damaged(found[0], complaint)

    def close(self) -> None:
        self._db.close()

    def _flush(self) -> None:
        for table, rows in self._waiting.items():
            if rows:
                self._db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)
                rows.clear()
