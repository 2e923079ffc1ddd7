"""Executes a plan breadth-first: each step is resolved once, for all its parents together."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from operator import length_hint
from typing import Any

from erstwhile.api.engine.failures import Answered, Failure, voids
from erstwhile.api.engine.limits import Budget
from erstwhile.api.engine.operation import Request
from erstwhile.api.engine.plan import Step
from erstwhile.fairness.shares import give_way
from erstwhile.service.streams import batched

_ROWS_OF_A_SMALL_READ = 2_500
_ROWS_AT_ONCE = 100_000
_STEPS_AT_ONCE = 8
_VALUES_IN_A_TURN = 5_000

_Groups = list[tuple[list[Step], list[Any]]]
"""Objects of one type, with the steps to take on them."""


class Run:
    def __init__(self, request: Request, budget: Budget) -> None:
        self.failed = False
        """Whether the answer holds a Failure, or a null where none may be."""
        self.is_read_ahead = False
        """Then steps seldom wait, and a task for each would cost more than it saves."""
        self.characters = 0
        """Those of the answer's keys and texts."""
        self._request, self._budget = request, budget
        self._turn = asyncio.Lock()

    async def in_order(self, steps: list[Step], root: object) -> dict[str, Any]:
        """For mutations: each is answered in full before the next begins, and none begins after one has failed."""
        answer: dict[str, Any] = {}
        for step in steps:
            [answer[step.key]] = await self._column(step, [root])
            if self.failed and voids(step, answer[step.key]):
                break
        return answer

    async def objects(self, steps: list[Step], parents: Sequence[Any]) -> list[dict[str, Any]]:
        waiting = [step for step in steps if step.waits]
        if len(waiting) > 1 and not self.is_read_ahead:
            columns = []
            for some in batched(waiting, _STEPS_AT_ONCE):
                columns += await asyncio.gather(*(self._column(step, parents) for step in some))
        else:
            columns = [await self._column(step, parents) for step in waiting]
        awaited = dict(zip(waiting, columns, strict=True))
        if self._request.cost > _VALUES_IN_A_TURN:
            return await self._rows_in_turns(steps, parents, awaited)
        return self._rows(steps, parents, awaited)

    async def _rows_in_turns(
        self, steps: list[Step], parents: Sequence[Any], awaited: dict[Step, list[Any]]
    ) -> list[dict[str, Any]]:
        """For an answer that may be large: a level at a time, and a few rows at a time."""
        for step in steps:
            if step.children and not step.waits:
                awaited[step] = await self._column(step, parents)
        rows, size = [], max(1, _VALUES_IN_A_TURN // (len(steps) or 1))
        for start in range(0, len(parents), size):
            await give_way()
            part = slice(start, start + size)
            rows += self._rows(steps, parents[part], {step: column[part] for step, column in awaited.items()})
        return rows

    def _rows(self, steps: list[Step], parents: Sequence[Any], awaited: dict[Step, list[Any]]) -> list[dict[str, Any]]:
        if not steps:
            return [{} for _ in parents]
        keys = tuple([step.key for step in steps])
        self.characters += len(parents) * sum(map(len, keys))
        columns = [awaited[step] if step in awaited else self._at_hand(step, parents) for step in steps]
        return list(map(_row_maker(len(keys))(*keys), *columns))

    def _at_hand(self, step: Step, parents: Sequence[Any]) -> list[Any]:
        """The values of a step that never waits."""
        assert step.get is not None
        try:
            values = list(map(step.get, parents))
            if not (step.children or step.is_list):
                return self._leaves(step, values)
            items = self._items(step, values)
            groups = self._by_type(step, items)
            return self._placed(step, values, items, groups, [self._rows(steps, group, {}) for steps, group in groups])
        except Exception as error:
            return self._failing(error, parents)

    async def _column(self, step: Step, parents: Sequence[Any]) -> list[Any]:
        try:
            if step.get:
                return await self._completed(step, list(map(step.get, parents)))
            rows = self._request.length(step) or 1
            if len(parents) * rows <= _ROWS_OF_A_SMALL_READ:
                return await self._completed(step, await self._read(step, parents))
            # Each parent may bring a full page, so large reads go one at a time, in parts that are each charged for.
            column = []
            for part in batched(parents, max(1, _ROWS_AT_ONCE // rows)):
                async with self._turn:
                    values = await self._read(step, part)
                column += await self._completed(step, values)
        except Exception as error:
            return self._failing(error, parents)
        return column

    async def _read(self, step: Step, parents: Sequence[Any]) -> Sequence[Any]:
        await give_way()
        self._budget.check()
        assert step.resolver.read is not None, step.place
        values = await step.resolver.read(parents, self._request.arguments(step))
        assert len(values) == len(parents), step.place
        return values

    async def _completed(self, step: Step, values: Sequence[Any]) -> list[Any]:
        items = self._items(step, values)
        groups = self._by_type(step, items)
        return self._placed(step, values, items, groups, [await self.objects(*group) for group in groups])

    def _by_type(self, step: Step, items: list[Any]) -> _Groups:
        if len(step.children) <= 1:
            groups = [(steps, items) for steps in step.children.values() if items]
        else:
            by_name: dict[str, list[Any]] = {}
            for item in items:
                by_name.setdefault(self._request.api.type_of(item), []).append(item)
            groups = [(step.children[name], group) for name, group in by_name.items()]
        for steps, group in groups:
            self._budget.charge(len(steps) * len(group))
        return groups

    def _leaves(self, step: Step, values: list[Any]) -> list[Any]:
        self.characters += sum(map(length_hint, values))
        if step.required and None in values:
            self.failed = True
        if (serialize := step.serialize) is None:
            return values
        return [None if value is None else serialize(value) for value in values]

    def _items(self, step: Step, values: Sequence[Any]) -> list[Any]:
        """What there is to complete among the values: each that is not null, or each such item of their lists."""
        items = [value for value in values if value is not None]
        self.failed |= step.required and len(items) < len(values)
        if not step.is_list:
            return items
        self._budget.charge(length := sum(map(len, items)))
        inner = [item for value in items for item in value if item is not None]
        self.failed |= step.items_required and len(inner) < length
        return inner

    def _placed(
        self, step: Step, values: Sequence[Any], items: list[Any], groups: _Groups, answers: list[Any]
    ) -> list[Any]:
        """The values, with each of their items completed: serialized, or replaced by its answer."""
        completed = _in_order(items, groups, answers) if step.children else self._leaves(step, items)
        if not step.is_list and len(items) == len(values):
            return completed
        rest = iter(completed)
        if not step.is_list:
            return [None if value is None else next(rest) for value in values]
        if len(items) == sum(len(value) for value in values if value is not None):
            return [None if value is None else list(islice(rest, len(value))) for value in values]
        return [value and [None if item is None else next(rest) for item in value] for value in values]

    def _failing(self, error: Exception, parents: Sequence[Any]) -> list[Any]:
        self.failed = True
        return [Failure(error)] * len(parents)


@lru_cache(maxsize=64)
def _row_maker(size: int) -> Callable[..., Callable[..., dict[str, Any]]]:
    """Takes keys, and gives a function from values to a dict. A literal spares a loop over the keys of each row."""
    keys, values = ([f"{letter}{n}" for n in range(size)] for letter in "kv")
    pairs = ", ".join(map("{}: {}".format, keys, values))
    return eval(f"lambda {', '.join(keys)}: lambda {', '.join(values)}: {{{pairs}}}")  # type: ignore[no-any-return]


def _in_order(items: list[Any], groups: _Groups, done: list[list[dict[str, Any]]]) -> list[Any]:
    if len(groups) == 1 and groups[0][1] is items:
        return done[0]
    rows = {
        id(item): Answered(steps, row)
        for (steps, group), answers in zip(groups, done, strict=True)
        for item, row in zip(group, answers, strict=True)
    }
    return [rows[id(item)] for item in items]
