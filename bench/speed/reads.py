"""Reads: beside the peer and raw Bolt, in the past, and on a hub."""

import asyncio
import random
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import neo4j
import psutil

from bench.speed import graphs
from bench.speed.graphs import WORKSPACE
from bench.speed.measuring import Contender, Effort, Figures, compare
from bench.speed.stack import Endpoint, Stack, peer
from erstwhile.domain.time import FOREVER, format_instant, parse_instant, parse_world_time

FIELDS = "key predicate confidence holdsFrom holdsUntil recordedAt"
PEER_FIELDS = "key predicate confidence valid_from valid_until recorded_at"
PEER_VIEW = """valid_from: {lte: $at}, valid_until: {gt: $at}, recorded_at: {lte: $asOf}, invalidated_at: {gt: $asOf}"""


def our_query(hops: int) -> str:
    inner = ""
    for _ in range(hops):
        inner = f"facts {{ nodes {{ {FIELDS} object {{ key name {inner} }} }} }}"
    head = "query ($key: String!, $at: WorldTime, $asOf: RecordTime)"
    return f"{head} {{ entity(key: $key, at: $at, asOf: $asOf) {{ key name {inner} }} }}"


def peer_query(hops: int) -> str:
    inner = ""
    for _ in range(hops):
        edges = f"edges {{ properties {{ {PEER_FIELDS} }} node {{ key name {inner} }} }}"
        inner = f"factsConnection(where: {{edge: {{{PEER_VIEW}}}}}) {{ {edges} }}"
    head = "query ($key: ID!, $at: Float!, $asOf: Float!)"
    return f"{head} {{ peerEntities(where: {{key: {{eq: $key}}}}) {{ key name {inner} }} }}"


def raw_query(hops: int) -> str:
    """The least that fetches the same rows: by hand, on the peer's lean copy, unsorted and unpaged."""
    inner = "[]"
    for hop in range(hops, 0, -1):
        f, e = f"f{hop}", f"e{hop}"
        view = f"{f}.valid_from <= $at < {f}.valid_until AND {f}.recorded_at <= $asOf < {f}.invalidated_at"
        row = ", ".join(f"{f}.{name}" for name in PEER_FIELDS.split())
        inner = f"[(e{hop - 1})-[{f}:PEER_FACT]->({e}) WHERE {view} | [{row}, [{e}.key, {e}.name, {inner}]]]"
    return f"MATCH (e0:PeerEntity {{key: $key}}) RETURN [e0.key, e0.name, {inner}]"


def question(rng: random.Random, facts: int) -> tuple[str, int, int]:
    """A random root, moment and record, so that no cache of answers can help."""
    at = rng.randrange(parse_world_time("2020").start, parse_world_time("2023").end)
    as_of = rng.randrange(parse_instant(graphs.LOADED), parse_instant(graphs.TOUCHED))
    return f"e{rng.randrange(facts // graphs.FACTS_PER_ENTITY)}", at, as_of


def ours(api: Endpoint, hops: int, facts: int) -> Callable[[random.Random], Any]:
    query = our_query(hops)

    def request(rng: random.Random) -> Any:
        key, at, as_of = question(rng, facts)
        return api.ask(WORKSPACE, query, key=key, at=format_instant(at), asOf=format_instant(as_of))["entity"]

    return request


def theirs(api: Endpoint, hops: int, facts: int) -> Callable[[random.Random], Any]:
    query = peer_query(hops)

    def request(rng: random.Random) -> Any:
        key, at, as_of = question(rng, facts)
        return api.ask(None, query, key=key, at=at, asOf=as_of)["peerEntities"][0]

    return request


@contextmanager
def raw(stack: Stack, hops: int, facts: int) -> Iterator[Callable[[random.Random], Any]]:
    """Through the driver that Erstwhile uses."""
    address, query, loop = stack.address, raw_query(hops), asyncio.new_event_loop()
    driver = neo4j.AsyncGraphDatabase.driver(address.uri, auth=(address.user, address.password))

    async def read(key: str, at: int, as_of: int) -> Any:
        async with driver.session(database="neo4j") as session:
            return (await (await session.run(query, key=key, at=at, asOf=as_of)).single())[0]

    try:
        yield lambda rng: loop.run_until_complete(read(*question(rng, facts)))
    finally:
        loop.run_until_complete(driver.close())
        loop.close()


