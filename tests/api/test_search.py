import pytest

from tests.support.graph import fact

SEARCH = """query ($text: String!, $kinds: [SearchKind!], $at: WorldTime, $asOf: RecordTime, $first: Int,
                   $after: String, $occurredAfter: Instant, $occurredBefore: Instant) {
  search(text: $text, kinds: $kinds, at: $at, asOf: $asOf, first: $first, after: $after,
         occurredAfter: $occurredAfter, occurredBefore: $occurredBefore) {
    totalCount pageInfo { hasNextPage endCursor }
    nodes { score snippet occurredAt entity { key } source { key } fact { key } }
  }
}"""


def entity(key, name, **more):
    return {"entityUpsert": {"key": key, "name": name, **more}}


def source(key, **more):
    return {"sourceUpsert": {"key": key, **more}}


def search(graph, text, **options):
    return graph.query(SEARCH, text=text, **options)["search"]


def key_of(hit):
    [found] = filter(None, (hit["entity"], hit["source"], hit["fact"]))
    return found["key"]


def keys(graph, text, **options):
    return [key_of(hit) for hit in search(graph, text, **options)["nodes"]]


def parts(graph, text, part, **options):
    return [hit[part] for hit in search(graph, text, **options)["nodes"]]


@pytest.fixture(scope="module")
def names(new_graph):
    graph = new_graph()
    named = {"zoe": "Zoë Müller", "lodz": "Łódź", "pku": "北京大学", "tower": "東京タワー", "road": "Hauptstraße"}
    named |= {"lab": "Heron (R&D) A/B-Lab", "not": "NOT Walrus!", "long": "x" * 400, "delhi": "दिल्ली", "ada": "Ada"}
    graph.commit(*(entity(key, name) for key, name in named.items()))
    return graph


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("ZOE", ["zoe"]),
        ("Mu\u0308ller", ["zoe"]),
        ("mül", ["zoe"]),
        ("z", ["zoe"]),
        ("ller", []),
        ("lodz", ["lodz"]),
        ("hauptstrasse", ["road"]),
        ("北京", ["pku"]),
        ("学", ["pku"]),
        ("京", ["pku", "tower"]),
        ("南京", []),
        ("ﾀﾜｰ", ["tower"]),
        ("たわー", ["tower"]),
        ("दिल्ली", ["delhi"]),
        ("x" * 400, ["long"]),
        ("Heron (R&D) A/B-Lab", ["lab"]),
        ('-"Heron', ["lab"]),
        ("NOT Walrus", ["not"]),
        ("name:ada~2", ["ada"]),
        ("*:*", []),
        ("", []),
        (" ".join(f"w{n}" for n in range(3000)) + " ada", ["ada"]),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_words_match_however_they_are_typed(names, text, found):
    assert keys(names, text) == found


def test_too_many_words_are_refused(names):
    answer = names.request(SEARCH, text=" ".join(f"w{n}" for n in range(5000)))
    assert "5,000 different words" in answer["errors"][0]["message"]


def test_the_fuller_and_closer_match_comes_first(graph):
    graph.commit(entity("a", "Adam"), entity("b", "Ada King Lovelace"), entity("c", "Ada"), entity("d", "Ada Lovelace"))
    assert keys(graph, "ada") == ["c", "d", "b", "a"]
    assert keys(graph, "ada lovelace") == ["d", "b", "c", "a"]


def test_a_name_is_found_while_it_held_and_an_alias_always(graph):
    first = graph.commit(entity("co", "Heron", aliases=["Bird"], nameFrom="2000"))
    graph.commit(entity("co", "Walrus", nameFrom="2020-06"))
    for at, found in {"1990": "Heron", "2020-05": "Heron", "2020-06": "Walrus", "now": "Walrus"}.items():
        assert parts(graph, "heron walrus", "snippet", at=at) == [found]
        assert keys(graph, {"Heron": "walrus", "Walrus": "heron"}[found], at=at) == []
        assert parts(graph, "bird", "snippet", at=at) == ["Bird"]
    for at in ("any", "2020"):
        assert keys(graph, "heron", at=at) == keys(graph, "walrus", at=at) == ["co"]
    assert keys(graph, "walrus", asOf=first.stamp) == []
    assert keys(graph, "heron", asOf=first.stamp, at="2024") == ["co"]


def test_an_entity_with_no_name_is_found_by_its_key(graph):
    graph.commit("ada_byron knows bob", entity("bob", "Robert"))
    assert parts(graph, "byron", "snippet") == ["ada_byron"]
    assert keys(graph, "bob") == []


