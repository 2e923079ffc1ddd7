"""Reading a file blocks, and must stop when its caller does."""

import asyncio
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class _Stopped(Exception):
    pass


async def in_thread(work: Callable[[Callable[[], None]], T]) -> T:
    """`work` is given a check to call often, which raises once this has been cancelled."""
    stop = threading.Event()

    def check() -> None:
        if stop.is_set():
            raise _Stopped

    running = asyncio.ensure_future(asyncio.to_thread(work, check))
    try:
        return await asyncio.shield(running)
    except asyncio.CancelledError:
        stop.set()
        await asyncio.gather(running, return_exceptions=True)  # Its folder is about to be removed.
        raise
