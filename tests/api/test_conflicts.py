import pytest

from erstwhile.store.questions import timeline_reads
from tests.support.graph import fact

SELECTION = "nodes { predicate entity { key } facts { nodes { validFrom } } }"


def declare(key, **flags):
    return {"predicateDeclare": {"key": key, **flags}}


def conflicts(graph, arguments="first: 50"):
    return graph.ask(f"{{ conflicts({arguments}) {{ {SELECTION} }} }}")


@pytest.fixture(scope="module")
def contested(new_graph):
    graph = new_graph()
    graph.commit(
        declare("pay", functional=True),
        declare("leads", inverseFunctional=True),
        declare("owns", onePerPair=True),
        declare("born", functional=True, timeless=True),
        *("ada pay 1 2000..2003", "ada pay 2 2002..2005", "ada pay 3 2004..2006", "ada pay 4 2006..2010"),
        *("ada pay 5 2010..", "ada pay 6 2010.."),
        *("bo pay 1 2000..2005", "bo pay 1 2000..2007", "bo pay 2 2007.."),
        *("ada leads atlas 2018..2023", "bo leads atlas 2021..", "cy leads borealis 2021.."),
        *(fact("cy owns acme 2015..", qualifiers={"percent": percent}) for percent in (10, 20)),
        *("cy owns zeta 2015..", "cy born 1980", "cy born 1981", "cy likes oslo 2001..", "cy likes lima 2001.."),
    )
    return graph


CHAIN, TIE = ("pay", "ada", ["2000", "2002", "2004"]), ("pay", "ada", ["2010", "2010"])
BORN, STAKE = ("born", "cy", [None, None]), ("owns", "cy", ["2015", "2015"])
HEADS = ("leads", "atlas", ["2018", "2021"])


@pytest.fixture(params=["sorted", "in index order"])
def either_way(request, monkeypatch):
    if request.param == "in index order":
        monkeypatch.setattr(timeline_reads, "FEW_FACTS", 0)
        monkeypatch.setattr(timeline_reads, "LINES_AT_ONCE", 1)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("first: 50", [CHAIN, TIE, BORN, STAKE, HEADS]),
        ('at: "2002"', [("pay", "ada", ["2000", "2002"]), BORN]),
        ('at: "2003"', [BORN]),
        ('at: "2023"', [TIE, BORN, STAKE]),
        ('predicate: "pay"', [CHAIN, TIE]),
        ('predicate: "likes"', []),
        ('entity: "ada"', [CHAIN, TIE, HEADS]),
        ('entity: "atlas"', [HEADS]),
        ('entity: "acme"', [STAKE]),
        ('entity: "zeta"', []),
        ('entity: "nobody"', []),
    ],
)
def test_each_cluster_of_different_things_is_one_conflict(contested, either_way, arguments, expected):
    assert conflicts(contested, arguments) == expected


@pytest.mark.parametrize(
    ("entity", "expected"), [(None, [CHAIN, TIE, BORN, STAKE, HEADS]), ("ada", [CHAIN, TIE, HEADS])]
)
def test_pages_go_through_every_conflict_once(contested, either_way, entity, expected):
    document = f"""query ($entity: String, $after: String) {{ conflicts(entity: $entity, first: 1, after: $after) {{
      {SELECTION} totalCount pageInfo {{ hasNextPage endCursor }} }} }}"""
    seen, more, after = [], True, None
    while more:
        page, total, (more, after) = contested.ask(document, entity=entity, after=after)
        seen += page
        assert total == len(expected)
    assert seen == expected


def test_the_facts_of_a_conflict_page_and_take_a_view(contested):
    document = """query ($after: String) { conflicts(first: 1) { nodes {
      facts(first: 2, after: $after) { nodes { value } totalCount pageInfo { endCursor } }
      later: facts(at: "2005") { nodes { value } } } } }"""
    [((values, total, after), later)] = contested.ask(document)
    assert (values, total, later) == ([1, 2], 3, [3])
    assert contested.ask(document, after=after)[0][0][0] == [3]


def test_conflicts_follow_the_declarations_and_merges_of_their_record(graph):
    undeclared = graph.commit("ada pay 1 2020..", "ada pay 2 2020..", "a-l pay 3 2020..")
    declared = graph.commit(declare("pay", functional=True))
    graph.commit({"entityMerge": {"key": "a-l", "into": "ada"}})
    assert conflicts(graph, f'asOf: "{undeclared.stamp}"') == []
    assert conflicts(graph, f'asOf: "{declared.stamp}", entity: "a-l"') == []
    assert conflicts(graph, 'entity: "a-l"') == [("pay", "ada", ["2020"] * 3)]


def test_an_overlap_on_several_timelines_is_listed_once(graph):
    stakes = (fact("ada owns acme 2015..", qualifiers={"percent": percent}) for percent in (10, 20))
    graph.commit(declare("owns", functional=True, inverseFunctional=True, onePerPair=True), *stakes)
    assert conflicts(graph) == [("owns", "ada", ["2015", "2015"])]
