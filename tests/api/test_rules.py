"""Intervals, sameness, succession, edits, sources and merges, as a client sees them."""

import json
from decimal import Decimal

import pytest

from tests.support.graph import fact, row

SPANS = "{ facts { nodes { value validFrom validUntil endKind } } }"
VALUES = "{ facts { nodes { value } } }"


def on(year):
    return f"{year}-01-01T00:00:00.000Z"


def declare(key, **flags):
    return {"predicateDeclare": {"key": key, **flags}}


def edit(name, key, **fields):
    return {name: {"key": key, **fields}}


def replace(*lines, **fields):
    return edit(
        "sourceReplace", "feed", facts=[row(each) if isinstance(each, str) else each for each in lines], **fields
    )


def test_bounds_and_their_three_readings(graph):
    graph.commit(
        declare("born", timeless=True),
        *('a p "coarse" 2019..2022-06', 'a p "filled" 1985..1985', 'a p "empty" ..2010', 'a born "always"'),
        fact('a p "undated"', occurredAt=on(2021)),
        fact('a p "unknown" 2018-02-03..', endUnknown=True, occurredAt=on(2020)),
    )
    query = "query ($at: WorldTime, $c: Certainty) { facts(at: $at, certainty: $c) { nodes { value } } }"
    for at, certainty, expected in [
        ("1985-12-31", "STATED", {"filled"}),
        ("2005", "STATED", set()),
        ("2005", "POSSIBLE", {"empty", "undated"}),
        ("2019-07", "STATED", {"coarse", "unknown"}),
        ("2019-07", "CERTAIN", set()),
        ("2020-01-01", "CERTAIN", {"coarse"}),
        ("2022-06-30", "STATED", {"undated"}),
        ("2022-06-30", "POSSIBLE", {"coarse", "undated"}),
    ]:
        assert set(graph.ask(query, at=at, c=certainty)) == expected | {"always"}, (at, certainty)
    holds = {value: bounds for value, *bounds in graph.ask("{ facts { nodes { value holdsFrom holdsUntil } } }")}
    assert (holds["filled"], holds["always"], holds["undated"]) == (
        [on(1985), on(1986)],
        [None, None],
        [on(2021), None],
    )


def test_the_same_thing_with_the_same_start_is_one_fact(graph):
    key = graph.commit(fact("ada pay 28000 2020..", confidence=0.5)).key
    more = graph.commit(fact("ada pay 28000.0 2020..", source="memo", confidence=0.2))
    assert (more.key, more.kinds) == (key, ["SOURCE_CREATED", "EVIDENCE_CHANGED"])
    assert graph.ask("{ facts { nodes { confidence history { totalCount } } } }") == [(Decimal("0.5"), 1)]
    assert graph.commit("ada pay 28000 2020..2022").kinds == ["ENDED"]
    assert graph.commit(fact("ada pay 28000 2020..", confidence=0.5)).stamp is None
    assert graph.commit("ada pay 28000 2020..2024").key != key
    assert graph.ask('{ facts(source: "memo") { nodes { validUntil } } }') == ["2024"]


def test_numbers_keep_every_digit(graph):
    numbers = ["0.1000000000000000000001", "9007199254740993", "123456789012345678901234567890"]
    document = """mutation ($v: JSON) {
      factAssert(input: {subject: "a", predicate: "p", value: $v}, createMissing: true) { facts { key } } }"""
    for number in numbers:
        body = f'{{"query": {json.dumps(document)}, "variables": {{"v": {number}}}}}'
        graph.http.post(graph.path, content=body, headers={"content-type": "application/json"}).raise_for_status()
    assert graph.ask(VALUES) == [Decimal(each) for each in numbers]
    assert graph.ask("{ facts(where: [{gt: 0.1, lte: 9007199254740992}]) { totalCount } }") == 1


