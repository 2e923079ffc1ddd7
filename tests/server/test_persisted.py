"""Automatic persisted queries. tests/clients tries them with Apollo's and urql's own code."""

import json
from hashlib import sha256

import pytest

from erstwhile.api.engine import persisted
from tests.support.typed import apply

QUERY = "{ __typename } # é"


def naming(text):
    return {"persistedQuery": {"version": 1, "sha256Hash": sha256(text.encode()).hexdigest()}}


def send(graph, **request):
    accept = {"Accept": "application/graphql-response+json"}
    return graph.http.post(f"/w/{graph.name}/graphql", json=request, headers=accept)


def test_a_hash_is_unknown_until_its_text_is_sent_and_then_only_to_that_workspace(graph, new_graph):
    missed = send(graph, extensions=naming(QUERY))
    assert (missed.status_code, missed.json()["errors"]) == (
        200,
        [{"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}],
    )
    answers = [send(graph, query=QUERY, extensions=naming(QUERY)), send(graph, extensions=naming(QUERY))]
    answers.append(graph.http.get(f"/w/{graph.name}/graphql", params={"extensions": json.dumps(naming(QUERY))}))
    assert [each.json()["data"] for each in answers] == [{"__typename": "Query"}] * 3
    assert send(new_graph(), extensions=naming(QUERY)).json() == missed.json()


def test_the_typed_endpoint_serves_them_too(graph):
    graph.commit(apply("type Desk { floor: Int }"))
    text, path = "{ desks { totalCount } }", f"/w/{graph.name}/typed/graphql"
    requests = [{"extensions": naming(text)} | more for more in ({}, {"query": text}, {})]
    answers = [graph.http.post(path, json=each).json().get("data") for each in requests]
    assert answers == [None, *[{"desks": {"totalCount": 0}}] * 2]


def test_a_mutation_is_not_run_by_get_under_its_hash(graph):
    text = "mutation { __typename }"
    assert send(graph, query=text, extensions=naming(text)).status_code == 200
    assert (
        graph.http.get(f"/w/{graph.name}/graphql", params={"extensions": json.dumps(naming(text))}).status_code == 405
    )


@pytest.mark.parametrize("extension", [naming("{ head }")["persistedQuery"], {"version": 2}, {"version": 1}, [], "x"])
def test_a_wrong_hash_is_refused_and_nothing_is_kept(graph, extension):
    assert send(graph, query=QUERY, extensions={"persistedQuery": extension}).status_code == 400
    assert "data" not in send(graph, extensions=naming("{ head }")).json()


def test_the_least_recently_used_make_room(monkeypatch):
    monkeypatch.setattr(persisted, "KEPT_CHARACTERS", 2_000)
    kept = persisted.PersistedQueries()
    first, second, third = (letter * 1_000 for letter in "abc")

    def text(of, given=None):
        return kept.text("w", naming(of)["persistedQuery"], given)

    text(first, first), text(second, second), text(first), text(third, third)
    assert (text(first), text(third)) == (first, third)
    with pytest.raises(persisted.PersistedQueryNotFound):
        text(second)
