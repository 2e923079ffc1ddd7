"""A key finds its entity whether its accent is one character with its letter, or comes after it."""

import pytest

from erstwhile.service.write import keys
from tests.support.graph import row

WHOLE, APART = "ren\u00e9e", "rene\u0301e"
KEYS = "{ entities { nodes { key } } }"


def test_no_write_makes_a_twin(graph):
    graph.commit({"entityUpsert": {"key": APART, "name": "R"}}, f"{APART} knows bo 2020..", f"bo likes {APART} 2020..")
    key = graph.commit("bo pays cy 2020..").key
    graph.commit(
        {"factEnd": {"subject": APART, "predicate": "knows", "validUntil": "2021"}},
        {"factCorrect": {"key": key, "object": APART}},
        {"sourceReplace": {"key": "hr", "facts": [row(f"{APART} team 1")], "missing": "END"}},
        {"entityMerge": {"key": APART, "into": "cy"}},
        {"entityUnmerge": {"key": APART}},
        {"entityMerge": {"key": "cy", "into": APART}},
    )
    assert graph.ask(KEYS) == ["bo", WHOLE]
    assert (
        graph.ask("query ($key: String!) { entity(key: $key) { facts(direction: BOTH) { totalCount } } }", key=WHOLE)
        == 4
    )


@pytest.mark.parametrize(
    "field",
    [
        "entity(key: $key) { key facts { nodes { object { key } } } }",
        "entities(keys: [$key]) { nodes { key } }",
        "facts(subject: $key) { nodes { key } }",
        "facts(object: $key) { totalCount }",
        "changes(entity: $key) { totalCount }",
        'diff(from: {at: "2000"}, at: "2021", entity: $key) { nodes { reason } }',
        'paths(from: $key, to: "bo") { nodes { entities { key } } }',
        "neighborhood(key: $key) { entities { key } }",
    ],
)
def test_either_form_is_read_alike(graph, field):
    graph.commit(f"{WHOLE} knows bo 2020..", f"bo likes {WHOLE} 2020..")
    whole, apart, nobody = (graph.ask(f"query ($key: String!) {{ {field} }}", key=key) for key in (WHOLE, APART, "x"))
    assert whole == apart != nobody


def test_either_form_is_erased(graph):
    graph.commit(f"{WHOLE} knows bo")
    erase = "mutation ($key: String!) { entityErase(input: {key: $key}) { userErrors { code } } }"
    assert (graph.ask(erase, key=APART), graph.ask(KEYS)) == ([], ["bo"])


def test_a_key_that_is_stored_apart_is_still_its_own(graph, monkeypatch):
    with monkeypatch.context() as as_the_first_release_did:
        as_the_first_release_did.setattr(keys, "composed", str)
        graph.commit(f"{APART} age 1", f"{WHOLE} age 2")
    graph.commit(f"{APART} size 3")
    query = "query ($key: String!) { entity(key: $key) { facts { nodes { value } } } }"
    assert (graph.ask(query, key=APART), graph.ask(query, key=WHOLE)) == ([1, 3], [2])
