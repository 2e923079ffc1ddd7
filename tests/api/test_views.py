"""The two axes: inheritance, ids, cursors, and a past that never changes."""

import pytest

from tests.support.graph import fact

LEADS = {"predicateDeclare": {"key": "leads", "inverseFunctional": True}}


def correct(key, **parts):
    return {"factCorrect": {"key": key, **parts}}


def test_the_axes_answer_apart_and_flow_down(graph):
    first = graph.commit(LEADS, "ada leads atlas 2020-03..")
    graph.commit("bo leads atlas 2024-08-15..")
    query = """query ($first: RecordTime) { view(at: "2025", asOf: $first) { entity(key: "atlas") {
      inherited: related(direction: IN) { nodes { key } }
      nulls: related(direction: IN, at: null, asOf: null) { nodes { key } }
      known: related(direction: IN, asOf: "now") { nodes { key } }
      august: related(direction: IN, at: "2024-08", asOf: "now") { nodes { key } }
      early: related(direction: IN, at: "2019") { nodes { key } } } } }"""
    assert graph.ask(query, first=first.stamp) == (["ada"], ["ada"], ["bo"], ["ada", "bo"], [])


def test_a_field_with_a_view_reads_its_object_again_by_key(graph):
    first = graph.commit("ada salary 100 2020..2022")
    graph.commit(correct(first.key, value=110))
    query = """query ($key: String!, $first: RecordTime, $before: RecordTime) { fact(key: $key) {
      value old: value(asOf: $first) unknown: value(asOf: $before) outside: subject(at: "2023") { key }
      evidence(asOf: $before) { totalCount nodes { kind } pageInfo { hasNextPage } }
      subject { aliases(asOf: $before) } } }"""
    assert graph.ask(query, key=first.key, first=first.stamp, before=first.before) == (
        110,
        100,
        None,
        None,
        (0, [], False),
        [],
    )


def test_a_past_answer_leaks_nothing_learned_later(graph):
    graph.commit(fact("ada leads atlas 2020..", source="memo"))
    query = """query ($asOf: RecordTime) { view(asOf: $asOf) { head
      entities { nodes { key name } } sources { nodes { title } }
      predicates { key inverseFunctional } changes { totalCount } rejections { totalCount }
      facts { nodes { validUntil invalidatedAt succeededBy { key }
        evidence { totalCount } history { totalCount } } } } }"""
    first = graph.request(query)
    graph.commit(
        LEADS,
        {"entityUpsert": {"key": "ada", "name": "Ada"}},
        {"sourceUpsert": {"key": "memo", "title": "Final"}},
        *("ada leads atlas 2020..", "bo leads atlas 2022.."),
        {"entityMerge": {"key": "atlas", "into": "bo"}},
    )
    graph.attempt("ada leads atlas 2022..2021", onInvalid="SKIP")
    assert graph.query(query, asOf=first["extensions"]["asOf"]) == first["data"] != graph.query(query)


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ('asOf: "2999"', "in the future"),
        ('asOf: "2020-01-01T10:00:00"', '"2020-01-01T10:00:00" has no offset'),
        ('asOf: "any"', '"any" is not a time'),
        ('at: "2023-02-30"', '"2023-02-30" is not on the calendar'),
        ("at: 2023", "A time is a string"),
        ("first: -1", "`first` is from 0 to"),
        ('after: "nonsense"', "not a cursor of this list"),
    ],
)
def test_a_bad_argument_is_named(graph, argument, message):
    [error] = graph.request(f"{{ facts({argument}) {{ totalCount }} }}")["errors"]
    assert message in error["message"]


def test_ids_tell_views_and_versions_apart_and_fetch_them_again(graph):
    first = graph.commit(fact("ada salary 100 2020..", source="memo"))
    graph.commit(correct(first.key, value=110))
    query = """query ($key: String!, $first: RecordTime) {
      now: fact(key: $key) { id } old: fact(key: $key, asOf: $first) { id }
      world: fact(key: $key, at: "2021") { id } versions: fact(key: $key) { history { nodes { id } } }
      changes(kinds: [CORRECTED]) { nodes { before { id } } } }"""
    now, old, world, versions, [before] = graph.ask(query, key=first.key, first=first.stamp)
    ids = [now, old, world, *versions, before]
    graph.commit(correct(first.key, value=120))
    fetch = "query ($id: ID!) { node(id: $id) { id ... on Fact { value } } }"
    assert [graph.ask(fetch, id=id) for id in ids] == list(zip(ids, [120, 100, 120, 100, 110, 100], strict=True))
    assert len(set(ids)) == len(ids)

    others = """{ view(at: "2020") { id } entity(key: "ada") { id } source(key: "memo") { id }
      predicate(key: "salary") { id } changes(first: 1) { nodes { id } } }"""
    *ids, [change] = graph.ask(others)
    fetch = "query ($id: ID!) { node(id: $id) { id __typename } }"
    kinds = ["View", "Entity", "Source", "Predicate", "Change"]
    assert [graph.ask(fetch, id=id) for id in [*ids, change]] == list(zip([*ids, change], kinds, strict=True))
    assert graph.ask(fetch, id="nonsense") is None


