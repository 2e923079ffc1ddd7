"""Connections to Neo4j. Every query returns at most one row, of collected lists: the driver reads that fastest."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any, LiteralString, Protocol, cast

import neo4j
from neo4j.exceptions import DriverError, Neo4jError, ServiceUnavailable, SessionExpired

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.fairness.connections import POOL_SIZE, SMALL_COMMITS, Connections
from erstwhile.fairness.shares import read_deadline
from erstwhile.store.disk import Reserve
from erstwhile.store.queries import packed

ATTEMPTS = 5
# A reader that runs beside a writer can meet a record that has just been moved or taken back.
_CONCURRENT_WRITE = "Neo.ClientError.Statement.EntityNotFound"
_AWAY = (
    *("DatabaseUnavailable", "NotALeader", "ForbiddenOnReadOnlyDatabase"),
    *("Transaction.Terminated", "LockClientStopped", "DatabaseNotFound"),  # While it stops, or starts.
)
# After one of these, Neo4j runs on, but refuses everything until it is restarted.
_PANIC = ("TransactionLogError", "TransactionStartFailed", "TransactionCommitFailed")


class Runner(Protocol):
    async def run(self, text: str, /, **parameters: Any) -> list[Any]:
        """The values of the query's one row; none if it has no row."""


class Transaction:
    def __init__(self, database: "Database", transaction: neo4j.AsyncTransaction) -> None:
        self._database, self._transaction = database, transaction
        self._turn = asyncio.Lock()

    async def run(self, text: str, /, **parameters: Any) -> list[Any]:
        async with self._turn:
            with self._database.outages(), _lent(text, parameters) as (sent, given):
                self._database.round_trips += 1
                return await _row(await self._transaction.run(_literal(sent), given))

    async def commit(self) -> None:
        with self._database.outages():
            await self._transaction.commit()


class Database:
    def __init__(self, uri: str, user: str, password: str, name: str | None, reserve: Reserve | None = None) -> None:
        self._driver = neo4j.AsyncGraphDatabase.driver(
            uri,
            auth=(user, password),
            notifications_min_severity="OFF",
            telemetry_disabled=True,
            connection_timeout=5,
            max_connection_pool_size=POOL_SIZE,
        )
        self._connections, self.reserve = Connections(), reserve or Reserve()
        self.small_commits = asyncio.Semaphore(SMALL_COMMITS)
        """Taken with the workspace's lock in hand, so that nobody waits here for another's import."""
        self._name = name
        # On a cluster, bookmarks keep a follower from answering before it has what the leader has told us of.
        self.is_routed = uri.startswith("neo4j")
        self._bookmarks = neo4j.AsyncGraphDatabase.bookmark_manager() if self.is_routed else None
        self.round_trips = 0

    async def close(self) -> None:
        await self._driver.close()

    async def run(self, text: str, /, **parameters: Any) -> list[Any]:
        """Reads, on any member of a cluster."""
        return await self._autocommit(neo4j.READ_ACCESS, text, parameters)

    async def run_on_leader(self, text: str, /, **parameters: Any) -> list[Any]:
        """Reads the very latest, or makes a write that is safe to repeat."""
        return await self._autocommit(neo4j.WRITE_ACCESS, text, parameters)

    async def run_once(self, text: str, /, **parameters: Any) -> list[Any]:
        """Makes a write that is not safe to repeat. Once it is sent, Neo4j needs nothing more from this process."""
        return await self._autocommit(neo4j.WRITE_ACCESS, text, parameters, repeatable=False)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """A transaction on the leader, which is rolled back unless it is committed."""
        async with self._connections.for_transaction():
            session, transaction = await self._begin()
            try:
                yield Transaction(self, transaction)
            finally:
                await _release(session)

    async def _begin(self) -> tuple[neo4j.AsyncSession, neo4j.AsyncTransaction]:
        attempt = 0
        with self.outages():
            while True:
                session = self._session(neo4j.WRITE_ACCESS)
                try:
                    return session, await session.begin_transaction()
                except (DriverError, Neo4jError) as error:
                    await _release(session)
                    await _before_retry(error, attempt := attempt + 1)
                except BaseException:
                    await _drop(session)
                    raise

    async def _autocommit(
        self, access: str, text: str, parameters: dict[str, Any], *, repeatable: bool = True
    ) -> list[Any]:
        async with self._connections.for_statement():
            with _lent(text, parameters) as statement:
                return await self._attempts(access, *statement, repeatable=repeatable)

    async def _attempts(self, access: str, text: str, parameters: dict[str, Any], *, repeatable: bool) -> list[Any]:
        attempt = 0
        with self.outages():
            while True:
                self.round_trips += 1
                session = self._session(access)
                try:
                    row = await _row(await session.run(_timed(text, access), parameters))
                except (DriverError, Neo4jError) as error:
                    await _release(session)
                    if not repeatable:
                        raise
                    await _before_retry(error, attempt := attempt + 1)
                except BaseException:
                    await _drop(session)
                    raise
                else:
                    await _release(session)
                    return row

    @contextmanager
    def outages(self) -> Iterator[None]:
        try:
            yield
        except (DriverError, Neo4jError) as error:
            if cause := _why_unavailable(error):
                raise StoreUnavailable(f"{cause} {self.reserve.shortage() or 'Try again in a moment.'}") from error
            raise

    def _session(self, access: str) -> neo4j.AsyncSession:
        return self._driver.session(database=self._name, default_access_mode=access, bookmark_manager=self._bookmarks)


