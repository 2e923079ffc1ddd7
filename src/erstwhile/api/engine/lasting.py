"""Whether a query asks only about the past, as far as its plan and arguments tell. Its views tell the rest."""

from graphql import GraphQLError, OperationType

from erstwhile.api.engine.operation import Request
from erstwhile.api.engine.plan import Step
from erstwhile.domain.errors import ErstwhileError
from erstwhile.domain.time import NOW


def may_last(request: Request) -> bool:
    roots = [step for step in request.steps if not step.place.endswith(".__typename")]
    if request.type is not OperationType.QUERY or not roots:
        return False
    try:
        return all(_leaves_the_present(request, step) for step in roots) and not any(
            step.resolver.moves or _says_now(request.arguments(step)) for step in _all_steps(request)
        )
    except (GraphQLError, ErstwhileError):  # A bad argument, which its field reports.
        return False


def _leaves_the_present(request: Request, root: Step) -> bool:
    if root.place == "Query.node":  # Its view is in its id.
        return True
    as_of = root.definition.args.get("asOf")
    return as_of is not None and request.arguments(root).get(as_of.out_name or "asOf") is not None


def _all_steps(request: Request) -> set[Step]:
    found: set[Step] = set()
    level = set(request.steps)
    while level:
        found |= level
        level = {inner for step in level for steps in step.children.values() for inner in steps} - found
    return found


def _says_now(value: object) -> bool:
    if isinstance(value, dict):
        return any(map(_says_now, value.values()))
    return isinstance(value, list | tuple) and (value == NOW or any(map(_says_now, value)))
