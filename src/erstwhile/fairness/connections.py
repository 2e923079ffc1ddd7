"""Who gets a connection of the driver's pool, and when."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import perf_counter

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.fairness.seats import Seats
from erstwhile.fairness.shares import STATEMENTS_OF_A_REQUEST, Share, current_share, give_way

STATEMENTS = 40
LOCKS = 20
LOCKS_OF_A_WORKSPACE = 4
# Whoever holds a lock needs two more to get on, as when one batch is written while the next is read. If those had to
# be queued for, the holders could take the whole pool, and wait for each other.
POOL_SIZE = STATEMENTS + 3 * LOCKS
# A reader of an index page spins while its writer is off the CPU, so many small commits at once nearly stop Neo4j.
SMALL_COMMITS = 3
SLOW_STATEMENT_SECONDS = 0.05
SLOW_PART = 8


class Busy(StoreUnavailable):
    def __init__(self, allowed: float) -> None:
        limit = "ERSTWHILE_MAX_WAIT_SECONDS"
        super().__init__(f"The server is too busy: no connection came free, and {limit} is {allowed:g}. Try again.")
        self.extensions = {"limit": limit, "allowed": allowed}


@dataclass(slots=True)
class _Lock:
    is_held: bool = True


_lock: ContextVar[_Lock | None] = ContextVar("lock", default=None)


class Connections:
    def __init__(self) -> None:
        self._statements, self._locks = Seats(STATEMENTS), Seats(LOCKS)

    @asynccontextmanager
    async def for_statement(self) -> AsyncIterator[None]:
        share = current_share.get()
        if _holds_a_lock():
            await give_way()
            yield
        elif share is None:
            async with _seated(self._statements, None, STATEMENTS):
                yield
        else:
            await share.statements.acquire()
            began = None
            try:
                await give_way()
                async with self._statement_seat(share):
                    began = perf_counter()
                    yield
            finally:
                # Quick statements run side by side to spare round trips. Slow ones would only take Neo4j's cores.
                if began and perf_counter() - began > SLOW_STATEMENT_SECONDS and share.width > 1:
                    share.width -= 1
                else:
                    share.statements.release()

    def _statement_seat(self, share: Share) -> AbstractAsyncContextManager[None]:
        most = share.shares.quota.max_workspace_statements
        if share.width < STATEMENTS_OF_A_REQUEST and share.shares.has_company(share.workspace):
            # In a line of their own, so that the workspace's quick requests do not wait behind them.
            return _seated(self._statements, share, max(1, most // SLOW_PART), is_slow=True)
        return _seated(self._statements, share, most)

    @asynccontextmanager
    async def for_transaction(self) -> AsyncIterator[None]:
        if _holds_a_lock():
            yield
            return
        share = current_share.get()
        async with _seated(self._locks, share, LOCKS_OF_A_WORKSPACE if share else LOCKS):
            _lock.set(lock := _Lock())
            try:
                yield
            finally:
                lock.is_held = False  # Also for the tasks that were started meanwhile.


def _holds_a_lock() -> bool:
    return (lock := _lock.get()) is not None and lock.is_held


@asynccontextmanager
async def _seated(seats: Seats, share: Share | None, most: int, *, is_slow: bool = False) -> AsyncIterator[None]:
    party, patience = ((share.workspace, is_slow), share.shares.quota.max_wait_seconds) if share else (None, None)
    try:
        await seats.take(party, most, patience)
    except TimeoutError:
        raise Busy(patience or 0) from None
    try:
        yield
    finally:
        seats.give_back(party)
