"""Takes turns between contenders, so that whatever else the machine is doing falls on all alike."""

import random
import statistics
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import NamedTuple

import psutil


class Contender(NamedTuple):
    request: Callable[[random.Random], object]
    """Makes one request, of the generator's choosing, and waits for its answer."""
    processes: Sequence[psutil.Process]
    """Those whose CPU it costs: the server's and the database's."""
    concurrent: bool = True


@dataclass(frozen=True)
class Figures:
    p50_ms: float
    p99_ms: float
    per_second: float | None
    cpu_ms: float


@dataclass(frozen=True)
class Effort:
    warm_up: int
    rounds: int
    requests: int
    """For each contender, in each round."""

    def scaled(self, factor: float) -> "Effort":
        return Effort(int(self.warm_up * factor), self.rounds, int(self.requests * factor))


def cpu_seconds(processes: Sequence[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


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
    latencies, cpu, rates = ({name: [] for name in contenders} for _ in range(3))
    for turn in range(effort.rounds):
        for name in random.Random(turn).sample(list(contenders), len(contenders)):
            request, processes, concurrent = contenders[name]
            rng, before = random.Random(turn), cpu_seconds(processes)
            for _ in range(effort.requests):
                started = time.perf_counter()
                request(rng)
                latencies[name].append(1000 * (time.perf_counter() - started))
            cpu[name].append(1000 * (cpu_seconds(processes) - before) / effort.requests)
            if throughput and concurrent:
                rates[name].append(rate(request, 8, effort.requests // 2, turn))
    return {
        name: Figures(
            statistics.median(latencies[name]),
            statistics.quantiles(latencies[name], n=100)[-1],
            statistics.median(rates[name]) if rates[name] else None,
            statistics.median(cpu[name]),
        )
        for name in contenders
    }
