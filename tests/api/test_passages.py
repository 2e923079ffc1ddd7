import json

import pytest

from erstwhile.store.format.kinds import PASSAGE
from tests.support.graph import Graph
from tests.support.searching import ERASE_SOURCE, keys, parts, search, source, stored

PASSAGES = """query ($key: String!, $first: Int, $after: String, $asOf: RecordTime) {
  source(key: $key, asOf: $asOf) {
    passages(first: $first, after: $after) { totalCount pageInfo { endCursor } nodes { start end text } }
  }
}"""
CONTEXT = (
    "query ($text: String!, $maxChars: Int) { context(text: $text, maxChars: $maxChars) { text sources { key } } }"
)
FILLER = "Nothing of note was said 🎉. " * 12


def minutes(*items):
    return "\n\n".join(f"{FILLER}{item}" for item in items)


def turn(key, text, date=None, thread="chat"):
    return source(key, text=text, thread=thread, occurredAt=date and f"{date}T00:00:00Z")


def test_a_source_lists_the_passages_of_its_text_as_it_was(graph):
    text = minutes("One.", "Two.", "Three.")
    first = graph.commit(source("s", text=text), source("bare", title="Only a title"))
    total, cursor, page = graph.ask(PASSAGES, key="s", first=2)
    graph.commit(source("s", text="Short."))
    page += graph.ask(PASSAGES, key="s", after=cursor)[2]
    assert total == 3
    assert [text[start:end] for start, end, _ in page] == [each for *_, each in page] == text.split("\n\n")
    assert graph.ask(PASSAGES, key="s")[2] == [(0, 6, "Short.")]
    assert graph.ask(PASSAGES, key="s", asOf=first.stamp)[2] == page
    assert graph.ask(PASSAGES, key="bare") == (0, None, [])


def test_a_source_is_one_hit_and_ranks_by_its_best_passage(graph):
    graph.commit(
        source("a", text=minutes("Kiln.", *"1234567", "Glaze.")), source("b", text=minutes("Kiln glaze.", "Kiln."))
    )
    assert keys(graph, "kiln glaze") == ["b", "a"]
    assert search(graph, "kiln glaze", first=1)["totalCount"] == 2


def test_passages_are_read_under_their_title(graph):
    graph.commit(*(source(name, title=name, text=minutes(*"123456", "It opened.")) for name in ("Bristol", "York")))
    assert keys(graph, "when york opened") == ["York", "Bristol"]
    assert "It opened." in parts(graph, "when york opened", "snippet")[0]


def test_context_shows_several_passages_of_one_source_in_its_order(graph):
    graph.commit(source("s", text=minutes("The glaze is blue.", *"1234567", "The kiln glaze is late.", "End.")))
    text, sources = graph.ask(CONTEXT, text="kiln glaze", maxChars=1500)
    assert 0 < text.index("is blue.") < text.index(" … ") < text.index("is late.")
    assert (len(text.splitlines()), sources) == (1, ["s"])
    for size in (120, 300, 700):
        text, _ = graph.ask(CONTEXT, text="kiln glaze", maxChars=size)
        assert "kiln glaze is late" in text
        assert len(text.encode("utf-16-le")) // 2 <= size


def test_turns_lend_to_their_neighbours_by_date_and_then_as_first_written(graph):
    graph.commit(
        turn("z", "Which colour?", "2024-02-01"), turn("y", "Blue.", "2024-02-01"), turn("other", "No.", thread="b")
    )
    first = graph.commit(*(turn(key, "So.", "2024-02-01") for key in "xw"), turn("hello", "Hello.", "2024-01-01"))
    graph.commit(source("z", title="Edited"), source("y", text="Green."))
    assert keys(graph, "colour") == ["z", "y", "x", "hello"]
    assert search(graph, "colour", first=1)["totalCount"] == 4
    assert keys(graph, "colour", occurredAfter="2024-01-15T00:00:00Z") == ["z", "y", "x"]
    graph.commit({"sourceRetract": {"key": "y"}}, source("hello", thread=None))
    assert keys(graph, "colour") == ["z", "x", "w"]
    assert parts(graph, "colour", "snippet", asOf=first.stamp)[1] == "Blue."
    assert graph.ask("{ sources { nodes { thread } } }") == [None, "b", "chat", "chat", "chat"]


def test_a_thread_has_a_key(graph):
    [error] = graph.attempt(source("s", thread=" ")).errors
    assert error["field"][-1] == "thread"


def test_an_archive_brings_back_the_language_and_the_order_of_turns(graph):
    graph.query('mutation { languageSet(language: "german") { language } }')
    graph.commit(*(turn(key, text) for key, text in zip("dcba", ("Das Haus?", "Ja.", "So.", "Gut."), strict=True)))
    copy = Graph.create(graph.http)
    archive = graph.http.get(f"/w/{graph.name}/archive").content
    graph.http.post(f"/w/{copy.name}/archive", content=archive).raise_for_status()
    assert keys(copy, "Häusern") == ["d", "c", "b"]
    assert search(copy, "Häusern")["nodes"] == search(graph, "Häusern")["nodes"]


@pytest.mark.parametrize(
    ("damage", "rule"),
    [
        ("DELETE p", "DERIVATION"),
        ("SET p.text = 'Other.'", "DERIVATION"),
        ("SET p.invalidated_at = p.recorded_at", "DERIVATION"),
        ("CREATE (q:ErstwhilePassage) SET q = p {.*, id: 'x', key: 'gone'}", "ENDS"),
        ("CREATE (q:ErstwhileVector) SET q = p {.workspace, .id, .recorded_at, key: 'gone'}", "ENDS"),
    ],
)
async def test_check_finds_a_passage_or_a_vector_that_is_not_its_source_s(graph, service, damage, rule):
    def broken():
        lines = map(json.loads, graph.http.get(f"/w/{graph.name}/check").text.splitlines())
        return [line["problem"]["rule"] for line in lines if "problem" in line]

    graph.commit(source("s", text="Before."), source("bare", title="Only a title"))
    graph.commit(source("s", text=minutes("Kiln.", "Glaze.")))
    assert broken() == []
    found = "MATCH (p:ErstwhilePassage {workspace: $w, key: 's'}) WHERE p.start > 0"
    await service.database.run_on_leader(f"{found} {damage}", w=graph.name)
    assert broken() == [rule]


async def test_no_passage_outlives_an_erasure_a_dry_run_or_its_workspace(graph, service):
    first = graph.commit(source("s", text=minutes("Kiln.", "Glaze.")), source("kept", text="Kiln."))
    graph.commit(source("s", title="Again"))
    graph.commit(*(source(f"dry{n}", text="Kiln.") for n in range(2_001)), source("kept", text="No."), dryRun=True)
    assert await stored(service, graph, PASSAGE) == 5
    assert graph.ask(ERASE_SOURCE, key="s") == []
    assert keys(graph, "kiln") == keys(graph, "kiln", asOf=first.stamp) == ["kept"]
    assert await stored(service, graph, PASSAGE) == 1
    await service.delete_workspace(graph.name)
    assert await stored(service, graph, PASSAGE) == 0
