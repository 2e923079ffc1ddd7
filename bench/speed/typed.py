"""Typed queries: a page by size and beside the peer, a grouped sum beside hand-written Cypher, and a series."""

import random
import sys
from collections.abc import Mapping
from typing import Any

import psutil

from bench.speed import staff
from bench.speed.measuring import Contender, Effort, Figures, compare
from bench.speed.stack import Endpoint, Stack, peer
from erstwhile.domain.time import format_instant, parse_world_time

FIELDS = "key name title salary department { key name }"
PAGE = f"""query ($department: String!, $over: Int!) {{
  people(where: {{salary: {{gt: $over}}, department: {{key: {{eq: $department}}}}}}, orderBy: {{salary: ASC}},
    first: 20) {{ nodes {{ {FIELDS} }} }} }}"""
PEER_PAGE = f"""query ($department: String!, $over: Int!) {{
  peerPeople(where: {{salary: {{gt: $over}}, department: {{some: {{key: {{eq: $department}}}}}}}},
    sort: [{{salary: ASC}}, {{key: ASC}}], limit: 20) {{ {FIELDS} }} }}"""
PAYROLL = """people(where: {has: DEPARTMENT}) {
  aggregate(by: DEPARTMENT) { by { department { key } } count sum { salary } } }"""
SUM = f"query ($at: WorldTime) {{ view(at: $at) {{ {PAYROLL} }} }}"
SERIES = f'{{ series(from: "2020-01", until: "2025-01", every: MONTH) {{ at {PAYROLL} }} }}'
# It trusts the data: that each person has one whole salary and one department, and that nobody else has either.
RAW_SUM = """
UNWIND ['department', 'salary'] AS predicate
MATCH (person)-[f:ERSTWHILE_FACT]->() USING INDEX f:ERSTWHILE_FACT(workspace, predicate, valid_from, key)
WHERE f.workspace = $workspace AND f.predicate = predicate AND f.valid_from <= $at AND f.key IS NOT NULL
  AND f.valid_until > $at AND f.recorded_at <= $asOf < f.invalidated_at
WITH person, max(f.object) AS department, max(f.value) AS salary
RETURN department, count(*), toString(sum(salary)) ORDER BY department"""


def _filter(rng: random.Random) -> dict[str, Any]:
    return {"department": rng.choice(staff.DEPARTMENTS), "over": rng.randrange(40_000, 120_000)}


def _moment(rng: random.Random) -> int:
    return rng.randrange(parse_world_time("2020").start, parse_world_time("2024").end)


def _asking(stack: Stack, people: int, query: str, **variables: Any) -> Any:
    return stack.api.ask(f"{staff.workspace_of(people)}/typed", query, **variables)


def _payroll(view: Any) -> list[list[Any]]:
    groups = view["people"]["aggregate"]
    return [[group["by"]["department"]["key"], group["count"], group["sum"]["salary"]] for group in groups]


def _check_alike(contenders: Mapping[str, Contender], times: int) -> None:
    for seed in range(times):
        first, *others = (each.request(random.Random(seed)) for each in contenders.values())
        if not first or any(other != first for other in others):
            sys.exit(f"The answers of {' and '.join(contenders)} are empty or differ, for the seed {seed}.")


def pages(stack: Stack, few: int, many: int, effort: Effort) -> dict[str, Figures]:
    def ours(people: int) -> Contender:
        return Contender(lambda rng: _asking(stack, people, PAGE, **_filter(rng))["people"]["nodes"], stack.processes)

    def theirs(api: Endpoint) -> Contender:
        def request(rng: random.Random) -> Any:
            people = api.ask(None, PEER_PAGE, **_filter(rng))["peerPeople"]
            return [person | {"department": person["department"][0]} for person in people]

        return Contender(request, [api.process, stack.java])

    staff.copy_for_peer(stack, many)
    with peer(stack.address, jit=False) as plain, peer(stack.address, jit=True) as compiled:
        contenders = {f"{many:,}": ours(many), "peer": theirs(plain), "peer, JIT": theirs(compiled)}
        _check_alike(contenders, 25)
        return compare({f"{few:,}": ours(few), **contenders}, effort)


def sums(stack: Stack, people: int, effort: Effort) -> dict[str, Figures]:
    def at(moment: int) -> Any:
        return _payroll(_asking(stack, people, SUM, at=format_instant(moment))["view"])

    def by_hand(rng: random.Random) -> Any:
        with stack.driver.session(database="neo4j") as session:
            view = {"at": _moment(rng), "asOf": staff.STAMP}
            return session.run(RAW_SUM, workspace=staff.workspace_of(people), **view).values()

    contenders = {
        "one point": Contender(lambda rng: at(_moment(rng)), stack.processes),
        "hand-written Cypher": Contender(by_hand, [psutil.Process(), stack.java]),
    }
    _check_alike(contenders, 2)
    series = _asking(stack, people, SERIES)["series"]
    if len(series) != 60 or any(_payroll(view) != at(parse_world_time(view["at"]).start) for view in series[::29]):
        sys.exit("The series differs from its points.")
    contenders["60 points"] = Contender(lambda _: _asking(stack, people, SERIES), stack.processes)
    return compare(contenders, effort)
