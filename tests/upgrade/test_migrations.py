"""An upgrade can be stopped at any moment, and no older server writes after it has begun."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from erstwhile.store.format import FORMAT_VERSION
from tests.support.graph import Graph, fact
from tests.support.typed import apply, typed_side
from tests.upgrade import dumps, releases
from tests.upgrade.make_golden import ADMIN, WORKSPACE
from tests.upgrade.test_golden import assert_as_released, assert_sound

# One more step, which counts its visits to each change. If it is told to, it hangs in its third page.
COUNTING = """
import asyncio, itertools
from erstwhile.store import bulk
from erstwhile.store.format.kinds import CHANGE
from erstwhile.store.migrations import run, steps, work
bulk._PAGE, run.TELL_EVERY_SECONDS, pages = 10, 0, itertools.count(1)
async def visit(database, workspace, page):
    await database.run_on_leader("UNWIND $ids AS id CREATE (:Visit {id: id})", ids=[row["id"] for row in page])
    if %s and next(pages) == 3:
        print("hanging")
        await asyncio.Event().wait()
run.STEPS = (*steps.STEPS, steps.Step("visit", "visiting", work.each_page(CHANGE, visit)))
"""
# Hangs among the values, when some pages of them have their terms.
AMONG_THE_TERMS = """
import itertools, time
from erstwhile.store import bulk
from erstwhile.store.format import terms
bulk._PAGE, of_value, values = 5, terms.of_value, itertools.count(1)
def hanging(value):
    if next(values) == 10:
        print("hanging")
        time.sleep(600)
    return of_value(value)
terms.of_value = hanging
"""
WRITES = (
    (
        "mutation ($edits: [Edit!]!) { commit(edits: $edits, createMissing: true) { __typename } }",
        {"edits": [fact("x y z")]},
    ),
    ('mutation { workspaceCreate(name: "late") { name } }', {}),
    (f'mutation {{ workspaceCreate(name: "{WORKSPACE}") {{ name }} }}', {}),
    (f'mutation {{ workspaceDelete(name: "{WORKSPACE}") {{ __typename }} }}', {}),
    ('mutation { entityErase(input: {key: "ada"}) { __typename } }', {}),
    ('mutation { tokenCreate(input: {name: "late", role: ADMIN, allWorkspaces: true}) { secret } }', {}),
    ("mutation ($key: String!) { tokenRevoke(key: $key) { __typename } }", None),
)


def try_every_write(golden, http):
    [token] = (row["key"] for _, row, *_ in golden.read("store") if isinstance(row, dict) and "digest" in row)
    graph = Graph(http, WORKSPACE)
    answers = [
        graph.request(query, **({"key": token} if variables is None else variables)) for query, variables in WRITES
    ]
    http.post("/w/restored/archive", content=(golden.folder / "archive.erstwhile.gz").read_bytes())
    return answers


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM] if hasattr(signal, "SIGKILL") else [signal.SIGTERM])
def test_a_stopped_upgrade_goes_on_from_its_last_page(golden, released_store, stop):
    with releases.start(releases.ROOT, released_store, COUNTING % True) as process:
        printed = releases.read_until(process, "hanging")
        process.send_signal(stop)
        assert "Traceback" not in process.communicate(timeout=60)[0]
    assert f"Upgrading the store to format {FORMAT_VERSION}" in printed and printed.count("  visiting: ") == 2

    with releases.serving(releases.ROOT, released_store, ADMIN, COUNTING % False) as http:
        with dumps.cypher_on(released_store) as run:
            visits = run("MATCH (c:ErstwhileChange) RETURN COUNT { (:Visit {id: c.id}) } ORDER BY c.id")
        assert visits == [[1]] * 20 + [[2]] * 10 + [[1]] * (len(visits) - 30)
        assert_as_released(golden, http)


def test_typed_queries_find_the_values_and_names_of_an_upgrade_that_was_killed(golden, released_store):
    with releases.start(releases.ROOT, released_store, AMONG_THE_TERMS) as process:
        releases.read_until(process, "hanging")
        process.kill()
    with dumps.cypher_on(released_store) as run:
        progress = run("MATCH ()-[f:ERSTWHILE_FACT]->() WHERE f.value IS NOT NULL RETURN DISTINCT f.term IS NULL")
    assert sorted(progress) == [[False], [True]]

    with releases.serving(releases.ROOT, released_store, ADMIN) as http:
        assert_sound(http, WORKSPACE)
        graph = Graph(http, WORKSPACE)
        graph.commit(apply("type Person { salary: Decimal born: WorldTime @timeless }"))
        found = """query ($asOf: RecordTime, $name: String) {
          persons(at: "2021", asOf: $asOf, where: {name: {contains: $name}, born: {lt: "1816"}, salary: {gt: "0"}}) {
            aggregate { count sum { salary } } } }"""
        assert typed_side(graph).ask(found, name="LOVELACE") == [(1, "31000")]
        assert typed_side(graph).ask(found, name="byron", asOf="2025-01-01T00:00:18Z") == [(1, "28000.5")]


def test_two_servers_upgrade_at_once_and_each_step_is_taken_once(released_store):
    processes = [releases.start(releases.ROOT, released_store, COUNTING % False) for _ in range(2)]
    for process in processes:
        with process:
            try:
                releases.read_until(process, "running at")
            finally:
                process.kill()
    with dumps.cypher_on(released_store) as run:
        assert run("MATCH (c:ErstwhileChange) RETURN DISTINCT COUNT { (:Visit {id: c.id}) }") == [[1]]


def test_a_released_server_loses_nothing_to_an_upgrade_and_writes_nothing_after_it(
    golden, released_store, released_code
):
    with releases.serving(released_code, released_store, ADMIN) as old, ThreadPoolExecutor() as pool:

        def write_until_refused():
            graph, (query, _), number = Graph(old, "default"), WRITES[0], 0
            while number < 5_000 and "errors" not in graph.request(query, edits=[fact(f"n is {number}")]):
                number += 1
            return number

        acknowledged = pool.submit(write_until_refused)
        with releases.serving(releases.ROOT, released_store, ADMIN) as new:
            assert 0 < acknowledged.result() == Graph(new, "default").ask("{ facts { totalCount } }")
            assert_sound(new, "default")
        before = dumps.dump(released_store)
        try_every_write(golden, old)
        assert dumps.dump(released_store) == before

    with releases.start(released_code, released_store) as process:
        assert "newer Erstwhile" in process.communicate(timeout=120)[0] and process.returncode == 1


def test_today_s_server_neither_writes_to_a_newer_store_nor_starts_on_it(golden, released_store, upgraded):
    with dumps.cypher_on(released_store) as run:
        run("MATCH (s:ErstwhileSchema) SET s.version = s.version + 1")
    before = dumps.dump(released_store)
    for answer in try_every_write(golden, upgraded):
        assert "A newer Erstwhile has upgraded the database" in answer["errors"][0]["message"]
    with releases.start(releases.ROOT, released_store) as process:
        assert "newer Erstwhile" in process.communicate(timeout=120)[0] and process.returncode == 1
    assert dumps.dump(released_store) == before
