"""An operation as one request asks it: its plan, with the arguments that its variables make."""

import asyncio
from dataclasses import dataclass
from functools import partial
from typing import Any

from graphql import GraphQLError, get_argument_values, get_variable_values
from graphql.execution.values import VariableValues

from erstwhile.api.engine.api import SELECTED, Api, Arguments
from erstwhile.api.engine.errors import Code, InvalidDocument
from erstwhile.api.engine.limits import Limits
from erstwhile.api.engine.plan import Planner, Step
from erstwhile.domain.access import Principal
from erstwhile.domain.errors import ErstwhileError
from erstwhile.service.caller import Session
from erstwhile.service.read.view import Ahead
from erstwhile.service.workspaces import Workspace

_USUAL_LIST_LENGTH = 10
_MAX_VARIABLE_ERRORS = 50
_MANY_VALUES = 1_000
_BAD_ARGUMENT = GraphQLError, ErstwhileError
"""Its field says so when it is run. Until then the field costs nothing, and reads nothing."""


@dataclass(frozen=True, slots=True)
class Caller:
    """The context that a transport gives. A WebSocket has one for all its operations."""

    workspace: Workspace
    actor: Principal | str | None = None

    def session(self) -> Session:
        return Session(self.workspace, self.actor)


async def variables_of(planner: Planner, given: dict[str, Any]) -> VariableValues:
    """Many are read on a thread, so that the event loop can go on."""
    definitions = planner.operation.variable_definitions or ()
    read = partial(get_variable_values, planner.schema, definitions, given, _MAX_VARIABLE_ERRORS)
    variables = await asyncio.to_thread(read) if _are_many(given) else read()
    if isinstance(variables, list):
        raise InvalidDocument(variables, Code.BAD_USER_INPUT)
    return variables


def _are_many(given: dict[str, Any]) -> bool:
    values = list(given.values())
    for value in values:
        if type(value) in (dict, list):
            values += value.values() if type(value) is dict else value
        if len(values) > _MANY_VALUES:
            return True
    return False


class Request:
    def __init__(self, api: Api, planner: Planner, variables: VariableValues, limits: Limits) -> None:
        self.api, self.type, self.steps = api, planner.operation.operation, planner.plan(variables)
        self._variables, self._longest = variables, max(limits.max_page_size, 10_000)
        self._arguments: dict[Step, Arguments] = {}
        self._costs: dict[tuple[Step, int | None], int] = {}
        self.cost = self._cost_of(self.steps, None)
        """The values in the answer if every page is full."""

    def arguments(self, step: Step) -> Arguments:
        if step not in self._arguments:
            given = step.constants
            if given is None:
                given = get_argument_values(step.definition, step.nodes[0], self._variables)
            self._arguments[step] = (
                given | {SELECTED: frozenset(step.selected())} if step.resolver.looks_within else given
            )
        return self._arguments[step]

    def size(self, step: Step) -> int | None:
        """How many objects it may bring for each parent. A size out of range is a bad argument too."""
        try:
            size = step.resolver.size(self.arguments(step)) if step.resolver.size else None
        except _BAD_ARGUMENT:
            return 0
        return size if size is None or 0 <= size <= self._longest else 0

    def length(self, step: Step, page: int | None = None) -> int:
        """The same, for a step that is directly within one of the size `page`."""
        size = self.size(step)
        if size is not None:
            return size
        return 1 if not step.is_list else _USUAL_LIST_LENGTH if page is None else page

    def parts(self, steps: list[Step], ahead: Ahead) -> list[Any]:
        """What these steps declare of the read tree."""
        parts: list[Any] = []
        for step in steps:
            if declare := step.resolver.part:
                within = partial(self.parts, next(iter(step.children.values()), []))
                try:
                    parts += declare(ahead, self.arguments(step), within)
                except _BAD_ARGUMENT:
                    continue
        return parts

    def _cost_of(self, steps: list[Step], page: int | None) -> int:
        return len(steps) + sum(self._cost_within(step, page) for step in steps if step.children)

    def _cost_within(self, step: Step, page: int | None) -> int:
        if (step, page) not in self._costs:
            length, size = (self.length(step, page), None) if step.is_list else (1, self.size(step))
            self._costs[step, page] = length * max(self._cost_of(steps, size) for steps in step.children.values())
        return self._costs[step, page]
