"""The long pieces of work that bench/fault_halfway.py cuts off. Each is done as a user would do it, and do it again."""

import asyncio
import json
import re
from pathlib import Path

import httpx

from bench.fault_rig import Api

ROWS, DOCUMENTS = 100, 5
SMALL_BATCHES = """
from erstwhile.service.write import commit
from erstwhile.store.write import snapshot
commit.BATCH_SIZE = snapshot.PAGE = 40
"""
"""For the server to run first. So few rows then take several transactions, and a document's facts still take one."""


class Job:
    """`prepare` sets the scene. `attempt` returns once the work is acknowledged, and raises Away if it is cut off."""

    name: str

    def __init__(self, api: Api, http: httpx.AsyncClient, workspace: str, folder: Path, chat_url: str) -> None:
        self.workspace = workspace
        self._api, self._http, self._folder, self._chat_url = api, http, folder / workspace, chat_url

    async def prepare(self) -> None:
        raise NotImplementedError

    async def attempt(self) -> None:
        raise NotImplementedError

    async def ask(self, query: str, **variables) -> dict:
        body = await self._post("graphql", json={"query": query, "variables": variables})
        assert "errors" not in body, body
        return body["data"]

    async def _import(self, lines: list[str], options: dict[str, str]) -> None:
        report = await self._post("import", content="\n".join([*lines, ""]), params=options)
        assert report["ok"], report

    async def _post(self, path: str, **request) -> dict:
        if not self._api.url:
            raise Away
        try:
            answer = await self._http.post(f"{self._api.url}/w/{self.workspace}/{path}", **request)
        except httpx.TransportError as error:
            raise Away from error
        if answer.status_code == 503:
            raise Away
        assert answer.is_success, f"{self.name}: {path} got {answer.status_code}: {answer.text[:300]}"
        return answer.json()


class Away(Exception):
    """No answer came, or a 503."""


class LateSnapshot(Job):
    """February's file comes after March's. Everyone's pay differs in it, and some are in it alone, or not in it."""

    name = "a late snapshot"

    async def prepare(self) -> None:
        await self._load(1, range(ROWS))
        await self._load(3, range(50))

    async def attempt(self) -> None:
        await self._load(2, range(20, ROWS + 20))

    async def _load(self, month: int, people: range) -> None:
        options = {"source": "payroll", "map": "id=subject", "missing": "end", "occurred-at": f"2024-{month:02}-01"}
        await self._import(["id,pay", *(f"p{n},{10 * n + month}" for n in people)], options | {"force": "true"})


class ModelChange(Job):
    """A list becomes a single field, which ends the first of everyone's two titles."""

    name = "a change of model"
    _APPLY = """mutation ($sdl: String!) {
      modelApply(input: {sdl: $sdl}, idempotencyKey: $sdl) { userErrors { message } } }"""

    async def prepare(self) -> None:
        await self._apply("type Person { title: [String] }")
        rows = (f"p{n},Person,title,Grade {year},{year}" for n in range(ROWS) for year in (2020, 2022))
        await self._import(["subject,subject_type,predicate,value,valid_from", *rows], {"source": "titles"})

    async def attempt(self) -> None:
        await self._apply("type Person { title: String pay: Int }")

    async def _apply(self, sdl: str) -> None:
        assert await self.ask(self._APPLY, sdl=sdl) == {"modelApply": {"userErrors": []}}


class Extraction(Job):
    """`ingest --extract --apply`, which makes a commit of each document."""

    name = "an extraction"

    async def prepare(self) -> None:
        (self._folder / "notes").mkdir(parents=True)
        for number in range(DOCUMENTS):
            text = " ".join(f"Person{n} moved to Town{number} in {2020 + number}." for n in range(10))
            (self._folder / "notes" / f"{number}.txt").write_text(text)
            await self._post("documents", content=text, params={"filename": f"{number}.txt"})

    async def attempt(self) -> None:
        flags = ["--extract", "--apply", f"--chat-url={self._chat_url}", f"--model={self.workspace}"]
        command = ["ingest", str(self._folder / "notes"), *flags]
        code, printed = await asyncio.to_thread(self._api.command, self.workspace, *command, cache=self._folder)
        assert "Traceback" not in printed, printed
        if code:
            raise Away(printed)


def read_moves(request: dict) -> dict:
    """What the stand-in for a model replies."""
    move = r"(?P<quote>(?P<subject>\w+) moved to (?P<object>\w+) in (?P<valid_from>\d+))"
    found = re.finditer(move, request["messages"][-1]["content"])
    return {"content": json.dumps({"facts": [each.groupdict() | {"predicate": "lives_in"} for each in found]})}


JOBS = (LateSnapshot, ModelChange, Extraction)
