"""`related` gives the same pages whether it reads a hub's facts, or tries entities in order."""

import random

import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.domain.access import Principal, Role
from erstwhile.domain.edits import EntityMerge, FactAssert, FactRetract, PredicateDeclare
from erstwhile.domain.time import format_instant, parse_world_time
from erstwhile.service.requests import CommitRequest
from erstwhile.store.read import fact_reads
from tests.support.engine import answer

PAGE = """query ($key: String!, $asOf: RecordTime, $after: String) { entity(key: $key, asOf: $asOf) {
  related(first: 3, after: $after, ARGUMENTS) {
    nodes { key related(first: 1) { nodes { key } } } pageInfo { hasNextPage endCursor } } } }"""


@pytest.fixture(scope="module")
async def tangle(service):
    """Two hubs, with loops, values, hidden and withdrawn facts and a merge; and the stamps before and after those."""
    rng, workspace = random.Random(0), await service.create_workspace(f"test{random.randbytes(6).hex()}")
    keys, edits = [f"e{n:02}" for n in range(30)], [PredicateDeclare("owes", restricted_to="pay")]
    for hub in ("e03", "e17"):
        edits += [FactAssert(hub, "knows", hub), *(FactAssert(hub, "size", value=n) for n in range(5))]
        for other in rng.choices(keys, k=60):
            subject, object = rng.sample([hub, other], 2)
            start = parse_world_time(str(rng.randrange(2000, 2020)))
            edits.append(FactAssert(subject, rng.choice(["knows", "owes"]), object, valid_from=start))
    first = await workspace.commit(CommitRequest(edits, create_missing=True))
    later = [*map(FactRetract, rng.sample(sorted(set(first.facts)), 30)), EntityMerge("e20", "e05")]
    last = await workspace.commit(CommitRequest(later))
    return workspace, [format_instant(each.stamp) for each in (first, last)]


@pytest.mark.parametrize(
    ("arguments", "actor"),
    [
        ("direction: OUT", None),
        ('direction: IN, predicate: "knows", at: "2010"', None),
        ("direction: BOTH", Principal("ada", Role.READER)),
    ],
)
async def test_both_ways_agree(tangle, monkeypatch, arguments, actor):
    workspace, stamps = tangle

    async def pages(key, as_of):
        found, page = [], {"pageInfo": {"hasNextPage": True, "endCursor": None}}
        while page["pageInfo"]["hasNextPage"]:
            variables = {"key": key, "asOf": as_of, "after": page["pageInfo"]["endCursor"]}
            response = await answer(Caller(workspace, actor), PAGE.replace("ARGUMENTS", arguments), variables)
            page = response["data"]["entity"]["related"]
            found += page["nodes"]
        return found

    asked = [(key, as_of) for key in ("e03", "e17") for as_of in stamps]
    expected, before = [await pages(*each) for each in asked], workspace.database.round_trips
    monkeypatch.setattr(fact_reads, "HUB", 0)
    monkeypatch.setattr(fact_reads, "FACTS_FOR_A_TRY", 1)

    assert [await pages(*each) for each in asked] == expected
    assert max(map(len, expected)) > 3
    assert workspace.database.round_trips - before > 2 * sum(len(each) // 3 + 1 for each in expected)


@pytest.mark.parametrize("at", ["1999", "2010", "2019", "now"])
async def test_a_count_of_all_facts_is_that_of_their_pages(tangle, at):
    query = f"""{{ view(at: "{at}", asOf: "{tangle[1][1]}") {{
      counted: facts(first: 0) {{ totalCount }} listed: facts(first: 1000) {{ totalCount }} }} }}"""
    view = (await answer(Caller(tangle[0], Principal("ada", Role.READER)), query))["data"]["view"]
    assert view["counted"] == view["listed"]
