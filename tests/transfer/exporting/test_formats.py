"""Each format is read back by a library that had no part in writing it."""

import asyncio
import csv
import io
import json
import logging

import duckdb
import httpx
import networkx
import pyoxigraph
import pytest

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.store.read import export_reads
from tests.support import saga

GRAPH = """query ($at: WorldTime) { view(at: $at) {
  entities(first: 100) { nodes { key name type } }
  facts(first: 100) { nodes { subject { key } predicate object { key } value qualifiers confidence
                              validFrom validUntil holdsFrom holdsUntil } } } }"""
FACTS = 27


@pytest.fixture(scope="module")
def told(new_graph):
    graph = new_graph()
    graph.stamps = saga.tell(graph)
    return graph


@pytest.fixture(autouse=True)
def small_pages(monkeypatch):
    monkeypatch.setattr(export_reads, "PAGE", 7)


def export(graph, format, **options):
    answer = graph.http.get(f"/w/{graph.name}/export", params={"format": format, **options})
    assert answer.status_code == 200, answer.text
    return answer.content


def content(graph, at=None):
    entities, facts = graph.ask(GRAPH, at=at)
    return entities, sorted(facts, key=repr)


@pytest.mark.parametrize("format", ["csv", "jsonl", "nquads"])
@pytest.mark.parametrize("at", ["any", "2016"])
def test_a_table_imports_to_the_same_graph(told, graph, format, at):
    answer = graph.http.post(f"/w/{graph.name}/import", content=export(told, format, at=at))
    assert answer.json()["errors"] == []
    assert content(graph) == content(told, at)


@pytest.mark.parametrize(
    ("format", "options"), [("csv", {"bom": "true"}), ("nquads", {"base": "https://example.org/g#"})]
)
def test_a_fact_keeps_its_first_evidence(told, graph, format, options):
    graph.http.post(f"/w/{graph.name}/import", content=export(told, format, **options))
    evidence = '{ facts(predicate: "salary") { nodes { evidence { nodes { source { key } quote occurredAt } } } } }'
    assert graph.ask(evidence) == [[("call", "copper kettles", "2021-02-03T04:05:06.000Z")]]


def test_quads_bring_back_aliases(told, graph):
    graph.http.post(f"/w/{graph.name}/import", content=export(told, "nquads"))
    query = "{ entities(first: 100) { nodes { aliases } } }"
    assert graph.ask(query) == told.ask(query)
    assert any(graph.ask(query))


def test_text_stays_text_in_a_spreadsheet(told):
    rows = list(csv.DictReader(io.StringIO(export(told, "csv").decode(), newline="")))
    risky = [cell for row in rows for cell in row.values() if cell.startswith(("=", "+", "-", "@"))]
    assert risky == ["-1.25e-9"]
    assert {"'=SUM(A1)", "'-5", "''quoted"} <= {row["value"] for row in rows}


@pytest.mark.parametrize("format", ["csv", "jsonl"])
def test_duckdb_reads_a_table(told, tmp_path, format):
    path = tmp_path / f"graph.{format}"
    path.write_bytes(export(told, format))
    with duckdb.connect() as database:
        table = database.read_csv(str(path), all_varchar=True) if format == "csv" else database.read_json(str(path))
        assert table.aggregate("count(DISTINCT fact_key)").fetchall() == [(FACTS,)]
        leeds = table.filter("object = 'leeds'").select("subject_name, valid_from, valid_until, end_kind")
        assert leeds.fetchall() == [("Ada Lovelace", "2010", "2021-02-03T04:05:06.000Z", "SUCCEEDED")]


def test_an_export_is_of_its_view(told):
    rows = [json.loads(line) for line in export(told, "jsonl", at="2012", asOf=told.stamps[0]).splitlines()]
    facts = [(row["subject_name"], row["predicate"], row["valid_until"]) for row in rows if row["predicate"]]
    assert sorted(facts) == [("Ada Byron", "born", None), ("Ada Byron", "lives_in", None)]
    assert [row["subject"] for row in rows if not row["predicate"]] == ["=lonely/1", "rome", "romulus"]


