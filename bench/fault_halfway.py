"""Kills the server, and Neo4j, in the middle of each long job, and compares the outcome with an undisturbed twin's."""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

import click
import httpx

from bench.fault_jobs import JOBS, SMALL_BATCHES, Away, Job, read_moves
from bench.fault_rig import PATIENCE, Api, Database, until
from erstwhile.domain.time import format_instant, parse_instant
from erstwhile.service.wall_clock import now
from tests.support.models import scripted_model

_GLANCE = """query ($asOf: RecordTime) { view(asOf: $asOf) {
  all: facts(at: "any") { totalCount } open: facts(at: "2100") { totalCount } entities { totalCount }
  changes { totalCount } model { sdl } predicates { key functional valueType } } }"""
_FACTS = """query ($after: String) { facts(at: "any", first: 1000, after: $after) { pageInfo { hasNextPage endCursor }
  nodes { subject { key } predicate object { key } value validFrom validUntil holdsUntil
    evidence { totalCount } } } }"""


@dataclass
class Outcome:
    """What was seen of one job. A glance is what one request says of the whole workspace."""

    stages: list[str] = field(default_factory=list)
    """A glance at the twin before the job, and after each of its commits."""
    expected: Counter = field(default_factory=Counter)
    """The twin's facts in the end."""
    glances: list[str] = field(default_factory=list)
    facts: Counter = field(default_factory=Counter)
    answers: dict[str, list[str]] = field(default_factory=dict)
    """By asOf, each glance that was given."""
    killed: list[tuple[str, bool]] = field(default_factory=list)
    """Each victim, and whether it died while rows were written and not yet published."""
    model_calls: int = 0
    expected_model_calls: int = 0
    errors: list[str] = field(default_factory=list)
    check: tuple[int, str] = (-1, "It was not run.")


def violations(seen: Outcome) -> Iterator[tuple[str, str]]:
    yield from (("half", f"a read found {each}") for each in dict.fromkeys(seen.glances) if each not in seen.stages)
    reached = [seen.stages.index(each) for each in seen.glances if each in seen.stages]
    if any(then < one for one, then in pairwise(reached)):
        yield "lost", "a commit was seen, and then was not"
    if seen.glances[-1] != seen.stages[-1]:
        yield "lost", f"it ended as {seen.glances[-1]}, and its twin as {seen.stages[-1]}"
    for promise, facts in (("lost", seen.expected - seen.facts), ("twice", seen.facts - seen.expected)):
        if facts:
            yield promise, f"{facts.total()} facts differ from the twin's, such as {next(iter(facts))}"
    if seen.model_calls != seen.expected_model_calls:
        yield "twice", f"the model was asked {seen.model_calls} times, and {seen.expected_model_calls} for the twin"
    yield from (("past", f"as of {as_of}: {given}") for as_of, given in seen.answers.items() if len(set(given)) > 1)
    yield from (("missed", f"the {victim} was not killed halfway") for victim, halfway in seen.killed if not halfway)
    yield from (("surprise", each) for each in seen.errors)
    if seen.check[0] != 0:
        yield "check", seen.check[1]


