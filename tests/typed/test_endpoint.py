"""Which schema /typed/graphql serves, and how it is reached."""

import pytest

from erstwhile.api.typed import schema
from erstwhile.client import RequestError
from tests.cli.test_graph_commands import shell
from tests.support.typed import apply, refusal, typed, typed_side

ASK = {"query": "{ view { at } }"}


def test_without_a_model_it_says_how_to_make_one(graph):
    answer = graph.http.post(typed_side(graph).path, json=ASK)
    [error] = answer.json()["errors"]
    assert (answer.status_code, error["extensions"]["code"]) == (404, "NO_MODEL")
    assert "erstwhile model suggest" in error["message"]
    unknown = graph.http.post("/w/nowhere/typed/graphql", json=ASK)
    assert (unknown.status_code, unknown.json()["errors"][0]["extensions"]["code"]) == (404, "UNKNOWN_WORKSPACE")


def test_an_older_model_is_served_by_its_stamp_and_read_only(graph):
    old = graph.commit(apply("type A { b: Int }"), *typed("A", "a"), "a b 1")
    new = graph.commit(apply('type A { c: Int @fact(predicate: "b") }'))
    for version, stamp, field in ((None, new.stamp, "c"), (new.stamp, new.stamp, "c"), (old.stamp, old.stamp, "b")):
        answer = typed_side(graph, version).request(f'{{ a(key: "a") {{ {field} }} }}')
        assert (answer["data"], answer["extensions"]["model"]) == ({"a": {field: 1}}, stamp)
    write = 'mutation { aSet(input: {key: "z"}) { userErrors { code } } }'
    assert typed_side(graph, old.stamp).ask(write) == ["FORBIDDEN"]
    assert typed_side(graph, new.stamp).ask(write) == []
    assert refusal(typed_side(graph, new.before), ASK["query"])[0] == "NO_MODEL"
    assert graph.http.post(typed_side(graph, "latest").path, json=ASK).status_code == 400


def test_a_workspace_made_anew_does_not_get_the_schema_of_the_old(graph):
    for name in ("A", "B"):
        graph.commit(apply(f"type {name}"), recordedAt="2020-01-01T00:00:00Z")
        assert typed_side(graph).ask(f"{{ {name.lower()}s {{ totalCount }} }}") == 0
        for action in ("Delete", "Create"):
            made = f"mutation ($name: String!) {{ workspace{action}(name: $name) {{ name }} }}"
            graph.http.post("/graphql", json={"query": made, "variables": {"name": graph.name}}).raise_for_status()


async def test_only_the_schemas_used_last_are_kept(graph, service, monkeypatch):
    schemas, workspace = schema.Schemas(), service.workspace(graph.name)
    graph.commit(apply("type A"))
    first, version = await schemas.of(workspace, None), (await workspace.clock()).head
    assert await schemas.of(workspace, version) is first
    monkeypatch.setattr(schema, "CACHED_FIELDS", 1)
    graph.commit(apply("type B"))
    assert await schemas.of(workspace, None) is not first
    assert await schemas.of(workspace, version) is not first


def test_it_is_asked_by_get_by_events_and_from_graphiql(graph):
    graph.commit(apply("type A"))
    path = typed_side(graph).path
    assert graph.http.get(path, params=ASK).json()["data"]["view"]["at"]
    assert '"model"' in graph.http.post(path, json=ASK, headers={"Accept": "text/event-stream"}).text
    assert "GraphiQL" in graph.http.get(path, headers={"Accept": "text/html"}).text


def test_the_client_and_the_commands_ask_it(blank):
    with pytest.raises(RequestError, match="no model yet"):
        blank.typed("{ view { at } }")
    first = blank.apply_model("type Boat { length: Int }").commit.recorded_at
    blank.typed(
        "mutation ($boat: BoatInput!) { boatSet(input: [$boat]) { recordedAt } }", {"boat": {"key": "b", "length": 9}}
    )
    blank.apply_model("type Boat")
    assert blank.typed('{ boat(key: "b") { length } }', model=first) == {"boat": {"length": 9}}
    assert '"totalCount": 1' in shell(blank)("query --typed '{ boats { totalCount } }' --at 2020").stdout
    assert "input BoatOrder @oneOf {" in shell(blank)("model print --generated").stdout
