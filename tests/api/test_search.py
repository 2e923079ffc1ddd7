import base64
import json

import pytest

from tests.support.graph import fact
from tests.support.searching import SEARCH, entity, key_of, keys, paged, parts, search, source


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


def test_a_long_text_is_refused_unread(names):
    for field in ("search(text: $text) { totalCount }", "context(text: $text) { text }"):
        answer = names.request(f"query ($text: String!) {{ {field} }}", text="é " * 20_000)
        assert "40,000 characters, and may have up to 32,000" in answer["errors"][0]["message"]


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


def test_an_entity_with_no_name_is_found_by_the_words_of_its_key(graph):
    graph.commit("ada_byron knows bob", entity("bob", "Robert"))
    assert parts(graph, "byron", "snippet") == ["ada_byron"]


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


@pytest.mark.parametrize(
    ("stored", "text"),
    [
        *(("kettle", "kettles"), ("policies", "policy"), ("bus", "buses"), ("menus", "menu"), ("running", "runs")),
        *(("O’Brien", "obrien"), ("DArcy", "D'Arcy"), ("Wi-Fi", "wifi"), ("email", "e-mail"), ("Q.R.T.", "qrt")),
        *(
            ("VXN", "V.X.N."),
            ("O'Brien", "brien"),
            ("C#", "c#"),
            ("C++", "(c++)"),
            ("کریمی ۱۲", "كـريمي"),
            ("١٢", "12"),
        ),
    ],
    ids=ascii,
)
def test_a_word_finds_its_other_forms_in_every_kind_of_row(graph, stored, text):
    written = graph.commit(
        entity("n1", stored), source("n2", text=stored), f'n3 says "{stored}"', fact("n3 knows n4", quote=stored)
    )
    assert sorted(keys(graph, text)) == [*written.keys, "n1", "n2"]


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("boxes", ["boxes and more", "box"]),
        ("box", ["box and more", "boxes", "boxcar"]),
        ("e-mail", ["email and more", "mail"]),
        ("V.X.N.", ["VXN and more", "V X"]),
    ],
)
def test_the_form_that_was_typed_and_the_whole_word_score_higher(graph, text, order):
    graph.commit(*(entity(f"n{9 - index}", name) for index, name in enumerate(order)))
    assert parts(graph, text, "snippet") == order


def test_a_sign_is_part_of_its_word(graph):
    graph.commit(entity("c", "C"), entity("c#", "C#"), entity("c++", "C++"))
    assert [keys(graph, text) for text in ("C#", "c++?")] == [["c#"], ["c++"]]
    assert keys(graph, "C")[0] == "c"


def test_a_key_finds_its_entity(graph):
    graph.commit(entity("EMP-7", "Ines"), entity("emp_7", "Tobin"), entity("x", "EMP-7"), entity("+++", "Plus"))
    assert [keys(graph, text)[0] for text in ("emp-7", "EMP_7", "+++")] == ["EMP-7", "emp_7", "+++"]
    for text in ("Is it (emp-7)?", "EMP-7's desk"):
        assert "EMP-7" in parts(graph, text, "snippet")
        assert "EMP-7" in keys(graph, text)
    assert keys(graph, "emp") == ["x"]


def test_a_rare_word_counts_for_more_in_the_view_that_it_is_rare_in(graph):
    first = graph.commit(source("pear", text="pear"), *(source(f"plum{n}", text="plum") for n in range(5)))
    before = search(graph, "plum pear")["nodes"]
    assert key_of(before[0]) == "pear"
    graph.commit(*(source(f"pear{n}", text="pear") for n in range(30)))
    assert keys(graph, "plum pear")[0] == "plum0"
    assert search(graph, "plum pear", asOf=first.stamp)["nodes"] == before


def test_facts_that_did_not_hold_make_no_word_common(graph):
    graph.commit('a likes "plum" 2020..', 'a likes "pear" 2020..')
    before = parts(graph, "plum pear", "score", at="2021")
    graph.commit(*(fact(f'b{n} likes "plum" 1990..1991', quote="plum") for n in range(9)))
    assert parts(graph, "plum pear", "score", at="2021") == before


def test_pages_are_exact_however_few_rows_are_read_at_first(graph, monkeypatch):
    texts = [f"{'plum ' * (n % 3 > 0)}{'pears ' * (n % 7 == 0)}{'so ' * (n % 2)}tart" for n in range(130)]
    graph.commit(
        *(source(f"s{n}", text=text, thread="t" if n % 4 else None) for n, text in enumerate(texts)),
        *(source(f"long{n}", text=f"{texts[n]}. {'Nothing. ' * 200} {texts[n + 7]}") for n in range(10)),
        *(entity(f"e{n}", text, aliases=["pear"] * (n % 2)) for n, text in enumerate(texts[:20])),
        *(fact(f'e{n} likes "{text}"', quote=texts[n + 1]) for n, text in enumerate(texts[:20])),
    )
    whole = search(graph, "plum pear", first=1000)["nodes"]
    assert len({key_of(hit) for hit in whole}) == len(whole) == search(graph, "plum pear", first=1)["totalCount"]
    monkeypatch.setattr("erstwhile.service.search.searching._DEPTH", 2)
    assert paged(graph, "plum pear", 17) == whole


def test_a_cursor_from_before_passages_goes_on_after_its_hit(graph):
    graph.commit(*(entity(f"e{n}", "Plum") for n in range(5)))
    _, *view, _ = json.loads(base64.urlsafe_b64decode(search(graph, "plum")["pageInfo"]["endCursor"] + "=="))
    old = base64.urlsafe_b64encode(json.dumps(["search", *view, [966_666, "Ee1"]]).encode()).decode()
    assert keys(graph, "plum", after=old) == ["e2", "e3", "e4"]


def test_a_workspace_s_language_gives_the_stems_of_what_was_and_will_be_written(graph, new_graph):
    change = "mutation ($name: String!) { languageSet(language: $name) { language userErrors { message } } }"
    written = graph.commit(entity("e", "Haus"), source("s", text="Das Haus"), 'e hat "Häuser"')
    assert (graph.ask("{ language }"), keys(graph, "Häusern")) == ("english", [])
    assert graph.ask(change, name="German") == ("german", [])
    graph.commit(source("t", title="Des Hauses"))
    assert sorted(keys(graph, "Häusern")) == ["e", written.key, "s", "t"]
    assert (graph.ask("{ language }"), new_graph().ask("{ language }")) == ("german", "english")
    assert "Use one of: arabic" in graph.ask(change, name="klingon")[1][0]
