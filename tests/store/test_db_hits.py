"""The hot queries do the same work whatever the size of the graph. PROFILE counts it; nothing is timed."""

import re
import secrets
from datetime import date, timedelta

import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.domain.access import Principal, Role
from erstwhile.domain.edits import FactAssert, PredicateDeclare
from erstwhile.domain.time import format_instant, parse_world_time
from erstwhile.service.requests import CommitRequest
from tests.support.engine import ENGINE

SIZES = (60, 1_500)
LISTS = ("facts", "entities", "changes", "rejections")
PAGE = "nodes { key object { name } }"


def day(number):
    return parse_world_time((date(2000, 1, 1) + timedelta(number)).isoformat())


@pytest.fixture(scope="module")
async def graphs(service):
    """For each size: that many facts on a timeline, on one day, and refused; a last commit; and deep cursors."""
    made = []
    for size in SIZES:
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        edits = [PredicateDeclare("has", functional=True), FactAssert("hub", "rare", "t0", valid_from=day(size))]
        edits += [PredicateDeclare("pay", restricted_to="pay"), FactAssert("t1", "pay", value=1, source="slip")]
        edits += [FactAssert("hub", "has", f"t{n}", valid_from=day(n), source="feed") for n in range(size)]
        edits += [FactAssert("crowd", "holds", f"t{n}", valid_from=day(size + 1)) for n in range(size)]
        edits += [FactAssert("hub", "size", value=n, valid_from=day(n + size + 2)) for n in range(size)]
        edits += [FactAssert("hub", "lacks")] * size
        first = await workspace.commit(CommitRequest(edits, create_missing=True, skip_invalid=True))
        last = await workspace.commit(CommitRequest([FactAssert("t1", "knows", "t2", valid_from=day(0))]))
        skip = " ".join(f"{name}(first: {size // 2}) {{ pageInfo {{ endCursor }} }}" for name in LISTS)
        skip += f' crowd: facts(subject: "crowd", at: "2020", first: {size // 2}) {{ pageInfo {{ endCursor }} }}'
        answer = await ENGINE.answer(await ENGINE.prepare({"query": f"{{ {skip} }}"}), Caller(workspace))
        marks = {f"DEEP_{name.upper()}": page["pageInfo"]["endCursor"] for name, page in answer["data"].items()}
        made.append((workspace, marks | {"FIRST": format_instant(first.stamp), "LAST": format_instant(last.stamp)}))
    return made


@pytest.mark.parametrize(
    ("query", "round_trips"),
    [
        ('{ entity(key: "hub") { facts(first: 10) { PAGE } } }', 1),
        ('{ entity(key: "hub") { facts(first: 10, after: "DEEP_FACTS") { PAGE } } }', 1),
        ('{ entity(key: "crowd") { facts(first: 10, after: "DEEP_CROWD") { PAGE } } }', 1),
        ('{ facts(predicate: "holds", first: 10, after: "DEEP_CROWD") { nodes { key } } }', 2),
        ('{ entity(key: "hub") { facts(predicate: "rare") { PAGE } } }', 1),
        ('{ entity(key: "t3", at: "2000-01") { facts(direction: IN) { nodes { subject { facts { PAGE } } } } } }', 1),
        ('{ entity(key: "hub") { value(predicate: "none") } }', 1),
        ('{ entity(key: "hub") { value(predicate: "size") then: value(predicate: "size", at: "2000-02") } }', 1),
        ('{ entity(key: "hub") { related(predicate: "rare") { nodes { name value(predicate: "size") } } } }', 1),
        (
            '{ entity(key: "t3") { related(direction: IN) { nodes { related(predicate: "rare") { totalCount } } } } }',
            1,
        ),
        ('{ entities(first: 1) { nodes { value(predicate: "size") related(predicate: "rare") { totalCount } } } }', 4),
        ('{ facts(subject: "hub", object: "t3") { nodes { key } } }', 3),
        (
            '{ facts(first: 10, after: "DEEP_FACTS") { nodes { evidence { totalCount } history { totalCount } } } }',
            4,
        ),
        ("{ entities(first: 10) { nodes { name } } head }", 3),
        ('{ entities(keys: ["t5", "hub", "none"], first: 1) { nodes { name } totalCount } }', 4),
        ("{ changes(first: 10, newestFirst: true) { nodes { summary } } }", 3),
        ('{ changes(entity: "hub", first: 10) { nodes { kind } } }', 3),
        ('{ changes(since: "LAST") { nodes { kind } } }', 2),
        ('{ changes(predicate: "has", since: "LAST") { totalCount } }', 2),
        ('{ changes(entity: "hub", since: "LAST") { nodes { kind } } }', 3),
        ('{ changes(first: 10, after: "DEEP_CHANGES") { nodes { kind } } }', 2),
        ('{ rejections(first: 10, after: "DEEP_REJECTIONS") { nodes { code } } }', 3),
        ('{ entities(first: 10, after: "DEEP_ENTITIES") { nodes { key } } }', 2),
        ('{ diff(from: {asOf: "FIRST"}) { nodes { reason } } }', 2),
        (
            """mutation { factAssert(input: {subject: "hub", predicate: "has", object: "t1",
              validFrom: "2000-01-02T12:00:00Z"}) {
              commit { recordedAt } } }""",
            8,
        ),
    ],
)
@pytest.mark.parametrize("actor", [None, Principal("ada", Role.WRITER)], ids=["admin", "without a grant"])
async def test_work_does_not_grow_with_the_graph(graphs, work_of, query, round_trips, actor):
    def filled(marks):
        return re.sub(r'(?<=")[A-Z_]+(?=")', lambda mark: marks[mark[0]], query.replace("PAGE", PAGE))

    small, large = [await work_of(workspace, filled(marks), actor=actor) for workspace, marks in graphs]
    assert small[0] == large[0] <= round_trips + graphs[0][0].database.is_routed
    assert 0 < large[1] <= 1.2 * small[1]


async def test_suggestions_do_not_read_the_facts_of_other_predicates(service, work_of):
    workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
    sampled = [FactAssert(f"p{n // 4}", "plays_for", f"t{n % 7}", valid_from=day(n)) for n in range(40)]
    others = [PredicateDeclare("code", timeless=True), *(FactAssert("x", "code", value=n) for n in range(500))]
    hits = []
    for edits in (sampled, others):
        await workspace.commit(CommitRequest(edits, create_missing=True))
        hits.append((await work_of(workspace, "{ suggestions { predicate wouldEnd } }"))[1])
    assert 0 < hits[1] <= 1.2 * hits[0]


async def test_one_more_flip_only_glances_at_the_earlier_ones(service, work_of):
    flip = """mutation { factAssert(input: {subject: "pump", predicate: "status", value: 0, validFrom: "2020-01-01"}) {
      commit { recordedAt } } }"""
    work = []
    for size in (20, 220):
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        edits = [FactAssert("pump", "status", value=n % 2, valid_from=day(n)) for n in range(size)]
        declared = PredicateDeclare("status", functional=True)
        await workspace.commit(CommitRequest([declared, *edits], create_missing=True))
        work.append(await work_of(workspace, flip))
    (few_trips, few_hits), (trips, hits) = work
    assert few_trips == trips
    assert few_hits < 5_000
    assert hits - few_hits <= 10 * 200
