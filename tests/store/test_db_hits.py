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
from erstwhile.store.questions import timeline_reads
from erstwhile.store.read import fact_reads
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
        ('{ entity(key: "hub") { related(at: "2000-01-05") { nodes { name } } } }', 1),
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


@pytest.fixture(scope="module")
async def hubs(service):
    """For each size: a hub with that many entities."""
    made = []
    for size in (250, 750):
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        edits = [PredicateDeclare("pay", restricted_to="pay")]
        edits += [FactAssert("hub", "holds", f"A{n:03}", valid_from=day(n)) for n in range(size)]
        await workspace.commit(CommitRequest(edits, create_missing=True))
        made.append(workspace)
    return made


@pytest.mark.parametrize(
    ("arguments", "actor"),
    [("", None), ('predicate: "holds", at: "2020"', None), ("direction: BOTH", Principal("ada", Role.WRITER))],
)
async def test_a_page_of_what_is_related_to_a_hub_does_not_grow(hubs, work_of, monkeypatch, arguments, actor):
    monkeypatch.setattr(fact_reads, "HUB", 0)
    query = f'{{ entity(key: "hub") {{ related(first: 5 {arguments}) {{ nodes {{ name }} }} }} }}'
    small, large = [await work_of(workspace, query, actor=actor) for workspace in hubs]
    assert small[0] == large[0]
    assert large[1] <= 1.2 * small[1]


async def test_trying_entities_in_vain_costs_less_than_reading_the_facts(workspace, work_of, monkeypatch):
    """Each try of another meter would pass all its values."""
    edits = [FactAssert(f"m{meter}", "reads", value=n) for meter in range(10) for n in range(100)]
    await workspace.commit(CommitRequest(edits, create_missing=True))
    monkeypatch.setattr(fact_reads, "FACTS_FOR_A_TRY", 4)
    work = []
    for hub in (1_000, 40):
        monkeypatch.setattr(fact_reads, "HUB", hub)
        work.append(await work_of(workspace, '{ entity(key: "m0") { related(first: 1) { nodes { key } } } }'))
    (few_trips, read_whole), (trips, tried_first) = work
    assert few_trips < trips
    assert tried_first <= 2 * read_whole


@pytest.mark.parametrize("at", ["2000-01-10", "now"])
async def test_a_count_near_either_end_of_history_reads_only_that_end(service, work_of, at):
    hits = []
    for size in (100, 600):
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        edits = [FactAssert("pump", "status", value=n, valid_from=day(n)) for n in range(size)]
        await workspace.commit(
            CommitRequest([PredicateDeclare("status", functional=True), *edits], create_missing=True)
        )
        query = f'{{ facts(at: "{at}", first: 0) {{ totalCount }} }}'
        hits.append(
            (await work_of(workspace, query))[1] - (await work_of(workspace, query.replace("totalCount", "asOf")))[1]
        )
    assert 0 < hits[1] <= 1.2 * hits[0]


@pytest.mark.parametrize(("few_facts", "most"), [(0, 1.2), (10_000, 3.3)])
async def test_conflicts_only_glance_at_timelines_of_one_version(service, work_of, monkeypatch, few_facts, most):
    monkeypatch.setattr(timeline_reads, "FEW_FACTS", few_facts)
    workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
    clash = [
        PredicateDeclare("age", functional=True),
        *(FactAssert("a", "age", value=n, valid_from=day(0)) for n in (1, 2)),
    ]
    hits = []
    for edits in (clash, [FactAssert(f"p{n}", "age", value=n) for n in range(500)]):
        await workspace.commit(CommitRequest(edits, create_missing=True))
        hits.append((await work_of(workspace, "{ conflicts { totalCount } }"))[1])
    assert 0 < hits[1] - hits[0] <= most * 500


async def test_a_page_of_many_conflicts_stops_at_its_end(workspace, work_of, monkeypatch):
    monkeypatch.setattr(timeline_reads, "FEW_FACTS", 0)
    await workspace.commit(CommitRequest([PredicateDeclare("age", functional=True)]))
    hits = []
    for people in (range(10), range(10, 200)):
        edits = [FactAssert(f"p{n:03}", "age", value=age, valid_from=day(0)) for n in people for age in (1, 2)]
        await workspace.commit(CommitRequest(edits, create_missing=True))
        hits.append((await work_of(workspace, "{ conflicts(first: 2) { nodes { predicate } } }"))[1])
    assert 0 < hits[1] <= 1.2 * hits[0]


async def test_suggestions_do_not_read_the_facts_of_other_predicates(service, work_of):
    workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
    sampled = [FactAssert(f"p{n // 4}", "plays_for", f"t{n % 7}", valid_from=day(n)) for n in range(40)]
    others = [PredicateDeclare("code", timeless=True), *(FactAssert("x", "code", value=n) for n in range(500))]
    hits = []
    for edits in (sampled, others):
        await workspace.commit(CommitRequest(edits, create_missing=True))
        hits.append((await work_of(workspace, "{ suggestions { predicate wouldEnd } }"))[1])
    assert 0 < hits[1] <= 1.2 * hits[0]


async def test_one_more_flip_reads_none_of_the_earlier_ones(service, work_of):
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
    assert hits - few_hits <= 20
