"""Compares a replacement with what its source said before, on disk, so that neither has to fit in memory."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

import orjson

from erstwhile.domain.snapshots.runs import is_bare
from erstwhile.domain.statements import Words
from erstwhile.store.format import rows

Origin = str
"""The digest of a link as the source wrote it. Assertions are compared only within one."""


@dataclass(slots=True)
class Unit:
    """What is dealt with at once, since some of it differs: an origin, or with an entity a row, a subject."""

    rows: dict[Origin, dict[Words, int]] = field(default_factory=lambda: defaultdict(dict))
    """The replacement's, each with its line."""
    differing: set[Origin] = field(default_factory=set)
    starts: dict[str, int | None] = field(default_factory=dict)
    """The starts of the old rows, each with the earliest date since which one is listed; None if that is in doubt."""
    repeated: int = 0
    """How many lines are the same as another."""


class Staging:
    def __init__(self, *, by_subject: bool) -> None:
        self._unit = "subject" if by_subject else "origin"
        # An empty name is a private database, which stays in memory until it outgrows its cache.
        self._db = sqlite3.connect("", isolation_level=None)
        self._db.executescript("""
            PRAGMA journal_mode = OFF;
            BEGIN;
            CREATE TABLE new (line INTEGER PRIMARY KEY, subject TEXT, origin TEXT, digest TEXT, words BLOB, bare INT);
            CREATE TABLE old (subject TEXT, origin TEXT, digest TEXT, undated TEXT, start TEXT, since INTEGER);
            CREATE TABLE spared (subject TEXT, predicate TEXT, PRIMARY KEY (subject, predicate));
        """)

    def close(self) -> None:
        self._db.close()

    def add_new(self, assertions: Iterable[tuple[int, Words]]) -> None:
        staged = ((n, *_names(words), orjson.dumps(rows.words_list(words)), is_bare(words)) for n, words in assertions)
        self._db.executemany("INSERT INTO new VALUES (?, ?, ?, ?, ?, ?)", staged)

    def add_old(self, listed: Iterable[tuple[Words, int | None]]) -> None:
        """Each with the date since which it is listed. One with None is taken to differ, whatever the rows say."""
        self._db.executemany("INSERT INTO old VALUES (?, ?, ?, ?, ?, ?)", (_old(*each) for each in listed))

    def spare(self, subject: str | None, predicate: str | None) -> None:
        """A refused row is no sign that what the source said before is gone. None stands for any."""
        self._db.execute("INSERT OR IGNORE INTO spared VALUES (?, ?)", (subject or "", predicate or ""))

    def is_spared(self, subject: str, predicate: str) -> bool:
        found = "SELECT 1 FROM spared WHERE subject = ? AND predicate IN (?, '')"
        return self._db.execute(found, (subject, predicate)).fetchone() is not None

    def compare(self) -> int:
        """Finds the units that differ. Returns how many rows are in none of them."""
        unit = self._unit
        for statement in (
            f"CREATE INDEX new_unit ON new ({unit})",
            f"CREATE INDEX old_unit ON old ({unit})",
            f"""CREATE TABLE differing AS
                SELECT {unit} AS unit, origin, line FROM new
                WHERE digest NOT IN (SELECT digest FROM old UNION ALL SELECT undated FROM old)
                UNION ALL SELECT {unit}, origin, NULL FROM old
                WHERE digest NOT IN (SELECT digest FROM new) AND undated NOT IN (SELECT digest FROM new)""",
            "CREATE INDEX differing_unit ON differing (unit)",
        ):
            self._db.execute(statement)
        same = f"SELECT count(*) FROM new WHERE NOT bare AND {unit} NOT IN (SELECT unit FROM differing)"
        return int(self._db.execute(same).fetchone()[0])

    def pages(self, size: int, most: int) -> Iterator[tuple[dict[str, Unit], int]]:
        """Of about so many rows, or `most` characters; each with its characters.

        Those with a new row come first, in the order of their lines.
        """
        page: list[str] = []
        weight = characters = 0
        for unit, more, length in self._db.execute(f"""
            SELECT unit, max(count(*), (SELECT count(*) FROM new WHERE {self._unit} = unit)),
                (SELECT coalesce(sum(length(words)), 0) FROM new WHERE {self._unit} = unit)
            FROM differing GROUP BY unit ORDER BY min(line) NULLS LAST
        """):
            page.append(unit)
            weight, characters = weight + more, characters + length
            if weight >= size or characters >= most:
                yield self._units(page), characters
                page, weight, characters = [], 0, 0
        if page:
            yield self._units(page), characters

    def _units(self, keys: list[str]) -> dict[str, Unit]:
        units = {key: Unit() for key in keys}

        def select(columns: str, table: str, unit: str = self._unit, rest: str = "") -> sqlite3.Cursor:
            text = f"SELECT {unit}, {columns} FROM {table} WHERE {unit} IN (SELECT value FROM json_each(?)) {rest}"
            return self._db.execute(text, (orjson.dumps(keys).decode(),))

        for key, origin, line, words, bare in select("origin, line, words, bare", "new", rest="ORDER BY line"):
            first = units[key].rows[origin].setdefault(rows.words_of(orjson.loads(words)), line)
            units[key].repeated += first != line and not bare
        for key, origin in select("origin", "differing", "unit"):
            units[key].differing.add(origin)
        for key, start, since in select("start, since", "old", rest="AND start NOT NULL ORDER BY since DESC"):
            units[key].starts[start] = since
        return units


def _names(words: Words) -> tuple[str, Origin, str]:
    return words.thing.subject, rows.link_digest(words.thing.link), rows.words_digest(words)


def _old(words: Words, since: int | None) -> tuple[object, ...]:
    subject, origin, digest = _names(words)
    undated = digest if words.occurred_at is None else rows.words_digest(words._replace(occurred_at=None))
    digests = ("", "") if since is None else (digest, undated)
    return subject, origin, *digests, words.valid_from and words.valid_from.text, since
