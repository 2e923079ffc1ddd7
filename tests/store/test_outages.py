"""A task that is cancelled, and a database that goes silent."""

import asyncio
import gc
from urllib.parse import urlsplit

import pytest
from neo4j.exceptions import Neo4jError

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.service import keyring
from erstwhile.store.database import Database
from erstwhile.store.write.clock import locked


async def test_a_transaction_that_is_cancelled_at_any_point_leaves_no_session_and_no_lock(workspace, monkeypatch):
    sessions, opened = [], Database._session

    def noted(database, access):
        sessions.append(opened(database, access))
        return sessions[-1]

    async def hold():
        async with locked(workspace.database, workspace.name):
            await workspace.clock()

    monkeypatch.setattr(workspace.database, "_session", lambda access: noted(workspace.database, access))
    for delay in range(25):
        await hold()  # So that the pool has connections: cancelled as it connects, the driver leaves its socket to gc.
        task = asyncio.create_task(hold())
        await asyncio.sleep(delay**2 / 20_000)
        while task.cancel():  # noqa: ASYNC110 (again at every step, as anyio does)
            await asyncio.sleep(0)
    assert sessions
    assert all(session.closed() for session in sessions)
    await asyncio.wait_for(hold(), 60)
    gc.collect()


async def test_nobody_queues_behind_a_silent_database_and_all_is_well_when_it_speaks_again(
    database, service, monkeypatch
):
    target, speaking, relays = urlsplit(database.uri), asyncio.Event(), []

    async def copy(reader, writer):
        try:
            while data := await reader.read(65536):
                await speaking.wait()
                writer.write(data)
        finally:
            writer.close()

    async def relay(reader, writer):
        relays.append(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection(target.hostname, target.port)
        await asyncio.gather(copy(reader, far_writer), copy(far_reader, writer), return_exceptions=True)

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as between:
        uri = f"bolt://127.0.0.1:{between.sockets[0].getsockname()[1]}"
        connection = Database(uri, database.user, database.password, database.database)
        try:
            speaking.set()
            await (keys := keyring.Keyring(connection)).refresh()
            speaking.clear()
            monkeypatch.setattr(keyring, "SILENCE_SECONDS", 0.2)
            for _ in range(2):
                with pytest.raises(StoreUnavailable):
                    await keys.refresh(max_age=1e-9)
            speaking.set()
            monkeypatch.undo()
            await keys.refresh(max_age=1e-9)
        finally:
            speaking.set()
            await connection.close()
            await asyncio.gather(*relays)


@pytest.mark.parametrize(
    "code",
    [
        *("Neo.TransientError.Cluster.LeaderSwitch", "Neo.TransientError.Transaction.BookmarkTimeout"),
        *("Neo.TransientError.Transaction.LeaseExpired", "Neo.TransientError.General.MemoryPoolOutOfMemoryError"),
        *("Neo.DatabaseError.Transaction.TransactionLogError", "Neo.DatabaseError.Transaction.TransactionStartFailed"),
    ],
)
def test_what_may_pass_is_an_outage_and_not_our_error(service, code):
    with pytest.raises(StoreUnavailable), service.database.outages():
        raise Neo4jError._hydrate_neo4j(code=code, message="As the server would send it.")


async def test_a_wrong_statement_is_no_outage(service):
    with pytest.raises(Neo4jError, match="SyntaxError"):
        await service.database.run("RETURN RETURN RETURN")
