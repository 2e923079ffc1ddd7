"""Sameness and succession, with no store."""

import random
from itertools import combinations

import pytest

from erstwhile.domain import statements
from erstwhile.domain.checks import words_of
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.grouping import may_stray
from erstwhile.domain.ids import make_id
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.predicates import Predicate, declared
from erstwhile.domain.time import parse_world_time
from tests.support import histories


def case(seed):
    rng = random.Random(seed)
    said = [words_of(histories.assertion(rng, always_dated=True), 0) for _ in range(rng.randrange(2, 30))]
    said = [words._replace(thing=words.thing._replace(predicate="p")) for words in said]
    return rng, said, declared(None, histories.declaration(rng, "p"))


def facts_of(said, predicate):
    assertions = (statements.Assertion(make_id(index), words) for index, words in enumerate(said))
    claims = [claim_of(statements.Testimony(each), str, lambda _: None) for each in assertions]
    derivation = Derivation(claims, {}, predicate)
    assert sum(len(stint.claims) for stint in derivation.stints) == len(said)
    return derivation.facts({index: str(index) for index in range(len(derivation.stints))})


def keyless(facts):
    return sorted(
        repr(each._replace(succeeded_by=each.succeeded_by and facts[each.succeeded_by][:2])) for each in facts.values()
    )


@pytest.mark.parametrize("seeds", [range(start, start + 150) for start in range(0, 600, 150)])
def test_neither_order_nor_repetition_matters(seeds):
    for rng, said, predicate in map(case, seeds):
        again = rng.sample(said, len(said)) + rng.sample(said, 2)
        assert keyless(facts_of(said, predicate)) == keyless(facts_of(again, predicate))


def test_facts_overlap_on_a_timeline_only_by_a_stated_end_or_an_equal_start():
    overlaps = 0
    for _, said, predicate in map(case, range(300)):
        facts = sorted(
            (each for each in facts_of(said, predicate).values() if each.can_succeed), key=lambda each: each.start
        )
        for first, then in combinations(facts, 2):
            if set(predicate.timelines(first.thing)) & set(predicate.timelines(then.thing)) and then.start < first.end:
                assert first.end_kind is EndKind.STATED or first.start == then.start
                overlaps += 1
    assert overlaps > 100


def test_certain_lies_within_stated_and_stated_within_possible():
    for _, said, predicate in map(case, range(200)):
        for stated, possible, certain in (fact.readings for fact in facts_of(said, predicate).values()):
            assert certain.is_empty or certain.overlap(stated) == certain
            assert stated.is_empty or stated.overlap(possible) == stated
            assert not possible.is_empty


@pytest.mark.parametrize(
    ("told_over", "told_open", "holds"),
    [([1, 2], 2, True), ([2], 2, True), ([1, 3], 2, True), ([3], 2, False)],
    ids=["repeated beside it", "beside it", "repeated later", "first told later"],
)
def test_an_end_that_had_passed_ends_only_what_was_said_to_hold_before_it_was_first_told(told_over, told_open, holds):
    thing = statements.Thing("ann", "p", "core", None, None)
    said = [statements.Words(thing, valid_until=parse_world_time("1960"), occurred_at=date) for date in told_over]
    facts = facts_of([*said, statements.Words(thing, occurred_at=told_open)], Predicate("p"))
    assert any(each.end_kind is EndKind.OPEN for each in facts.values()) == holds


def without_strays(rng, said):
    """Claims of one subject, some of them amended or left out of a snapshot."""
    for index, words in enumerate(said):
        words = words._replace(thing=words.thing._replace(subject="ada"))
        claim = claim_of(statements.Testimony(statements.Assertion(make_id(index), words)), str, lambda _: None)
        lapse = histories.maybe(rng, 0.15, histories.DATES) or claim.lapse
        if not may_stray(claim := claim._replace(lapse=lapse, bond=histories.maybe(rng, 0.15, "ab"))):
            yield claim


def derived(claims, others, predicate):
    """Facts and their claims, under the least id of those."""
    derivation = Derivation(claims, others, predicate)
    made = {min(claim.id for claim in stint.claims): stint.claims for stint in derivation.stints}
    return derivation.facts(dict(enumerate(made))), made


def test_a_link_derives_alike_without_the_facts_that_are_over_before_the_rest_start():
    parted = 0
    for rng, said, predicate in map(case, range(500)):
        claims = list(without_strays(rng, said))
        everything, _ = derived(claims, {}, predicate)
        for link in {claim.thing.link for claim in claims}:
            others = {key: fact for key, fact in everything.items() if fact.thing.link != link}
            facts, made = derived([claim for claim in claims if claim.thing.link == link], others, predicate)
            ends = {key: max(fact.start + 1, fact.end) for key, fact in facts.items()}
            assert all(claim.start < ends[key] for key in facts for claim in made[key])
            for cut in {fact.start for fact in facts.values()}:
                over = {key: fact for key, fact in facts.items() if fact.start < cut}
                if over and all(ends[key] <= cut for key in over):
                    rest = [claim for key in facts if key not in over for claim in made[key]]
                    assert over | derived(rest, others | over, predicate)[0] == facts
                    parted += 1
    assert parted > 500
