"""What both GraphQL endpoints need to run a request. They serve any schema: an endpoint is told how to find its own."""

import asyncio
from collections.abc import Awaitable, Callable

from starlette.requests import HTTPConnection

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.api import Api
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.api.typed.schema import Schemas
from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import instant, parse_instant
from erstwhile.server.errors import Denial
from erstwhile.server.requests import principal_of, workspace_of

ApiOf = Callable[[HTTPConnection], Awaitable[Api]]
"""Asked again for each operation. If there is no schema to give, it raises."""


async def fixed_api(connection: HTTPConnection) -> Api:
    return API


async def typed_api(connection: HTTPConnection) -> Api:
    version = _stamp(connection, "model", "the `extensions.model` of an answer")
    draft = _stamp(connection, "draft", "the `draft` of a `modelSuggestion`")
    schemas: Schemas = connection.app.state.schemas
    if draft is None:
        return await schemas.of(workspace_of(connection), version)
    if version is not None:
        raise Denial(400, "Give `model` or `draft`, not both.")
    # Drafting reads the facts, before the query's own time begins.
    limits = engine_of(connection).limits
    try:
        async with asyncio.timeout(limits.max_query_seconds):
            return await schemas.of_draft(await caller_of(connection).session().view(instant(draft)))
    except TimeoutError:
        raise limits.exceeded("max_query_seconds", "Drafting a model took too long", "Apply one instead.") from None


def _stamp(connection: HTTPConnection, parameter: str, origin: str) -> int | None:
    given = connection.query_params.get(parameter)
    try:
        return None if given is None else parse_instant(given)
    except BadInput as error:
        raise Denial(400, f"`{parameter}` takes {origin}. {error}") from None


def engine_of(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(workspace_of(connection), principal_of(connection))
