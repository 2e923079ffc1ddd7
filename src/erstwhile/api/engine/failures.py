"""Errors and null bubbling. A run only marks where it failed; paths are worked out afterwards, and only then."""

from dataclasses import dataclass
from typing import Any

from graphql import GraphQLError, located_error

from erstwhile.api.engine.plan import Step

Path = tuple[str | int, ...]


@dataclass(frozen=True, slots=True)
class Failure:
    """Stands in the answer for a value that could not be had."""

    error: Exception


class Answered(dict[str, Any]):
    """The answer for an object of an interface, which remembers the steps that its type took."""

    def __init__(self, steps: list[Step], answer: dict[str, Any]) -> None:
        super().__init__(answer)
        self.steps = steps


class _Void(Exception):
    """A null on its way up to the nearest place that may hold one."""


def settled(steps: list[Step], answer: dict[str, Any]) -> tuple[dict[str, Any] | None, list[GraphQLError]]:
    """The answer as the specification has it, and its errors."""
    errors: list[GraphQLError] = []
    try:
        return _object(steps, answer, (), errors), errors
    except _Void:
        return None, errors


def voids(step: Step, value: Any) -> bool:
    """Whether this value of the step makes its parent null."""
    return settled([step], {step.key: value})[0] is None


def _object(steps: list[Step], answer: dict[str, Any], path: Path, errors: list[GraphQLError]) -> dict[str, Any]:
    return {
        step.key: _value(
            step, answer[step.key], (*path, step.key), errors, required=step.required, is_list=step.is_list
        )
        for step in steps
    }


def _value(step: Step, value: Any, path: Path, errors: list[GraphQLError], *, required: bool, is_list: bool) -> Any:
    if value is None and required:
        value = Failure(TypeError(f"Cannot return null for non-nullable field {step.place}."))
    try:
        if isinstance(value, Failure):
            errors.append(located_error(value.error, step.nodes, list(path)))
            raise _Void
        if value is None or not (is_list or step.children):
            return value
        if is_list:
            return [
                _value(step, item, (*path, index), errors, required=step.items_required, is_list=False)
                for index, item in enumerate(value)
            ]
        return _object(
            value.steps if isinstance(value, Answered) else next(iter(step.children.values())), value, path, errors
        )
    except _Void:
        if required:
            raise
        return None
