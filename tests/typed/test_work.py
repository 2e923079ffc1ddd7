"""Neo4j filters, sorts and counts, and a page costs the same in a list of any length. Nothing is timed."""

import secrets
from contextvars import ContextVar

import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.api.typed.schema import Schemas
from erstwhile.domain import edits
from erstwhile.domain.time import parse_world_time
from erstwhile.service.requests import CommitRequest
from erstwhile.service.typed import planning, walking
from erstwhile.store import database as connections
from erstwhile.store.typed import list_reads
from tests.support.engine import answer

SIZES = (60, 600)
MODEL = """
type Person @entity(plural: "people") {
  salary: Int grade: Int born: WorldTime team: Team boss: Person reports: [Person!]! @inverse(of: "boss")
}
type Team { staff: [Person!]! @inverse(of: "team") }"""
ROWS = "nodes { name salary team { name } }"


def hiring(number):
    key, (hired, raised) = f"p{number:03}", map(parse_world_time, ("2020-01-01", "2022-01-01"))
    yield edits.EntityUpsert(key, name=f"Person {number:03}", type="Person")
    yield edits.FactAssert(key, "salary", value=number, valid_from=hired)
    yield edits.FactAssert(key, "salary", value=10_000 + number, valid_from=raised)
    yield edits.FactAssert(key, "grade", value=number % 2, valid_from=hired)
    yield edits.FactAssert(key, "born", value=str(1400 + number), valid_from=hired)
    yield edits.FactAssert(key, "team", ("red", "blue")[number % 2], valid_from=hired)
    if number:
        yield edits.FactAssert(key, "boss", f"p{number // 3:03}", valid_from=hired)


@pytest.fixture(scope="module")
async def firms(service):
    made = []
    for size in SIZES:
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        teams = [edits.EntityUpsert(key, name=key.title(), type="Team") for key in ("red", "blue")]
        staff = [edit for number in range(size) for edit in hiring(number)]
        await workspace.commit(CommitRequest([edits.ModelApply(MODEL), *teams, *staff]))
        made.append((workspace, await Schemas().of(workspace, None)))
    return made


@pytest.fixture(autouse=True)
def both_are_long(monkeypatch):
    monkeypatch.setattr(planning, "FEW", 20)


@pytest.mark.parametrize(
    "arguments",
    [
        "first: 5",
        "last: 5",
        "first: 5, orderBy: {name: DESC}",
        "first: 5, orderBy: {born: ASC}",
        "first: 5, orderBy: {salary: DESC}",
        "first: 5, orderBy: {key: DESC}",
        "first: 5, orderBy: {grade: ASC}",
        "last: 5, orderBy: {salary: ASC}, where: {has: SALARY}",
        'first: 5, orderBy: {salary: ASC}, where: {salary: {gt: 10010}, team: {key: {eq: "red"}}}',
        'first: 5, orderBy: {salary: ASC}, where: {team: {name: {eq: "Red"}}}, at: "2021"',
        "orderBy: {team: {name: ASC}}, where: {salary: {in: [10003, 10004]}}",
        'where: {name: {eq: "Person 007"}}',
        'where: {born: {lt: "1405"}}',
        'where: {boss: {key: {eq: "p002"}}}, during: {}',
    ],
)
async def test_a_page_costs_the_same_in_a_longer_list(firms, work_of, arguments):
    small, large = [await work_of(each, f"{{ people({arguments}) {{ {ROWS} }} }}", api) for each, api in firms]
    assert small[0] == large[0]
    assert 0 < large[1] <= 1.2 * small[1]


async def test_a_nested_page_costs_the_same_in_a_longer_list(firms, work_of):
    query = f'{{ team(key: "red") {{ staff(first: 5, orderBy: {{salary: DESC}}) {{ {ROWS} }} }} }}'
    small, large = [await work_of(workspace, query, api) for workspace, api in firms]
    assert 0 < large[1] <= 1.2 * small[1]


