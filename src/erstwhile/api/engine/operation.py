"""What surrounds each operation: its caller, its session, and its pinned "now"."""

from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from typing import Any

from strawberry.dataloader import DataLoader
from strawberry.extensions import SchemaExtension
from strawberry.types.graphql import OperationType

from erstwhile.api.schema.mutation import Mutation
from erstwhile.api.schema.query import Query
from erstwhile.domain.access import Principal
from erstwhile.domain.time import format_instant
from erstwhile.service.caller import Session
from erstwhile.service.workspaces import Workspace

VALID_DOCUMENT = "erstwhile-document"
"""The operation extension in which the engine passes a document that it has parsed and validated."""


@dataclass(frozen=True, slots=True)
class Caller:
    """The context that a transport gives. A WebSocket has one for all its operations."""

    workspace: Workspace
    actor: Principal | str | None = None

    def session(self) -> Session:
        return Session(self.workspace, self.actor)


@dataclass(frozen=True, slots=True)
class Operation:
    """The context that resolvers see."""

    session: Session
    loaders: dict[tuple[int, int], DataLoader[Any, Any]] = field(default_factory=dict)


class Prepared(SchemaExtension):
    def on_parse(self) -> Iterator[None]:
        execution = self.execution_context
        if execution.operation_extensions:
            execution.graphql_document = execution.operation_extensions[VALID_DOCUMENT]
            execution.pre_execution_errors = []
        yield


class Sessions(SchemaExtension):
    _as_of: int | None = None

    async def on_execute(self) -> AsyncIterator[None]:
        execution = self.execution_context
        caller: Caller = execution.context
        session = caller.session()
        execution.context = Operation(session)
        if execution.operation_type is OperationType.MUTATION:
            execution.root_value = Mutation(session=session)
        else:
            execution.root_value = Query(in_view=await session.view())
        try:
            yield
        finally:
            await session.close()
        self._as_of = (await session.pin()).settled

    def get_results(self) -> dict[str, Any]:
        return {} if self._as_of is None else {"asOf": format_instant(self._as_of)}