def test_a_derived_end_follows_its_successor_and_its_declaration(graph):
    early, late = graph.commit("flat rent 700 2019..", "flat rent 900 2023..").keys
    assert graph.commit(declare("rent", functional=True)).kinds == ["PREDICATE_DECLARED", "SUCCESSION"]
    middle = graph.commit("flat rent 800 2021-07..")
    assert middle.kinds == ["ASSERTED", "SUCCESSION"]
    assert [until for _, _, until, _ in graph.ask(SPANS)] == ["2021-07", "2023", None]
    graph.commit(edit("factCorrect", middle.key, validFrom="2022"))
    graph.commit(edit("factRetract", middle.key))
    history = "query ($key: String!) { fact(key: $key) { succeededBy { key } history { nodes { validUntil } } } }"
    assert graph.ask(history, key=early) == (late, [None, "2023", "2021-07", "2022", "2023"])
    graph.commit(declare("rent", functional=False))
    causes = graph.ask("{ changes(kinds: [SUCCESSION]) { nodes { cause { kind } } } }")
    assert causes == ["PREDICATE_DECLARED", "ASSERTED", "CORRECTED", "RETRACTED", "PREDICATE_DECLARED"]
    assert graph.ask(SPANS) == [(700, "2019", None, "OPEN"), (900, "2023", None, "OPEN")]


def test_a_stated_end_beats_a_successor_and_an_earlier_successor_beats_an_unknown_end(graph):
    graph.commit(
        declare("p", functional=True),
        fact("a p 1 2010..", endUnknown=True, occurredAt=on(2020)),
        "a p 2 2012..2019",
        fact("a p 3 2015..", endUnknown=True, occurredAt=on(2016)),
        "a p 4 2018..",
    )
    assert [each[2:] for each in graph.ask(SPANS)] == [
        ("2012", "SUCCEEDED"),
        ("2019", "STATED"),
        (None, "UNKNOWN"),
        (None, "OPEN"),
    ]


def test_undated_a_b_a_is_three_facts_and_the_oldest_keeps_its_key(graph):
    first = graph.commit(
        declare("in", functional=True), *(fact('ada in "oslo"', occurredAt=on(year)) for year in (2015, 2021))
    )
    assert len(set(first.keys)) == 1
    lima = graph.commit(fact('ada in "lima"', occurredAt=on(2018)))
    assert graph.ask("{ facts { nodes { value validUntil } } }") == [
        ("oslo", on(2018)),
        ("lima", on(2021)),
        ("oslo", None),
    ]
    graph.commit(edit("factRetract", lima.key))
    assert graph.ask("{ facts { nodes { key validUntil } } }") == [(first.keys[0], None)]


def test_a_late_start_parts_an_undated_fact_from_the_claim_that_had_emptied_it(graph):
    said = fact("a p 1", occurredAt=on(2015)), fact("a p 1 ..2010", occurredAt=on(2021))
    assert len(set(graph.commit(declare("p", functional=True), *said).keys)) == 1
    graph.commit("a p 2 2018..")
    assert graph.ask(SPANS) == [(1, None, "2018", "SUCCEEDED"), (2, "2018", None, "OPEN"), (1, None, "2010", "STATED")]


def test_an_end_keeps_together_the_assertions_that_it_ends(graph):
    key, _ = graph.commit('ada job "cook" 2015..', fact('ada job "cook"', occurredAt=on(2021))).keys
    assert graph.commit(edit("factEnd", key, validUntil="2018")).kinds == ["ENDED"]
    assert graph.ask(SPANS) == [("cook", "2015", "2018", "STATED")]
    assert graph.commit(fact('ada job "cook"', occurredAt=on(2022))).kinds == ["ASSERTED"]


