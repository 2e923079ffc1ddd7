import asyncio
import gzip
import json
import secrets
from contextlib import asynccontextmanager

import pytest

from erstwhile.domain.errors import StoreUnavailable, UnknownWorkspace
from erstwhile.store import bulk, workspaces
from erstwhile.store.format.kinds import FACT, KINDS
from erstwhile.transfer.archive.container import VERSION
from erstwhile.transfer.archive.create import archived
from erstwhile.transfer.archive.restore import restore
from tests.support import saga
from tests.support.graph import Graph
from tests.transfer.archive.make_golden import GOLDEN, answers, unranked

PROPOSALS = "{ proposals { nodes { key status proposedAt decidedAt decisionReason edits } } }"


@pytest.fixture(scope="module")
def told(new_graph):
    graph = new_graph()
    graph.stamps = saga.tell(graph)
    graph.archive = archive_of(graph)
    return graph


@pytest.fixture
def small_pages(monkeypatch):
    monkeypatch.setattr(bulk, "_PAGE", 5)
    monkeypatch.setattr(bulk, "_PAGE_OF_LONG_ROWS", 1)


def archive_of(graph):
    return graph.http.get(f"/w/{graph.name}/archive").raise_for_status().content


def unborn(graph):
    return Graph(graph.http, f"test{secrets.token_hex(6)}")


def post(graph, archive):
    return graph.http.post(f"/w/{graph.name}/archive", content=archive)


def restored(graph, archive):
    answer = post(graph, archive)
    assert answer.status_code == 200, answer.text
    return graph


def records(archive):
    return [json.loads(line) for line in gzip.decompress(archive).splitlines()[1:-1]]


async def stored(service, name):
    """Every property of every row, read without the archive's own code.

    Search text differs by workspace, and a restore marks strays in its own way (tests/service/test_long_timelines.py).
    """
    facts = (
        "MATCH (a:ErstwhileEntity {workspace: $name})-[row]->(b) WHERE a.key > '' RETURN row, [a.key, b.key] AS place"
    )
    nodes = [
        f"MATCH (row:{label} {{workspace: $name}}) WHERE {' AND '.join(f'row.{each} IS NOT NULL' for each in columns)} "
        "RETURN row, labels(row) AS place"
        for label, columns in ((kind.label, kind.columns) for kind in KINDS if kind != FACT)
    ]
    [found] = await service.database.run(
        f"CALL () {{ {' UNION ALL '.join([facts, *nodes])} }} "
        "RETURN collect([place, row{.*, workspace: null, stray: null, search: size(row.search)}])",
        name=name,
    )
    for _, row in found:
        row["detail"] = json.loads(row.get("detail", "null"))
    return sorted(json.dumps(each, sort_keys=True) for each in found)


async def test_every_row_and_every_view_is_as_before(told, service, small_pages):
    copy = restored(unborn(told), archive_of(told))
    assert await stored(service, copy.name) == await stored(service, told.name)
    for view in [{}, {"at": "2016"}, {"asOf": "2023"}, *({"asOf": stamp} for stamp in told.stamps[1::3])]:
        assert copy.query(saga.EVERYTHING, **view) == told.query(saga.EVERYTHING, **view)
    assert copy.query(PROPOSALS) == told.query(PROPOSALS)


def test_cursors_and_receipts_survive_and_writing_goes_on(told, graph):
    restored(graph, told.archive)
    page = "query ($after: String) { facts(first: 3, after: $after) { nodes { key } pageInfo { endCursor } } }"
    cursor = told.ask(page)[1]
    assert graph.ask(page, after=cursor) == told.ask(page, after=cursor)
    assert graph.commit("bob works_at acme 2022..", **saga.RECEIPT).stamp == told.stamps[2]
    assert graph.attempt("a b c", recordedAt="2025-01-01T00:00:00Z").errors[0]["code"] == "BACKFILL_REFUSED"
    assert graph.commit("ada lives_in hull 2025..").kinds == ["ENTITY_CREATED", "ASSERTED", "SUCCESSION"]
    assert "UNMERGED" in graph.commit({"entityUnmerge": {"key": "robert"}}).kinds


def test_backfill_stays_open(graph):
    graph.commit("a knows b", recordedAt="2020-01-01T00:00:00Z")
    copy = restored(unborn(graph), archive_of(graph))
    assert copy.attempt("a knows c", recordedAt="2019-01-01T00:00:00Z").errors
    assert copy.commit("a knows c", recordedAt="2021-01-01T00:00:00Z").stamp == "2021-01-01T00:00:00.000Z"


