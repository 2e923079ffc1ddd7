"""The `…Set` mutations."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.graph import fact
from tests.support.typed import apply, typed, typed_side

MODEL = """type Person {
  salary: Int, pay: Decimal, born: WorldTime @timeless, skills: [String], team: Team, pals: [Person]
}
type Team"""
SET = """mutation ($input: [PersonInput!]!, $from: WorldTime, $source: String, $key: String, $since: RecordTime,
                   $dryRun: Boolean, $propose: Boolean) {
  personSet(input: $input, from: $from, source: $source, idempotencyKey: $key, ifUnchangedSince: $since,
            dryRun: $dryRun, propose: $propose) {
    nodes { key name salary } recordedAt proposalKey userErrors { code field }
  }
}"""
FACTS = "query ($predicate: String) { facts(predicate: $predicate) { nodes { value validFrom validUntil } } }"


@pytest.fixture
def people(graph):
    graph.commit(apply(MODEL), *typed("Person", "ada"), *typed("Team", "eng"))
    return typed_side(graph)


def put(people, *rows, start=None, **options):
    return people.query(SET, input=rows, **{"from": start}, **options)["personSet"]


def told(graph, predicate):
    facts = graph.ask(FACTS, predicate=predicate)
    return ", ".join(f"{value} {start or ''}..{end or ''}" for value, start, end in facts)


@pytest.mark.parametrize(
    ("before", "given", "after"),
    [
        ([], 2, "2 2024.."),
        ([], None, ""),
        (["2 2020.."], 2, "2 2020.."),
        (["1 2024.."], 2, "2 2024.."),
        (["1 2024.."], None, ""),
        (["1 2020..2030"], 2, "1 2020..2024, 2 2024.."),
        (["1 2020..2030"], None, "1 2020..2024"),
        (["1 2020.."], 2, "1 2020..2024, 2 2024.."),
        (["1 2020.."], None, "1 2020..2024"),
        (["1 2020..", "3 2026.."], 2, "1 2020..2024, 2 2024..2026, 3 2026.."),
        (["1 2020..", "3 2026.."], None, "1 2020..2024, 3 2026.."),
        (["1 2020..", "3 2024.."], None, "1 2020..2024"),
        (["1 2020..", "2 2020.."], 2, "1 2020..2024, 2 2020..2024, 2 2024.."),
        (["1 2024..", "2 2024.."], 2, "2 2024.."),
        (["1 2020..2030", "2 2024.."], 2, "1 2020..2024, 2 2024.."),
    ],
)
def test_a_value_is_set_by_the_edit_that_fits_what_holds(graph, people, before, given, after):
    graph.commit(*typed("Person", "ada"), *(f"ada salary {each}" for each in before))
    assert put(people, {"key": "ada", "salary": given}, start="2024")["userErrors"] == []
    assert told(graph, "salary") == after
    assert people.ask('{ person(key: "ada", at: "2024") { salary issues { kind } } }')[0] == given
    assert put(people, {"key": "ada", "salary": given}, start="2024")["recordedAt"] is None


def test_a_list_gains_and_loses_items(graph, people):
    put(people, {"key": "ada", "skills": {"add": ["go", "c", "go"]}}, start="2020")
    put(people, {"key": "ada", "skills": {"add": ["c", "sql"], "remove": ["go", "lisp"]}}, start="2022")
    assert people.ask('{ person(key: "ada") { skills } }') == ["c", "sql"]
    put(people, {"key": "ada", "skills": None}, start="2023")
    assert told(graph, "skills") == "go 2020..2022, c 2020..2023, sql 2022..2023"


def test_a_timeless_value_is_corrected_and_a_decimal_keeps_its_digits(graph, people):
    for born in ("1990", "1991-02"):
        put(people, {"key": "ada", "born": born, "pay": "0.1000000000000000000001"})
    assert told(graph, "born") == "1991-02 .."
    assert people.ask('{ person(key: "ada") { pay } }') == "0.1000000000000000000001"


def test_unknown_keys_are_created_and_may_link_to_each_other(graph, people):
    graph.commit(
        {"entityUpsert": {"key": "bare"}}, *typed("Person", "dup"), {"entityMerge": {"key": "dup", "into": "ada"}}
    )
    rows = {"key": "ben", "name": "Ben", "pals": {"add": ["bare", "dup"]}}, {"key": "bare"}, {"key": "dup", "salary": 5}
    written = put(people, *rows)
    assert [tuple(each.values()) for each in written["nodes"]] == [
        ("ben", "Ben", None),
        ("bare", None, None),
        ("ada", None, 5),
    ]
    assert graph.ask("{ head }") == written["recordedAt"]
    assert people.ask('{ person(key: "ben") { pals { nodes { key } } } }') == ["ada", "bare"]


def test_a_name_changes_and_ends_without_losing_the_earlier_ones(people):
    for name, start in (("Ben", None), ("Benjamin", "2024"), (None, "2025")):
        put(people, {"key": "ben", "name": name}, start=start)
    assert people.ask("""{ person(key: "ben") { name was: name(at: "2024")
      history { name { totalCount nodes { value validUntil endKind } } } } }""") == (
        *(None, "Benjamin"),
        (2, [("Benjamin", "2025", "STATED"), ("Ben", "2024", "SUCCEEDED")]),
    )


def test_a_new_key_is_the_same_however_its_accent_is_typed(people):
    apart, together = "zoe\u0308", "zo\u00eb"
    assert put(people, {"key": apart}, {"key": together})["userErrors"][0]["field"] == ["input", "1", "key"]
    assert put(people, {"key": together}, {"key": "ada", "pals": {"add": [apart]}})["userErrors"] == []
    assert people.ask('{ person(key: "ada") { pals { nodes { key } } } }') == [together]


def test_a_value_that_its_source_cannot_say_again_is_refused_and_not_passed_over(graph, people):
    graph.commit({"sourceUpsert": {"key": "hr"}})
    for salary in (5, 5, None):
        assert put(people, {"key": "ada", "salary": salary}, start="2024", source="hr")["userErrors"] == []
    again = {"key": "ada", "salary": 5}
    assert put(people, again, start="2024", source="hr")["userErrors"] == [
        {"code": "INVALID_INPUT", "field": ["source"]}
    ]
    assert put(people, again, start="2024")["nodes"][0]["salary"] == 5


def test_a_fact_whose_end_is_unknown_is_ended_or_succeeded(graph, people):
    for key, given in (("ada", 2), ("ben", None)):
        graph.commit(*typed("Person", key), fact(f"{key} salary 1 2020..", endUnknown=True))
        assert put(people, {"key": key, "salary": given}, start="2024")["userErrors"] == []
    assert people.ask('{ persons { nodes { was: salary(at: "2023") salary(at: "2024") } } }') == [(1, 2), (1, None)]


@pytest.mark.parametrize(
    ("row", "options", "code", "field"),
    [
        ({"key": "eng"}, {}, "INVALID_INPUT", "input 1 key"),
        ({"key": "new"}, {}, "INVALID_INPUT", "input 1 key"),
        ({"key": " "}, {}, "INVALID_INPUT", "input 1 key"),
        ({"key": "ada", "team": "nowhere"}, {}, "NOT_FOUND", "input 1 team"),
        ({"key": "ada", "team": "new"}, {}, "INVALID_VALUE", "input 1 team"),
        ({"key": "ada", "born": "any"}, {}, "INVALID_INPUT", "input 1 born"),
        ({"key": "ada", "name": "n" * 100_001}, {}, "TOO_LARGE", "input 1 name"),
        ({"key": "ada", "skills": {"add": ["s" * 100_001]}}, {}, "TOO_LARGE", "input 1 skills"),
        ({"key": "ada", "skills": {"add": ["a"], "remove": ["a"]}}, {}, "INVALID_INPUT", "input 1 skills"),
        ({"key": "ada", "skills": {"add": ["a"] * 50_001}}, {}, "TOO_LARGE", "input"),
        ({"key": "ada"}, {"source": "memo"}, "NOT_FOUND", "source"),
        ({"key": "ada"}, {"since": "2999"}, "INVALID_INPUT", "ifUnchangedSince"),
        ({"key": "ada"}, {"start": "any"}, "INVALID_INPUT", "from"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_input_and_stores_nothing(graph, people, row, options, code, field):
    head, refused = graph.ask("{ head }"), put(people, {"key": "new", "salary": 1}, row, **options)
    assert (refused["nodes"], refused["userErrors"]) == ([], [{"code": code, "field": field.split()}])
    assert graph.ask("{ head }") == head


def test_only_a_change_of_a_given_field_makes_it_stale(people):
    seen = people.request("{ view { at } }")["extensions"]["asOf"]
    put(people, {"key": "ada", "salary": 1, "name": "Ada"})
    assert put(people, {"key": "ada", "team": "eng"}, since=seen)["userErrors"] == []
    for name, value in (("salary", 2), ("name", "A")):
        stale = put(people, {"key": "ada", name: value}, since=seen)["userErrors"]
        assert stale == [{"code": "STALE", "field": ["input", "0", name]}]


def test_of_racing_writers_that_read_the_same_state_one_wins(people):
    seen = people.request("{ view { at } }")["extensions"]["asOf"]
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda salary: put(people, {"key": "ada", "salary": salary}, since=seen), range(4))
    assert sorted(len(each["userErrors"]) for each in results) == [0, 1, 1, 1]


def test_a_retry_gets_the_first_answer(people):
    first = put(people, {"key": "ada", "salary": 1, "born": "now"}, key="k")
    put(people, {"key": "ada", "salary": 2})
    assert put(people, {"key": "ada", "salary": 1, "born": "now"}, key="k") == first
    assert put(people, {"key": "ada", "salary": 3}, key="k")["userErrors"][0]["code"] == "IDEMPOTENCY_MISMATCH"


def test_a_dry_run_and_a_proposal_wait(graph, people):
    row = {"key": "ben", "name": "Ben", "salary": 1}
    assert put(people, row, dryRun=True)["nodes"] == [row]
    proposed = put(people, row, propose=True, key="p")
    assert (proposed["nodes"], proposed["recordedAt"]) == ([], None)
    assert put(people, row, propose=True, key="p") == proposed
    accept = "mutation ($key: String!) { proposalAccept(key: $key) { userErrors { code } } }"
    assert graph.ask(accept, key=proposed["proposalKey"]) == []
    assert people.ask('{ person(key: "ben") { salary } }') == 1