def as_rows(entity: Any) -> list[Any]:
    """Any contender's answer, in the shape of raw Bolt's."""
    if isinstance(entity, list):
        facts = [[*row[:-1], as_rows(row[-1])] for row in entity[2]]
        return [*entity[:2], sorted(facts)]
    facts = [
        [*edge["properties"].values(), edge["node"]] for edge in entity.get("factsConnection", {}).get("edges", ())
    ]
    for node in entity.get("facts", {}).get("nodes", ()):
        *plain, start, end, recorded_at, other = node.values()
        facts.append([*plain, *(parse_instant(each) if each else FOREVER for each in (start, end, recorded_at)), other])
    return as_rows([entity["key"], entity["name"], facts])


def beside_the_peer(stack: Stack, facts: int, effort: Effort) -> dict[str, dict[str, Figures]]:
    graphs.copy_for_peer(stack)
    results = {}
    with peer(stack.address, jit=False) as plain, peer(stack.address, jit=True) as compiled:
        for hops, name in ((1, "one hop"), (2, "two hops")):
            with raw(stack, hops, facts) as floor:
                contenders = {
                    "Erstwhile": Contender(ours(stack.api, hops, facts), stack.processes),
                    "peer": Contender(theirs(plain, hops, facts), [plain.process, stack.java]),
                    "peer, JIT": Contender(theirs(compiled, hops, facts), [compiled.process, stack.java]),
                    "raw Bolt": Contender(floor, [psutil.Process(), stack.java], concurrent=False),
                }
                for seed in range(25):
                    first, *others = (as_rows(each.request(random.Random(seed))) for each in contenders.values())
                    if any(other != first for other in others):
                        sys.exit(f"The answers differ for {question(random.Random(seed), facts)}.")
                results[name] = compare(contenders, effort.scaled(1 / hops), throughput=True)
    return results


def in_the_past(stack: Stack, facts: int, effort: Effort) -> dict[str, Figures]:
    """The past is just before a last small commit, so that both read the same facts."""

    def reading(as_of: Callable[[random.Random], str]) -> Contender:
        def request(rng: random.Random) -> None:
            key, at, _ = question(rng, facts)
            stack.api.ask(WORKSPACE, query, key=key, at=format_instant(at), asOf=as_of(rng))

        return Contender(request, stack.processes)

    query, span = our_query(1), (parse_instant(graphs.REVISED), parse_instant(graphs.TOUCHED))
    return compare(
        {"now": reading(lambda _: "now"), "past": reading(lambda rng: format_instant(rng.randrange(*span)))}, effort
    )


def on_a_hub(stack: Stack, folder: Path, facts: int, effort: Effort) -> dict[str, Figures]:
    api = stack.api
    api.create("hub")
    api.load("hub", graphs.write(folder / "hub.csv", graphs.hub(facts)))
    page = f"""query ($key: String!, $first: Int = 20, $after: String) {{ entity(key: $key) {{
      facts(first: $first, after: $after) {{ nodes {{ {FIELDS} object {{ key name }} }}
      pageInfo {{ endCursor }} }} }} }}"""
    cursors = [None]
    for _ in range(facts // 1_000 - 1):
        cursors.append(
            api.ask("hub", page, key="hub", first=1_000, after=cursors[-1])["entity"]["facts"]["pageInfo"]["endCursor"]
        )
    requests = {
        "ordinary": lambda rng: api.ask("hub", page, key=f"e{rng.randrange(100)}"),
        "hub, first": lambda _: api.ask("hub", page, key="hub"),
        "hub, deep": lambda rng: api.ask("hub", page, key="hub", after=rng.choice(cursors[len(cursors) // 2 :])),
    }
    return compare({name: Contender(request, stack.processes) for name, request in requests.items()}, effort)


def a_page_of_changes(api: Endpoint) -> Callable[[random.Random], Any]:
    query = "query ($since: RecordTime) { changes(since: $since, first: 20) { nodes { kind recordedAt summary } } }"
    return lambda rng: api.ask(WORKSPACE, query, since=rng.choice([graphs.LOADED, graphs.REVISED]))
