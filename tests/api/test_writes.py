"""Refusals, retries, dry runs, backfill and workspaces."""

import pytest

from tests.support.graph import fact

STATE = "{ head entities { totalCount } facts { totalCount } changes { totalCount } }"


@pytest.fixture(scope="module")
def settled(new_graph):
    """Only ever refused."""
    graph = new_graph()
    keys = graph.commit("ada job acme 2010..2012", "ada job zeta 2015..", "ada job beta 2016..").keys
    return graph, keys


@pytest.mark.parametrize(
    ("name", "given", "code", "field"),
    [
        ("factAssert", {"subject": "ada", "predicate": "p", "object": "nobody"}, "NOT_FOUND", "object"),
        ("factAssert", {"subject": "ada", "predicate": "p", "value": 1, "source": "none"}, "NOT_FOUND", "source"),
        ("factAssert", {"subject": "ada", "predicate": "p"}, "INVALID_INPUT", "object"),
        ("factAssert", {"subject": "ada", "predicate": "p", "object": "acme", "value": 1}, "INVALID_INPUT", "value"),
        ("factAssert", {"subject": "ada", "predicate": " ", "value": 1}, "INVALID_INPUT", "predicate"),
        ("factAssert", {"subject": "a" * 513, "predicate": "p", "value": 1}, "TOO_LARGE", "subject"),
        (
            "factAssert",
            {"subject": "ada", "predicate": "p", "value": 1, "confidence": 2},
            "INVALID_INPUT",
            "confidence",
        ),
        (
            "factAssert",
            {"subject": "ada", "predicate": "p", "value": 1, "qualifiers": [1]},
            "INVALID_INPUT",
            "qualifiers",
        ),
        (
            "factAssert",
            {"subject": "ada", "predicate": "p", "value": 1, "validFrom": "any"},
            "INVALID_INPUT",
            "validFrom",
        ),
        ("factAssert", fact("ada p 1 1990-05..1990-04")["factAssert"], "INVALID_INTERVAL", "validUntil"),
        ("factEnd", {"key": 0, "validUntil": "2013"}, "INVALID_INPUT", "validUntil"),
        ("factEnd", {"key": 1}, "INVALID_INPUT", "validUntil"),
        ("factEnd", {"key": 1, "validUntil": "2014"}, "INVALID_INTERVAL", "validUntil"),
        ("factEnd", {"subject": "ada", "predicate": "job", "validUntil": "2020"}, "INVALID_INPUT", "object"),
        (
            "factEnd",
            {"subject": "ada", "predicate": "job", "object": "acme", "endUnknown": True},
            "NOT_FOUND",
            "subject",
        ),
        ("factCorrect", {"key": 0, "validFrom": "2013"}, "INVALID_INTERVAL", "validFrom"),
        ("factCorrect", {"key": 0, "object": None}, "INVALID_INPUT", "object"),
        ("factRetract", {"key": "none"}, "NOT_FOUND", "key"),
        ("factRetract", {"key": 1, "ifRecordedAt": "2020-01-01T00:00:00Z"}, "STALE", "ifRecordedAt"),
        ("entityUpsert", {"key": "ada", "nameFrom": "2020"}, "INVALID_INPUT", "nameFrom"),
        ("entityMerge", {"key": "ada", "into": "ada"}, "INVALID_INPUT", "into"),
        ("entityUnmerge", {"key": "ada"}, "INVALID_INPUT", "key"),
        ("sourceRetract", {"key": "none"}, "NOT_FOUND", "key"),
        ("sourceReplace", {"key": "none", "facts": []}, "NOT_FOUND", "key"),
        ("predicateDeclare", {"key": "job", "valueType": "NUMBER"}, "INVALID_VALUE", "valueType"),
    ],
)
def test_one_bad_edit_refuses_all_and_names_its_field(settled, name, given, code, field):
    graph, keys = settled
    given = given | {"key": keys[given["key"]]} if isinstance(given.get("key"), int) else given
    before = graph.ask(STATE)
    written = graph.attempt({"entityUpsert": {"key": "new"}}, {name: given}, createMissing=False)
    assert [(each["code"], each["field"]) for each in written.errors] == [(code, ["edits", "1", name, field])]
    assert (written.stamp, graph.ask(STATE)) == (None, before)