class OnLeader:
    """Reads the very latest, each time in a transaction of its own."""

    def __init__(self, database: Database) -> None:
        self.run = database.run_on_leader


class Once:
    def __init__(self, database: Database) -> None:
        self.run = database.run_once


@contextmanager
def _lent(text: str, parameters: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The driver keeps a statement's parameters in a cycle, where a batch of rows would wait for the collector."""
    text, maps = packed(text, parameters)
    try:
        yield text, maps
    finally:
        for each in maps.values():
            each.clear()


async def _release(session: neo4j.AsyncSession) -> None:
    try:
        await session.close()
    except (DriverError, Neo4jError, OSError):  # A lost connection has rolled its transaction back already.
        await _drop(session)
    except BaseException:
        await _drop(session)
        raise


async def _drop(session: neo4j.AsyncSession) -> None:
    """Closes it by cutting its connection. That never waits, so a cancelled task cannot be stopped halfway."""
    session.cancel()
    await session.close()


def _literal(text: str) -> LiteralString:
    return cast(Any, text)  # type: ignore[no-any-return]


def _timed(text: str, access: str) -> neo4j.Query | LiteralString:
    deadline = read_deadline.get()
    if deadline is None or access != neo4j.READ_ACCESS:
        return _literal(text)
    # A little later than the caller, who has the better words for it.
    return neo4j.Query(_literal(text), timeout=max(0, deadline - asyncio.get_running_loop().time()) + 1)


async def _row(result: neo4j.AsyncResult) -> list[Any]:
    record = await result.single()
    return [] if record is None else record.values()


async def _before_retry(error: DriverError | Neo4jError, attempt: int) -> None:
    """Waits, or raises the error. A lost connection gets one more try, since it may only have gone stale."""
    retryable = error.is_retryable() or (isinstance(error, Neo4jError) and error.code == _CONCURRENT_WRITE)
    if not retryable or attempt >= (2 if _is_outage(error) else ATTEMPTS):
        raise error
    await asyncio.sleep(0.005 * 2**attempt)


def _is_outage(error: Exception) -> bool:
    if isinstance(error, Neo4jError):
        return error.code.endswith(_AWAY)
    return isinstance(error, ServiceUnavailable | SessionExpired | neo4j.exceptions.ConnectionAcquisitionTimeoutError)


def _why_unavailable(error: DriverError | Neo4jError) -> str | None:
    """None if the fault is the statement's, and another try would fare no better."""
    code = error.code if isinstance(error, Neo4jError) else ""
    if code.endswith(_PANIC):
        return "The database could not write its files, as when its disk is full, and is out until it is restarted."
    if _is_outage(error):
        return "The database is not answering."
    if error.is_retryable():
        return f"The database cannot do this for now ({code.rpartition('.')[2] or type(error).__name__})."
    return None
