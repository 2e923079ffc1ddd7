"""Lists kept on disk, so that a file of any length can be gone through several times in flat memory."""

import pickle
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from erstwhile.domain.edits import KEEP, EntityUpsert

T = TypeVar("T")

_BATCH_WEIGHT = 2**18
_RECENT = 20_000


class Spool(Generic[T]):
    def __init__(self, path: Path) -> None:
        self._path, self._weight, self._length = path, 0, 0
        self._batch: list[T] = []
        path.write_bytes(b"")

    def append(self, item: T, size: int = 0) -> None:
        """`size` is roughly how many characters the item holds."""
        self._batch.append(item)
        self._length += 1
        self._weight += 200 + size
        if self._weight > _BATCH_WEIGHT:
            with self._path.open("ab") as file:
                pickle.dump(self._batch, file)
            self._batch, self._weight = [], 0

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        position, end = 0, self._path.stat().st_size
        while position < end:
            # Opened for each batch, so that a reader who stops early leaves nothing open.
            with self._path.open("rb") as file:
                file.seek(position)
                batch, position = pickle.load(file), file.tell()
            yield from batch
        yield from self._batch


class Mention(NamedTuple):
    key: str
    name: str | None
    type: str | None
    since: int
    """When the row that mentions it starts."""


class Entities:
    """Gathers what a file says of each entity. Where rows disagree, the one that starts last wins."""

    def __init__(self, path: Path) -> None:
        self._db = sqlite3.connect(path)
        self._db.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; CREATE TABLE mentions (key, name, type, since)"
        )
        self._recent: dict[tuple[str, str | None, str | None], int] = {}
        self.disputed: list[str] = []
        """The first few entities with more than one name or type."""

    def add(self, mention: Mention) -> None:
        said = mention[:3]
        self._recent[said] = max(mention.since, self._recent.pop(said, mention.since))
        if len(self._recent) >= _RECENT or len(mention.name or "") > 1_000:
            self._flush()

    def upserts(self) -> Iterator[EntityUpsert]:
        self._flush()
        rows = self._db.execute("SELECT key, name, type FROM mentions ORDER BY key, since, rowid")
        for key, mentions in groupby(rows, lambda row: row[0]):
            name: str | None = None
            kind: str | None = None
            for _, new_name, new_kind in mentions:
                differs = (name and new_name and name != new_name) or (kind and new_kind and kind != new_kind)
                if differs and len(self.disputed) < 3 and key not in self.disputed:
                    self.disputed.append(key)
                name, kind = new_name or name, new_kind or kind
            yield EntityUpsert(key, name=name or KEEP, type=kind or KEEP)

    def keys_alike(self) -> tuple[str, str] | None:
        """Two keys that differ only in letter case."""
        query = "SELECT min(key), max(key) FROM mentions GROUP BY lower(key) HAVING min(key) <> max(key) LIMIT 1"
        found: tuple[str, str] | None = self._db.execute(query).fetchone()
        return found

    def close(self) -> None:
        self._db.close()

    def _flush(self) -> None:
        self._db.executemany("INSERT INTO mentions VALUES (?, ?, ?, ?)", ((*k, v) for k, v in self._recent.items()))
        self._recent.clear()
