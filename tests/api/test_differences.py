import pytest

from tests.support.graph import fact

DIFF = """query ($from: ViewInput!, $at: WorldTime, $asOf: RecordTime, $entity: String) {
  diff(from: $from, at: $at, asOf: $asOf, entity: $entity) { nodes { reason before { value } after { value } } } }"""


def diff(graph, origin, **arguments):
    return graph.ask(DIFF, **{"from": origin}, **arguments)


def edit(name, key, /, **more):
    return {name: {"key": key, **more}}


@pytest.fixture(scope="module")
def story(new_graph):
    """A graph, and the stamp before its second thoughts."""
    graph = new_graph()
    first = graph.commit(
        *('ada club "ends" 2010..', 'ada club "typo" 2011..', 'ada club "false" 2012..', 'ada club "undone" 2013..'),
        *('ada club "old" 2000..2016', 'ada club "new" 2018..', 'ada club "brief" 2016..2017'),
    )
    ends, typo, untrue, undone, *_ = first.keys
    passing = graph.commit('ada club "passing" 2001..').key
    graph.commit(edit("factEnd", ends, validUntil="2019"), edit("factCorrect", undone, value="oops"))
    graph.commit(edit("factCorrect", typo, value="fixed"), edit("factCorrect", undone, value="undone"))
    graph.commit(edit("factRetract", untrue), edit("factRetract", passing))
    graph.commit('ada club "late" 2005..', 'ada club "recent" 2019..')
    return graph, first.stamp


def test_the_count_for_an_entity_leaves_out_what_others_lost(graph):
    first = graph.commit("ada club chess 2010..", "bob club golf 2010..")
    graph.commit(*(edit("factRetract", key) for key in first.keys))
    count = 'query ($asOf: RecordTime) { diff(from: {asOf: $asOf}, entity: "ada") { totalCount } }'
    assert graph.ask(count, asOf=first.stamp) == 1


def test_the_record_moves(story):
    graph, first = story
    assert diff(graph, {"asOf": first}) == [
        ("END_LEARNED", "ends", "ends"),
        ("CORRECTED", "typo", "fixed"),
        ("RETRACTED", "false", None),
        ("LEARNED", None, "late"),
        ("LEARNED", None, "recent"),
    ]
    assert diff(graph, {"asOf": first}, at="2020")[0] == ("END_LEARNED", "ends", None)
    assert diff(graph, {}) == []


def test_the_world_moves_either_way(story):
    graph, first = story
    assert diff(graph, {"at": "2015"}, at="2020", asOf=first) == [("ENDED", "old", None), ("BEGAN", None, "new")]
    assert diff(graph, {"at": "2020"}, at="2015", asOf=first) == [("BEGAN", None, "old"), ("ENDED", "new", None)]


def test_the_later_record_says_what_the_world_did(story):
    graph, first = story
    forwards = diff(graph, {"at": "2015", "asOf": first}, at="2020")
    assert {before or after: reason for reason, before, after in forwards} == {
        **{"ends": "ENDED", "old": "ENDED", "new": "BEGAN", "recent": "BEGAN"},
        **{"typo": "CORRECTED", "false": "RETRACTED", "late": "LEARNED"},
    }
    backwards = diff(graph, {"at": "2020", "asOf": "now"}, at="2015", asOf=first)
    assert {after or before: reason for reason, before, after in backwards} == {
        **{"ends": "BEGAN", "old": "BEGAN", "new": "ENDED", "recent": "ENDED"},
        **{"typo": "CORRECTED", "false": "LEARNED", "late": "RETRACTED"},
    }


def test_a_derived_end_is_learned_and_then_corrected(graph):
    steps = [graph.commit(edit("predicateDeclare", "pay", functional=True), "ada pay 1 2010..")]
    steps += [graph.commit(line) for line in ("ada pay 3 2020..", "ada pay 2 2015..")]
    steps.append(graph.commit(edit("factEnd", steps[0].key, validUntil="2014")))
    reasons = [
        next(reason for reason, before, _ in diff(graph, {"asOf": step.before}, asOf=step.stamp) if before == 1)
        for step in steps[1:]
    ]
    assert reasons == ["END_LEARNED", "CORRECTED", "END_LEARNED"]


def test_a_merge_moves_facts_and_either_key_finds_them(graph):
    graph.commit("ada pay 1 2010..", "a-l pay 1 2010..", "a-l pay 2 2012..", "bo pay 9 2010..")
    merge = graph.commit(edit("entityMerge", "a-l", into="ada"))
    for key in ("ada", "a-l"):
        assert diff(graph, {"asOf": merge.before}, entity=key) == [("RETRACTED", 1, None), ("CORRECTED", 2, 2)]
    assert diff(graph, {"asOf": merge.before}, entity="bo") == diff(graph, {"at": "2000"}, entity="nobody") == []


def test_each_side_is_read_in_its_own_view(graph):
    key = graph.commit(edit("entityUpsert", "ada", name="Ada"), "ada pay 1 2010..").key
    later = graph.commit(edit("entityUpsert", "ada", name="Ada L"), edit("factCorrect", key, value=2))
    document = """query ($then: RecordTime) { diff(from: {asOf: $then}) { nodes {
      before { ...side } after { ...side } now: before(asOf: "now") { value } } } }
      fragment side on Fact { id subject { name } invalidatedAt }"""
    [((old_id, *before), (new_id, *after), now)] = graph.ask(document, then=later.before)
    assert (before, after, now) == (["Ada", None], ["Ada L", None], 2)
    refetch = "query ($id: ID!) { node(id: $id) { ... on Fact { value } } }"
    assert [graph.ask(refetch, id=id) for id in (old_id, new_id)] == [1, 2]


def test_a_cursor_pins_both_views(graph):
    graph.commit(*(f"ada pay {year} {year}.." for year in (2011, 2012, 2013)))
    document = """query ($after: String) { diff(from: {at: "2000", asOf: "now"}, at: "now", first: 2, after: $after) {
      nodes { reason after { value } } totalCount pageInfo { endCursor } } }"""
    *page, after = graph.ask(document)
    assert page == [[("BEGAN", 2011), ("BEGAN", 2012)], 3]
    graph.commit("ada pay 2014 2014..", fact("ada pay 1990 1990.."))
    assert graph.ask(document, after=after)[:2] == ([("BEGAN", 2013)], 3)
    assert "is not a cursor" in graph.request(document, after=after[:-9])["errors"][0]["message"]
