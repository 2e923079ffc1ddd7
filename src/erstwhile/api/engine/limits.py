"""How much one request may ask, and the budget that holds a running operation to it. docs/settings.md lists them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import orjson

from erstwhile.domain.errors import TooMuch
from erstwhile.fairness.shares import give_way
from erstwhile.service.streams import batched

_TEXTS_AT_ONCE = 50
_MOST_BYTES = 32  # For a character, or for a key of one letter with a time as its value.
_SMALLER = "Ask for fewer fields, or for smaller pages with `first`."


class LimitExceeded(TooMuch):
    def __init__(self, problem: str, setting: str, allowed: float, advice: str) -> None:
        limit = f"ERSTWHILE_{setting.upper()}"
        super().__init__(f"{problem}: {limit} is {allowed:,.15g}. {advice}", limit, allowed)


@dataclass(frozen=True, slots=True)
class Limits:
    """Each is the setting of the same name."""

    max_body_bytes: int
    max_nesting: int
    max_query_tokens: int
    max_query_depth: int
    max_query_fields: int
    max_query_aliases: int
    max_query_fragments: int
    max_query_repeats: int
    max_query_cost: int
    max_query_seconds: float
    max_page_size: int
    max_scanned_facts: int
    max_result_values: int
    max_result_bytes: int
    max_commit_edits: int
    max_subscriptions: int
    max_socket_operations: int
    max_stall_seconds: float

    def exceeded(self, setting: str, problem: str, advice: str) -> LimitExceeded:
        return LimitExceeded(problem, setting, getattr(self, setting), advice)


class Budget:
    """Counts an answer while it is being read, so that one too large is given up before it is in memory."""

    def __init__(self, limits: Limits, on_spent: Callable[[], None]) -> None:
        self.limits, self._on_spent = limits, on_spent
        self._values = self._characters = 0
        self._turn = asyncio.Lock()
        self.refusal: LimitExceeded | None = None

    def charge(self, values: int) -> None:
        self._values += values
        if self._values > self.limits.max_result_values:
            self._refuse(self.limits.exceeded("max_result_values", "The answer has too many values", _SMALLER))

    async def read_texts(
        self, keys: Sequence[str], read: Callable[[Sequence[str]], Awaitable[Sequence[str | None]]]
    ) -> list[str | None]:
        """A few at a time, since each may be as large as many pages."""
        texts: dict[str, str | None] = {}
        for part in batched(dict.fromkeys(keys), _TEXTS_AT_ONCE):
            async with self._turn:
                self.check()
                texts.update(zip(part, await read(part), strict=True))
                self._characters += sum(len(texts[key] or "") for key in part)
                if self._characters > self.limits.max_result_bytes:
                    self._refuse(self._too_much_text())
        return [texts[key] for key in keys]

    def _refuse(self, refusal: LimitExceeded) -> None:
        if not self.refusal:
            self.refusal = refusal
            self._on_spent()
        self.check()

    def check(self) -> None:
        if self.refusal:
            raise self.refusal.with_traceback(None)

    def _too_much_text(self) -> LimitExceeded:
        return self.limits.exceeded("max_result_bytes", "The answer has too much text", _SMALLER)

    async def weigh(self, data: object, characters: int) -> None:
        """One text may stand in an answer many times, so an answer that is small in memory can be huge once written."""
        room = self.limits.max_result_bytes
        if _MOST_BYTES * characters < room:
            return
        containers: list[Iterable[Any]] = [[data]]
        for container in containers:
            await give_way()
            for value in container:
                kind = type(value)
                if kind is str:
                    room -= len(value) if value.isascii() else len(value.encode())
                elif kind is dict:
                    room -= sum(map(len, value))
                    containers.append(value.values())
                elif kind is list:
                    containers.append(value)
                elif kind is orjson.Fragment:
                    room -= len(orjson.dumps(value))
                if room < 0:
                    raise self._too_much_text()


current_budget: ContextVar[Budget | None] = ContextVar("current_budget", default=None)
"""That of the operation being answered. There is none for a caller in the same process, who is trusted."""
