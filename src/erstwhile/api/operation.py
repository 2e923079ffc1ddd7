"""What surrounds each operation: its session, its pinned "now", and what a client is told of errors."""

import logging
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from typing import Any

from graphql import GraphQLError
from strawberry.dataloader import DataLoader
from strawberry.extensions import SchemaExtension
from strawberry.types.graphql import OperationType

from erstwhile.api.mutation import Mutation
from erstwhile.api.query import Query
from erstwhile.domain.errors import ErstwhileError
from erstwhile.domain.time import format_instant
from erstwhile.service.views import Session
from erstwhile.service.workspaces import Workspace

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Caller:
    """The context that a transport gives. A WebSocket has one for all its operations."""

    workspace: Workspace
    actor: str | None = None


@dataclass(frozen=True, slots=True)
class Operation:
    """The context that resolvers see."""

    session: Session
    loaders: dict[tuple[int, int], DataLoader[Any, Any]] = field(default_factory=dict)


class Sessions(SchemaExtension):
    _as_of: int | None = None

    async def on_execute(self) -> AsyncIterator[None]:
        execution = self.execution_context
        caller: Caller = execution.context
        session = Session(caller.workspace, caller.actor)
        execution.context = Operation(session)
        if execution.operation_type is OperationType.MUTATION:
            execution.root_value = Mutation(session=session)
        else:
            execution.root_value = Query(in_view=await session.view())
        try:
            yield
        finally:
            await session.close()
        if execution.operation_type is not OperationType.SUBSCRIPTION:
            self._as_of = (await session.pin()).settled

    def get_results(self) -> dict[str, Any]:
        return {} if self._as_of is None else {"asOf": format_instant(self._as_of)}


def hide_internal(errors: list[GraphQLError]) -> None:
    """Logs each error that is ours and not the client's, and leaves nothing of it in the response."""
    logged = set()
    for error in errors:
        cause = error.original_error
        while isinstance(cause, GraphQLError):
            cause = cause.original_error
        if cause is not None and not isinstance(cause, ErstwhileError):
            if id(cause) not in logged:
                logged.add(id(cause))
                logger.error("Internal error", exc_info=cause)
            error.message = "Internal error. The server's log has the cause."
