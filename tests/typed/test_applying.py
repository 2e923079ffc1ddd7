"""Applying a model: its declarations, its place in the log, and what keeps it."""

import pytest

from tests.support.typed import apply

STAFF = """type Person {
  title: String
  born: WorldTime @timeless
  skills: [String!]! @fact(predicate: "skill")
  desk: Desk
}
type Desk { user: Person @inverse(of: "desk") }"""
DECLARED = "{ predicates { key functional inverseFunctional timeless valueType } }"


def test_a_model_declares_its_predicates_in_one_commit(graph):
    graph.commit('ada title "Clerk" 2020..', 'ada title "Boss" 2022..')
    rehearsed = graph.commit(apply(STAFF), dryRun=True)
    assert rehearsed.kinds == ["MODEL_APPLIED", "PREDICATE_DECLARED", "SUCCESSION", *["PREDICATE_DECLARED"] * 3]
    assert graph.ask(DECLARED) == [("title", False, False, False, None)]
    assert graph.commit(apply(STAFF)).kinds == rehearsed.kinds
    assert graph.ask(DECLARED) == [
        ("born", True, False, True, "DATE"),
        ("desk", True, True, False, "ENTITY"),
        ("skill", False, False, False, "STRING"),
        ("title", True, False, False, "STRING"),
    ]
    assert graph.commit(apply(STAFF)).stamp is None


def test_a_model_never_withdraws_a_declaration(graph):
    graph.commit(apply("type A { b: Int @timeless c: Int }"))
    assert graph.commit(apply("type A { b: [Int] }")).kinds == ["MODEL_APPLIED"]
    assert graph.ask(DECLARED) == [("b", True, False, True, "NUMBER"), ("c", True, False, False, "NUMBER")]


@pytest.mark.parametrize("on_invalid", ["REFUSE", "SKIP"])
def test_a_model_that_the_facts_do_not_fit_changes_nothing(graph, on_invalid):
    key = graph.commit("ada skill 5").key
    refused = graph.attempt(apply(STAFF), onInvalid=on_invalid)
    [error] = refused.errors
    assert (refused.stamp, error["code"], error["field"][2:]) == (None, "INVALID_VALUE", ["modelApply", "sdl"])
    assert error["message"].startswith("Line 4: Person.skills does not fit.")
    assert key in error["message"]


@pytest.mark.parametrize(
    "change", [{"functional": False}, {"inverseFunctional": None}, {"valueType": "JSON"}, {"valueType": None}]
)
def test_a_declaration_cannot_contradict_the_model(graph, change):
    edit = {"predicateDeclare": {"key": "desk", **change}}
    assert "needs" in graph.attempt(apply(STAFF), edit).errors[0]["message"]
    graph.commit(apply(STAFF), {"predicateDeclare": {"key": "desk", "onePerPair": True}})
    assert 'needs "desk" to stay declared' in graph.attempt(edit).errors[0]["message"]
    assert graph.commit(apply("type Person"), edit).kinds == ["MODEL_APPLIED", "PREDICATE_DECLARED"]


def test_a_model_cannot_be_proposed(graph):
    document = 'mutation { modelApply(input: {sdl: "type A"}, propose: true) { userErrors { code field } } }'
    assert graph.ask(document) == [("INVALID_INPUT", ["propose"])]


def test_each_version_of_the_model_can_be_read_back(graph):
    first, second = graph.commit(apply("type A")), graph.commit(apply(STAFF))
    read = "query ($asOf: RecordTime) { model(asOf: $asOf) { sdl recordedAt } }"
    assert graph.ask(read, asOf=first.before) is None
    assert graph.ask(read, asOf=second.before) == ("type A", first.stamp)
    assert graph.ask(read) == (STAFF, second.stamp)


def test_models_outlive_an_erasure_and_an_archive(graph, new_graph):
    first = graph.commit(apply("type A"), 'ada title "Clerk" 2020..')
    graph.commit(apply("type B"), apply(STAFF))
    assert graph.ask('mutation { entityErase(input: {key: "ada"}) { userErrors { code } } }') == []
    copy = new_graph()
    archive = graph.http.get(f"/w/{graph.name}/archive").content
    graph.http.post(f"/w/{copy.name}/archive", content=archive).raise_for_status()
    read = "query ($asOf: RecordTime) { was: model(asOf: $asOf) { sdl } model { sdl } }"
    for each in (graph, copy):
        assert each.ask(read, asOf=first.stamp) == ("type A", STAFF)
        assert '"problems":0' in each.http.get(f"/w/{each.name}/check").text
