"""What a request and a workspace may take. Statements are counted or held up; nothing is timed."""

import asyncio
import secrets
from contextlib import AsyncExitStack

import httpx
import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.domain.edits import EntityUpsert
from erstwhile.fairness import connections, shares
from erstwhile.fairness.shares import Quota, Shares, give_way, mapped
from erstwhile.service.requests import CommitRequest
from erstwhile.service.wall_clock import now
from erstwhile.store import database as store
from erstwhile.store.read import log_reads
from erstwhile.store.write.clock import locked
from tests.support.engine import answer
from tests.support.streams import own_server

HEAD = {"query": "{ head }"}


async def test_a_request_and_a_workspace_run_only_so_many_statements_at_once(workspace, monkeypatch):
    running, most, attempts = 0, 0, workspace.database._attempts

    async def counted(*given, **more):
        nonlocal running, most
        running += 1
        most = max(most, running)
        try:
            return await attempts(*given, **more)
        finally:
            running -= 1

    async def ask():
        with process.admitted(workspace.name):
            fields = " ".join(f"a{n}: entities(first: {n + 1}) {{ nodes {{ key }} }}" for n in range(12))
            assert "errors" not in await answer(Caller(workspace), f"{{ {fields} }}")

    process = Shares(Quota(100, 5, 60))
    monkeypatch.setattr(workspace.database, "_attempts", counted)
    await ask()
    assert 0 < most <= shares.STATEMENTS_OF_A_REQUEST
    await asyncio.gather(*(ask() for _ in range(10)))
    assert most == 5

    async def ask_slowly():
        with process.admitted(workspace.name):
            shares.current_share.get().width = 1
            await workspace.clock()

    for company, allowed in ((workspace.name, 5), ("another", 1)):
        most = 0
        with process.admitted(company):
            await asyncio.gather(*(ask_slowly() for _ in range(10)))
        assert most == allowed


async def test_more_writers_than_the_pool_has_connections_all_finish(database, service, monkeypatch):
    for name, value in {"STATEMENTS": 1, "LOCKS": 2}.items():
        monkeypatch.setattr(connections, name, value)
    monkeypatch.setattr(store, "POOL_SIZE", 1 + 3 * 2)
    small = type(service)(store.Database(database.uri, database.user, database.password, database.database))
    try:
        many = [await small.create_workspace(f"test{secrets.token_hex(6)}") for _ in range(12)]
        outcomes = await asyncio.gather(*(each.commit(CommitRequest([EntityUpsert("ada")])) for each in many))
    finally:
        await small.database.close()
    assert all(outcome.stamp for outcome in outcomes)


async def test_a_long_loop_lets_others_run_and_is_stopped_by_its_time_limit():
    with Shares(Quota(1, 1, 1)).admitted("a"), pytest.raises(TimeoutError):
        async with asyncio.timeout(0.001):
            for _ in range(20_000_000):
                await give_way()


@pytest.mark.parametrize("count", [0, 2, 3, 4, 9, 10])
async def test_mapping_in_turns_leaves_nothing_out(count):
    assert await mapped(str, iter(range(count)), at_once=3) == list(map(str, range(count)))


async def test_a_read_of_the_past_does_not_queue_behind_one_that_waits_for_a_commit(workspace):
    past = (await workspace.commit(CommitRequest([EntityUpsert("ada")]))).stamp
    async with AsyncExitStack() as lock:
        await lock.enter_async_context(locked(workspace.database, workspace.name))
        waiting = asyncio.create_task(workspace.settled(max(now(), past + 1)))
        while not workspace._sealing.locked():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        assert (await asyncio.wait_for(workspace.settled(past), 60)).head == past
        assert not waiting.done()
    await waiting


@pytest.mark.parametrize(
    ("limit", "status"), [({"max_workspace_requests": 1}, 429), ({"max_wait_seconds": 0.01}, 503)], ids=str
)
async def test_a_workspace_past_its_share_is_refused_and_no_other(database, new_graph, monkeypatch, limit, status):
    busy, other = (f"/w/{new_graph().name}/graphql" for _ in range(2))
    loop, holding, head = asyncio.get_running_loop(), asyncio.Event(), log_reads.head

    async def endless(view):
        monkeypatch.setattr(log_reads, "head", head)
        async with view.runner._connections.for_statement():
            loop.call_soon_threadsafe(holding.set)
            await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(done.wait(), loop))
        return await head(view)

    done = asyncio.Event()
    monkeypatch.setattr(log_reads, "head", endless)
    with own_server(database, max_workspace_statements=1, **limit) as server:
        async with httpx.AsyncClient(base_url=server.base_url, timeout=120, trust_env=False) as http:
            first = asyncio.create_task(http.post(busy, json=HEAD))
            try:
                await asyncio.wait_for(holding.wait(), 60)
                refused = await http.post(busy, json=HEAD)
                others = [await http.post(other, json=HEAD), await http.get("/readyz")]
            finally:
                done.set()
            others += [await first, await http.post(busy, json=HEAD)]
    assert (refused.status_code, refused.headers["retry-after"]) == (status, "1")
    assert refused.json()["errors"][0]["extensions"]["limit"] == f"ERSTWHILE_{next(iter(limit)).upper()}"
    assert [each.status_code for each in others] == [200] * 4
