"""Restoring an archive: all of it is checked before any is written, and all is written before any is seen."""

import asyncio
import threading
from collections.abc import Coroutine, Iterable, Iterator
from pathlib import Path
from typing import Any

from erstwhile.service.wall_clock import now
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import BULKY, FACT, KINDS, Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.write.clock import Clock
from erstwhile.transfer.archive.checking import Checked, check

_BATCH_ROWS, _BATCH_SIZE = 2_000, 2**22


class _CalledOff(Exception):
    pass


async def restore(database: Database, workspace: str, path: Path, folder: Path, max_bytes: int) -> Checked:
    """`folder` is for temporary files."""
    checked = await _check_in_thread(path, folder, workspace, max_bytes)
    header = checked.header
    clock = Clock(header.head, header.floor, header.live)
    async with bulk.filling(database, workspace, clock, header.language, now()) as write:

        async def write_all(kinds: Iterable[Kind]) -> None:
            for kind in kinds:
                for batch in _batches(checked.rows[kind]):
                    await write(kind, batch)

        await write_all(kind for kind in KINDS if kind not in BULKY)
        # Facts lock their entities, so they go one batch at a time. The rest lock nothing, and go beside them.
        await _side_by_side(write_all([FACT]), write_all(kind for kind in BULKY if kind != FACT))
    return checked


async def _side_by_side(*works: Coroutine[Any, Any, None]) -> None:
    """Raises the first error, once all have stopped."""
    try:
        async with asyncio.TaskGroup() as group:
            for work in works:
                group.create_task(work)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def _check_in_thread(path: Path, folder: Path, workspace: str, max_bytes: int) -> Checked:
    stop = threading.Event()

    def tick() -> None:
        if stop.is_set():
            raise _CalledOff

    checking = asyncio.create_task(asyncio.to_thread(check, path, folder, workspace, max_bytes, now(), tick))
    try:
        return await asyncio.shield(checking)
    finally:
        stop.set()
        await asyncio.gather(checking, return_exceptions=True)  # It must be out of the folder before that goes.


def _batches(rows: Iterable[tuple[Row, int]]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    total = 0
    for row, size in rows:
        batch.append(row)
        total += size
        if len(batch) >= _BATCH_ROWS or total >= _BATCH_SIZE:
            yield batch
            batch, total = [], 0
    if batch:
        yield batch
