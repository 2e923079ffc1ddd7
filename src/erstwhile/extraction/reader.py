"""A model behind an endpoint, as the reader of passages."""

import asyncio
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Protocol

from erstwhile.domain.errors import BadInput
from erstwhile.domain.extraction.briefs import fenced, paragraphs
from erstwhile.domain.extraction.findings import FIELDS, INSTRUCTIONS, SCHEMA
from erstwhile.domain.search.passages import cut
from erstwhile.domain.values import canonical, decoded
from erstwhile.llm.chat import ChatModel
from erstwhile.llm.errors import CutShort, FailedRequest

PARAMETERS = {"max_tokens": 8192}
"""A passage's findings take far more room than an answer does."""
SHORTEST_TO_DIVIDE = 400

_FORM = 'Reply with only JSON, as {"facts": [...]}. Each has the fields that apply, of these:'
_SYSTEM = paragraphs(INSTRUCTIONS, "\n".join([_FORM, *(f"- {n}: {each['description']}" for n, each in FIELDS.items())]))
_REPLY = {"type": "object", "properties": {"facts": {"type": "array", "items": SCHEMA}}, "required": ["facts"]}
_FORMAT = {"type": "json_schema", "json_schema": {"name": "facts", "schema": _REPLY}}
_AGAIN = 'That is not JSON of the form {"facts": [...]}. Give it again, and nothing else.'


class Brief(Protocol):
    @property
    def passage(self) -> str: ...
    @property
    def heading(self) -> str: ...
    @property
    def vocabulary(self) -> str: ...
    @property
    def on_record(self) -> str: ...


class Notes:
    """The answers of a run that has not finished, so that none is paid for twice. With no folder, none are kept."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._used: set[Path] = set()

    def get(self, question: str) -> list[Any] | None:
        with suppress(OSError, ValueError):  # One that was half written is asked again.
            return list(decoded(self._path(question).read_text(encoding="utf-8"))) if self._folder else None
        return None

    def put(self, question: str, findings: list[Any]) -> None:
        if self._folder:
            self._path(question).write_text(canonical(findings), encoding="utf-8")

    def discard(self) -> None:
        for path in self._used:
            path.unlink(missing_ok=True)

    def _path(self, question: str) -> Path:
        assert self._folder is not None
        self._used.add(path := self._folder / f"{sha256(question.encode()).hexdigest()}.json")
        return path


class ModelReader:
    def __init__(self, model: ChatModel, notes: Notes | None = None, at_once: int = 1) -> None:
        self._model, self._notes, self._at_once = model, notes or Notes(), at_once
        self._settings = repr((model.name, model.parameters))

    def read(
        self, briefs: Sequence[Brief], on_read: Callable[[int, list[Any] | FailedRequest], None] = lambda *_: None
    ) -> list[list[Any] | FailedRequest]:
        """Each one's findings, or why it has none. A failure that would befall the rest too is raised."""
        results: dict[int, list[Any] | FailedRequest] = {}
        waiting = enumerate(briefs)

        async def work() -> None:
            for place, brief in waiting:
                try:
                    results[place] = await self._findings(brief, brief.passage)
                except FailedRequest as failure:
                    results[place] = failure
                on_read(place, results[place])

        async def run() -> None:
            await asyncio.gather(*(work() for _ in range(self._at_once)))

        asyncio.run(run())
        return [results[place] for place in range(len(briefs))]

    async def _findings(self, brief: Brief, passage: str) -> list[Any]:
        # Not by what is on record, which the finished part of an interrupted run has changed.
        question = paragraphs(self._settings, brief.heading, passage)
        if (findings := self._notes.get(question)) is None:
            try:
                findings = await self._ask(brief, passage)
            except CutShort:
                if len(passage) < SHORTEST_TO_DIVIDE:
                    raise
                parts = [passage[start:end] for start, end in cut(passage, len(passage) * 3 // 5)]
                findings = [each for part in parts for each in await self._findings(brief, part)]
            self._notes.put(question, findings)
        return findings

    async def _ask(self, brief: Brief, passage: str) -> list[Any]:
        messages = [
            {"role": "system", "content": paragraphs(_SYSTEM, brief.vocabulary)},
            {"role": "user", "content": paragraphs(brief.on_record, brief.heading, fenced(passage))},
        ]
        for _ in range(2):
            reply = (await self._model.complete(messages, response_format=_FORMAT)).content or ""
            if (findings := _findings_in(reply)) is not None:
                return findings
            messages += [{"role": "assistant", "content": reply}, {"role": "user", "content": _AGAIN}]
        raise FailedRequest("The model did not reply with a JSON list of facts.")


def _findings_in(reply: str) -> list[Any] | None:
    """An endpoint that ignores `response_format` may let its model think aloud, or fence its JSON."""
    found = re.search(r"[\[{].*[\]}]", reply.rpartition("</think>")[2], re.DOTALL)
    try:
        given = decoded(found[0] if found else "")
        canonical(given)
    except (ValueError, BadInput, RecursionError, ArithmeticError):
        return None
    findings = given.get("facts") if isinstance(given, dict) else given
    return findings if isinstance(findings, list) else None
