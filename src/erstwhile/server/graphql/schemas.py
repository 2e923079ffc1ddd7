"""What both GraphQL endpoints need to run a request. They serve any schema: an endpoint is told how to find its own."""

from collections.abc import Awaitable, Callable

from starlette.requests import HTTPConnection

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.api import Api
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.server.requests import principal_of, workspace_of

ApiOf = Callable[[HTTPConnection], Awaitable[Api]]
"""Asked again for each operation. If there is no schema to give, it raises a Denial."""


async def fixed_api(connection: HTTPConnection) -> Api:
    return API


def engine_of(connection: HTTPConnection) -> Engine:
    engine: Engine = connection.app.state.engine
    return engine


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(workspace_of(connection), principal_of(connection))
