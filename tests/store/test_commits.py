"""Commits that span transactions, commits that share one, and writers that die."""

import asyncio
import random
from dataclasses import replace

import pytest

from erstwhile.domain.edits import EntityUpsert, FactAssert, PredicateDeclare
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.domain.time import DAY, FOREVER, instant, parse_world_time
from erstwhile.service.caller import Session
from erstwhile.service.requests import CommitRequest
from erstwhile.service.wall_clock import now
from erstwhile.service.write import commit, editor
from erstwhile.store.read import fact_reads
from erstwhile.store.write import clock
from erstwhile.store.write.batch import Batch

EVERYTHING = """
CALL () { MATCH (row) WHERE row.workspace = $workspace AND NOT row:ErstwhileWriteLock RETURN properties(row) AS row
  UNION ALL MATCH (:ErstwhileEntity {workspace: $workspace})-[row]->() RETURN properties(row) AS row }
RETURN collect(row)"""


@pytest.fixture
def small_batches(monkeypatch):
    for module in (commit, editor):
        monkeypatch.setattr(module, "BATCH_SIZE", 4)


def pay(subject, year):
    return FactAssert(subject, "pay", value=year, valid_from=parse_world_time(str(year)))


def day(number):
    return instant(number * DAY)


def request(edits, **options):
    return CommitRequest(edits, create_missing=True, **options)


async def rows(workspace):
    [found] = await workspace.database.run(EVERYTHING, workspace=workspace.name)
    return sorted(sorted((name, repr(value)) for name, value in row.items()) for row in found)


async def facts(workspace, as_of=None):
    session = Session(workspace)
    view = await (session.view(instant(as_of)) if as_of else session.view())
    [page] = await fact_reads.fact_pages(view, ("all",), [None], fact_reads.FactFilter(), fact_reads.FIRST, 1_000)
    return page


@pytest.fixture
async def begun(workspace):
    await workspace.commit(request([PredicateDeclare("pay", functional=True), pay("ada", 1900)]))
    return workspace


async def test_a_commit_of_many_batches_makes_one_version_and_one_change_of_each_fact(begun, small_batches):
    outcome = await begun.commit(request(pay("ada", year) for year in range(1930, 1900, -1)))
    assert outcome.tally.changes == {"ASSERTED": 30, "SUCCESSION": 1}
    versions = await facts(begun)
    assert [each.fact.end for each in versions] == [*(each.fact.start for each in versions[1:]), FOREVER]
    assert sum(any(name == "valid_from" for name, _ in row) for row in await rows(begun)) == 32


@pytest.mark.parametrize("ending", ["refused", "dry", "failed", "died"])
async def test_a_long_commit_that_does_not_finish_leaves_nothing(begun, small_batches, monkeypatch, ending):
    before, seen = await rows(begun), await facts(begun)

    def edits():
        yield EntityUpsert("ada", name="Ada")
        yield from (pay(f"p{year % 3}" if year % 2 else "ada", year) for year in range(1901, 1921))
        if ending in ("failed", "died"):
            raise OSError("The file went away.")
        yield FactAssert("ada", "pay") if ending == "refused" else pay("ada", 2000)

    if ending == "died":
        with monkeypatch.context() as patch, pytest.raises(OSError, match="went away"):
            patch.setattr(clock.Turn, "take_back", lambda _: asyncio.sleep(0))
            await begun.commit(request(edits()))
        assert await rows(begun) != before
        assert [each.fact for each in await facts(begun)] == [each.fact for each in seen]
        await begun.commit(request([]))
    elif ending == "failed":
        with pytest.raises(OSError, match="went away"):
            await begun.commit(request(edits()))
    else:
        outcome = await begun.commit(request(edits(), dry_run=ending == "dry"))
        assert bool(outcome.errors) == (ending == "refused")
    assert await rows(begun) == before


