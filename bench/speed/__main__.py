"""Measures Erstwhile beside @neo4j/graphql, raw Bolt and itself, on Neo4js of its own in a temporary folder."""

import argparse
import json
import os
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import psutil

from bench.speed import graphs, reads, writes
from bench.speed.measuring import Contender, Effort, Figures, compare
from bench.speed.stack import Stack, install_peer, serving, stack
from erstwhile.runtime.settings import Settings


class Goal(NamedTuple):
    name: str
    figure: float
    bound: str
    goal: float

    @property
    def met(self) -> bool:
        return self.figure >= self.goal if self.bound == "at least" else self.figure <= self.goal


class Report:
    def __init__(self) -> None:
        self.details: dict[str, dict[str, Figures]] = {}
        self.goals: list[Goal] = []
        self.notes: dict[str, float] = {}

    def goal(self, name: str, figure: float, bound: str, goal: float) -> None:
        self.goals.append(Goal(name, round(figure, 2), bound, goal))
        print(f"  {name}: {figure:.2f}", file=sys.stderr)

    def costs(self, name: str, figures: dict[str, Figures], over: str, under: str, goal: float) -> None:
        self.details[name] = figures
        self.goal(f"{name}: CPU of {over} / {under}", figures[over].cpu_ms / figures[under].cpu_ms, "at most", goal)

    def as_json(self) -> dict[str, Any]:
        return {
            "goals": [goal._asdict() | {"met": goal.met} for goal in self.goals],
            "details": {name: {who: asdict(each) for who, each in by.items()} for name, by in self.details.items()},
            "notes": self.notes,
        }

    def lines(self) -> Iterator[str]:
        yield "| Request | By | p50, ms | p99, ms | A second, 8 clients | CPU, ms |\n|---|---|---|---|---|---|"
        for name, by in self.details.items():
            for who, each in by.items():
                rate = f"{each.per_second:.0f}" if each.per_second else ""
                yield f"| {name} | {who} | {each.p50_ms:.1f} | {each.p99_ms:.1f} | {rate} | {each.cpu_ms:.2f} |"
        yield "\n| Measure | Figure | Goal | |\n|---|---|---|---|"
        for goal in self.goals:
            yield f"| {goal.name} | {goal.figure} | {goal.bound} {goal.goal} | {'met' if goal.met else 'missed'} |"
        yield ""
        yield from (f"{name}: {figure:,.1f}" for name, figure in self.notes.items())


@contextmanager
def peak_memory(process: psutil.Process, peaks: list[int]) -> Iterator[None]:
    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            while not done.wait(0.1):
                peaks.append(max(process.memory_info().rss, peaks.pop()))

    done = threading.Event()
    peaks.append(0)
    threading.Thread(target=watch, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def measure_alone(report: Report, small: Stack, folder: Path, facts: int, effort: Effort) -> None:
    small.api.create("warm")
    small.api.load("warm", graphs.write(folder / "warm.csv", graphs.random_graph(10_000)), replace="true")
    first, again = graphs.load(small, folder, facts)
    report.notes["Facts imported a second"] = facts / first
    report.goal("import rate / a bare UNWIND's", writes.bare_unwind(small) / first, "at least", 0.5)
    report.goal("replacing an unchanged file / its first import", again / first, "at most", 0.3)
    for (name, by), goal in zip(reads.beside_the_peer(small, facts, effort).items(), (2, 3), strict=True):
        best = min(by["peer"].cpu_ms, by["peer, JIT"].cpu_ms)
        report.goal(f"{name}: CPU of the peer at its best / Erstwhile", best / by["Erstwhile"].cpu_ms, "at least", goal)
        report.costs(name, by, "Erstwhile", "raw Bolt", 1.3)
    report.costs("one hop, by asOf", reads.in_the_past(small, facts, effort), "past", "now", 1.2)
    report.costs(
        "a commit, by length of timeline", writes.onto_timelines(small, effort.scaled(0.25)), "5,000", "5", 1.5
    )
    rates = writes.from_many_writers(small, facts, effort.scaled(0.25))
    report.notes |= {f"One-fact commits a second, writers: {writers}": rate for writers, rate in rates.items()}
    report.goal("commits a second from 32 writers / from one", rates[32] / rates[1], "at least", 6)


def measure_growth(report: Report, stacks: dict[int, Stack], effort: Effort) -> None:
    small, large = (f"{facts:,}" for facts in stacks)
    for name, making, share in (
        ("one hop", lambda api, facts: reads.ours(api, 1, facts), 1),
        ("two hops", lambda api, facts: reads.ours(api, 2, facts), 0.5),
        ("a page of changes", lambda api, _: reads.a_page_of_changes(api), 0.5),
        ("a one-fact commit", writes.one_fact, 0.25),
    ):
        contenders = {
            f"{facts:,}": Contender(making(each.api, facts), each.processes) for facts, each in stacks.items()
        }
        report.costs(f"{name}, by number of facts", compare(contenders, effort.scaled(share)), large, small, 1.3)


def measure(folder: Path, facts: int, large_facts: int, effort: Effort) -> Report:
    report, small_peak, large_peak = Report(), [], []
    small_settings, large_settings = (
        Settings(data_dir=folder / name, neo4j_heap="1g", neo4j_page_cache="4g") for name in ("small", "large")
    )
    with stack(small_settings) as small, peak_memory(small.api.process, small_peak):
        measure_alone(report, small, folder, facts, effort)
        if large_facts:
            with stack(large_settings) as large, peak_memory(large.api.process, large_peak):
                graphs.load(large, folder, large_facts)
                measure_growth(report, {facts: small, large_facts: large}, effort)
        pages = reads.on_a_hub(small, folder, facts, effort.scaled(0.5))
        for which in ("hub, first", "hub, deep"):
            report.costs(f"a page of 20, with a hub of {facts:,}", pages, which, "ordinary", 1.5)
    report.goal("the API process's peak memory, MB", max(small_peak + large_peak) / 1e6, "at most", 300)
    started = time.perf_counter()
    with serving(small_settings) as api:
        api.ask(graphs.WORKSPACE, reads.our_query(1), key="e0")
        report.notes["Seconds from a warm start, Neo4j's included, to the first answer"] = time.perf_counter() - started
    return report


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the facts, and fewer requests")
    parser.add_argument("--no-growth", action="store_true", help="leave out the graph of ten times the size")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_args()
    # The user's own server and database must stay out of it.
    for name in [name for name in os.environ if name.startswith("ERSTWHILE_")]:
        if name not in ("ERSTWHILE_CACHE_DIR", "ERSTWHILE_MAVEN_MIRROR", "ERSTWHILE_NEO4J_VERSION"):
            del os.environ[name]
    install_peer()
    facts, effort = (10_000, Effort(1_000, 3, 200)) if arguments.quick else (100_000, Effort(3_000, 5, 400))
    with TemporaryDirectory(prefix="erstwhile-bench-") as folder:
        report = measure(Path(folder), facts, 0 if arguments.no_growth else 10 * facts, effort)
    print(json.dumps(report.as_json(), indent=2) if arguments.json else "\n".join(report.lines()))


if __name__ == "__main__":
    main()