@pytest.mark.parametrize(("format", "facts"), [("graphml", FACTS), ("gexf", FACTS - 1)])
def test_networkx_reads_a_graph(told, format, facts):
    read = networkx.MultiDiGraph(getattr(networkx, f"read_{format}")(io.BytesIO(export(told, format))))
    assert read.number_of_edges() == facts
    assert {"label": "Ada Lovelace", "type": "Person", "aliases": '["Countess"]'}.items() <= read.nodes["ada"].items()
    assert set(saga.AWKWARD) <= {node.get("value", "") for node in read.nodes.values()}
    [(salary, edge)] = [(end, edge) for _, end, edge in read.edges("ada", True) if edge["predicate"] == "salary"]
    assert (read.nodes[salary]["value"], edge["valid_from"], edge["confidence"]) == ("31000", "2020-03", 0.75)
    if format == "gexf":
        assert (edge["start"], edge["end"]) == (read.nodes[salary]["start"], "2023-12-31")
        assert edge["start"] == "2020-03-01"


def test_xml_stays_well_formed_with_control_characters(graph):
    graph.commit({"entityUpsert": {"key": "a", "name": "bell\x07\uffff"}})
    assert networkx.read_graphml(io.BytesIO(export(graph, "graphml"))).nodes["a"]["name"] == "bell\ufffd\ufffd"


def test_oxigraph_reads_the_quads(told):
    store = pyoxigraph.Store()
    store.load(export(told, "nquads", base="https://example.org/"), format=pyoxigraph.RdfFormat.N_QUADS)
    assert len(list(store.named_graphs())) == FACTS
    lived = store.query("""PREFIX e: <urn:erstwhile:vocabulary#> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
      SELECT ?place ?since { GRAPH ?fact { ?who <https://example.org/predicate/lives_in> ?place }
        ?fact e:validFrom ?since; e:holdsUntil ?until FILTER (?until > "2021-01-01T00:00:00Z"^^xsd:dateTime) }""")
    [(place, since)] = lived
    assert (place.value, since.value) == ("https://example.org/entity/leeds", "2010")
    assert since.datatype.value.endswith("#gYear")
    assert {*saga.AWKWARD, "-0.00000000125"} <= {getattr(quad.object, "value", None) for quad in store}


@pytest.mark.parametrize("format", ["graphml", "gexf"])
def test_an_empty_workspace_is_an_empty_graph(graph, format):
    assert len(getattr(networkx, f"read_{format}")(io.BytesIO(export(graph, format)))) == 0


@pytest.mark.parametrize(
    ("query", "cause"),
    [("format=xls", "xls"), ("at=soon", "soon"), ("as-of=2999", "future"), ("as_of=2020", "as_of"), ("base=x", "base")],
)
def test_a_bad_option_is_named(told, query, cause):
    answer = told.http.get(f"/w/{told.name}/export?{query}")
    assert answer.status_code == 400
    assert cause in answer.json()["errors"][0]["message"]


def test_writes_during_an_export_are_not_in_it(graph, monkeypatch):
    keys = graph.commit(*(f"a knows b{n} 2020.." for n in range(20))).keys
    before, pages = export(graph, "csv"), export_reads.fact_pages

    async def interrupted(lens, **options):
        async for page in pages(lens, **options):
            await asyncio.to_thread(graph.commit, {"factRetract": {"key": keys.pop()}}, f"a likes c{len(keys)}")
            yield page

    monkeypatch.setattr(export_reads, "fact_pages", interrupted)
    assert export(graph, "csv") == before
    assert len(keys) == 17


def test_a_download_that_fails_midway_does_not_look_whole(told, monkeypatch, caplog):
    async def failing(*_):
        raise StoreUnavailable("The database is away.")

    monkeypatch.setattr(export_reads, "unlinked", failing)
    with caplog.at_level(logging.CRITICAL), pytest.raises(httpx.TransportError):
        export(told, "csv")
