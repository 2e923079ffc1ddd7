"""Clients write and read through two API processes on one Neo4j, while those are killed and started again.

    python -m bench.faults --seconds 180 --seed 1

The seed settles the faults and each client's requests; how they interleave is up to the machine. docs/deploying.md
says what is checked.
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, NoReturn

import click

from bench import fault_disk, fault_halfway
from bench.fault_checks import Observed, violations
from bench.fault_clients import BULK, Clients
from bench.fault_rig import Api, Database, until
from erstwhile.runtime.signals import unwind_on_termination

LARGE_PAIRS = 1_500  # More edits than one transaction takes.


class Fault(NamedTuple):
    victim: str
    """API, database or everything."""
    gently: bool = False
    in_large_commit: bool = False

    def __str__(self) -> str:
        return f"{'stop' if self.gently else 'kill'} {self.victim}{' in a large commit' * self.in_large_commit}"


SHORT = [Fault("API", in_large_commit=True), Fault("database"), Fault("API")]
ALL = [
    *SHORT,
    Fault("database", in_large_commit=True),
    Fault("everything"),
    Fault("API", True),
    Fault("database", True),
]


def for_seconds(seconds: float, seed: int) -> Iterator[Fault]:
    """Every kind once, and then more until the time is up."""
    rng, end = random.Random(seed), time.monotonic() + seconds
    yield from rng.sample(ALL, len(ALL))
    while time.monotonic() < end:
        yield rng.choice(ALL)


async def run(folder: Path, faults: Iterable[Fault], seed: int, clients: int = 32) -> Observed:
    seen, database = Observed(), Database(folder)
    apis = [Api(folder / name, database.address) for name in ("one", "two")]
    crowd = Clients(apis, seen, clients, seed)
    try:
        await database.start()
        await asyncio.gather(*(api.start() for api in apis))
        await crowd.prepare()
        async with crowd.watched():
            await _storm(database, apis, crowd, seen, faults, random.Random(seed))
    finally:
        await asyncio.gather(*(process.end() for process in (*apis, database)))
        await crowd.close()
    return seen


async def _storm(
    database: Database, apis: list[Api], crowd: Clients, seen: Observed, faults: Iterable[Fault], rng: random.Random
) -> None:
    began = time.monotonic()
    async with crowd.working() as tasks:
        for fault in faults:
            await crowd.calm()
            api, large = rng.choice(apis), None
            if fault.in_large_commit:
                large = tasks.create_task(crowd.commit(BULK, LARGE_PAIRS, random.Random(rng.random()), first_at=api))
                fault = fault._replace(in_large_commit=await database.await_pending(large.done))
            click.echo(f"{time.monotonic() - began:5.0f} s  {fault}", err=True)
            seen.faults[str(fault)] += 1
            await _strike(fault, database, apis, api, crowd, seen)
            if large:
                await large
        await crowd.calm()


async def _strike(fault: Fault, database: Database, apis: list[Api], api: Api, crowd: Clients, seen: Observed) -> None:
    if fault.victim == "API":
        await api.end(gently=fault.gently)
        await api.start()
    elif fault.victim == "database":
        await database.end(gently=fault.gently)
        for each in apis * 3:
            await crowd.probe(each)
        await database.start()
        back = time.monotonic()
        await until(lambda: all(each.is_ready() for each in apis), "the APIs to recover")
        seen.recoveries.append(time.monotonic() - back)
    else:
        await asyncio.gather(*(process.end() for process in (database, *apis)))
        await database.start()
        await asyncio.gather(*(each.start() for each in apis))


def figures(seen: Observed) -> dict[str, str]:
    waits = [seconds * 1000 for _, seconds in seen.probes] or [0]
    retried = sum(commit.attempts > 1 for commit in seen.commits.values())
    return {
        "Seconds under load": f"{seen.seconds:.0f}",
        "Faults": ", ".join(f"{name} ({count})" for name, count in sorted(seen.faults.items())),
        "Commits acknowledged": f"{len(seen.commits):,}, of which {retried:,} after a retry",
        "Writes refused with 507": f"{seen.refused_for_room:,}",
        "Reads of the present": f"{len(seen.counts):,}",
        "Past answers asked again": f"{sum(len(each) - 1 for each in seen.answers.values()):,}",
        "Changes to each subscriber": f"{len(seen.log):,}",
        "503 with the database dead": f"median {statistics.median(waits):.0f} ms, slowest {max(waits):.0f} ms",
        "Ready after Neo4j was": f"at most {max(seen.recoveries, default=0):.2f} s",
        "erstwhile check": seen.check[1],
    }


@click.command(help=__doc__)
@click.option("--seconds", default=180.0, show_default=True, help="How long to go on starting faults.")
@click.option("--seed", default=1, show_default=True)
@click.option("--clients", default=32, show_default=True)
@click.option("--full-disk", is_flag=True, help="Fill a small disk of its own instead. It takes root on Linux.")
@click.option("--halfway", is_flag=True, help="Kill in a late snapshot, a change of model and an extraction instead.")
def main(seconds: float, seed: int, clients: int, full_disk: bool, halfway: bool) -> None:
    with unwind_on_termination(), tempfile.TemporaryDirectory(prefix="erstwhile-faults-") as folder:
        if halfway:
            victims = random.Random(seed).sample(["API", "database"], 2)
            _report_halfway(asyncio.run(fault_halfway.run(Path(folder), victims)))
        try:
            if full_disk:
                seen = asyncio.run(fault_disk.run(Path(folder), seed, clients))
            else:
                seen = asyncio.run(run(Path(folder), for_seconds(seconds, seed), seed, clients))
        except fault_disk.CannotMount as error:
            raise click.ClickException(str(error)) from error
    _report(figures(seen), violations(seen))


def _report_halfway(outcomes: dict[str, fault_halfway.Outcome]) -> NoReturn:
    told = {
        name: f"{len(seen.killed)} kills; {len(seen.glances):,} reads; {seen.facts.total():,} facts compared"
        for name, seen in outcomes.items()
    }
    found = [(f"{name}, {a}", b) for name, seen in outcomes.items() for a, b in fault_halfway.violations(seen)]
    _report(told, found)


def _report(told: dict[str, str], found: list[tuple[str, str]]) -> NoReturn:
    for name, value in (told | {"Violations": len(found)}).items():
        click.echo(f"{name:28}{value}")
    for promise, instance in found[:30]:
        click.echo(f"{promise}: {instance}")
    raise SystemExit(bool(found))


if __name__ == "__main__":
    main()
