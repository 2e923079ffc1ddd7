"""Waiting for a workspace's next commit, whichever process makes it."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import Context

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.domain.time import BEGINNING
from erstwhile.store.write.clock import Clock

POLL_SECONDS = 0.2


class HeadWatch:
    """All who wait share one poll of the published clock, which runs only while someone waits."""

    def __init__(self, read_clock: Callable[[], Awaitable[Clock]]) -> None:
        self._read_clock = read_clock
        self._waiting: dict[asyncio.Future[Clock], int] = {}
        self._latest = BEGINNING
        self._look_now = asyncio.Event()
        self._poll: asyncio.Task[None] | None = None

    async def past(self, stamp: int) -> Clock:
        """A fresh clock whose head is later than `stamp`. An outage is waited out."""
        future: asyncio.Future[Clock] = asyncio.get_running_loop().create_future()
        self._waiting[future] = stamp
        if self._latest > stamp:
            self._look_now.set()
        if self._poll is None:
            self._poll = asyncio.create_task(self._keep_looking(), context=Context())
        try:
            return await future
        finally:
            del self._waiting[future]

    def committed(self, stamp: int) -> None:
        """This process has published a commit, so there is no need to wait for the next poll."""
        self._latest = max(self._latest, stamp)
        self._look_now.set()

    async def _keep_looking(self) -> None:
        try:
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._look_now.wait()
                if not self._waiting:
                    return
                self._look_now.clear()
                await self._look()
        finally:
            self._poll = None

    async def _look(self) -> None:
        try:
            clock = await self._read_clock()
        except StoreUnavailable:
            return
        except Exception as error:
            for future in self._waiting:
                if not future.done():
                    future.set_exception(error)
            return
        self._latest = clock.head
        for future, stamp in self._waiting.items():
            if clock.head > stamp and not future.done():
                future.set_result(clock)
