"""Measures Erstwhile beside @neo4j/graphql, raw Bolt and itself, on Neo4js of its own."""

import argparse
import json
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from bench.speed import graphs, reads, staff, typed, writes
from bench.speed.measuring import Contender, Effort, compare
from bench.speed.report import Report
from bench.speed.stack import Stack, forget_own_settings, install_peer, serving, stack
from erstwhile.runtime.settings import Settings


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


def measure_reads(report: Report, small: Stack, facts: int, effort: Effort) -> None:
    for (name, by), goal in zip(reads.beside_the_peer(small, facts, effort).items(), (2, 3), strict=True):
        best = min(by["peer"].cpu_ms, by["peer, JIT"].cpu_ms)
        report.goal(f"{name}: CPU of the peer at its best / Erstwhile", best / by["Erstwhile"].cpu_ms, "at least", goal)
        report.costs(name, by, "Erstwhile", "raw Bolt", 1.3)
    report.costs("one hop, by asOf", reads.in_the_past(small, facts, effort), "past", "now", 1.2)


def measure_loads(report: Report, stack: Stack, folder: Path, facts: int, effort: Effort) -> None:
    loads = report.imports = writes.imports(stack, folder, facts // 4, rounds=3)
    first = loads["import"].seconds
    report.notes["Facts imported a second"] = facts // 4 / first
    report.goal("import rate / a bare UNWIND's", loads["bare UNWIND"].seconds / first, "at least", 0.5)
    again = loads["unchanged replace"].seconds
    report.goal("replacing an unchanged file / its first import", again / first, "at most", 0.3)
    pages = reads.on_a_hub(stack, folder, facts, effort.scaled(0.5))
    for which in ("hub, first", "hub, deep"):
        report.costs(f"a page of 20, with a hub of {facts:,}", pages, which, "ordinary", 1.5)
    timelines = writes.onto_timelines(stack, effort.scaled(0.2))
    report.costs("a commit, by length of timeline", timelines, "5,000", "5", 1.5)
    for kind, by in writes.onto_one_link(stack, Effort(60, effort.rounds, 16)).items():
        report.costs(f"a commit, by length of timeline, {kind}", by, "3,000", "300", 1.3)


def measure_writers(report: Report, small: Stack, facts: int, effort: Effort) -> None:
    rates = writes.from_many_writers(small, facts, effort.scaled(0.2))
    report.notes |= {f"One-fact commits a second, writers: {writers}": rate for writers, rate in rates.items()}
    report.goal("commits a second from 32 writers / from one", rates[32] / rates[1], "at least", 6)


def measure_growth(report: Report, stacks: dict[int, Stack], effort: Effort) -> None:
    small, large = (f"{facts:,}" for facts in stacks)
    for name, making, share in (
        ("one hop", lambda api, facts: reads.ours(api, 1, facts), 1),
        ("two hops", lambda api, facts: reads.ours(api, 2, facts), 0.5),
        ("a page of changes", lambda api, _: reads.a_page_of_changes(api), 0.5),
        ("a one-fact commit", writes.one_fact, 0.2),
    ):
        contenders = {
            f"{facts:,}": Contender(making(each.api, facts), each.processes) for facts, each in stacks.items()
        }
        report.costs(f"{name}, by number of facts", compare(contenders, effort.scaled(share)), large, small, 1.3)


def settings_in(folder: Path) -> Settings:
    return Settings(data_dir=folder, neo4j_heap="1g", neo4j_page_cache="4g")


def measure_typed(report: Report, folder: Path, people: int) -> None:
    few, size, peak = 1_000, f"{people:,}", []
    with stack(settings_in(folder)) as own, peak_memory(own.api.process, peak):
        for each in (few, people):
            staff.fill(own, each)
        by = typed.pages(own, few, people, Effort(300, 7, 20))
        report.costs("a typed page, by number of entities", by, size, f"{few:,}", 3)
        best = min(by["peer"].cpu_ms, by["peer, JIT"].cpu_ms)
        report.goal(f"a typed page: CPU of {size} / the peer at its best", by[size].cpu_ms / best, "at most", 1.5)
        by = typed.sums(own, people, Effort(1, 3, 1))
        report.costs(f"a grouped sum of {size}", by, "one point", "hand-written Cypher", 2)
        report.costs(f"a grouped sum of {size}", by, "60 points", "one point", 5)
    report.goal("the API process's peak memory in typed queries, MB", peak[0] / 1e6, "at most", 300)


def measure_facts(report: Report, folder: Path, facts: int, large_facts: int, effort: Effort) -> None:
    small_peak, large_peak = [], []
    small_settings, large_settings = settings_in(folder / "small"), settings_in(folder / "large")
    # The small store holds nothing but its graph, so that it really is a tenth of the other.
    with stack(small_settings) as small, peak_memory(small.api.process, small_peak):
        graphs.load(small, folder, facts)
        measure_reads(report, small, facts, effort)
        with stack(large_settings) as large, peak_memory(large.api.process, large_peak):
            measure_loads(report, large, folder, facts, effort)
            if large_facts:
                graphs.load(large, folder, large_facts)
                measure_growth(report, {facts: small, large_facts: large}, effort)
        measure_writers(report, small, facts, effort)
    report.goal("the API process's peak memory, MB", max(small_peak + large_peak) / 1e6, "at most", 300)
    started = time.perf_counter()
    with serving(small_settings) as api:
        api.ask(graphs.WORKSPACE, reads.our_query(1), key="e0")
        report.notes["Seconds from a warm start, Neo4j's included, to the first answer"] = time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a tenth of the facts, and fewer requests")
    parser.add_argument("--no-growth", action="store_true", help="leave out the graph of ten times the size")
    parser.add_argument("--only", choices=("facts", "typed"), help="measure only /graphql, or only /typed/graphql")
    parser.add_argument("--keep-staff", type=Path, metavar="DIR", help="keep the typed queries' data for the next run")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    arguments = parser.parse_args()
    forget_own_settings()
    install_peer()
    facts, effort = (10_000, Effort(2_000, 5, 200)) if arguments.quick else (100_000, Effort(8_000, 15, 200))
    report = Report()
    try:
        with TemporaryDirectory(prefix="erstwhile-bench-") as folder:
            if arguments.only != "typed":
                measure_facts(report, Path(folder), facts, 0 if arguments.no_growth else 10 * facts, effort)
            if arguments.only != "facts":
                measure_typed(report, (arguments.keep_staff or Path(folder)) / f"staff{facts}", facts)
    finally:  # A run that is cut short keeps what it has measured.
        print(json.dumps(report.as_json(), indent=2) if arguments.json else "\n".join(report.lines()))


if __name__ == "__main__":
    main()
