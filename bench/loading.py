"""Imports and restores beside a release's own code, weighs both stores, and upgrades the release's through a kill."""

import argparse
import random
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx
import psutil

from bench.memory import FACTS_PER_PERSON, write_facts
from bench.speed.measuring import Spent, spent, wait_until_idle
from bench.speed.stack import Endpoint, forget_own_settings
from tests.upgrade import releases

RELEASE = releases.RELEASES[0]
HEADING = "| Load | Facts | Seconds | A second | CPU seconds: server + Neo4j |\n|---|---|---|---|---|"
QUESTION = """query ($key: String!, $at: WorldTime) {
  entity(key: $key, at: $at) { id name facts { totalCount pageInfo { endCursor } nodes {
    id key predicate value validFrom validUntil recordedAt
    object { name facts(direction: IN, first: 5) { nodes { id } } }
    evidence { nodes { kind source { key } } } } } }
  changes(entity: $key, first: 20) { pageInfo { endCursor } nodes { id kind summary } } }"""


def start(code: Path, folder: Path) -> subprocess.Popen[str]:
    """`erstwhile serve` of that code, on a Neo4j that it starts in its own way."""
    settings = {"neo4j_heap": "1g", "neo4j_page_cache": "4g", "max_query_seconds": 600, "log_level": "warning"}
    return releases.start(code, None, data_dir=folder, **settings)


class Server:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        self.url = releases.read_until(process, "running at").split()[-1]
        self.api = Endpoint(self.url, psutil.Process(process.pid))
        java = (each for each in psutil.process_iter(["cmdline"]) if self._is_its_neo4j(each.info["cmdline"] or []))
        self.processes = [self.api.process, next(java)]

    def _is_its_neo4j(self, command: list[str]) -> bool:
        return any(
            word.startswith(f"--home-dir={self.api.process.environ()['ERSTWHILE_DATA_DIR']}") for word in command
        )

    def load(self, workspace: str, file: Path, facts: int) -> None:
        self.api.create(workspace)
        summary = self.api.load(workspace, file)
        assert summary["added"] == facts, summary

    def archive(self, workspace: str, file: Path) -> None:
        file.write_bytes(self._get(f"/w/{workspace}/archive"))

    def restore(self, workspace: str, file: Path) -> None:
        self.api.post(f"/w/{workspace}/archive", file.read_bytes(), "application/gzip")

    def check(self, workspace: str) -> str:
        return self._get(f"/w/{workspace}/check").decode().splitlines()[-1]

    def answers(self, workspace: str, facts: int) -> list[Any]:
        rng = random.Random(0)
        people = (f"person:{rng.randrange(facts // FACTS_PER_PERSON)}" for _ in range(300))
        return [self.api.ask(workspace, QUESTION, key=key, at=str(rng.randrange(2000, 2020))) for key in people]

    def _get(self, path: str) -> bytes:
        return httpx.get(self.url + path, timeout=None, trust_env=False).raise_for_status().content


@contextmanager
def serving(code: Path, folder: Path) -> Iterator[Server]:
    with start(code, folder) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()


def size_of(folder: Path) -> int:
    total = 0
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):
            total += path.stat().st_size
    return total


def weigh(folder: Path) -> Counter[str]:
    """The files of a store that was stopped, without its transaction logs."""
    store = next(folder.rglob("databases")) / "neo4j"
    indexes = size_of(store / "schema")
    return Counter(rows=size_of(store) - indexes, indexes=indexes)


def timed(name: str, work: Any, facts: int, server: Server) -> Spent:
    wait_until_idle(server.processes)
    took = spent(work, server.processes)
    cpu = f"{took.server:.0f} + {took.database:.0f}"
    print(f"| {name} | {facts:,} | {took.seconds:.0f} | {facts / took.seconds:,.0f} | {cpu} |", flush=True)
    return took


def upgrade(folder: Path, facts: int, before: list[Any], check: str) -> None:
    sizes, done, began = [size_of(folder)], threading.Event(), time.perf_counter()

    def watch() -> None:
        while not done.wait(1):
            sizes.append(size_of(folder))

    threading.Thread(target=watch, daemon=True).start()
    with start(releases.ROOT, folder) as process:
        try:
            print(f"\nKilled at: {releases.read_until(process, '%$').splitlines()[-1].strip()}")
        finally:
            process.kill()
    with serving(releases.ROOT, folder) as server:
        seconds = time.perf_counter() - began
        done.set()
        print(f"The upgrade took {seconds:.0f} s, and at most {(max(sizes) - sizes[0]) / 1e6:,.0f} MB of spare disk.")
        if server.answers("large", facts) != before:
            sys.exit("The answers differ after the upgrade.")
        print(f"The answers are the same. `check` of the {check} workspace: {server.check(check)}", flush=True)


def measure(scratch: Path, small: int, large: int, check: str) -> None:
    codes = {RELEASE: releases.unpack(RELEASE, scratch / "code"), "today": releases.ROOT}
    loads = {"warm": small, "small": small, "large": large}
    for workspace, facts in loads.items():
        write_facts(scratch / f"{workspace}.csv", facts)
    print(HEADING)
    for name, code in codes.items():
        with serving(code, scratch / name) as server:
            for workspace, facts in loads.items():
                work = partial(server.load, workspace, scratch / f"{workspace}.csv", facts)
                timed(f"Import, {name}{', cold' * (workspace == 'warm')}", work, facts, server)
            if name == RELEASE:
                before = server.answers("large", large)
            for workspace in ("small", "large"):
                server.archive(workspace, scratch / f"{name}-{workspace}.gz")
    weights = {name: weigh(scratch / name) for name in codes}
    print("\n| Bytes a fact | Rows | Indexes | All |\n|---|---|---|---|")
    for name, weight in weights.items():
        parts = (part // sum(loads.values()) for part in (weight["rows"], weight["indexes"], weight.total()))
        print(f"| {name} | {' | '.join(f'{part:,}' for part in parts)} |", flush=True)
    upgrade(scratch / RELEASE, large, before, check)
    print(f"\n{HEADING}")
    for name, code in codes.items():
        with TemporaryDirectory(dir=scratch) as folder, serving(code, Path(folder)) as server:
            for workspace, facts in loads.items():
                work = partial(server.restore, workspace, scratch / f"{name}-{workspace.replace('warm', 'small')}.gz")
                timed(f"Restore, {name}{', cold' * (workspace == 'warm')}", work, facts, server)
            if name != RELEASE:
                work = partial(server.restore, "older", scratch / f"{RELEASE}-small.gz")
                timed(f"Restore, {name}, of the archive of {RELEASE}", work, small, server)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.loading", description=__doc__)
    parser.add_argument("--small", type=int, default=100_000, metavar="FACTS")
    parser.add_argument("--large", type=int, default=1_000_000, metavar="FACTS")
    parser.add_argument(
        "--check", choices=("small", "large"), default="large", help="the workspace to check at the end"
    )
    arguments = parser.parse_args()
    forget_own_settings()
    with TemporaryDirectory(prefix="erstwhile-bench-") as folder:
        measure(Path(folder), arguments.small, arguments.large, arguments.check)


if __name__ == "__main__":
    main()