async def run(folder: Path, victims: Sequence[str]) -> dict[str, Outcome]:
    """By each job's name. A victim is "API" or "database"."""
    database = Database(folder)
    api = Api(folder / "server", database.address, prelude=SMALL_BATCHES)
    async with AsyncExitStack() as stack:
        chat_url, asked = stack.enter_context(scripted_model(read_moves))
        http = await stack.enter_async_context(httpx.AsyncClient(timeout=PATIENCE, trust_env=False))
        for process in (database, api):
            stack.push_async_callback(process.end)
            await process.start()

        async def prepared(kind: type[Job], workspace: str) -> Job:
            create = f'mutation {{ workspaceCreate(name: "{workspace}") {{ name }} }}'
            (await http.post(f"{api.url}/graphql", json={"query": create})).raise_for_status()
            await (job := kind(api, http, workspace, folder, chat_url)).prepare()
            return job

        twins = await asyncio.gather(*(prepared(kind, f"twin{n}") for n, kind in enumerate(JOBS)))
        jobs = await asyncio.gather(*(prepared(kind, f"job{n}") for n, kind in enumerate(JOBS)))
        outcomes = dict(zip(jobs, await asyncio.gather(*map(_undisturbed, twins)), strict=True))
        async with asyncio.TaskGroup() as tasks:
            watchers = [tasks.create_task(_watch(*each)) for each in outcomes.items()]
            for victim in victims:
                await _kill_halfway(victim, database, api, outcomes)
            await asyncio.gather(*(job.attempt() for job in jobs))
            for watcher in watchers:
                watcher.cancel()
        await asyncio.gather(*(_look_back(api, *each) for each in outcomes.items()))
    calls = Counter(request["model"] for request in asked)
    for twin, (job, seen) in zip(twins, outcomes.items(), strict=True):
        seen.model_calls, seen.expected_model_calls = calls[job.workspace], calls[twin.workspace]
        seen.errors += api.errors()
    return {job.name: seen for job, seen in outcomes.items()}


async def _undisturbed(twin: Job) -> Outcome:
    start, stages = await _head(twin), []
    await twin.attempt()
    stamp = await _head(twin)
    while stamp >= start:
        stages.insert(0, await _glance(twin, stamp))
        stamp = await _head(twin, format_instant(parse_instant(stamp) - 1)) or ""
    return Outcome(stages, await _facts(twin))


async def _kill_halfway(victim: str, database: Database, api: Api, outcomes: dict[Job, Outcome]) -> None:
    """One death cuts off all the jobs, each held where it has written rows that are not yet published."""
    for job, seen in outcomes.items():  # This also settles what the last death left, so that only new rows count.
        as_of = format_instant(now() - 1)
        seen.answers[as_of] = [await _glance(job, as_of)]
    async with AsyncExitStack() as holds:

        async def held(job: Job) -> asyncio.Task[None]:
            hold = await holds.enter_async_context(database.hold(job.workspace))
            attempt = asyncio.create_task(job.attempt())
            outcomes[job].killed.append((victim, await hold.at_unpublished_rows(attempt.done)))
            return attempt

        attempts = await asyncio.gather(*map(held, outcomes))
        await _two_more_glances(outcomes)
        click.echo(f"kill {victim}", err=True)
        await (process := api if victim == "API" else database).end()
    for attempt in attempts:
        with suppress(Away):
            await attempt
    await process.start()
    await until(api.is_ready, "the API to recover")
    await _two_more_glances(outcomes)


async def _watch(job: Job, seen: Outcome) -> None:
    while True:
        with suppress(Away):
            seen.glances.append(await _glance(job))
        await asyncio.sleep(0.5)


async def _two_more_glances(outcomes: dict[Job, Outcome]) -> None:
    """The first may have been asked for already."""
    enough = [(seen.glances, len(seen.glances) + 2) for seen in outcomes.values()]
    await until(lambda: all(len(glances) >= count for glances, count in enough), "reads")


async def _look_back(api: Api, job: Job, seen: Outcome) -> None:
    seen.glances.append(await _glance(job))
    seen.facts = await _facts(job)
    for as_of, answers in seen.answers.items():
        answers.append(await _glance(job, as_of))
    seen.check = await asyncio.to_thread(api.command, job.workspace, "check")


async def _head(job: Job, as_of: str | None = None) -> str:
    return (await job.ask("query ($asOf: RecordTime) { head(asOf: $asOf) }", asOf=as_of))["head"]


async def _glance(job: Job, as_of: str | None = None) -> str:
    return json.dumps(await job.ask(_GLANCE, asOf=as_of))


async def _facts(job: Job) -> Counter:
    found, after = Counter(), None
    while True:
        page = (await job.ask(_FACTS, after=after))["facts"]
        found.update(map(json.dumps, page["nodes"]))
        if not page["pageInfo"]["hasNextPage"]:
            return found
        after = page["pageInfo"]["endCursor"]