def test_a_one_edit_mutation_names_its_input(graph):
    mutation = 'mutation { factAssert(input: {subject: "a", predicate: "p", value: 1}) { userErrors { field } } }'
    assert graph.ask(mutation) == [["input", "subject"]]


def test_an_ill_typed_value_is_kept_and_skip_applies_the_rest(graph):
    declared = graph.commit({"predicateDeclare": {"key": "pay", "valueType": "NUMBER"}})
    assert graph.attempt('ada pay "28000 CNY"').stamp is None
    [kept] = graph.query("{ rejections { nodes { code input } } }")["rejections"]["nodes"]
    assert graph.ask("{ head }") == declared.stamp
    assert kept == {"code": "INVALID_VALUE", "input": {"subject": "ada", "predicate": "pay", "value": "28000 CNY"}}
    skipped = graph.attempt("ada pay 1", 'ada pay "lots"', "ada pay 2 2022..2020", onInvalid="SKIP")
    assert ([each["code"] for each in skipped.errors], len(skipped.keys)) == (["INVALID_VALUE", "INVALID_INTERVAL"], 1)
    assert graph.ask("{ rejections { totalCount } }") == 3


def test_a_dry_run_can_be_read_to_any_depth_and_stores_nothing(graph):
    graph.commit(
        {"predicateDeclare": {"key": "pay", "functional": True}}, "ada pay 1 2020..", recordedAt="2021-01-01T00:00:00Z"
    )
    before = graph.ask(STATE)
    call = """factAssert(input: {subject: "ada", predicate: "pay", value: 2, validFrom: "2022"},
      dryRun: true, idempotencyKey: "k")"""
    reading = '{ facts { real: value(asOf: "now") subject { facts { nodes { validUntil } } } } }'
    assert graph.ask(f"mutation {{ a: {call} {reading} b: {call} {reading} }}") == ([(None, ["2022", None])],) * 2
    assert graph.ask(STATE) == before
    assert graph.commit("ada age 3", idempotencyKey="k", recordedAt="2021-01-02T00:00:00Z").stamp


def test_a_retry_gets_the_first_answer_as_it_then_stood(graph):
    first = graph.commit("ada pay 1", idempotencyKey="k")
    idle = graph.commit("ada pay 1", idempotencyKey="idle")
    graph.commit({"factRetract": {"key": first.key}})
    assert graph.commit("ada pay 1.0", idempotencyKey="k") == first
    assert graph.commit("ada pay 1", idempotencyKey="idle") == idle
    assert idle.stamp is None
    assert graph.attempt("ada pay 2", idempotencyKey="k").errors[0]["code"] == "IDEMPOTENCY_MISMATCH"
    assert graph.ask("{ facts { totalCount } }") == 0


def test_a_derived_version_makes_an_edit_stale(graph):
    read = graph.commit({"predicateDeclare": {"key": "pay", "functional": True}}, "ada pay 1 2020..")
    succeeded = graph.commit("ada pay 2 2022..")
    retraction = {"key": read.key, "ifRecordedAt": read.stamp}
    assert graph.attempt({"factRetract": retraction}).errors[0]["code"] == "STALE"
    assert graph.commit({"factRetract": retraction | {"ifRecordedAt": succeeded.stamp}}).kinds == ["RETRACTED"]


def test_backfill_goes_only_forwards_and_only_first(graph):
    def backfill(key, stamp):
        return [each["code"] for each in graph.attempt({"entityUpsert": {"key": key}}, recordedAt=stamp).errors]

    assert backfill("a", "2020-01-01T00:00:00Z") == []
    assert backfill("b", "2020-01-01T00:00:00Z") == backfill("b", "2999-01-01T00:00:00Z") == ["BACKFILL_REFUSED"]
    assert graph.ask('{ head(asOf: "2024") }') == "2020-01-01T00:00:00.000Z"
    assert backfill("b", "2020-01-01T00:00:00.001Z") == []
    graph.commit("a knows b")
    assert backfill("c", "2021-01-01T00:00:00Z") == ["BACKFILL_REFUSED"]


def test_a_workspace_name_is_checked(graph):
    mutation = "mutation ($name: String!) { workspaceCreate(name: $name) { name userErrors { code } } }"
    assert graph.ask(mutation, name=graph.name) == (None, ["ALREADY_EXISTS"])
    assert graph.ask(mutation, name="a/b") == (None, ["INVALID_INPUT"])
    assert graph.http.post("/w/nowhere/graphql", json={"query": "{ head }"}).status_code == 404
