"""Answers a GraphQL request within the limits, whatever transport brought it."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from inspect import isawaitable
from typing import Any

import strawberry
from graphql import Executor, GraphQLError, OperationType, get_argument_values
from graphql.execution.collect_fields import collect_fields
from strawberry.types import ExecutionResult

from erstwhile.api.engine.documents import Document, Documents
from erstwhile.api.engine.errors import BadRequest, Code, InvalidDocument, code_of, explain, formatted, located
from erstwhile.api.engine.execute import execute
from erstwhile.api.engine.limits import SMALLER, Budget, LimitExceeded, Limits, current_budget
from erstwhile.api.engine.operation import VALID_DOCUMENT, Caller, Operation
from erstwhile.api.engine.outline import Outline
from erstwhile.api.schema.changes import Change
from erstwhile.api.schema.cursors import change_cursor
from erstwhile.api.schema.subscription import Feed
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.domain.ids import id_ceiling
from erstwhile.domain.time import format_instant
from erstwhile.service.caller import Session
from erstwhile.service.read.view import View
from erstwhile.store.database import read_deadline
from erstwhile.store.write.clock import Clock

Response = dict[str, Any]

EVENTS_AT_ONCE = 200
# One commit wakes every subscriber, and they must leave connections to the database for everyone else.
FEEDS_READ_AT_ONCE = 8
RETRY_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class Request:
    """A valid operation, and its variables as they came."""

    text: str
    name: str | None
    variables: dict[str, Any]
    document: Document
    outline: Outline
    cost: int

    @property
    def type(self) -> OperationType:
        return self.outline.node.operation


class Engine:
    """Its methods raise what keeps a request from being executed; `errors.failure` makes the response to that."""

    def __init__(self, schema: strawberry.Schema, limits: Limits) -> None:
        self.schema, self.limits = schema, limits
        self._documents = Documents(schema._schema, limits)
        self._subscriptions = 0
        self.feed_readers = asyncio.Semaphore(FEEDS_READ_AT_ONCE)

    async def prepare(self, parameters: object) -> Request:
        text, name, variables = _checked(parameters)
        document, limits = await self._documents.get(text), self.limits
        outline = document.operation(name)
        cost = outline.cost(variables, limits.max_page_size)
        if cost > limits.max_query_cost:
            problem = f"With every page full, the answer would have {cost:,} values"
            raise limits.exceeded("max_query_cost", problem, "Give the inner lists a smaller `first`.")
        if outline.unread_values > limits.max_result_values:
            raise limits.exceeded("max_result_values", "The answer has too many values", SMALLER)
        return Request(text, name, variables, document, outline, cost)

    async def answer(self, request: Request, caller: Caller) -> Response:
        """For a query or a mutation."""
        is_write = request.type is OperationType.MUTATION
        try:
            async with _Allowance(self.limits, request.outline, may_interrupt=not is_write) as budget:
                result = await self.planned(request, caller) or await self.unplanned(request, caller)
            budget.weigh(result.data, has_long_texts=request.outline.has_long_texts)
        except LimitExceeded as refusal:
            error = located(refusal)
            error.message += " What the mutation wrote stays written." if is_write else ""
            return {"data": None, "errors": formatted([error])}
        response: Response = {"data": result.data}
        if result.errors:
            response["errors"] = formatted(result.errors)
            if result.data is None and not any(error.path for error in result.errors):
                return {"errors": response["errors"]}
        if result.extensions:
            response["extensions"] = result.extensions
        return response

    async def planned(self, request: Request, caller: Caller) -> ExecutionResult | None:
        return await execute(request.document.planners[id(request.outline.node)], request.variables, caller.session())

    async def unplanned(self, request: Request, caller: Caller) -> ExecutionResult:
        """By the stock executor."""
        extensions = {VALID_DOCUMENT: request.document.node}
        return await self.schema.execute(
            request.text, request.variables, caller, operation_name=request.name, operation_extensions=extensions
        )

    @contextmanager
    def subscription(self, request: Request, caller: Caller) -> Iterator["Stream"]:
        if self._subscriptions >= self.limits.max_subscriptions:
            raise self.limits.exceeded("max_subscriptions", "This server has too many subscribers", "Try again later.")
        self._subscriptions += 1
        try:
            yield Stream(self, request, caller)
        finally:
            self._subscriptions -= 1


class Stream:
    """One subscription. It reads a page of the log only when the page before has been taken."""

    def __init__(self, engine: Engine, request: Request, caller: Caller) -> None:
        self._engine, self._request, self._caller = engine, request, caller
        self._feed, self._position = Feed(), ""
        self._page_size = max(1, min(EVENTS_AT_ONCE, engine.limits.max_result_values // request.cost))

    @property
    def cursor(self) -> str:
        """Where to resume: after the last event that the transport has finished with."""
        return change_cursor(self._position)

    async def open(self, resume_from: str | None = None) -> None:
        """Fixes where the stream starts: no change made after this returns is missed."""
        session = self._session()
        executor = self._executor(session)
        schema, root = executor.schema, executor.schema.subscription_type
        assert root is not None
        fields = collect_fields(schema, executor.fragments, executor.variable_values, root, executor.operation)
        [[selected, *_]] = fields.grouped_field_set.values()
        arguments = get_argument_values(root.fields["changes"], selected.node, executor.variable_values)
        feed = Feed(**(arguments | {"after": resume_from} if resume_from else arguments))
        async with _Allowance(self._engine.limits, self._request.outline):
            self._feed, self._position = await feed.opened(session)

    async def events(self) -> AsyncGenerator[Response, None]:
        clock: Clock | None = None
        while True:
            try:
                view, events = await self._next_page(clock)
            except StoreUnavailable:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            finally:
                clock = None
            for position, event in events:
                yield event
                self._position = position
            if len(events) < self._page_size:
                self._position = max(self._position, id_ceiling(view.stamp))
                if self._feed.as_of:
                    return
                clock = await self._caller.workspace.head.past(view.stamp)

    async def _next_page(self, clock: Clock | None) -> tuple[View, list[tuple[str, Response]]]:
        while True:
            try:
                async with self._engine.feed_readers:
                    return await self._read_page(clock)
            except LimitExceeded:
                if self._page_size == 1:
                    raise
                self._page_size = 1  # The limits are for each event, not for those that happen to be read together.

    async def _read_page(self, clock: Clock | None) -> tuple[View, list[tuple[str, Response]]]:
        session, outline = self._session(), self._request.outline
        if clock:
            session.pin_to(clock)
        async with _Allowance(self._engine.limits, outline) as budget:
            view, changes = await self._feed.page(session, self._position, self._page_size)
            executor = self._executor(session)  # One for the page, so that its events' fields are read together.
            events = await asyncio.gather(*(_event(executor, change) for change in changes))
        budget.weigh([event["data"] for event in events], has_long_texts=outline.has_long_texts)
        return view, [(change.record.id, event) for change, event in zip(changes, events, strict=True)]

    def _session(self) -> Session:
        return self._caller.session()

    def _executor(self, session: Session) -> Executor[Any]:
        request, schema = self._request, self._engine.schema._schema
        executor = Executor.build(
            schema, request.document.node, None, Operation(session), request.variables, request.name
        )
        if isinstance(executor, list):
            raise InvalidDocument(executor, Code.BAD_USER_INPUT)
        return executor


async def _event(executor: Executor[Any], change: Change) -> Response:
    result: Any = executor.build_per_event_executor(change).execute_operation(serially=False)
    if isawaitable(result):
        result = await result
    event: Response = {"data": result.data}
    errors: list[GraphQLError] | None = result.errors
    if errors:
        explain(errors)
        if any(code_of(error) == Code.UNAVAILABLE for error in errors):
            raise StoreUnavailable("The database went away while an event was being read.")
        event["errors"] = formatted(errors)
    event["extensions"] = {"asOf": format_instant(change.in_view.as_of), "cursor": change_cursor(change.record.id)}
    return event


class _Allowance:
    """Holds what runs inside it to a budget and, if it may be interrupted, to the time limit. A write may not be."""

    def __init__(self, limits: Limits, outline: Outline, *, may_interrupt: bool = True) -> None:
        self._limits, self._may_interrupt = limits, may_interrupt
        self._budget = Budget(limits, outline.weights, self._interrupt)
        self._timer: asyncio.Timeout | None = None

    async def __aenter__(self) -> Budget:
        deadline = None
        if self._may_interrupt:
            deadline = asyncio.get_running_loop().time() + self._limits.max_query_seconds
            self._timer = await asyncio.timeout_at(deadline).__aenter__()
        self._tokens = current_budget.set(self._budget), read_deadline.set(deadline)
        return self._budget

    async def __aexit__(self, *raised: Any) -> None:
        current_budget.reset(self._tokens[0])
        read_deadline.reset(self._tokens[1])
        timer, self._timer = self._timer, None
        try:
            if timer:
                await timer.__aexit__(*raised)
        except TimeoutError:
            too_slow = self._limits.exceeded("max_query_seconds", "The query took too long", "Narrow it with filters.")
            raise self._budget.refusal or too_slow from None
        if self._budget.refusal and raised[0] is None:
            raise self._budget.refusal

    def _interrupt(self) -> None:
        if self._timer and not self._timer.expired():
            self._timer.reschedule(0)


def _checked(parameters: object) -> tuple[str, str | None, dict[str, Any]]:
    if not isinstance(parameters, Mapping):
        batches = " Batches are not served: use aliases instead." if isinstance(parameters, list) else ""
        raise BadRequest(f'A request is a JSON object, such as {{"query": "{{ head }}"}}.{batches}')
    text, name = parameters.get("query"), parameters.get("operationName")
    if not isinstance(text, str):
        raise BadRequest("A request needs a `query`, which is a string.")
    if not isinstance(name, str | None):
        raise BadRequest("`operationName` must be a string or null.")
    for key in ("variables", "extensions"):
        if not isinstance(parameters.get(key), dict | None):
            raise BadRequest(f"`{key}` must be an object or null.")
    return text, name or None, parameters.get("variables") or {}
