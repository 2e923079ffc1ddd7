"""Restoring an archive. It is known to be whole before any is written, and all is written before any is seen."""

import asyncio
from contextlib import closing
from functools import partial
from pathlib import Path

from erstwhile.fairness.collector import collecting_seldom
from erstwhile.service.wall_clock import now
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import BULKY
from erstwhile.store.write.clock import Clock
from erstwhile.transfer.archive.checking import Checking
from erstwhile.transfer.importing.threads import in_thread

_UNDERWAY = 2


async def restore(database: Database, workspace: str, path: Path, folder: Path, max_bytes: int) -> Checking:
    """`folder` is for temporary files."""
    with closing(Checking(path, folder, workspace, max_bytes)) as checking:
        await in_thread(partial(checking.begin, now()))
        header = checking.header
        clock = Clock(header.head, header.floor, header.live)
        async with bulk.filling(database, workspace, clock, header.language, now()) as write:
            try:
                await _write_all(checking, write)
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None
    return checking


async def _write_all(checking: Checking, write: bulk.Write) -> None:
    """Bulky rows are written while the next are checked, and nothing waits for them."""
    underway: list[asyncio.Task[None]] = []
    with closing(checking.batches()) as batches, collecting_seldom():
        async with asyncio.TaskGroup() as group:
            while batch := await in_thread(lambda _: next(batches, None)):
                if batch[0] not in BULKY:
                    await write(*batch)
                    continue
                if len(underway) == _UNDERWAY:
                    await underway.pop(0)
                underway.append(group.create_task(write(*batch)))
