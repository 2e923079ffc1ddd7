import random

import pytest

from erstwhile.demo import story
from erstwhile.store.questions import timeline_reads
from tests.support.graph import fact

FLAGS = ("functional", "inverseFunctional", "onePerPair")


def suggested(graph, arguments=""):
    found = graph.query(f"{{ suggestions{arguments} {{ predicate {' '.join(FLAGS)} wouldEnd }} }}")["suggestions"]
    return {each["predicate"]: (*(flag for flag in FLAGS if each[flag]), each["wouldEnd"]) for each in found}


def declare(key, **flags):
    return {"predicateDeclare": {"key": key, **flags}}


def test_only_predicates_with_no_timeline_are_suggested_and_nothing_is_inferred(graph):
    lines = [f"ada {name} {number} 201{number}.." for name in ("pay", "rent", "born", "typed") for number in (1, 2, 3)]
    first = graph.commit(*lines)
    graph.commit(declare("rent", functional=True), declare("born", timeless=True), declare("typed", valueType="JSON"))
    assert suggested(graph) == {"pay": ("functional", 2), "typed": ("functional", 2)}
    assert list(suggested(graph, f'(asOf: "{first.stamp}")')) == ["born", "pay", "rent", "typed"]
    assert graph.ask('{ suggestions(at: "2011") { valueType wouldEnd examples { value endKind } } }') == [
        ("NUMBER", 2, [(1, "OPEN"), (2, "OPEN")]),
        ("JSON", 2, [(1, "OPEN"), (2, "OPEN")]),
    ]


def test_a_value_type_is_offered_only_if_every_fact_has_it(graph):
    graph.commit(
        "ada pay 1 2011..", "ada pay 2.5 2012..", 'bo pay "lots"', "ada home oslo 2011..", "ada home lima 2012.."
    )
    assert graph.ask("{ suggestions { predicate valueType } }") == [("home", "ENTITY"), ("pay", None)]


def test_would_end_counts_the_fact_that_declaring_splits_off(graph):
    graph.commit(
        {"sourceUpsert": {"key": "memo", "occurredAt": "2021-01-01T00:00:00Z"}},
        fact("ada home oslo", occurredAt="2015-01-01T00:00:00Z"),
        fact("ada home lima", occurredAt="2018-01-01T00:00:00Z"),
        fact("ada home oslo", source="memo"),
    )
    assert suggested(graph) == {"home": ("functional", 2)}


@pytest.mark.parametrize("seed", range(3))
def test_would_end_is_what_declaring_ends(graph, seed, monkeypatch):
    monkeypatch.setattr(timeline_reads, "FEW_FACTS", 10_000 * (seed % 2))
    rng, edits = random.Random(seed), []
    for _ in range(25):
        for line, more in (
            (f"p{rng.randrange(4)} pay {rng.randrange(3)}", {}),
            (f"p{rng.randrange(6)} leads t{rng.randrange(3)}", {}),
            (f"p{rng.randrange(2)} owns t{rng.randrange(2)}", {"qualifiers": {"percent": rng.randrange(3)}}),
        ):
            day = f"{rng.randrange(1950, 2020)}-0{rng.randrange(1, 10)}-01"
            when = {"validFrom": day} if rng.random() < 0.5 else {"occurredAt": f"{day}T00:00:00Z"}
            edits.append(fact(line, **more, **when, endUnknown="validFrom" in when and rng.random() < 0.2))
    graph.commit(*edits)
    found = suggested(graph)
    assert [flag for flag, _ in found.values()] == ["inverseFunctional", "onePerPair", "functional"]
    for key, (flag, would_end) in found.items():
        graph.commit(declare(key, **{flag: True}))
        kinds = graph.ask("query ($key: String) { facts(predicate: $key) { nodes { endKind } } }", key=key)
        assert kinds.count("SUCCEEDED") == would_end


@pytest.mark.parametrize("accepts", ["after each wave", "at the end"])
def test_accepting_every_suggestion_gives_the_demo_company_its_timelines(graph, accepts):
    stamp, accepted = None, {}
    for wave in story.WAVES:
        for arrival in wave:
            stamp, _ = story.record(
                lambda document, variables: graph.query(document, **variables),
                arrival.edits,
                name=arrival.name,
                reason=arrival.reason,
                after=stamp,
            )
        if accepts == "after each wave" or wave is story.WAVES[-1]:
            for key, (flag, _) in suggested(graph).items():
                accepted[key], stamp = flag, graph.commit(declare(key, **{flag: True})).stamp
    assert accepted == {key: flag for key, rules in story.PREDICATES.items() for flag in FLAGS if flag in rules}
