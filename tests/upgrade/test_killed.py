"""A real upgrade is cut off twice, by the death of its server and of Neo4j, and still comes out whole."""

import asyncio

import pytest

from bench.fault_rig import PATIENCE, Database
from tests.upgrade import dumps, releases
from tests.upgrade.make_golden import ADMIN
from tests.upgrade.test_golden import assert_as_released

# It says how far it has got after every ten rows, and at the given words it waits for a line of input.
PAUSING = """
from erstwhile.server import app
from erstwhile.store import bulk
from erstwhile.store.migrations import run
bulk._PAGE, run.TELL_EVERY_SECONDS = 10, 0
def say(message):
    print(message)
    if %r in message:
        input()
app.say = say
"""


@pytest.fixture
def wait():
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # It leaves the other tests' loop in place.
        yield runner.run


@pytest.fixture
def neo4j(tmp_path, wait):
    database = Database(tmp_path)
    try:
        wait(database.start())
        yield database
    finally:
        wait(database.end())


def test_an_upgrade_outlives_its_server_and_its_database(golden, neo4j, wait):
    dumps.load(neo4j.address, golden.read("store"))

    with releases.start(releases.ROOT, neo4j.address, PAUSING % "values for typed queries: ") as server:
        try:
            releases.read_until(server, "values for typed queries: ")
        finally:
            server.kill()

    with releases.start(releases.ROOT, neo4j.address, PAUSING % "words of facts: ") as server:
        try:
            printed = releases.read_until(server, "words of facts: ")
            wait(neo4j.end())
            last_words = server.communicate("\n", timeout=120)[0]
        finally:
            server.kill()
    assert "values for typed queries, from where it stopped" in printed and "running at" not in printed + last_words
    assert server.returncode == 1 and "Traceback" not in last_words, last_words
    assert "not answering" in last_words

    wait(neo4j.start())
    with releases.serving(releases.ROOT, neo4j.address, ADMIN, max_query_seconds=PATIENCE) as http:
        assert_as_released(golden, http)
    with dumps.cypher_on(neo4j.address) as run:
        assert run("MATCH (m:ErstwhileMigration) WHERE m.progress IS NOT NULL RETURN m.name") == []
