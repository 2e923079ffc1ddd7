import random

import pytest

from erstwhile.domain.questions import paths as path_rules
from erstwhile.service.questions import traversal
from tests.support.graph import fact


def paths(graph, arguments, selection="entities { key }"):
    return graph.ask(f"{{ paths({arguments}) {{ nodes {{ {selection} }} truncated }} }}")


def around(graph, arguments):
    """Its entities, its number of facts, and whether it was cut."""
    found = graph.query(f"{{ neighborhood({arguments}) {{ entities {{ key }} facts {{ key }} truncated }} }}")
    entities, facts, truncated = found["neighborhood"].values()
    return [each["key"] for each in entities], len(facts), truncated


@pytest.fixture(scope="module")
def small(new_graph):
    graph = new_graph()
    graph.commit(
        {"predicateDeclare": {"key": "sibling", "timeless": True}},
        *(
            "ada works acme 2000..2005",
            "bo works acme 2003-04..2010",
            "cy works acme 2005..",
            "a-l knows di 1985..1985",
        ),
        *("ada pay 1 2000..", "ada knows ada 2000..", "ada sibling eve 1970..1971"),
        fact("eve knows fay", occurredAt="2001-02-03T00:00:00Z"),
        fact("fay knows gus 1999..", endUnknown=True, occurredAt="2007-01-01T00:00:00Z"),
        fact("bo knows hal ..1990", occurredAt="2004-01-01T00:00:00Z"),
    )
    graph.merge = graph.commit({"entityMerge": {"key": "a-l", "into": "ada"}})
    return graph


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ('from: "ada", to: "bo"', [(["ada", "acme", "bo"], "2003-04", "2005")]),
        ('from: "ada", to: "bo", at: "2004-06"', [(["ada", "acme", "bo"], "2003-04", "2005")]),
        ('from: "ada", to: "bo", at: "2005"', []),
        ('from: "ada", to: "cy"', []),
        ('from: "bo", to: "hal"', []),
        ('from: "a-l", to: "di"', [(["ada", "di"], "1985", "1985")]),
        ('from: "ada", to: "eve", at: "1200"', [(["ada", "eve"], None, None)]),
        ('from: "eve", to: "gus"', [(["eve", "fay", "gus"], "2001-02-03T00:00:00.000Z", "2007-01-01T00:00:00.000Z")]),
        ('from: "acme", to: "cy", direction: IN', [(["acme", "cy"], "2005", None)]),
        ('from: "acme", to: "cy", direction: OUT', []),
        ('from: "ada", to: "a-l"', [(["ada"], None, None)]),
        ('from: "ada", to: "bo", predicates: []', []),
        ('from: "ada", to: "acme", maxHops: 0', []),
        ('from: "ada", to: "nobody"', []),
        ('from: "nobody", to: "nobody"', []),
    ],
)
def test_a_path_and_its_shared_interval(small, arguments, expected):
    assert paths(small, arguments, "entities { key } validFrom validUntil") == (expected, False)


def test_walks_see_the_record_of_their_view(small):
    before = f'asOf: "{small.merge.before}"'
    assert paths(small, f'from: "ada", to: "di", {before}') == ([], False)
    assert around(small, f'key: "a-l", {before}') == (["a-l", "di"], 1, False)


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ('key: "a-l", at: "2001"', (["ada", "eve", "acme"], 3, False)),
        ('key: "ada", at: "2001", limit: 3', (["ada", "eve", "acme"], 3, False)),
        ('key: "ada", at: "2001", limit: 1', (["ada", "eve"], 1, True)),
        ('key: "ada", depth: 2, predicates: ["works", "works"]', (["ada", "acme", "bo", "cy"], 3, False)),
        ('key: "ada", depth: 9, predicates: ["works"], at: "2004", limit: 2', (["ada", "acme", "bo"], 2, False)),
        ('key: "ada", depth: 2, predicates: ["works"], direction: OUT', (["ada", "acme"], 1, False)),
        ('key: "acme", depth: 2, at: "2006", direction: IN', (["acme", "bo", "cy"], 2, False)),
        ('key: "hal", direction: OUT', (["hal"], 0, False)),
        ('key: "hal"', (["hal", "bo"], 1, False)),
        ('key: "ada", depth: 0', (["ada"], 0, False)),
        ('key: "ada", limit: 0', (["ada"], 0, True)),
        ('key: "nobody"', ([], 0, False)),
    ],
)
def test_a_neighborhood(small, arguments, expected):
    assert around(small, arguments) == expected


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ('paths(from: "ada", to: "bo", maxHops: 99)', "`maxHops` is from 0 to 12, not 99."),
        ('paths(from: "ada", to: "bo", first: -1)', "`first` is from 0 to 1,000, not -1."),
        ('neighborhood(key: "ada", depth: -1)', "`depth` is from 0 to 12, not -1."),
        ('neighborhood(key: "ada", limit: 10001)', "`limit` is from 0 to 10,000, not 10,001."),
    ],
)
def test_a_bad_argument_is_named(small, field, message):
    assert small.request(f"{{ {field} {{ truncated }} }}")["errors"][0]["message"] == message


