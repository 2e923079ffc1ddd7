"""Takes turns between contenders, so that whatever else the machine is doing falls on all alike."""

import random
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import psutil


class Contender(NamedTuple):
    request: Callable[[random.Random], object]
    """Makes one request, of the generator's choosing, and waits for its answer."""
    processes: Sequence[psutil.Process]
    """Those whose CPU it costs: the server, and then the database."""
    concurrent: bool = True


@dataclass(frozen=True)
class Figures:
    p50_ms: float
    p99_ms: float
    per_second: float | None
    server_ms: float
    database_ms: float

    @property
    def cpu_ms(self) -> float:
        return self.server_ms + self.database_ms


@dataclass(frozen=True)
class Effort:
    warm_up: int
    rounds: int
    requests: int
    """For each contender, in each round."""

    def scaled(self, factor: float) -> "Effort":
        return Effort(int(self.warm_up * factor), self.rounds, int(self.requests * factor))


class Spent(NamedTuple):
    seconds: float
    server: float
    database: float
    """Seconds of CPU, like `server`."""


def spent(work: Callable[[], object], processes: Sequence[psutil.Process]) -> Spent:
    def reading() -> list[float]:
        return [time.perf_counter(), *(sum(process.cpu_times()[:2]) for process in processes)]

    before = reading()
    work()
    return Spent(*(end - start for start, end in zip(before, reading(), strict=True)))


def wait_until_idle(processes: Sequence[psutil.Process]) -> None:
    """Neo4j goes on compiling, sampling and flushing for a while, which is no part of the next request."""
    for _ in range(120):
        if spent(lambda: time.sleep(1), processes).database < 0.1:
            return


def rate(request: Callable[[random.Random], object], clients: int, requests: int, seed: int) -> float:
    def client(number: int) -> None:
        rng = random.Random(f"{seed} {number}")
        for _ in range(requests // clients):
            request(rng)

    with ThreadPoolExecutor(clients) as pool:
        started = time.perf_counter()
        list(pool.map(client, range(clients)))
        return requests // clients * clients / (time.perf_counter() - started)


def compare(contenders: Mapping[str, Contender], effort: Effort, *, throughput: bool = False) -> dict[str, Figures]:
    """Latency and CPU are with one client, and CPU is the median of the rounds. Throughput is with eight."""
    for contender in contenders.values():
        rate(contender.request, 1, effort.warm_up, seed=-1)
    for contender in contenders.values():
        wait_until_idle(contender.processes)
    latencies, cpu, rates = ({name: [] for name in contenders} for _ in range(3))
    for turn in range(effort.rounds):
        for name in random.Random(turn).sample(list(contenders), len(contenders)):
            request, processes, concurrent = contenders[name]
            timing = partial(_time_each, request, random.Random(turn), effort.requests, latencies[name])
            cpu[name].append(spent(timing, processes))
            if throughput and concurrent:
                rates[name].append(rate(request, 8, effort.requests // 2, turn))
    return {
        name: Figures(
            statistics.median(latencies[name]),
            statistics.quantiles(latencies[name], n=100)[-1],
            statistics.median(rates[name]) if rates[name] else None,
            1000 * statistics.median(each.server for each in cpu[name]) / effort.requests,
            1000 * statistics.median(each.database for each in cpu[name]) / effort.requests,
        )
        for name in contenders
    }


def _time_each(request: Callable[[random.Random], object], rng: random.Random, count: int, ms: list[float]) -> None:
    for _ in range(count):
        started = time.perf_counter()
        request(rng)
        ms.append(1000 * (time.perf_counter() - started))
