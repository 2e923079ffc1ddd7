"""How much one request may ask, and the budget that holds a running operation to it. docs/settings.md lists them."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import orjson

from erstwhile.domain.errors import ErstwhileError
from erstwhile.service.streams import batched

T = TypeVar("T")
Read = Callable[[Sequence[T]], Awaitable[Sequence[Any]]]

_ROWS_OF_A_SMALL_READ = 2_500
_ROWS_AT_ONCE = 100_000
_TEXTS_AT_ONCE = 50
_VALUES_NOT_WORTH_WEIGHING = 500
_MOST_BYTES = 32  # For a character, or for a key of one letter with a time as its value.


class LimitExceeded(ErstwhileError):
    code = "LIMIT_EXCEEDED"

    def __init__(self, problem: str, setting: str, allowed: float, advice: str) -> None:
        self.extensions = {"limit": f"ERSTWHILE_{setting.upper()}", "allowed": allowed}
        super().__init__(f"{problem}: {self.extensions['limit']} is {allowed:,.15g}. {advice}")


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
    max_result_values: int
    max_result_bytes: int
    max_commit_edits: int
    max_subscriptions: int
    max_socket_operations: int
    max_stall_seconds: float

    def exceeded(self, setting: str, problem: str, advice: str) -> LimitExceeded:
        return LimitExceeded(problem, setting, getattr(self, setting), advice)


class Weight(NamedTuple):
    values: int
    """How many values of the answer come of each object that a field reads, without a further read."""
    is_paged: bool


class Budget:
    """Counts an answer while it is being read, so that one too large is given up before it is in memory."""

    def __init__(self, limits: Limits, weights: Mapping[int, Weight], on_spent: Callable[[], None]) -> None:
        """`weights` is by the id of a field's Resolver."""
        self.limits, self._weights, self._on_spent = limits, weights, on_spent
        self._values = self._characters = 0
        self._turn = asyncio.Lock()
        self.refusal: LimitExceeded | None = None
        self.characters_in_answer: int | None = None
        """If the executor has counted them."""

    async def read(self, resolver: object, parents: Sequence[T], page_size: int, read: Read[T]) -> Sequence[Any]:
        """A field's results. Each parent may bring a full page, so large reads go in parts, and one at a time."""
        if len(parents) * page_size <= _ROWS_OF_A_SMALL_READ:
            self._check()
            return self._charged(resolver, await read(parents))
        results: list[Any] = []
        for part in batched(parents, max(1, _ROWS_AT_ONCE // page_size)):
            async with self._turn:
                self._check()
                results += self._charged(resolver, await read(part))
        return results

    async def read_texts(self, keys: Sequence[str], read: Read[str]) -> list[str | None]:
        """The same for texts, each of which may be as large as many pages."""
        texts: dict[str, str | None] = {}
        for part in batched(dict.fromkeys(keys), _TEXTS_AT_ONCE):
            async with self._turn:
                self._check()
                texts.update(zip(part, await read(part), strict=True))
                self._characters += sum(len(texts[key] or "") for key in part)
                if self._characters > self.limits.max_result_bytes:
                    self._refuse(self._too_much_text())
        return [texts[key] for key in keys]

    def _charged(self, resolver: object, results: Sequence[Any]) -> Sequence[Any]:
        weight = self._weights.get(id(resolver))
        if weight is None or not results:
            return results
        if isinstance(results[0], list):
            objects = sum(map(len, results))
        elif weight.is_paged:
            objects = sum(
                len(part) or 1 for each in results if each for part in vars(each).values() if type(part) is list
            )
        else:
            objects = len(results)
        self._values += objects * weight.values
        if self._values > self.limits.max_result_values:
            self._refuse(self.limits.exceeded("max_result_values", "The answer has too many values", SMALLER))
        return results

    def _refuse(self, refusal: LimitExceeded) -> None:
        if not self.refusal:
            self.refusal = refusal
            self._on_spent()
        self._check()

    def _check(self) -> None:
        if self.refusal:
            raise self.refusal.with_traceback(None)

    def _too_much_text(self) -> LimitExceeded:
        return self.limits.exceeded("max_result_bytes", "The answer has too much text", SMALLER)

    def weigh(self, data: object, *, has_long_texts: bool) -> None:
        """One text may stand in an answer many times, so an answer that is small in memory can be huge once written."""
        if self._values <= _VALUES_NOT_WORTH_WEIGHING and not has_long_texts:
            return
        room = self.limits.max_result_bytes
        if self.characters_in_answer is not None and _MOST_BYTES * self.characters_in_answer < room:
            return
        containers: list[Iterable[Any]] = [[data]]
        for container in containers:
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


SMALLER = "Ask for fewer fields, or for smaller pages with `first`."

current_budget: ContextVar[Budget | None] = ContextVar("current_budget", default=None)
"""That of the operation being answered. There is none for a caller in the same process, who is trusted."""
