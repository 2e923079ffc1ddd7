import pytest

from tests.support.graph import fact

CONTEXT = """query ($text: String!, $about: [String!], $maxChars: Int, $at: WorldTime, $asOf: RecordTime) {
  context(text: $text, about: $about, maxChars: $maxChars, at: $at, asOf: $asOf) { text facts { key } sources { key } }
}"""


@pytest.fixture(scope="module")
def town(new_graph):
    graph = new_graph()
    graph.commit(
        {"entityUpsert": {"key": "ada", "name": "Ada Byron"}},
        {"entityUpsert": {"key": "ada", "name": "Ada Lovelace", "nameFrom": "2018"}},
        {"sourceUpsert": {"key": "call", "title": "Call", "text": "Ada moved.", "occurredAt": "2021-02-03T04:05:06Z"}},
        "ada lives_in leeds 2010..2020",
        fact("ada lives_in york 2020..", source="call", quote="I'm in\n- York now 🎉"),
        'ada likes "marzipan" 2021..',
        "bob knows cy 2015..",
        "cy employs bob 2016..",
    )
    return graph


def test_each_fact_has_its_interval_and_each_passage_its_date(town):
    text, facts, sources = town.ask(CONTEXT, text="Where does Ada live?")
    assert text.splitlines() == [
        "- Ada Lovelace lives_in york [2020 .. open]",
        '  > (source call "Call", occurred 2021-02-03T04:05:06.000Z, quote not found in the source) '
        "I'm in - York now 🎉",
        "- Ada Lovelace lives_in leeds [2010 .. 2020]",
        '- Ada Lovelace likes "marzipan" [2021 .. open]',
        '> (source call "Call", occurred 2021-02-03T04:05:06.000Z) Ada moved.',
    ]
    assert (len(facts), sources) == (3, ["call"])


def test_the_view_chooses_facts_and_names(town):
    assert town.ask(CONTEXT, text="byron", at="2015")[0] == "- Ada Byron lives_in leeds [2010 .. 2020]"
    assert town.ask(CONTEXT, text="ada", about=["ada"], asOf="2020") == ("", [], [])


def test_about_comes_first_and_whole_lines_fill_any_size(town):
    asked = {"text": "ada marzipan", "about": ["bob", "nobody"]}
    whole = town.ask(CONTEXT, **asked)[0].splitlines()
    assert whole[:2] == ["- bob knows cy [2015 .. open]", "- cy employs bob [2016 .. open]"]
    for size in (0, 28, 29, 60, 61, 110, 200, 300):
        text, facts, sources = town.ask(CONTEXT, **asked, maxChars=size)
        lines = text.splitlines()
        assert len(text) <= size
        assert set(lines) <= set(whole)
        assert lines[:2] == whole[: (size >= 29) + (size >= 61)]
        assert len(facts) == sum(line.startswith("- ") for line in lines)
        assert bool(sources) == ("source call" in text)


def test_the_fact_asked_for_is_found_among_many(graph):
    graph.commit(*(f"acme employs p{n} 2000.." for n in range(150)), "acme headquarters oslo 2020..")
    assert graph.ask(CONTEXT, text="acme's headquarters", maxChars=100)[0].startswith("- acme headquarters oslo")


def test_a_negative_size_is_refused(town):
    assert "maxChars" in town.request(CONTEXT, text="ada", maxChars=-1)["errors"][0]["message"]
