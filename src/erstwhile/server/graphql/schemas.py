"""What both GraphQL endpoints need to run a request. They serve any schema: an endpoint is told how to find its own."""

from collections.abc import Awaitable, Callable

from starlette.requests import HTTPConnection

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.api import Api
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.api.typed.schema import Schemas
from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import parse_instant
from erstwhile.server.errors import Denial
from erstwhile.server.requests import principal_of, workspace_of

ApiOf = Callable[[HTTPConnection], Awaitable[Api]]
"""Asked again for each operation. If there is no schema to give, it raises."""


async def fixed_api(connection: HTTPConnection) -> Api:
    return API


async def typed_api(connection: HTTPConnection) -> Api:
    stamp = connection.query_params.get("model")
    try:
        version = None if stamp is None else parse_instant(stamp)
    except BadInput as error:
        raise Denial(400, f"`model` takes the `extensions.model` of an answer. {error}") from None
    schemas: Schemas = connection.app.state.schemas
    return await schemas.of(workspace_of(connection), version)


def engine_of(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(workspace_of(connection), principal_of(connection))