def test_a_correction_keeps_what_it_omits_and_one_that_says_nothing_is_not_stored(graph):
    key = graph.commit(fact("ada job acme 2019..2022", qualifiers={"role": "cook"}, confidence=0.5)).key
    both = graph.commit(
        edit("factCorrect", key, value="none"), edit("factCorrect", key, validUntil=None, confidence=None)
    )
    assert (both.kinds, both.keys) == (["CORRECTED"], [key, key])
    query = (
        "{ facts { nodes { object { key } value qualifiers confidence validFrom endKind history { totalCount } } } }"
    )
    assert graph.ask(query) == [(None, "none", "cook", None, "2019", "OPEN", 2)]
    assert graph.commit(edit("factCorrect", key, value="none")).stamp is None


def test_a_correction_into_another_fact_retracts_the_one_that_changed(graph):
    wrong, right = graph.commit("a p 1 2020..", "a p 2 2020..").keys
    joined = graph.commit(edit("factCorrect", wrong, value=2))
    assert (joined.key, sorted(joined.kinds)) == (right, ["EVIDENCE_CHANGED", "RETRACTED"])


def test_retracting_a_source_undoes_what_it_alone_said(graph):
    keys = graph.commit(
        "a p 1 2010..", "a p 2 2011..", fact("a p 3 2012..", source="s"), fact("a p 4 2013..", source="s")
    ).keys
    graph.commit(
        edit("factEnd", keys[0], validUntil="2015", source="s"),
        edit("factCorrect", keys[1], value=9, source="s"),
        edit("factCorrect", keys[3], value=5),
    )
    gone = graph.commit(edit("sourceRetract", "s"))
    assert gone.kinds == ["SOURCE_RETRACTED", "CORRECTED", "CORRECTED", "RETRACTED", "EVIDENCE_CHANGED"]
    query = '{ source(key: "s") { key } facts { nodes { value validUntil evidence { nodes { kind } } } } }'
    assert graph.ask(query) == (None, [(1, None, ["ASSERTION"]), (2, None, ["ASSERTION"]), (5, None, ["CORRECTION"])])
    assert graph.ask("{ changes(kinds: [SOURCE_RETRACTED]) { nodes { source { key } } } }") == ["s"]


def test_a_source_dates_its_undated_statements(graph):
    graph.commit(edit("sourceUpsert", "s", occurredAt=on(2020)), fact("a p 1", source="s"))
    assert graph.commit(edit("sourceUpsert", "s", occurredAt="2020-01-01T02:00:00+02:00")).stamp is None
    assert graph.commit(edit("sourceUpsert", "s", occurredAt=on(2018))).kinds == ["SOURCE_UPDATED", "EVIDENCE_CHANGED"]
    assert graph.ask("{ facts { nodes { holdsFrom evidence { nodes { occurredAt } } } } }") == [(on(2018), [on(2018)])]


@pytest.mark.parametrize(
    "between", [[], [replace()], [edit("sourceRetract", "feed")]], ids=["at once", "left out", "retracted"]
)
def test_a_source_repeating_itself_undoes_nothing(graph, between):
    said = [fact(line, source="feed") for line in ("a p 1 2010..", "a p 2 2011..", "a q 3")]
    untrue, wrong, undated = graph.commit(*said).keys
    graph.commit(
        edit("factRetract", untrue), edit("factCorrect", wrong, value=20), edit("factCorrect", undated, value=30)
    )
    graph.commit(*between)
    graph.commit(*said)
    assert graph.ask("{ facts { nodes { key value } } }") == [(wrong, 20), (undated, 30)]
    graph.commit(fact("a p 1 2010..", source="other"), "a p 2 2011..")
    assert sorted(graph.ask(VALUES)) == [1, 2, 20, 30]


def test_a_replacement_writes_only_what_differs(graph):
    graph.commit(replace("a p 1 2001..", "a p 2 2002..", "a p 3 2003..2010", "a p 4 2004..2011", "a p 5 2005.."))
    keys = graph.ask("{ facts { nodes { key } } }")
    graph.commit(edit("factCorrect", keys[1], value=20))
    rows = ("a p 1 2001..", "a p 2 2002..2009", "a p 3 2003..2012", "a p 4 2004-06..2011")
    assert graph.commit(replace(*rows)).kinds == ["ENDED", "CORRECTED", "CORRECTED", "RETRACTED"]
    assert graph.ask("{ facts { nodes { key value } } }") == list(zip(keys, [1, 20, 3, 4], strict=False))
    assert graph.commit(replace(*reversed(rows))).stamp is None


