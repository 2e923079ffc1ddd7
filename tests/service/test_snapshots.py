"""Seeded properties of snapshots, on the real store."""

import random

import pytest

from erstwhile.domain.access import LOCAL_ADMIN
from erstwhile.domain.edits import Checked, FactAssert, FactCorrect, FactRetract, PredicateDeclare
from erstwhile.service.proposals import proposing
from erstwhile.service.requests import CommitRequest
from tests.domain.test_grouping import keyless
from tests.domain.test_snapshots import facts_of, loaded
from tests.service.test_check import problems_of
from tests.service.test_properties import batch_size, facts_in, view_of, write  # noqa: F401 (a fixture)
from tests.support.snapshots import nights


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.usefixtures("batch_size")
async def test_any_order_with_reruns_gives_the_history_of_the_sorted_order(workspace, seed):
    functional = seed % 4 > 1
    ordered, loads = nights(random.Random(seed), by_entity=bool(seed % 2))
    await write(workspace, [PredicateDeclare(key, functional=functional) for key in ("team", "site")])
    for snapshot in loads:
        outcome = await write(workspace, [snapshot])
        assert (outcome.errors, outcome.tally.rows) == ((), sum(isinstance(row, FactAssert) for row in snapshot.facts))
    found = await facts_in(await view_of(workspace))
    assert keyless(found) == keyless(facts_of(loaded(ordered), functional=functional))
    assert (await write(workspace, ordered)).stamp is None
    assert await problems_of(workspace) == []


async def test_snapshots_that_are_proposed_and_accepted_give_the_same_history(workspace):
    ordered = nights(random.Random(3), by_entity=True)[0][:4]
    assert any(isinstance(row, Checked) for each in ordered for row in each.facts), "One of the rows must be bare."
    for snapshot in reversed(ordered):
        proposed = await proposing.propose(workspace.writer, CommitRequest([snapshot], create_missing=True))
        await proposing.accept(workspace.writer, proposed.proposal, LOCAL_ADMIN)
    assert keyless(await facts_in(await view_of(workspace))) == keyless(facts_of(loaded(ordered)))
    assert await problems_of(workspace) == []


@pytest.mark.parametrize("seed", range(2))
async def test_what_people_did_between_snapshots_stands(workspace, seed):
    rng, amended = random.Random(seed), set()
    ordered, loads = nights(rng, by_entity=bool(seed % 2))
    for snapshot in loads:
        await write(workspace, [snapshot])
        facts = await facts_in(await view_of(workspace))
        assert all(facts[key].confidence == 0.5 for key in amended & facts.keys())
        key = rng.choice(sorted(facts))
        edit = rng.choice([FactCorrect(key, confidence=0.5), FactCorrect(key, confidence=0.5), FactRetract(key)])
        await write(workspace, [edit])
        amended.add(key)
    assert (await write(workspace, ordered)).stamp is None
    assert await problems_of(workspace) == []


@pytest.mark.parametrize(
    ("damage", "rule"),
    [("DELETE d", "DERIVATION"), ("SET d.date = 'soon' + d.date", "READABLE"), ("SET d.source = 'other'", "ENDS")],
)
async def test_the_check_finds_a_damaged_date(workspace, damage, rule):
    for snapshot in nights(random.Random(0), by_entity=False)[0][:3]:
        await write(workspace, [snapshot])
    await workspace.database.run_on_leader(f"MATCH (d:ErstwhileSnapshot {{workspace: $w}}) {damage}", w=workspace.name)
    assert rule in {each.rule for each in await problems_of(workspace)}
