"""How a small read and /readyz fare beside another workspace's greedy request; and 500 workspaces writing at once.

    python -m bench.fairness

It exits with 1 if a goal is missed. docs/performance.md has the method.
"""

import http.client
import secrets
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import click
import orjson

from bench import greedy
from bench.greedy import Greedy
from bench.speed.stack import Endpoint, forget_own_settings, serving
from erstwhile.runtime.settings import Settings

SMALL_READ = '{ entity(key: "ada") { name facts(first: 10) { nodes { predicate value } } } }'
READ_EVERY_SECONDS, READS_TO_A_PROBE = 0.02, 10
SLOWDOWN_GOAL, READY_GOAL_SECONDS = 5, 1


def send(api: Endpoint, path: str, body: bytes | None = None) -> str:
    """On a connection of its own. Says how it ended, without parsing a large answer."""
    connection = http.client.HTTPConnection(api.address)
    try:
        connection.request("POST" if body else "GET", path, body, {"Content-Type": "application/json"})
        response = connection.getresponse()
        content = response.read()
    except OSError as error:
        return type(error).__name__
    finally:
        connection.close()
    errors = orjson.loads(content).get("errors") if len(content) < 2**16 else None
    if not errors:
        return "answered" if response.status == 200 else str(response.status)
    return errors[0]["extensions"].get("limit") or errors[0]["message"][:200]


def sample(api: Endpoint, workspace: str, goes_on: Callable[[], bool]) -> tuple[list[float], list[float]]:
    """The seconds of reads and of probes. They are sent at a steady rate, so a stall counts for all it holds up."""

    def timed(ask: Callable[[], object]) -> float:
        began = time.perf_counter()
        ask()
        return time.perf_counter() - began

    def read() -> None:
        """One that runs into the time limit counts with the time that it took."""
        answer = api.post(f"/w/{workspace}/graphql", orjson.dumps({"query": SMALL_READ}), "application/json")
        assert b'"errors"' not in answer or b"MAX_QUERY_SECONDS" in answer, answer

    def probe() -> None:
        assert send(api, "/readyz") == "answered"

    reads, probes = [], []
    with ThreadPoolExecutor(200) as pool:
        while goes_on():
            if len(reads) % READS_TO_A_PROBE == 0:
                probes.append(pool.submit(timed, probe))
            reads.append(pool.submit(timed, read))
            time.sleep(READ_EVERY_SECONDS)
    return [each.result() for each in reads], [each.result() for each in probes]


def for_seconds(seconds: float) -> Callable[[], bool]:
    end = time.monotonic() + seconds
    return lambda: time.monotonic() < end


def beside(api: Endpoint, request: Greedy, large: str, small: str, seconds: float, rounds: int) -> tuple[str, bool]:
    """Idle and loaded take turns, so that whatever else the machine does falls on both."""
    path, body = f"/w/{large}/{request.path}", orjson.dumps({"query": request.query, "variables": request.variables})
    idle, loaded, probes, endings = [], [], [], Counter()

    def insist(goes_on: Callable[[], bool]) -> None:
        while goes_on():
            endings[send(api, path, body)] += 1

    for _ in range(rounds):
        idle += sample(api, small, for_seconds(seconds))[0]
        with ThreadPoolExecutor(request.at_once) as pool:
            senders = [pool.submit(insist, for_seconds(seconds)) for _ in range(request.at_once)]
            reads, ready = sample(api, small, lambda senders=senders: not all(each.done() for each in senders))
        loaded, probes = loaded + reads, probes + ready
    slowdown = percentile(loaded, 99) / percentile(idle, 99)
    figures = (f"{percentile(each, rank) * 1000:.0f}" for rank in (50, 99) for each in (idle, loaded))
    row = "{} / {} | {} / {}".format(*figures) + f" | {slowdown:.1f} | {max(probes) * 1000:.0f} | {', '.join(endings)}"
    return row, slowdown <= SLOWDOWN_GOAL and max(probes) <= READY_GOAL_SECONDS


def percentile(values: list[float], rank: int) -> float:
    return sorted(values)[len(values) * rank // 100]


def crowd(api: Endpoint, prefix: str, count: int) -> tuple[str, bool]:
    names, together = [f"{prefix}-{number}" for number in range(count)], Barrier(count)
    edit = {"factAssert": {"subject": "ada", "predicate": "age", "value": 36}}
    body = orjson.dumps({"query": greedy.COMMIT, "variables": {"edits": [edit]}})

    def write(name: str) -> str:
        together.wait()
        return send(api, f"/w/{name}/graphql", body)

    for name in names:
        api.create(name)
    began = time.perf_counter()
    with ThreadPoolExecutor(count) as pool:
        endings = Counter(pool.map(write, names))
    seconds = time.perf_counter() - began
    written = sum(api.ask(name, "{ facts { totalCount } }")["facts"]["totalCount"] == 1 for name in names)
    told = f"{count} workspaces writing at once: {dict(endings)} in {seconds:.1f} s; {written} hold their fact."
    return told, endings["answered"] == written == count


def measure(api: Endpoint, only: str, seconds: float, rounds: int, people: int, workspaces: int) -> bool:
    prefix = f"fair{secrets.token_hex(3)}"
    large, small = f"{prefix}-large", f"{prefix}-small"
    api.create(large), api.create(small)
    facts = [{"factAssert": {"subject": "ada", "predicate": "score", "value": number}} for number in range(10)]
    api.ask(small, greedy.COMMIT, edits=facts)
    greedy.fill(api, large, people)
    for _ in range(1_000):  # Until the JVM has compiled it, the idle read would be flatteringly slow.
        api.post(f"/w/{small}/graphql", orjson.dumps({"query": SMALL_READ}), "application/json")
    assert len(api.ask(small, SMALL_READ)["entity"]["facts"]["nodes"]) == len(facts)
    click.echo("| Beside | p50, ms: idle / beside | p99, ms | Ratio of p99s | Slowest `/readyz`, ms | It ended with |")
    met = []
    for name, request in greedy.REQUESTS.items():
        if only in name:
            row, is_met = beside(api, request, large, small, seconds, rounds)
            click.echo(f"| {name} | {row} |")
            met.append(is_met)
    told, is_met = crowd(api, prefix, workspaces)
    click.echo(told)
    return all(met) and is_met


@click.command(help=__doc__)
@click.option("--only", default="", help="Only the greedy requests with this in their name.")
@click.option("--seconds", default=4.0, show_default=True, help="Of each turn, and the greedy request's time limit.")
@click.option("--rounds", default=3, show_default=True)
@click.option("--people", default=4_000, show_default=True, help="The size of the greedy workspace.")
@click.option("--workspaces", default=500, show_default=True)
def main(only: str, seconds: float, rounds: int, people: int, workspaces: int) -> None:
    forget_own_settings()
    with (
        tempfile.TemporaryDirectory(prefix="erstwhile-fairness-") as folder,
        serving(Settings(data_dir=Path(folder)), time_limit=seconds) as api,
    ):
        is_met = measure(api, only, seconds, rounds, people, workspaces)
    raise SystemExit(not is_met)


if __name__ == "__main__":
    main()
