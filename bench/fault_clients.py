"""The clients of a fault run. They retry until they are answered, and write down what they were told."""

import asyncio
import json
import random
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bench.fault_checks import Commit, Observed
from bench.fault_rig import PATIENCE, Api, until
from erstwhile.domain.time import format_instant
from erstwhile.service.wall_clock import now

TIMELINES = [f"shared{number}" for number in range(8)]
BULK = "bulk"

_COMMIT = """mutation ($edits: [Edit!]!, $tag: String) { commit(edits: $edits, reason: $tag, idempotencyKey: $tag) {
  commit { recordedAt } userErrors { code message } } }"""
_COUNTS = """query ($subject: String) {
  left: facts(subject: $subject, predicate: "left", at: "any") { totalCount }
  right: facts(subject: $subject, predicate: "right", at: "any") { totalCount } }"""
_PAST = """query ($subject: String, $asOf: RecordTime) { head(asOf: $asOf)
  facts(subject: $subject, at: "any", asOf: $asOf, first: 20) {
    totalCount nodes { key value validFrom validUntil } } }"""
_LOG = """query ($after: String, $since: RecordTime) { changes(first: 1000, after: $after, recordedAfter: $since) {
  nodes { cursor kind recordedAt reason } pageInfo { hasNextPage endCursor } } }"""
_FOLLOW = """subscription ($after: String, $since: RecordTime) {
  changes(after: $after, recordedAfter: $since) { cursor } }"""


