"""From a planner and a request's variables to a result."""

from typing import Any

from graphql import OperationType, get_variable_values
from strawberry.types import ExecutionResult

from erstwhile.api.engine.failures import settled
from erstwhile.api.engine.limits import current_budget
from erstwhile.api.engine.lookahead import traversals
from erstwhile.api.engine.plan import Planner
from erstwhile.api.engine.run import Run
from erstwhile.api.schema.mutation import Mutation
from erstwhile.api.schema.query import Query
from erstwhile.domain.time import format_instant
from erstwhile.service.caller import Session


async def execute(planner: Planner, given: dict[str, Any], session: Session) -> ExecutionResult | None:
    """None, with nothing done, if the stock executor should run it: for introspection, or to report bad variables."""
    variables = get_variable_values(planner.schema, planner.operation.variable_definitions or (), given, max_errors=1)
    if isinstance(variables, list) or (steps := planner.plan(variables)) is None:
        return None
    run = Run(variables)
    if planner.operation.operation is OperationType.MUTATION:
        try:
            answer = await run.in_order(steps, Mutation(session=session))
        finally:
            await session.close()
    else:
        ahead = traversals(steps, run, session.now)
        await session.read_ahead(ahead)
        run.is_read_ahead = bool(ahead)
        [answer] = await run.objects(steps, [Query(in_view=await session.view())])
    session.let_go()
    if budget := current_budget.get():
        budget.characters_in_answer = run.characters
    data, errors = settled(steps, answer) if run.failed else (answer, None)
    return ExecutionResult(data, errors or None, {"asOf": format_instant((await session.pin()).settled)})