async def test_a_writer_that_has_lost_the_lock_cannot_go_on(begun):
    stamp = now() + 50
    async with clock.locked(begun.database, begun.name) as turn:
        await turn.spill(Batch(begun.name), stamp, stamp)
        await turn.catch_up()
    await begun.commit(request([pay("ada", 1950)]))
    before, batch = await rows(begun), Batch(begun.name)
    batch.entity(stamp, None, Entity("late"))
    await turn.spill(batch, stamp, stamp)
    with pytest.raises(StoreUnavailable, match="lock was lost"):
        await turn.catch_up()
    assert await rows(begun) == before


@pytest.mark.parametrize("seed", range(3))
async def test_a_batch_that_is_slow_to_be_written_is_not_missed_by_the_next(service, workspace, monkeypatch, seed):
    rng, write, overlaps = random.Random(seed), Batch.write, []
    edits = [PredicateDeclare("pay", functional=True)]
    for number in range(40):
        fresh = FactAssert(f"e{number // 3}", f"p{number // 9}", f"e{number}", valid_from=day(number), source="feed")
        edits += [fresh, *[replace(fresh, source="other")] * (rng.random() < 0.3)]
        edits += [pay("ada", 1900 + number)] * (rng.random() < 0.15)
    edits += [pay(f"late{number // 5}", 2000 - number) for number in range(20)]  # Each only adds, and ends at the last.

    async def slowly(batch, *given, **more):
        trips = workspace.database.round_trips
        await asyncio.sleep(0.05)
        overlaps.append(workspace.database.round_trips > trips)
        return await write(batch, *given, **more)

    at_once = await service.create_workspace(f"{workspace.name}-at-once")
    expected = await at_once.commit(request(edits))
    for module in (commit, editor):
        monkeypatch.setattr(module, "BATCH_SIZE", 2)
    monkeypatch.setattr(Batch, "write", slowly)
    assert (await workspace.commit(request(edits))).tally.changes == expected.tally.changes
    ours, theirs = [
        {each.fact._replace(succeeded_by=None) for each in await facts(one)} for one in (workspace, at_once)
    ]
    assert ours == theirs
    assert any(overlaps)


async def test_a_long_commit_is_not_taken_back_once_it_is_published(begun, small_batches, monkeypatch):
    finish = clock.Turn.finish

    async def finish_and_lose_the_answer(turn, batch, final):
        pending = turn._pending
        await finish(turn, batch, final)
        turn._pending = pending
        raise StoreUnavailable("The connection broke.")

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        patch.setattr(clock.Turn, "finish", finish_and_lose_the_answer)
        await begun.commit(request(pay("ada", year) for year in range(1901, 1911)))
    assert len(await facts(begun)) == 11


async def test_a_read_at_an_explicit_as_of_waits_for_the_commit_in_flight_and_one_at_now_does_not(begun):
    async with clock.locked(begun.database, begun.name):
        await asyncio.sleep(0.01)
        explicit = asyncio.create_task(facts(begun, moment := now()))
        assert len(await facts(begun)) == 1
        assert not (await asyncio.wait([explicit], timeout=0.3))[0]
    assert len(await explicit) == 1
    assert (await begun.clock()).floor >= moment


async def test_commits_that_arrive_together_share_round_trips_but_not_stamps(begun):
    before = begun.database.round_trips
    outcomes = await asyncio.gather(*(begun.commit(request([pay(f"p{n}", 2000)])) for n in range(32)))
    assert begun.database.round_trips - before < 12
    assert len({each.stamp for each in outcomes}) == 32


async def test_commits_that_meet_are_applied_one_after_the_other(begun):
    retries = [begun.commit(request([pay("ada", 1950)], idempotency_key="once")) for _ in range(3)]
    outcomes = await asyncio.gather(
        *retries, *(begun.commit(request([pay("ada", year)])) for year in range(2000, 2004))
    )
    assert len({each.stamp for each in outcomes}) == 5
    assert [each.fact.valid_until and each.fact.valid_until.text for each in await facts(begun)] == [
        *("1950", "2000", "2001", "2002", "2003", None)
    ]