class Clients:
    def __init__(self, apis: list[Api], seen: Observed, count: int, seed: int) -> None:
        self._apis, self._seen, self._seed = apis, seen, seed
        self._http = httpx.AsyncClient(timeout=PATIENCE, trust_env=False)
        self._rng = random.Random(seed)
        self._acknowledged = Counter()
        self._since = self._latest = ""
        self.subjects = [f"client{number}" for number in range(count)]
        self.stopping = False

    async def close(self) -> None:
        await self._http.aclose()

    async def prepare(self) -> None:
        edits = [{"entityUpsert": {"key": key}} for key in (*self.subjects, *TIMELINES, BULK)]
        edits += [
            {"predicateDeclare": {"key": key, "functional": key == "state"}} for key in ("state", "left", "right")
        ]
        data, _ = await self._ask(_COMMIT, edits=edits, tag="setup")
        self._since = self._latest = data["commit"]["commit"]["recordedAt"]

    @asynccontextmanager
    async def watched(self) -> AsyncIterator[None]:
        """Two subscribers follow meanwhile. Afterwards, all that is on record is looked at, and the servers' logs."""
        seen = self._seen
        async with asyncio.TaskGroup() as tasks:
            followers = [tasks.create_task(self.follow(transport)) for transport in ("SSE", "WebSocket")]
            yield
            await self.look_back()
            with suppress(TimeoutError):  # What they missed is a finding.
                last = [seen.log[-1]["cursor"]]
                await until(lambda: all(got[-1:] == last for got in seen.streams.values()), "the subscribers")
            seen.check = await asyncio.to_thread(self._apis[0].command, "default", "check")
            for follower in followers:
                follower.cancel()
        seen.surprises += [error for api in self._apis for error in api.errors()]

    @asynccontextmanager
    async def working(self) -> AsyncIterator[asyncio.TaskGroup]:
        began = time.monotonic()
        async with asyncio.TaskGroup() as tasks:
            for subject in self.subjects:
                tasks.create_task(self.work(subject))
            yield tasks
            self.stopping = True
        self._seen.seconds = time.monotonic() - began

    async def calm(self) -> None:
        """Until commits flow again, however slow the machine, and a little longer."""
        enough = len(self._seen.commits) + len(self.subjects)
        await until(lambda: len(self._seen.commits) >= enough, "commits")
        await asyncio.sleep(1 + 2 * self._rng.random())

    async def work(self, subject: str) -> None:
        rng = random.Random(f"{self._seed} {subject}")
        while not self.stopping:
            action, other = rng.random(), rng.choice([*self.subjects, BULK, BULK])
            if action < 0.5:  # Most share a transaction with others. One of 20 pairs goes alone.
                await self.commit(subject, rng.choices([1, 3, 20], [30, 10, 1])[0], rng)
            elif action < 0.7:
                self._seen.counts.append((other, self._acknowledged[other], *await self._count(other)))
            elif action < 0.85 or not self._seen.answers:
                await self._recall(format_instant(now() - 1), rng.choice(TIMELINES))
            else:
                await self._recall(*self._rng.choice(list(self._seen.answers)))
            await asyncio.sleep(rng.random() * 0.1)

    async def commit(self, subject: str, pairs: int, rng: random.Random, first_at: Api | None = None) -> None:
        tag = f"{subject}-{len(self._seen.commits)}"
        commit = self._seen.commits[tag] = Commit(subject, pairs, self._latest)
        facts = [
            {"subject": subject, "predicate": side, "value": f"{tag}/{number}", "validFrom": "2020"}
            for side in ("left", "right")
            for number in range(pairs)
        ]
        since = f"{rng.randrange(1000, 2000)}-{rng.randrange(1, 13):02}"
        facts.append({"subject": rng.choice(TIMELINES), "predicate": "state", "value": tag, "validFrom": since})
        data, commit.attempts = await self._ask(_COMMIT, first_at, edits=[{"factAssert": e} for e in facts], tag=tag)
        if not data["commit"]["commit"]:
            self._seen.surprises.append(f"{tag} was answered with {data['commit']}")
            return
        commit.stamp = data["commit"]["commit"]["recordedAt"]
        self._latest = max(self._latest, commit.stamp)
        self._acknowledged[subject] += pairs

    async def probe(self, api: Api) -> None:
        """A read and a write, while the database is dead."""
        write = {"query": _COMMIT, "variables": {"edits": [{"entityUpsert": {"key": BULK}}]}}
        for request in ({"query": "{ head }"}, write):
            began = time.perf_counter()
            answer = await self._http.post(f"{api.url}/graphql", json=request, headers={"Connection": "close"})
            self._seen.probes.append((answer.status_code, time.perf_counter() - began))

    async def follow(self, transport: str) -> None:
        """Subscribes, and resumes from the last cursor whenever it is cut off."""
        got = self._seen.streams[transport] = []
        read = {"SSE": self._read_events, "WebSocket": self._read_socket}[transport]
        while True:
            if url := self._rng.choice(self._apis).url:
                variables = {"after": got[-1]} if got else {"since": self._since}
                with suppress(httpx.TransportError, WebSocketException, OSError):
                    await read(f"{url}/graphql", {"query": _FOLLOW, "variables": variables}, got)
            await asyncio.sleep(0.2)

    async def look_back(self, questions: int = 200) -> None:
        """Once all is quiet: the log, every subject, and a sample of the past answers once more."""
        after = None
        while True:
            page = (await self._ask(_LOG, after=after, since=self._since))[0]["changes"]
            self._seen.log += page["nodes"]
            if not page["pageInfo"]["hasNextPage"]:
                break
            after = page["pageInfo"]["endCursor"]
        self._seen.final = {subject: await self._count(subject) for subject in (*self.subjects, BULK)}
        for question in self._rng.sample(list(self._seen.answers), min(questions, len(self._seen.answers))):
            await self._recall(*question)

    async def _count(self, subject: str) -> tuple[int, int]:
        data, _ = await self._ask(_COUNTS, subject=subject)
        return data["left"]["totalCount"], data["right"]["totalCount"]

    async def _recall(self, as_of: str, subject: str) -> None:
        data, _ = await self._ask(_PAST, subject=subject, asOf=as_of)
        self._seen.answers.setdefault((as_of, subject), []).append(json.dumps(data))

    async def _ask(self, query: str, api: Api | None = None, /, **variables) -> tuple[dict, int]:
        """The data, and how often the request was sent."""
        attempts, deadline = 0, time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            url, api = (api or self._rng.choice(self._apis)).url, None
            if url:
                attempts += 1
                with suppress(httpx.TransportError):
                    answer = await self._http.post(f"{url}/graphql", json={"query": query, "variables": variables})
                    if answer.is_success and "errors" not in (body := answer.json()):
                        return body["data"], attempts
                    self._seen.refused_for_room += answer.status_code == 507
                    if answer.status_code not in (503, 507):
                        self._seen.surprises.append(f"A request got {answer.status_code}: {answer.text[:300]}")
            await asyncio.sleep(self._rng.random() * (1 if url else 0.05))
        raise TimeoutError(f"A request had no answer for {PATIENCE} s. {self._seen.surprises[-3:]}")

    async def _read_events(self, url: str, request: dict, got: list[str]) -> None:
        async with self._http.stream("POST", url, json=request, headers={"Accept": "text/event-stream"}) as answer:
            async for line in answer.aiter_lines():
                if line.startswith("data: {") and line.endswith("}"):
                    self._take(json.loads(line.removeprefix("data: ")), got)

    async def _read_socket(self, url: str, request: dict, got: list[str]) -> None:
        async with connect(url.replace("http", "ws", 1), subprotocols=["graphql-transport-ws"], proxy=None) as socket:
            await socket.send(json.dumps({"type": "connection_init"}))
            await socket.recv()
            await socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": request}))
            async for text in socket:
                if (message := json.loads(text))["type"] == "next":
                    self._take(message["payload"], got)
                elif message["type"] in ("error", "complete"):
                    self._take({"errors": message.get("payload", [])}, got)
                    return

    def _take(self, event: dict, got: list[str]) -> None:
        if event.get("data"):
            got.append(event["data"]["changes"]["cursor"])
        for error in event.get("errors", ()):
            if error["extensions"]["code"] != "UNAVAILABLE":
                self._seen.surprises.append(f"A subscriber got {error}")
