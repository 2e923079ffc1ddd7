"""Lists kept on disk, so that a file of any length can be gone through several times in flat memory."""

import pickle
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Generic, TypeVar

from erstwhile.transfer.importing.rows import Row

T = TypeVar("T")

_BATCH_WEIGHT = 2**18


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


class Rows:
    """A file's rows. `tell` hears how many there are so far, and may raise to stop the reading."""

    def __init__(self, path: Path, tell: Callable[[int], None]) -> None:
        self._plain = Spool[tuple[Any, ...]](path)
        """Plain tuples go to disk and back several times faster than named ones."""
        self._tell = tell

    def keep(self, row: Row, size: int) -> None:
        self._plain.append(row[:], size)
        self.tick()

    def __len__(self) -> int:
        return len(self._plain)

    def __iter__(self) -> Iterator[Row]:
        return map(Row._make, self._plain)

    def tick(self) -> None:
        self._tell(len(self))


def scratch_database(path: Path) -> sqlite3.Connection:
    """For what must be sorted or looked up, and may not fit in memory."""
    db = sqlite3.connect(path)
    db.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")
    return db