def test_a_missing_row_can_be_ended_and_come_back(graph):
    for year, rows in {
        2021: ['a p "dated" 2010..', 'a p "undated"'],
        2022: [],
        2023: ['a p "dated" 2010..', 'a p "undated"'],
    }.items():
        graph.commit(replace(*rows, missing="END", occurredAt=on(year)))
    expected = [("dated", on(2010), None), ("undated", on(2021), on(2022)), ("undated", on(2023), None)]
    assert graph.ask("{ facts { nodes { value holdsFrom holdsUntil } } }") == expected


def test_a_missing_row_that_was_succeeded_keeps_that_end(graph):
    graph.commit(declare("team", functional=True), replace('a team "red" 2020..'))
    graph.commit(replace('a team "green" 2023..', missing="END", occurredAt=on(2024)))
    assert graph.ask(SPANS) == [("red", "2020", "2023", "SUCCEEDED"), ("green", "2023", None, "OPEN")]


def test_a_skipped_row_of_a_replacement_withdraws_nothing(graph):
    graph.commit(declare("pay", valueType="NUMBER"), replace("a pay 1 2020..", "b pay 2 2020.."))
    [error] = graph.attempt(replace('a pay "lots" 2020..'), onInvalid="SKIP").errors
    assert error["field"] == ["edits", "0", "sourceReplace", "facts", "0", "value"]
    assert graph.ask(VALUES) == [1]


def test_a_merge_reads_two_as_one_and_can_be_undone(graph):
    graph.commit("ada job acme 2010..", "aq job acme 2010..", "aq leads atlas 2012..", "acme pays aq 2013..", "x age 3")
    merged = graph.commit(edit("entityMerge", "aq", into="ada"))
    graph.commit(edit("entityMerge", "x", into="aq"), "aq leads vega 2014..")
    query = """query ($asOf: RecordTime) { view(asOf: $asOf) { entity(key: "x") { key }
      facts(subject: "aq") { totalCount }
      ada: entity(key: "ada") { facts(direction: BOTH) { totalCount } } } }"""
    assert graph.ask(query) == ("ada", 4, 5)
    assert graph.ask(query, asOf=merged.before) == ("x", 2, 1)
    assert graph.attempt(edit("entityMerge", "ada", into="x")).errors[0]["code"] == "INVALID_INPUT"
    graph.commit(edit("entityUnmerge", "aq"))
    assert graph.ask(query) == ("aq", 4, 1)


def test_a_change_says_what_and_why(graph):
    key = graph.commit("ada pay 100 2020-07..").key
    made = graph.commit(edit("factCorrect", key, value=110, source="memo", occurredAt=on(2021)), reason="typo")
    query = """{ changes(entity: "ada", at: "2021", newestFirst: true, first: 1) { nodes {
      summary reason occurredAt source { key }
      before { value evidence { totalCount } } after { value evidence { totalCount } } } } }"""
    [(summary, *rest)] = graph.ask(query)
    assert rest == ["typo", on(2021), "memo", (100, 1), (110, 2)]
    assert summary == (
        f"{made.stamp} CORRECTED ada pay 110 [2020-07 .. open] (was ada pay 100 [2020-07 .. open]); "
        f"for the graph before it, use asOf {made.before}"
    )


def test_the_value_of_an_entity_is_the_latest_that_has_started(graph):
    graph.commit("ada pay 1 2010..", "ada pay 2 2020..", "ada pay 3 2999..")
    query = """{ entity(key: "ada") {
      a: value(predicate: "pay") b: value(predicate: "pay", at: "2015") c: value(predicate: "pay", at: "3000") } }"""
    assert graph.ask(query) == (2, 1, 3)
