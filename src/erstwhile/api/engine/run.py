"""Executes a plan breadth-first: each step is resolved once, for all its parents together."""

import asyncio
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import islice
from typing import Any

from graphql import get_argument_values
from graphql.execution.values import VariableValues

from erstwhile.api.engine.failures import Answered, Failure, voids
from erstwhile.api.engine.plan import Step
from erstwhile.api.schema.fields import Arguments

_Groups = list[tuple[list[Step], list[Any]]]
"""Objects of one class, with the steps to take on them."""


class Run:
    def __init__(self, variables: VariableValues) -> None:
        self.failed = False
        """Whether the answer holds a Failure, or a null where none may be."""
        self.is_read_ahead = False
        """Then steps seldom wait, and a task for each would cost more than it saves."""
        self.characters = 0
        """Those of the answer's keys and texts."""
        self._variables = variables
        self._arguments: dict[Step, Arguments] = {}

    def arguments(self, step: Step) -> Arguments:
        if step.constants is not None:
            return step.constants
        if step not in self._arguments:
            self._arguments[step] = get_argument_values(step.definition, step.nodes[0], self._variables)
        return self._arguments[step]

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
            columns = await asyncio.gather(*(self._column(step, parents) for step in waiting))
        else:
            columns = [await self._column(step, parents) for step in waiting]
        return self._rows(steps, parents, dict(zip(waiting, columns, strict=True)))

    def _rows(self, steps: list[Step], parents: Sequence[Any], awaited: dict[Step, list[Any]]) -> list[dict[str, Any]]:
        if not steps:
            return [{} for _ in parents]
        keys = tuple([step.key for step in steps])
        self.characters += len(parents) * sum(map(len, keys))
        columns = [awaited[step] if step.waits else self._at_hand(step, parents) for step in steps]
        return list(map(_row_maker(len(keys))(*keys), *columns))

    def _at_hand(self, step: Step, parents: Sequence[Any]) -> list[Any]:
        """The values of a step that never waits."""
        assert step.get is not None
        try:
            values = list(map(step.get, parents))
            if not (step.children or step.is_list):
                return self._leaves(step, values)
            items = self._items(step, values)
            groups = _by_class(step, items)
            return self._placed(step, values, items, groups, [self._rows(steps, group, {}) for steps, group in groups])
        except Exception as error:
            return self._failing(error, parents)

    async def _column(self, step: Step, parents: Sequence[Any]) -> list[Any]:
        try:
            values = (
                list(map(step.get, parents)) if step.get else await step.resolver.resolve(parents, self.arguments(step))
            )
            assert len(values) == len(parents), step.place
            items = self._items(step, values)
            groups = _by_class(step, items)
            return self._placed(step, values, items, groups, [await self.objects(*group) for group in groups])
        except Exception as error:
            return self._failing(error, parents)

    def _leaves(self, step: Step, values: list[Any]) -> list[Any]:
        if step.is_text:
            self.characters += sum(map(len, filter(None, values)))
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
        inner = [item for value in items for item in value if item is not None]
        self.failed |= step.items_required and len(inner) < sum(map(len, items))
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


def _by_class(step: Step, items: list[Any]) -> _Groups:
    if len(step.children) <= 1:
        return [(steps, items) for steps in step.children.values() if items]
    groups = ((steps, [item for item in items if type(item) is kind]) for kind, steps in step.children.items())
    return [(steps, group) for steps, group in groups if group]


def _in_order(items: list[Any], groups: _Groups, done: list[list[dict[str, Any]]]) -> list[Any]:
    if len(groups) == 1 and groups[0][1] is items:
        return done[0]
    rows = {
        id(item): Answered(steps, row)
        for (steps, group), answers in zip(groups, done, strict=True)
        for item, row in zip(group, answers, strict=True)
    }
    return [rows[id(item)] for item in items]
