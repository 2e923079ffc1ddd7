"""Compares a replacement with what its source said before, on disk, so that neither has to fit in memory."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

import orjson

from erstwhile.domain.statements import Words
from erstwhile.store.format import rows

Origin = str
"""The digest of a link as the source wrote it. Assertions are compared only within one."""


class Staging:
    def __init__(self) -> None:
        # An empty name is a private database, which stays in memory until it outgrows its cache.
        self._db = sqlite3.connect("", isolation_level=None)
        self._db.executescript("""
            PRAGMA journal_mode = OFF;
            BEGIN;
            CREATE TABLE new (line INTEGER PRIMARY KEY, origin TEXT, digest TEXT, words BLOB);
            CREATE TABLE old (origin TEXT, digest TEXT);
            CREATE TABLE spared (subject TEXT, predicate TEXT, PRIMARY KEY (subject, predicate));
        """)

    def close(self) -> None:
        self._db.close()

    def add_new(self, assertions: Iterable[tuple[int, Words]]) -> None:
        staged = (
            (line, rows.link_digest(words.thing.link), rows.words_digest(words), orjson.dumps(rows.words_list(words)))
            for line, words in assertions
        )
        self._db.executemany("INSERT INTO new VALUES (?, ?, ?, ?)", staged)

    def add_old(self, digests: Iterable[tuple[Origin, str]]) -> None:
        self._db.executemany("INSERT INTO old VALUES (?, ?)", digests)

    def spare(self, subject: str | None, predicate: str | None) -> None:
        """A refused row is no sign that what the source said before is gone. None stands for any."""
        self._db.execute("INSERT OR IGNORE INTO spared VALUES (?, ?)", (subject or "", predicate or ""))

    def is_spared(self, subject: str, predicate: str) -> bool:
        found = "SELECT 1 FROM spared WHERE subject = ? AND predicate IN (?, '')"
        return self._db.execute(found, (subject, predicate)).fetchone() is not None

    def compare(self) -> tuple[int, int]:
        """Finds the origins that differ. Returns how many rows are unchanged, and how many there were before."""
        for statement in (
            "CREATE INDEX new_origin ON new (origin)",
            "CREATE INDEX new_digest ON new (digest)",
            "CREATE INDEX old_digest ON old (digest)",
            """CREATE TABLE gained AS SELECT origin, min(line) AS first, count(*) AS size FROM new
               WHERE digest NOT IN (SELECT digest FROM old) GROUP BY origin ORDER BY first""",
        ):
            self._db.execute(statement)
        unchanged, before = self._db.execute("""
            SELECT (SELECT count(*) FROM new) - (SELECT total(size) FROM gained), (SELECT count(*) FROM old)
        """).fetchone()
        return int(unchanged), before

    def gained(self, size: int) -> Iterator[dict[Origin, dict[Words, int]]]:
        """Pages of the origins that have a new row, in order: all their words, each with its line."""
        return self._pages("SELECT origin FROM gained ORDER BY rowid", size)

    def lost(self, size: int) -> Iterator[dict[Origin, dict[Words, int]]]:
        """The same, of the origins that had an assertion which is not among the rows."""
        return self._pages("SELECT DISTINCT origin FROM old WHERE digest NOT IN (SELECT digest FROM new)", size)

    def _pages(self, origins: str, size: int) -> Iterator[dict[Origin, dict[Words, int]]]:
        cursor = self._db.execute(origins)
        while page := [origin for (origin,) in islice(cursor, size)]:
            found = self._db.execute(
                "SELECT origin, line, words FROM new WHERE origin IN (SELECT value FROM json_each(?)) "
                "ORDER BY origin, line DESC",
                (orjson.dumps(page).decode(),),
            )
            yield {origin: {} for origin in page} | {
                origin: {rows.words_of(orjson.loads(words)): line for _, line, words in same}
                for origin, same in groupby(found, key=lambda row: row[0])
            }
