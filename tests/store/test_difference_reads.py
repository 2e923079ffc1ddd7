import random
from dataclasses import replace

import neo4j
import pytest

from erstwhile.domain import edits
from erstwhile.domain.time import instant, parse_world_time
from erstwhile.service.caller import Session
from erstwhile.service.requests import CommitRequest
from erstwhile.store.questions.difference_reads import FIRST, Comparison
from erstwhile.store.read import fact_reads
from tests.support import histories

TIMES = ["any", "2011", "2012", "2012-06", "2012-01-01T00:00:00Z", "2014-03-05", "2016", "2019-12", "2020", "2999"]


async def write(workspace, changes):
    return (await workspace.commit(CommitRequest(changes, create_missing=True, skip_invalid=True))).head


async def view_of(workspace, at, stamp):
    return await (await Session(workspace).view(instant(stamp))).moved(parse_world_time(at), None)


async def facts_in(view):
    [page] = await fact_reads.fact_pages(view, ("all",), [None], fact_reads.FactFilter(), fact_reads.FIRST, 10_000)
    return {version.key: version.fact._replace(succeeded_by=None) for version in page}


async def oracle(origin, view, family, predicate):
    """Section 7 of the semantics, from whole lists of facts."""
    later, anytime = max(view, origin, key=lambda each: each.stamp), parse_world_time("any")
    before, after = await facts_in(origin), await facts_in(view)
    old, new = [await facts_in(replace(each, at=anytime)) for each in (origin, view)]
    was, still = [await facts_in(replace(later, at=each.at)) for each in (origin, view)]
    found = {}
    for key in before.keys() | after.keys():
        things = [record[key].thing for record in (old, new) if key in record]
        if before.get(key) == after.get(key) or predicate not in (None, things[0].predicate):
            continue
        if family and not any({thing.subject, thing.object} & set(family) for thing in things):
            continue
        if key not in before and key in still and key not in was:
            reason = "BEGAN"
        elif key not in after and key in was and key not in still:
            reason = "ENDED"
        else:
            reason = "LEARNED" if key not in old else "RETRACTED" if key not in new else "CHANGED"
        found[key] = (reason, before.get(key), after.get(key))
    return found


async def listed(comparison, size):
    rows = []
    while page := await comparison.page(rows[-1][0] if rows else FIRST, size):
        rows += page
    return [
        (
            (before or after).key,
            (
                "CHANGED" if reason in ("CORRECTED", "END_LEARNED") else reason,
                *(each and each.fact._replace(succeeded_by=None) for each in (before, after)),
            ),
        )
        for _, (reason, before, after, *_) in rows
    ]


@pytest.mark.parametrize("seed", range(2))
async def test_a_diff_is_the_difference_of_two_whole_lists(workspace, seed):
    rng, stamps, keys = random.Random(seed), [], []
    stamps.append(await write(workspace, [edits.SourceUpsert(key) for key in histories.SOURCES]))
    for _ in range(14):
        stamps.append(await write(workspace, [histories.any_edit(rng, keys) for _ in range(6)]))
        keys = sorted(await facts_in(await view_of(workspace, "any", stamps[-1])))
    reasons = set()
    for _ in range(30):
        at, stamp = rng.choice(TIMES), rng.choice(stamps)
        origin = await view_of(workspace, rng.choice([at, *rng.sample(TIMES, 2)]), stamp)
        view = await view_of(workspace, at, rng.choice([stamp, *rng.sample(stamps, 3)]))
        later = max(view, origin, key=lambda each: each.stamp)
        [entity] = await later.entities([histories.maybe(rng, 0.4, histories.PEOPLE + histories.PLACES) or "nobody"])
        filters = entity and [entity.key, *entity.members], histories.maybe(rng, 0.3, histories.PREDICATES)
        comparison, expected = Comparison(origin, view, *filters), await oracle(origin, view, *filters)
        found = await listed(comparison, rng.choice([3, 50]))
        assert dict(found) == expected
        assert len(found) == len(expected) == await comparison.count()
        reasons |= {reason for reason, _, _ in expected.values()}
    assert reasons == {"BEGAN", "ENDED", "LEARNED", "RETRACTED", "CHANGED"}


class Profiler:
    """Runs each query on the real server, and adds up its db hits."""

    def __init__(self, driver, name):
        self.driver, self.name, self.hits = driver, name, 0

    async def run(self, text, /, **parameters):
        records, summary, _ = self.driver.execute_query(f"PROFILE {text}", parameters, database_=self.name)
        steps = [summary.profile]
        for step in steps:
            self.hits += step["dbHits"]
            steps += step.get("children", [])
        return records[0].values()


def stint(subject, value, start, end=None):
    return edits.FactAssert(
        subject, "p", value=value, valid_from=parse_world_time(start), valid_until=end and parse_world_time(end)
    )


async def test_the_cost_follows_the_page_and_the_differences_and_not_the_graph(workspace, database):
    spans = [("1990",), ("1990", "1995"), ("2030",), ("1990", "2030")]
    empty = await write(workspace, [edits.EntityUpsert("ada")])
    loaded = await write(workspace, [stint(f"e{n % 50}", n, *spans[n % 4]) for n in range(1_200)])
    latest = await write(workspace, [stint("e0", -1, "2005", "2015"), stint("e0", -2, "2015")])
    with neo4j.GraphDatabase.driver(database.uri, auth=(database.user, database.password)) as driver:

        async def cost(origin, target, *filters, counted=True):
            profiler = Profiler(driver, database.database)
            lenses = [replace(await view_of(workspace, *each), runner=profiler) for each in (origin, target)]
            comparison = Comparison(*lenses, *filters)
            size = len(await comparison.page(FIRST, 5))
            assert not counted or await comparison.count() == size
            return size, profiler.hits < 500 or profiler.hits

        for filters in ((None, None), (None, "p")):
            assert await cost(("2010", latest), ("2020", latest), *filters) == (2, True)
            assert await cost(("any", loaded), ("any", latest), *filters) == (2, True)
            assert await cost(("2010", loaded), ("2020", latest), *filters) == (1, True)
            assert await cost(("any", empty), ("any", latest), *filters, counted=False) == (5, True)
            assert await cost(("1980", latest), ("1992", latest), *filters, counted=False) == (5, True)
            assert await cost(("1992", latest), ("2000", latest), *filters, counted=False) == (5, True)
        assert await cost(("any", loaded), ("any", latest), ["e0"]) == (2, True)