def every_path(links, here, goal, direction, hops, years, seen):
    if here == goal:
        yield []
        return
    for key, subject, other, held in links if hops else ():
        for way, tail, head in (("OUT", subject, other), ("IN", other, subject)):
            if direction in (way, "BOTH") and tail == here and head not in seen and years & held:
                rest = every_path(links, head, goal, direction, hops - 1, years & held, seen | {head})
                yield from ([key, *path] for path in rest)


@pytest.mark.parametrize("seed", range(3))
def test_paths_are_those_that_brute_force_finds(graph, seed):
    rng = random.Random(seed)
    rows = {(f"n{rng.randrange(10)}", f"n{rng.randrange(10)}", rng.randrange(2000, 2008)) for _ in range(32)}
    rows = [(*row, row[2] + rng.randrange(1, 9)) for row in sorted(rows)]
    keys = graph.commit(*(f"{one} p {other} {start}..{end}" for one, other, start, end in rows)).keys
    links = [
        (key, one, other, set(range(start, end))) for key, (one, other, start, end) in zip(keys, rows, strict=True)
    ]
    for _ in range(30):
        origin, goal = rng.sample(sorted({row[0] for row in rows}), 2)
        direction, hops, first = rng.choice(["BOTH", "BOTH", "OUT", "IN"]), rng.randrange(1, 7), rng.choice([2, 300])
        at = rng.choice(["any", "any", "2004", "2007"])
        years = set(range(2000, 2020)) if at == "any" else {int(at)}
        expected = sorted(every_path(links, origin, goal, direction, hops, years, {origin}), key=len)
        arguments = f'from: "{origin}", to: "{goal}", direction: {direction}, maxHops: {hops}, at: "{at}"'
        found, truncated = paths(graph, f"{arguments}, first: {first}", "facts { key }")
        assert list(map(len, found)) == list(map(len, expected[:first]))
        assert len(set(map(tuple, found)) & set(map(tuple, expected))) == len(found)
        assert truncated == (len(expected) > first)


def test_a_search_goes_through_hubs_and_says_what_it_may_have_missed(graph, monkeypatch):
    monkeypatch.setattr(traversal, "HUB_LINKS", 5)
    staff = [f"{firm}{n} works {firm} 200{n}.." for firm in ("acme", "zeta") for n in range(10)]
    first = graph.commit(*staff, "acme9 knows zoe 2010..")
    graph.commit("acme owns zeta 2015..", *(f"{one} buys x{n} 2000.." for one in ("acme", "zeta") for n in range(6)))
    assert paths(graph, 'from: "acme8", to: "zoe"') == ([["acme8", "acme", "acme9", "zoe"]], True)
    assert paths(graph, 'from: "acme", to: "zoe"') == ([["acme", "acme9", "zoe"]], False)
    assert paths(graph, 'from: "acme8", to: "zeta9", maxHops: 3') == ([["acme8", "acme", "zeta", "zeta9"]], True)
    early = f'from: "acme0", to: "acme1", at: "2002", asOf: "{first.stamp}"'
    assert paths(graph, early) == ([["acme0", "acme", "acme1"]], False)


def test_a_search_that_runs_out_of_tries_says_so(small, monkeypatch):
    monkeypatch.setattr(path_rules, "MAX_TRIES", 1)
    assert paths(small, 'from: "ada", to: "bo"') == ([], True)


def test_round_trips_grow_with_depth_and_not_with_rows(app, new_graph):
    trips = []
    for width in (2, 30):
        graph = new_graph()
        graph.commit(*(line for n in range(width) for line in (f"a p m{n} 2000..", f"m{n} p z 2000..")))
        before = app.state.service.database.round_trips
        assert (
            len(paths(graph, 'from: "a", to: "z", maxHops: 2, first: 50', "entities { key } facts { key }")[0]) == width
        )
        assert around(graph, 'key: "a", depth: 2')[1] == 2 * width
        trips.append(app.state.service.database.round_trips - before)
    assert trips[0] == trips[1]
