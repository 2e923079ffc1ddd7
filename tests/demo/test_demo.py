import logging
from concurrent.futures import ThreadPoolExecutor

import pytest

from erstwhile.demo import FIRST_QUERY, STAMPS, Loaded, load_demo
from erstwhile.demo.loading import load_through
from erstwhile.demo.story import ARRIVALS, ENTITIES
from erstwhile.domain.edits import EntityUpsert
from erstwhile.domain.time import parse_instant
from erstwhile.runtime.listening import listen
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.demo import ensure_demo
from erstwhile.server.hosting.serving import serving_in_background
from erstwhile.service.requests import CommitRequest
from tests.support.graph import plain
from tests.support.workspaces import new_workspace

SIZE = "{ head changes { totalCount } facts { totalCount } rejections { totalCount } }"


@pytest.fixture(scope="module")
def demo(server):
    with new_workspace(server) as client:
        assert load_demo(client) is Loaded.NOW
        yield client


def interrupt(client, after_commits):
    left = after_commits

    def execute(query, variables):
        nonlocal left
        if "mutation" in query and (left := left - 1) < 0:
            raise KeyboardInterrupt
        return client.execute(query, variables)

    with pytest.raises(KeyboardInterrupt):
        load_through(execute)


def test_the_first_query_asks_the_headline_question_both_ways(demo):
    aurora = demo.execute(FIRST_QUERY)["entity"]
    assert aurora["ledBy"]["nodes"] == [{"name": "Tomás Okafor"}]
    assert aurora["weThought"]["nodes"] == [{"name": "Mara Lindqvist"}]
    assert parse_instant(STAMPS["memo"]) - parse_instant(STAMPS["first-load"]) == 40_000


def test_its_model_asks_it_too_and_finds_its_one_conflict(demo):
    found = demo.typed("""{
      project(key: "aurora", at: "2024-08") { leader { name } weThought: leader(asOf: "2024-09-02T09:00:00Z") { name } }
      projects(where: {issue: CONFLICT}) { nodes { key } }
      people(where: {issue: MISFIT}) { totalCount } companies(where: {issue: MISFIT}) { totalCount }
    }""")
    assert plain(found) == (("Tomás Okafor", "Mara Lindqvist"), ["driftwood"], 0, 0)


def test_each_arrival_is_recorded_at_its_published_stamp(demo):
    heads = " ".join(f'h{n}: head(asOf: "{stamp}")' for n, stamp in enumerate(STAMPS.values()))
    assert list(demo.execute(f"{{ {heads} }}").values()) == list(STAMPS.values())


def test_there_is_one_of_each_thing_to_review(demo):
    found = demo.execute(
        "{ conflicts { nodes { entity { key } } } suggestions { predicate } rejections { nodes { input } } }"
    )
    assert found["conflicts"]["nodes"] == [{"entity": {"key": "driftwood"}}]
    assert found["suggestions"] == [{"predicate": "audited_by"}]
    assert [each["input"]["value"] for each in found["rejections"]["nodes"]] == ["about 400k"]


def test_it_says_that_it_is_fictional(demo):
    assert "fictional" in demo.execute('{ entity(key: "tern") { value(predicate: "description") } }')["entity"]["value"]
    assert "fictional" in demo.source("company-history").text


def test_the_cast_is_all_there_less_the_one_that_was_merged(demo):
    assert {entity.key for entity in demo.entities()} == ENTITIES.keys() - {"t-okafor"}


def test_no_document_arrives_before_it_was_written():
    written = [
        (edit["sourceUpsert"]["occurredAt"], arrival.stamp)
        for arrival in ARRIVALS
        for edit in arrival.edits
        if "sourceUpsert" in edit
    ]
    assert written
    assert all(parse_instant(occurred) < parse_instant(arrived) for occurred, arrived in written)


def test_loading_again_writes_nothing(demo):
    before = demo.execute(SIZE)
    assert load_demo(demo) is Loaded.ALREADY
    assert demo.execute(SIZE) == before


def test_an_interrupted_load_is_finished_and_then_takes_the_users_edits(blank, demo):
    interrupt(blank, after_commits=7)  # Between the two corrections.
    assert load_demo(blank) is Loaded.NOW
    assert blank.execute(SIZE) == demo.execute(SIZE)
    blank.retract_source("company-history")
    edited = blank.execute(SIZE)
    assert load_demo(blank) is Loaded.ALREADY
    assert blank.execute(SIZE) == edited


def test_two_loaders_at_once_load_it_once(blank, demo):
    with ThreadPoolExecutor(2) as pool:
        assert Loaded.LEFT_ALONE not in list(pool.map(load_demo, [blank, blank]))
    assert blank.execute(SIZE) == demo.execute(SIZE)


@pytest.mark.parametrize("recorded_at", [None, "2020-01-01T00:00:00Z", STAMPS["first-load"]])
def test_a_workspace_with_data_of_its_own_is_left_alone(blank, recorded_at):
    blank.upsert_entity("mine", recorded_at=recorded_at)
    before = blank.execute(SIZE)
    assert load_demo(blank) is Loaded.LEFT_ALONE
    assert blank.execute(SIZE) == before


def test_a_write_during_the_load_stops_it(blank):
    def execute(query, variables):
        if variables.get("recordedAt") == STAMPS["memo"]:
            blank.upsert_entity("mine")
        return blank.execute(query, variables)

    assert load_through(execute) is Loaded.LEFT_ALONE
    assert blank.source("handover-memo") is None


def test_a_server_told_to_loads_it_before_it_answers(blank, database, monkeypatch):
    monkeypatch.setattr("erstwhile.server.app.DEFAULT_WORKSPACE", blank.workspace)  # Other tests share the real one.
    app = create_app(Settings(demo=True), database)
    with listen("127.0.0.1", 0) as listener, serving_in_background(app, listener):
        assert app.state.has_demo
        assert blank.execute("{ head }")["head"] == STAMPS["summer"]


async def test_the_server_says_why_it_did_not_load_it(workspace, caplog):
    await workspace.commit(CommitRequest([EntityUpsert("mine")]))
    with caplog.at_level(logging.WARNING):
        assert not await ensure_demo(workspace)
    assert "holds data of your own" in caplog.text
