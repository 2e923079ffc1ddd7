"""Seeded properties of the write path, on the real store."""

import asyncio
import random
import secrets

import pytest

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.statements import testimonies_of as read_testimonies
from erstwhile.domain.time import instant
from erstwhile.service.caller import Session
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write import commit, editor, replacement, snapshot_names
from erstwhile.store.read import catalog_reads, fact_reads, log_reads
from erstwhile.store.write import snapshot
from tests.support import histories


async def write(workspace, edits):
    return await workspace.commit(CommitRequest(edits, create_missing=True, skip_invalid=True))


async def view_of(workspace, as_of=None):
    session = Session(workspace)
    return await (session.view() if as_of is None else session.view(instant(as_of)))


async def facts_in(view):
    [page] = await fact_reads.fact_pages(view, ("all",), [None], fact_reads.FactFilter(), fact_reads.FIRST, 10_000)
    return {version.key: version.fact for version in page}


async def answer(view):
    """All that a view says of its facts."""
    facts = await facts_in(view)
    evidence = await fact_reads.evidence_pages(view, [(key, view.stamp) for key in facts], "", 1_000)
    [changes] = await log_reads.change_pages(view, [None], log_reads.ChangeFilter(), "", 10_000)
    return facts, [[each.id for each in page] for page in evidence], changes


def check_log(logged, before, facts):
    """The changes of one commit say just how the facts moved."""
    differing = {key for key in before.keys() | facts.keys() if before.get(key) != facts.get(key)}
    assert {each.fact for each in logged if each.before != each.after} == differing
    for each in logged:
        assert (each.kind is ChangeKind.ASSERTED) == (each.fact in facts.keys() - before.keys())
        assert (each.kind is ChangeKind.RETRACTED) == (each.fact in before.keys() - facts.keys())
        assert each.cause is None or each.cause in {other.id for other in logged}


def keyless(facts):
    def content(fact):
        return fact._replace(succeeded_by=fact.succeeded_by and facts[fact.succeeded_by][:2])

    return sorted(map(content, facts.values()), key=repr)


async def derived_afresh(workspace, view, keys):
    """The facts that the stored statements give when they are all taken at once, with no windows and no batches."""
    stored = snapshot.Snapshot(workspace.database, workspace.name)
    await stored.need(facts=keys, entities=histories.PEOPLE + histories.PLACES, sources=histories.SOURCES)
    testimonies = [each for key in keys for each in read_testimonies(list(stored.dossiers[key].statements.values()))]
    claims = [
        claim_of(
            each,
            lambda key: stored.entities[key].canonical,
            lambda key: stored.sources[key].occurred_at if key in stored.sources else None,
        )
        for each in testimonies
        if each.counts
    ]
    return facts_from(claims, (await catalog_reads.predicates(view)).values())


def facts_from(claims, predicates):
    facts = {}
    for predicate in predicates:
        derivation = Derivation([claim for claim in claims if claim.thing.predicate == predicate.key], {}, predicate)
        facts |= derivation.facts({index: f"{predicate.key}{index}" for index in range(len(derivation.stints))})
    return facts


@pytest.fixture(params=[2_000, 3], ids=["whole", "in batches"])
def batch_size(request, monkeypatch):
    for module in (commit, editor, replacement, snapshot_names):
        monkeypatch.setattr(module, "BATCH_SIZE", request.param)
    monkeypatch.setattr(snapshot, "PAGE", request.param)


@pytest.mark.parametrize("seed", range(4))
async def test_any_history_keeps_facts_a_function_of_statements_and_the_past_as_it_was(workspace, seed, batch_size):
    rng = random.Random(seed)
    facts, answers = {}, {}
    for _ in range(25):
        outcome = await write(
            workspace, [histories.any_edit(rng, sorted(facts)) for _ in range(rng.choice([1, 1, 2, 5]))]
        )
        view = await view_of(workspace)
        before, (facts, evidence, changes) = facts, await answer(view)
        assert keyless(facts) == keyless(await derived_afresh(workspace, view, list(facts)))
        assert all(evidence)

        logged = [each for each in changes if each.recorded_at == outcome.stamp]
        assert bool(logged) == (outcome.stamp is not None)
        assert len(logged) == outcome.tally.changes.total()
        check_log(logged, before, facts)
        answers[view.as_of] = facts, evidence, changes
    for as_of, given in answers.items():
        assert await answer(await view_of(workspace, as_of)) == given


@pytest.mark.parametrize("seed", range(6))
async def test_order_of_arrival_does_not_matter(service, seed):
    rng = random.Random(seed)
    edits = [histories.assertion(rng, always_dated=True) for _ in range(24)]
    edits += [histories.declaration(rng, key) for key in histories.PREDICATES]
    results = []
    for size in (len(edits), 1, 5):
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        rng.shuffle(edits)
        for start in range(0, len(edits), size):
            assert not (await write(workspace, edits[start : start + size])).errors
        results.append(keyless(await facts_in(await view_of(workspace))))
    assert results[0] == results[1] == results[2] != []


async def test_an_answer_stays_the_same_while_writers_in_two_processes_go_on(workspace, batch_size):
    answers, stamps = [], []

    async def writer(seed):
        rng = random.Random(seed)
        # A handle of its own shares nothing with the others but the database.
        own = type(workspace)(workspace.service, workspace.name) if seed % 2 else workspace
        keys = []
        for _ in range(8):
            outcome = await write(own, [histories.any_edit(rng, keys) for _ in range(rng.choice([1, 4]))])
            keys += outcome.facts
            stamps.append(outcome.stamp)

    async def reader(explicit):
        while not writers.done():
            view = await view_of(workspace, Session(workspace).now if explicit else None)
            answers.append((view.as_of, await answer(view)))
            await asyncio.sleep(0.01)

    writers = asyncio.gather(*map(writer, range(6)))
    await asyncio.gather(writers, reader(explicit=True), reader(explicit=False))

    made = [stamp for stamp in stamps if stamp is not None]
    assert len(made) == len(set(made)) > 20
    assert len({as_of for as_of, _ in answers}) > 5
    for as_of, given in dict(answers).items():
        assert await answer(await view_of(workspace, as_of)) == given
    view = await view_of(workspace)
    facts = await facts_in(view)
    assert keyless(facts) == keyless(await derived_afresh(workspace, view, list(facts)))
