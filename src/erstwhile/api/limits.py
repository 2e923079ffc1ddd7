"""How much one request may ask, and the budget that holds a running operation to it. docs/limits.md lists them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson

from erstwhile.domain.errors import ErstwhileError

_ROWS_AT_ONCE = 100_000
_VALUES_NOT_WORTH_WEIGHING = 500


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

    def __init__(self, limits: Limits, weights: Mapping[int, Weight], on_spent: Callable[[], None] | None = None):
        """`weights` is by the id of a field's Resolver."""
        self.limits, self._weights, self._on_spent = limits, weights, on_spent
        self._values = 0
        self.refusal: LimitExceeded | None = None

    def parents_at_once(self, page_size: int) -> int:
        if self.refusal:
            raise self.refusal.with_traceback(None)
        return max(1, _ROWS_AT_ONCE // max(1, page_size))

    def charge(self, resolver: object, results: Sequence[Any]) -> None:
        weight = self._weights.get(id(resolver))
        if weight is None or not results:
            return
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
            if not self.refusal:
                self.refusal = self.limits.exceeded("max_result_values", "The answer has too many values", SMALLER)
                if self._on_spent:
                    self._on_spent()
            raise self.refusal.with_traceback(None)

    def weigh(self, data: object, *, has_long_texts: bool) -> None:
        """One text may stand in an answer many times, so an answer that is small in memory can be huge once written."""
        if self._values <= _VALUES_NOT_WORTH_WEIGHING and not has_long_texts:
            return
        room = self.limits.max_result_bytes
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
                    raise self.limits.exceeded("max_result_bytes", "The answer has too much text", SMALLER)


SMALLER = "Ask for fewer fields, or for smaller pages with `first`."

current_budget: ContextVar[Budget | None] = ContextVar("current_budget", default=None)
"""That of the operation being answered. There is none for a caller in the same process, who is trusted."""
