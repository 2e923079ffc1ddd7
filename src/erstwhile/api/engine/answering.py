"""Answers a GraphQL request within the limits, whatever transport brought it."""

import asyncio
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Any

from graphql import OperationType

from erstwhile.api.engine.api import Api, Feed
from erstwhile.api.engine.documents import LARGE_DOCUMENT, Documents
from erstwhile.api.engine.errors import BadRequest, Code, formatted, located
from erstwhile.api.engine.failures import settled
from erstwhile.api.engine.limits import Budget, LimitExceeded, Limits, current_budget
from erstwhile.api.engine.operation import Caller, variables_of
from erstwhile.api.engine.operation import Request as Request
from erstwhile.api.engine.persisted import PersistedQueries
from erstwhile.api.engine.run import Run
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.domain.ids import id_ceiling
from erstwhile.domain.time import format_instant
from erstwhile.fairness.shares import read_deadline, stand_by
from erstwhile.service.caller import Session
from erstwhile.service.read.view import Ahead, View
from erstwhile.service.workspaces import DEFAULT_WORKSPACE

Response = dict[str, Any]

EVENTS_AT_ONCE = 200
# One commit wakes every subscriber, and they must leave connections to the database for everyone else.
FEEDS_READ_AT_ONCE = 8
RETRY_SECONDS = 0.5
_NEEDS_A_QUERY = "A request needs a `query`, which is a string."


class Engine:
    """Its methods raise what keeps a request from being executed; `errors.failure` makes the response to that."""

    def __init__(self, api: Api, limits: Limits) -> None:
        self._api, self.limits = api, limits
        self._documents, self._persisted = Documents(limits), PersistedQueries()
        self._subscriptions = 0
        self.feed_readers = asyncio.Semaphore(FEEDS_READ_AT_ONCE)

    async def prepare(self, parameters: object, api: Api | None = None, workspace: str = DEFAULT_WORKSPACE) -> Request:
        """Any other `api` shares the limits, the cache and the subscribers' places with the engine's own."""
        text, persisted, name, variables = _checked(parameters)
        if persisted is not None:
            text = self._persisted.text(workspace, persisted, text)
        if text is None:
            raise BadRequest(_NEEDS_A_QUERY)
        api, limits = api or self._api, self.limits
        planner = (await self._documents.get(api, text)).operation(name)
        plan = partial(Request, api, planner, await variables_of(planner, variables), limits)
        # A large document is not cached, so no other request has its planner.
        request = await asyncio.to_thread(plan) if len(text) > LARGE_DOCUMENT else plan()
        if request.cost > limits.max_query_cost:
            problem = f"With every page full, the answer would have {request.cost:,} values"
            raise limits.exceeded("max_query_cost", problem, "Give the inner lists a smaller `first`.")
        return request

    async def answer(self, request: Request, caller: Caller) -> Response:
        """For a query or a mutation."""
        return await self.answer_in(request, caller.session())

    async def answer_in(self, request: Request, session: Session) -> Response:
        is_write = request.type is OperationType.MUTATION
        try:
            async with _Allowance(self.limits, may_interrupt=not is_write) as budget:
                run = Run(request, budget)
                answer = await (_written if is_write else _read)(request, run, session)
                session.let_go()
                as_of = format_instant((await session.pin()).settled)
            warnings = {"warnings": session.warnings} if session.warnings else {}
            response = _response(request, run, answer, {"asOf": as_of, **warnings})
            await budget.weigh(response["data"], run.characters)
        except LimitExceeded as refusal:
            error = located(refusal)
            error.message += " What the mutation wrote stays written." if is_write else ""
            return {"data": None, "errors": formatted([error])}
        return response

    @contextmanager
    def subscription(self, request: Request, caller: Caller) -> Iterator["Stream"]:
        if self._subscriptions >= self.limits.max_subscriptions:
            raise self.limits.exceeded("max_subscriptions", "This server has too many subscribers", "Try again later.")
        self._subscriptions += 1
        stand_by()
        try:
            yield Stream(self, request, caller)
        finally:
            self._subscriptions -= 1


async def _read(request: Request, run: Run, session: Session) -> dict[str, Any]:
    trees = request.parts(request.steps, Ahead(session.now))
    await session.read_ahead(trees)
    run.is_read_ahead = bool(trees)
    return (await run.objects(request.steps, [request.api.query(await session.view())]))[0]


