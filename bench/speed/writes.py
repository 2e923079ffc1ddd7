"""Writes: onto long timelines, from many writers, and beside a bare UNWIND."""

import itertools
import random
import statistics
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from bench.speed import graphs
from bench.speed.graphs import WORKSPACE
from bench.speed.measuring import Contender, Effort, Figures, Spent, compare, rate, spent
from bench.speed.stack import Endpoint, Stack
from erstwhile.service.streams import batched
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


def onto_one_link(stack: Stack, effort: Effort) -> dict[str, dict[str, Figures]]:
    """Histories that come back to the same value or object. Each commit succeeds the latest fact of one of four."""
    api, lengths, several = stack.api, (300, 3_000), 4
    kinds = {
        "on/off": ("status", lambda number: {"value": ["on", "off"][number % 2]}),
        "onePerPair": ("owns", lambda number: {"object": "plant", "qualifiers": {"share": number}}),
    }

    def said(kind: str, subject: str, number: int) -> dict[str, Any]:
        predicate, rest = kinds[kind]
        return {
            "factAssert": {"subject": subject, "predicate": predicate, "validFrom": graphs.day(number), **rest(number)}
        }

    def contender(kind: str, length: int) -> Contender:
        for each in range(several):
            commit(api, "links", *(said(kind, f"{length}-{each}", number) for number in range(length)))
        edits = (said(kind, f"{length}-{each}", n) for n in itertools.count(length) for each in range(several))
        return Contender(lambda _: commit(api, "links", next(edits)), stack.processes)

    api.create("links")
    declared = {"key": "status", "functional": True}, {"key": "owns", "onePerPair": True}
    commit(api, "links", *({"predicateDeclare": each} for each in declared))
    return {kind: compare({f"{length:,}": contender(kind, length) for length in lengths}, effort) for kind in kinds}


def from_many_writers(stack: Stack, facts: int, effort: Effort) -> dict[int, float]:
    request = one_fact(stack.api, facts)
    rate(request, 32, effort.warm_up * 4, seed=-1)
    turns = [
        {writers: rate(request, writers, effort.requests * (1 if writers == 1 else 16), turn) for writers in (1, 32)}
        for turn in range(effort.rounds)
    ]
    return {writers: statistics.median(turn[writers] for turn in turns) for writers in (1, 32)}


def imports(stack: Stack, folder: Path, facts: int, rounds: int) -> dict[str, Spent]:
    """Each round is in new workspaces. The first only warms up; of the others, the median counts."""
    api, file = stack.api, graphs.write(folder / "import.csv", graphs.random_graph(facts))

    def importing(workspace: str, counted: str) -> None:
        summary = api.load(workspace, file, replace="true")
        assert summary[counted] == facts, summary

    turns = []
    for turn in range(rounds + 1):
        api.create(workspace := f"import{turn}")
        first = spent(partial(importing, workspace, "added"), stack.processes)
        again = spent(partial(importing, workspace, "unchanged"), stack.processes)
        turns.append({"import": first, "bare UNWIND": _bare_unwind(stack, workspace), "unchanged replace": again})
    return {name: sorted(turn[name] for turn in turns[1:])[rounds // 2] for name in turns[0]}


def _bare_unwind(stack: Stack, workspace: str) -> Spent:
    """Writes a workspace's relationships again, ready-made, under the same indexes, and nothing else."""
    copy = f"bare-{workspace}"
    write = """UNWIND $rows AS row
      MATCH (s:ErstwhileEntity {workspace: row.workspace, key: row.subject})
      MATCH (o:ErstwhileEntity {workspace: row.workspace, key: row.object})
      CREATE (s)-[f:ERSTWHILE_FACT]->(o) SET f = row"""
    with stack.driver.session() as session:
        read = """MATCH (:ErstwhileEntity {workspace: $workspace})-[f:ERSTWHILE_FACT]->()
          RETURN f {.*, workspace: $copy} ORDER BY f.key"""
        rows = session.run(read, workspace=workspace, copy=copy).value()
        keys = list({row[end] for row in rows for end in ("subject", "object")})
        nodes = "UNWIND $keys AS key CREATE (:ErstwhileEntity {workspace: $copy, key: key})"
        session.run(nodes, keys=keys, copy=copy).consume()

        def writing() -> None:
            for batch in batched(rows, BATCH_SIZE):
                assert session.run(write, rows=list(batch)).consume().counters.relationships_created == len(batch)

        return spent(writing, [psutil.Process(), stack.java])