def test_an_empty_workspace_moves_too(graph):
    copy = unborn(graph)
    assert post(copy, archive_of(graph)).json() == {"workspace": copy.name, "head": None, "records": {}}
    assert copy.commit("a knows b").stamp


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_the_golden_archive_of_each_version_restores(graph, version):
    expected = json.loads((GOLDEN / f"{version}.json").read_text())
    restored(graph, (GOLDEN / f"{version}.erstwhile.gz").read_bytes())
    assert unranked(answers(graph, expected)) == unranked(expected)


async def test_later_writes_do_not_leak_in(told, graph, service):
    restored(graph, told.archive)
    chunks = archived(service.database, graph.name, await service.workspace(graph.name).clock())
    start = await anext(chunks)
    graph.commit({"sourceRetract": {"key": "call"}}, {"entityUpsert": {"key": "ada", "name": "A"}}, idempotencyKey="k")
    graph.attempt('ada salary "lots"')
    [pending] = graph.ask("{ proposals(status: PENDING) { nodes { key } } }")
    graph.query("mutation ($key: String!) { proposalAccept(key: $key) { userErrors { code } } }", key=pending)
    assert records(start + b"".join([chunk async for chunk in chunks])) == records(told.archive)
    assert records(archive_of(graph)) != records(told.archive)


def test_a_workspace_in_use_is_not_restored_into(told, graph):
    graph.commit("a knows b")
    answer = post(graph, told.archive)
    assert (answer.status_code, graph.ask("{ facts { totalCount } }")) == (409, 1)
    assert "not empty" in answer.json()["errors"][0]["message"]


async def test_a_refused_archive_leaves_nothing(told, service):
    copy = unborn(told)
    answer = post(copy, told.archive[:-9])
    assert (answer.status_code, await stored(service, copy.name)) == (422, [])
    assert "cut short" in answer.json()["errors"][0]["message"]
    assert told.http.get(f"/w/{copy.name}/archive").status_code == 404


@pytest.mark.parametrize("is_new", [True, False])
@pytest.mark.parametrize("is_killed", [True, False])
async def test_a_restore_is_unseen_until_whole_and_undone_if_stopped(
    told, graph, service, tmp_path, monkeypatch, is_new, is_killed
):
    copy, filling, written = unborn(graph) if is_new else graph, bulk.filling, asyncio.Event()

    @asynccontextmanager
    async def stalling(*arguments):
        async with filling(*arguments) as write:
            yield write
            written.set()
            await asyncio.Event().wait()

    async def nothing(*_):
        pass

    (tmp_path / "archive").write_bytes(told.archive)
    with monkeypatch.context() as patched:
        patched.setattr(bulk, "filling", stalling)
        if is_killed:  # A process that dies lets go of its lock, and does no more.
            patched.setattr(workspaces, "clear", nothing)
        running = asyncio.create_task(restore(service.database, copy.name, tmp_path / "archive", tmp_path, 2**30))
        await asyncio.wait_for(written.wait(), 60)
        assert await stored(service, copy.name) != []
        assert copy.http.post(copy.path, json={"query": "{ rejections { totalCount } }"}).status_code == 404
        running.cancel()
        await asyncio.gather(running, return_exceptions=True)
    if is_killed:
        await service.tidy()
    assert await stored(service, copy.name) == []
    assert copy.http.get(f"/w/{copy.name}/export").status_code == (404 if is_new else 200)
    assert records(archive_of(restored(copy, told.archive))) == records(told.archive)


@pytest.mark.parametrize(
    ("mutation", "failure"),
    [('entityErase(input: {key: "ada"})', StoreUnavailable), ('workspaceDelete(name: "NAME")', UnknownWorkspace)],
)
async def test_an_archive_fails_if_the_past_changes_under_it(told, graph, service, mutation, failure):
    restored(graph, told.archive)
    chunks = archived(service.database, graph.name, await service.workspace(graph.name).clock())
    await anext(chunks)
    assert graph.ask(f"mutation {{ {mutation.replace('NAME', graph.name)} {{ userErrors {{ code }} }} }}") == []
    with pytest.raises(failure):
        _ = [chunk async for chunk in chunks]


async def test_a_workspace_moves_after_an_erasure(told, graph, service):
    restored(graph, told.archive)
    for mutation in ('entityErase(input: {key: "bob"})', 'sourceErase(input: {key: "call"})'):
        assert graph.ask(f"mutation {{ {mutation} {{ userErrors {{ code }} }} }}") == []
    archive = archive_of(graph)
    assert b"kettles" not in gzip.decompress(archive)
    assert await stored(service, restored(unborn(graph), archive).name) == await stored(service, graph.name)
