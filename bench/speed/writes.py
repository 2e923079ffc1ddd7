"""Writes: onto long timelines, from many writers, and beside a bare UNWIND."""

import itertools
import random
import statistics
import time
from collections.abc import Callable
from typing import Any

from bench.speed import graphs
from bench.speed.graphs import WORKSPACE
from bench.speed.measuring import Contender, Effort, Figures, compare, rate
from bench.speed.stack import Endpoint, Stack
from erstwhile.service.write.commit import BATCH_SIZE

COMMIT = """mutation ($edits: [Edit!]!) {
  commit(edits: $edits, createMissing: true) { commit { recordedAt } userErrors { message } } }"""
_numbers = itertools.count()


def commit(api: Endpoint, workspace: str, *edits: dict[str, Any]) -> None:
    payload = api.ask(workspace, COMMIT, edits=edits)["commit"]
    assert payload["commit"], payload


def one_fact(api: Endpoint, facts: int) -> Callable[[random.Random], None]:
    def request(rng: random.Random) -> None:
        subject = f"e{rng.randrange(facts // graphs.FACTS_PER_ENTITY)}"
        said = {"subject": subject, "predicate": "score", "value": next(_numbers), "validFrom": "2024"}
        commit(api, WORKSPACE, {"factAssert": said})

    return request


def onto_timelines(stack: Stack, effort: Effort) -> dict[str, Figures]:
    """Each commit succeeds the latest fact. Each short timeline takes one commit, so that all are 5 long."""
    api = stack.api

    def price(subject: str, number: int) -> dict[str, Any]:
        return {
            "factAssert": {"subject": subject, "predicate": "price", "value": number, "validFrom": graphs.day(number)}
        }

    api.create("timelines")
    commit(api, "timelines", {"predicateDeclare": {"key": "price", "functional": True}})
    commit(api, "timelines", *(price("long", number) for number in range(5_000)))
    for start in range(0, effort.warm_up + effort.rounds * effort.requests, 500):
        commit(api, "timelines", *(price(f"short{each}", n) for each in range(start, start + 500) for n in range(5)))
    long, short = itertools.count(5_000), itertools.count()
    requests = {
        "5": lambda _: commit(api, "timelines", price(f"short{next(short)}", 5)),
        "5,000": lambda _: commit(api, "timelines", price("long", next(long))),
    }
    return compare({name: Contender(request, stack.processes) for name, request in requests.items()}, effort)


def from_many_writers(stack: Stack, facts: int, effort: Effort) -> dict[int, float]:
    request = one_fact(stack.api, facts)
    rate(request, 32, effort.warm_up * 4, seed=-1)
    turns = [
        {writers: rate(request, writers, effort.requests * (1 if writers == 1 else 8), turn) for writers in (1, 32)}
        for turn in range(effort.rounds)
    ]
    return {writers: statistics.median(turn[writers] for turn in turns) for writers in (1, 32)}


def bare_unwind(stack: Stack) -> float:
    """The seconds to write the graph's relationships again, ready-made, under the same indexes, and nothing else."""
    with stack.driver.session() as session:
        rows = session.run(
            "MATCH (:ErstwhileEntity {workspace: $workspace})-[f:ERSTWHILE_FACT]->() WHERE f.object IS NOT NULL "
            "RETURN f {.*, workspace: 'bare'} ORDER BY f.key",
            workspace=WORKSPACE,
        ).value()
        keys = list({row[end] for row in rows for end in ("subject", "object")})
        session.run("UNWIND $keys AS key CREATE (:ErstwhileEntity {workspace: 'bare', key: key})", keys=keys).consume()
        write = """UNWIND $rows AS row
          MATCH (s:ErstwhileEntity {workspace: 'bare', key: row.subject})
          MATCH (o:ErstwhileEntity {workspace: 'bare', key: row.object})
          CREATE (s)-[f:ERSTWHILE_FACT]->(o) SET f = row"""
        started = time.perf_counter()
        for start in range(0, len(rows), BATCH_SIZE):
            session.run(write, rows=rows[start : start + BATCH_SIZE]).consume()
        return time.perf_counter() - started