async def _written(request: Request, run: Run, session: Session) -> dict[str, Any]:
    try:
        return await run.in_order(request.steps, request.api.mutation(session))
    finally:
        await session.close()


def _response(request: Request, run: Run, answer: dict[str, Any], extensions: dict[str, Any]) -> Response:
    data, errors = settled(request.steps, answer) if run.failed else (answer, [])
    problems = {"errors": formatted(errors)} if errors else {}
    return {"data": data, **problems, "extensions": {**extensions, **request.api.extensions}}


class Stream:
    """One subscription. It reads a page of the log only when the page before has been taken."""

    _feed: Feed

    def __init__(self, engine: Engine, request: Request, caller: Caller) -> None:
        self._engine, self._request, self._caller = engine, request, caller
        self._position = ""
        self._page_size = max(1, min(EVENTS_AT_ONCE, engine.limits.max_result_values // request.cost))

    @property
    def cursor(self) -> str:
        """Where to resume: after the last event that the transport has finished with."""
        return self._feed.cursor(self._position)

    async def open(self, resume_from: str | None = None) -> None:
        """Fixes where the stream starts: no change made after this returns is missed."""
        request = self._request
        assert request.api.feed is not None
        async with _Allowance(self._engine.limits):
            self._feed = await request.api.feed(
                self._caller.session(), request.arguments(request.steps[0]), resume_from
            )
        self._position = self._feed.start

    async def events(self) -> AsyncGenerator[Response, None]:
        clock = None
        while True:
            session = self._caller.session()
            if clock:
                session.pin_to(clock)
                clock = None
            try:
                async with self._engine.feed_readers:
                    view, events = await self._next_page(session)
            except StoreUnavailable:
                await asyncio.sleep(RETRY_SECONDS)
                continue
            except LimitExceeded:
                if self._page_size == 1:
                    raise
                self._page_size = 1  # The limits are for each event, not for those that happen to be read together.
                continue
            for position, event in events.items():
                yield event
                self._position = position
            if len(events) < self._page_size:
                self._position = max(self._position, id_ceiling(view.stamp))
                if self._feed.ends:
                    return
                clock = await self._caller.workspace.head.past(view.stamp)

    async def _next_page(self, session: Session) -> tuple[View, dict[str, Response]]:
        request = self._request
        async with _Allowance(self._engine.limits) as budget:
            view, roots = await self._feed.page(session, self._position, self._page_size)
            run = Run(request, budget)
            answers = await run.objects(request.steps, list(roots.values())) if roots else []
        as_of = format_instant(view.as_of)
        events = {
            position: _response(request, run, answer, {"asOf": as_of, "cursor": self._feed.cursor(position)})
            for position, answer in zip(roots, answers, strict=True)
        }
        codes = (error["extensions"]["code"] for event in events.values() for error in event.get("errors", ()))
        if Code.UNAVAILABLE in codes:
            raise StoreUnavailable("The database went away while an event was being read.")
        await budget.weigh([event["data"] for event in events.values()], run.characters)
        return view, events


class _Allowance:
    """Holds what runs inside it to a budget and, if it may be interrupted, to the time limit. A write may not be."""

    def __init__(self, limits: Limits, *, may_interrupt: bool = True) -> None:
        self._limits, self._may_interrupt = limits, may_interrupt
        self._budget = Budget(limits, self._interrupt)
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


def _checked(parameters: object) -> tuple[str | None, object, str | None, dict[str, Any]]:
    """The text, the persisted query, the operation's name and the variables."""
    if not isinstance(parameters, Mapping):
        batches = " Batches are not served: use aliases instead." if isinstance(parameters, list) else ""
        raise BadRequest(f'A request is a JSON object, such as {{"query": "{{ head }}"}}.{batches}')
    text, name = parameters.get("query"), parameters.get("operationName")
    if not isinstance(text, str | None):
        raise BadRequest(_NEEDS_A_QUERY)
    if not isinstance(name, str | None):
        raise BadRequest("`operationName` must be a string or null.")
    for key in ("variables", "extensions"):
        if not isinstance(parameters.get(key), dict | None):
            raise BadRequest(f"`{key}` must be an object or null.")
    persisted = (parameters.get("extensions") or {}).get("persistedQuery")
    return text, persisted, name or None, parameters.get("variables") or {}