LISTS = {
    "facts": "{ facts(PAGE) { BODY } }",
    "facts of a source": '{ facts(source: "memo", PAGE) { BODY } }',
    "facts both ways": '{ entity(key: "hub") { facts(direction: BOTH, PAGE) { BODY } } }',
    "related": '{ entity(key: "hub") { related(direction: BOTH, PAGE) { BODY } } }',
    "entities": "{ entities(PAGE) { BODY } }",
    "changes": '{ changes(entity: "hub", newestFirst: true, PAGE) { BODY } }',
}


@pytest.mark.parametrize("template", LISTS.values(), ids=LISTS)
def test_pages_give_each_item_once_and_ignore_later_writes(graph, template):
    lines = [f"hub knows p{n} {2000 + n % 3}.." for n in range(4)] + [
        "p1 knows hub 2001..",
        "p5 knows hub",
        "hub knows hub",
    ]
    keys = graph.commit(*(fact(line, source="memo") for line in lines)).keys
    query = "query ($first: Int, $after: String) " + template.replace("PAGE", "first: $first, after: $after")
    query = query.replace("BODY", "nodes { id } totalCount pageInfo { hasNextPage endCursor }")
    whole, total, _ = graph.ask(query)
    seen, more, cursor = [], True, None
    while more:
        page, count, (more, cursor) = graph.ask(query, first=2, after=cursor)
        seen += page
        assert count == total
        graph.commit({"factRetract": {"key": keys.pop()}}, fact(f"hub knows new{len(seen)} 2001..", source="memo"))
    assert seen == whole
    assert len(set(seen)) == total >= 6


def test_a_change_cursor_sees_later_commits(graph):
    graph.commit("ada knows bo")
    *_, last = graph.ask("{ changes { nodes { cursor } } }")
    graph.commit("ada age 30")
    assert graph.ask("query ($c: String) { changes(after: $c) { nodes { after { value } } } }", c=last) == [30]


def test_record_periods_are_whole(graph):
    for key, stamp in {
        "a": "2021-03-04T23:59:59.999Z",
        "b": "2021-03-05T00:00:00Z",
        "c": "2021-03-06T00:00:00Z",
    }.items():
        graph.commit({"entityUpsert": {"key": key}}, recordedAt=stamp)
    query = """{ day: changes(since: "2021-03-05", until: "2021-03-05") { nodes { entity { key } backfilled } }
      after: changes(recordedAfter: "2021-03-05") { nodes { entity { key } } }
      head(asOf: "2021-03-05") none: head(asOf: "2020") }"""
    assert graph.ask(query) == ([("b", True)], ["c"], "2021-03-05T00:00:00.000Z", None)


def test_a_name_has_both_axes(graph):
    def name(text, **more):
        return graph.commit({"entityUpsert": {"key": "co", "name": text, **more}})

    name("Northwind", nameFrom="1990")
    typo = name("Sothwind", nameFrom="2015-06")
    name("Southwind")
    query = """query ($typo: RecordTime) { entity(key: "co") {
      name first: name(at: "1900") may: name(at: "2015-05") typo: name(asOf: $typo) } }"""
    assert graph.ask(query, typo=typo.stamp) == ("Southwind", "Northwind", "Northwind", "Sothwind")


def test_round_trips_grow_with_depth_and_not_with_rows(new_graph, app):
    query = """{ entities(first: 100) { nodes { name value(predicate: "age")
      changes(first: 1) { totalCount nodes { summary } }
      related(first: 2) { edges { facts { totalCount } } }
      facts(first: 2) { totalCount nodes { old: value(at: "2001") succeededBy { key } history { totalCount }
        evidence { nodes { occurredAt source { text } } }
        object { facts(first: 1) { nodes { object { name } } } } } } } } }"""
    trips = []
    for size in (4, 40):
        graph = new_graph()
        lines = (f"p{n} knows p{(n + step) % size} {2000 + step}.." for n in range(size) for step in (1, 2, 3))
        graph.commit(
            {"predicateDeclare": {"key": "knows", "functional": True}}, *(fact(line, source="memo") for line in lines)
        )
        before = app.state.service.database.round_trips
        assert len(graph.ask(query)) == size
        trips.append(app.state.service.database.round_trips - before)
    # A field may find its entities read already by a sibling that ran beside it, or not yet.
    assert trips[1] <= trips[0] + 2 < 25
