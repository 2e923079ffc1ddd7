"""GraphQL over HTTP."""

import json
from typing import Any

import orjson
from starlette.requests import Request
from starlette.responses import Response
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL

from erstwhile.api.operation import Caller
from erstwhile.domain.values import WrittenFloat
from erstwhile.server.graphiql import graphiql_page
from erstwhile.server.workspace import workspace_of

_DECODER = json.JSONDecoder(parse_float=WrittenFloat)


class GraphQLEndpoint(GraphQL[Caller, None]):
    async def get_context(self, request: Request | WebSocket, response: Response | WebSocket) -> Caller:
        return Caller(workspace_of(request))

    async def render_graphql_ide(self, request: Request) -> Response:
        return graphiql_page()

    def decode_json(self, data: str | bytes) -> Any:
        return _DECODER.decode(data if isinstance(data, str) else data.decode())

    def encode_json(self, data: object) -> str:
        return orjson.dumps(data).decode()
