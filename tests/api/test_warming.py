from erstwhile.service.search.warming import warm
from erstwhile.store import database as connections
from tests.support.searching import search, source


async def test_a_search_and_a_packet_need_no_statement_that_the_start_has_not_planned(graph, service, monkeypatch):
    def noting(text, parameters):
        if parameters.get("workspace") == graph.name:
            statements.add(text)
        return packed(text, parameters)

    statements, packed = set(), connections.packed
    monkeypatch.setattr(connections, "packed", noting)
    await warm(service.workspace(graph.name))
    planned = set(statements)

    said = {"subject": "ada", "predicate": "likes", "value": "tea", "source": "note", "quote": "likes tea"}
    graph.commit(source("note", text="Ada likes tea.", occurredAt="2020-01-01T00:00:00Z"), {"factAssert": said})
    graph.commit("ada knows bo")
    statements.clear()
    assert search(graph, "ada tea")["totalCount"] == 3
    assert search(graph, "tea", kinds=["SOURCE"], occurredAfter="2019-01-01T00:00:00Z", at="2021")["totalCount"] == 1
    assert "likes tea" in graph.ask('{ context(text: "Who likes tea: Ada or Bo?") { text } }')
    assert statements
    assert statements <= planned