async def test_a_deep_page_costs_what_an_early_one_does(firms, work_of):
    async def after(skip):
        cursor = f"{{ people(orderBy: {{salary: DESC}}, first: 1, skip: {skip}) {{ pageInfo {{ endCursor }} }} }}"
        cursor = (await answer(Caller(workspace), cursor, api=api))["data"]["people"]["pageInfo"]["endCursor"]
        page = f'{{ people(orderBy: {{salary: DESC}}, first: 5, after: "{cursor}") {{ {ROWS} }} }}'
        return (await work_of(workspace, page, api))[1]

    workspace, api = firms[1]
    assert await after(500) <= 1.2 * await after(5)


async def test_round_trips_do_not_grow_with_the_rows(firms, work_of):
    query = "{ people(first: %d) { nodes { salary boss { salary } reports(first: 2) { totalCount nodes { born } } } } }"
    workspace, api = firms[1]
    assert (await work_of(workspace, query % 3, api))[0] == (await work_of(workspace, query % 50, api))[0]


async def test_the_points_of_a_series_share_one_read(firms, work_of):
    workspace, api = firms[1]
    payroll = "people { aggregate(by: TEAM) { sum { salary } } }"
    one = await work_of(workspace, f"{{ {payroll} }}", api)
    series = '{ series(from: "2020", until: "2025", every: %s) { %s } }'
    five, sixty = [await work_of(workspace, series % (step, payroll), api) for step in ("YEAR", "MONTH")]
    assert sixty[0] == five[0] <= one[0] and sixty[1] <= 2 * one[1]


@pytest.mark.parametrize(("where", "fields"), [("{}", ["team", "salary"]), ('{born: {lt: "1430"}}', [])])
async def test_a_sum_sweeps_a_predicate_only_for_a_good_part_of_its_entities(firms, monkeypatch, where, fields):
    def watched(lens, members, *more):
        swept.extend(column.predicate for column in members.swept)
        return groups(lens, members, *more)

    (workspace, api), groups, swept = firms[1], list_reads.groups, []
    monkeypatch.setattr(list_reads, "groups", watched)
    query = f"{{ people(where: {where}) {{ aggregate(by: TEAM) {{ sum {{ salary }} }} }} }}"
    found = (await answer(Caller(workspace), query, api=api))["data"]["people"]["aggregate"]
    assert swept == fields
    assert sum(int(group["sum"]["salary"]) for group in found) == sum(range(10_000, 10_600 if fields else 10_030))


@pytest.mark.parametrize(
    "query",
    [
        "{ people(where: {not: {salary: {lt: 10005}}}) { totalCount } }",
        "{ people { aggregate(by: TEAM) { count avg { salary } } } }",
        "{ people(first: 3, orderBy: [{reports: DESC}, {boss: {salary: ASC}}]) { nodes { key } } }",
        '{ series(from: "2021", until: "2023", every: YEAR) { people(where: {has: BOSS}) { totalCount } } }',
        "{ people(orderBy: {name: ASC}, first: 3, skip: ALMOST_ALL) { nodes { name } } }",
    ],
)
async def test_only_the_answer_leaves_neo4j(firms, monkeypatch, query):
    async def measured(result):
        row = await one_row(result)
        sizes[-1] += len(repr(row)) if is_asked.get() else 0
        return row

    # The tests' server and other upkeep ask the database things too, at any moment.
    is_asked = ContextVar("is_asked", default=False)
    is_asked.set(True)
    one_row, sizes = connections._row, []
    monkeypatch.setattr(connections, "_row", measured)
    monkeypatch.setattr(walking, "MOST_MERGED", 20)
    for size, (workspace, api) in zip(SIZES, firms, strict=True):
        sizes.append(0)
        assert "errors" not in await answer(Caller(workspace), query.replace("ALMOST_ALL", str(size - 5)), api=api)
    assert 0 < sizes[1] <= 1.2 * sizes[0]