def test_a_merged_entity_s_names_find_the_other_once(graph):
    apart = graph.commit(entity("a", "Ada Byron"), entity("b", "Ada Lovelace"), entity("c", "Countess"))
    graph.commit({"entityMerge": {"key": "a", "into": "b"}}, {"entityMerge": {"key": "b", "into": "c"}})
    assert keys(graph, "ada") == ["c"]
    assert search(graph, "ada", first=0)["totalCount"] == 1
    assert parts(graph, "byron", "snippet") == ["Ada Byron"]
    assert keys(graph, "ada", asOf=apart.stamp) == ["a", "b"]
    graph.commit({"entityUnmerge": {"key": "a"}})
    assert keys(graph, "ada") == ["a", "c"]


def test_a_fact_is_one_hit_and_only_for_what_stands(graph):
    said = fact('shop sells "fudge" 2010..2015', source="s", quote="fudge from copper kettles")
    first = graph.commit(source("s"), said, 'shop sells "fudge" 2010..2015', "shop staff 42")
    assert keys(graph, "fudge kettles") == first.keys[:1]
    assert keys(graph, "kettles", at="2020") == keys(graph, "fudge", at="2020") == keys(graph, "42") == []
    graph.commit({"sourceRetract": {"key": "s"}})
    assert (keys(graph, "kettles"), keys(graph, "fudge")) == ([], first.keys[:1])
    graph.commit({"factRetract": {"key": first.keys[0]}})
    assert keys(graph, "fudge") == []
    assert parts(graph, "kettles", "snippet", asOf=first.stamp) == ["fudge from copper kettles"]


def test_kinds_and_occurred_bounds_filter(graph):
    early, late = "2020-01-01T00:00:00.000Z", "2024-01-01T00:00:00.000Z"
    written = graph.commit(
        entity("e", "plum"),
        source("s", title="plum", occurredAt=early),
        fact('e likes "plum"', source="s"),
        fact("e grows trees", source="s", quote="plum", occurredAt=late),
    )
    by_value, by_quote = written.keys
    assert parts(graph, "plum", "occurredAt") == [None, early, early, late]
    assert keys(graph, "plum", kinds=["SOURCE", "ENTITY"]) == ["e", "s"]
    assert keys(graph, "plum", kinds=[]) == []
    assert keys(graph, "plum", occurredAfter=early) == [by_quote]
    assert keys(graph, "plum", occurredBefore=late) == [by_value, "s"]
    graph.commit(source("s", occurredAt=late))
    assert keys(graph, "plum", occurredBefore=late) == []
    assert keys(graph, "plum", occurredBefore=late, asOf=written.stamp) == [by_value, "s"]


def test_a_source_s_snippet_is_the_passage_of_then(graph):
    filler = "Nothing of note was said. " * 50
    first = graph.commit(source("s", title="Minutes", text=f"{filler}Then came\nthe marzipan. {filler}"))
    graph.commit(source("s", text="More marzipan."))
    [snippet] = parts(graph, "marzipan", "snippet", asOf=first.stamp)
    assert "Then came the marzipan." in snippet
    assert snippet[0] == snippet[-1] == "…"
    assert len(snippet) < 250
    assert parts(graph, "minutes", "snippet") == ["Minutes"]


def test_pages_ignore_later_writes_and_rows_out_of_view(graph):
    graph.commit(*(entity(f"old{n}", "Plum") for n in range(40)))
    graph.commit(*(entity(f"old{n}", "Pear") for n in range(40)), *(entity(f"e{n}", "Plum tree") for n in range(7)))
    found, after = [], None
    while True:
        page = search(graph, "plum", first=3, after=after)
        assert page["totalCount"] == 7
        found += map(key_of, page["nodes"])
        graph.commit(entity(f"e9{len(found)}", "Plum tree"))
        if not page["pageInfo"]["hasNextPage"]:
            break
        after = page["pageInfo"]["endCursor"]
    assert found == [f"e{n}" for n in range(7)]


def test_another_workspace_changes_nothing(graph, new_graph):
    graph.commit(entity("a", "Plum tree"), entity("b", "Pear tree"))
    before = search(graph, "plum pear")["nodes"]
    new_graph().commit(*(entity(f"e{n}", "Plum") for n in range(50)))
    assert search(graph, "plum pear")["nodes"] == before
    assert search(graph, "plum pear", first=1)["totalCount"] == 2
