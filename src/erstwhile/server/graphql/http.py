"""GraphQL over HTTP, as its specification has it; and the way in to the two streaming transports."""

from dataclasses import fields
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import orjson
from graphql import OperationType
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from erstwhile.api.engine.answering import Engine, Response
from erstwhile.api.engine.errors import BadRequest, Code, failure
from erstwhile.api.engine.limits import LimitExceeded, Limits
from erstwhile.api.engine.operation import Caller
from erstwhile.api.schema.build import API
from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.runtime.settings import Settings
from erstwhile.server.graphql.bodies import read_json, too_large
from erstwhile.server.graphql.events import EventSender
from erstwhile.server.graphql.graphiql import graphiql_page
from erstwhile.server.graphql.socket import Socket
from erstwhile.server.workspace import in_every_workspace, principal_of, workspace_of

JSON, GRAPHQL_RESPONSE, EVENTS = "application/json", "application/graphql-response+json", "text/event-stream"

# These say nothing about the document, so they have their status under either media type.
_STATUS_OF_CODE: dict[str, int] = {Code.BAD_REQUEST: 400, Code.UNKNOWN_WORKSPACE: 404, Code.UNAVAILABLE: 503}
_STATUS_OF_LIMIT = {"ERSTWHILE_MAX_BODY_BYTES": 413, "ERSTWHILE_MAX_SUBSCRIPTIONS": 503}
_HEADERS_OF_STATUS = {503: [(b"retry-after", b"1")], 405: [(b"allow", b"GET, POST")]}


def graphql_routes(settings: Settings) -> list[BaseRoute]:
    limits = Limits(**{each.name: getattr(settings, each.name) for each in fields(Limits)})
    endpoint = GraphQLEndpoint(Engine(API, limits))
    return [
        *in_every_workspace("/graphql", lambda path: Route(path, endpoint)),
        *in_every_workspace("/graphql", lambda path: WebSocketRoute(path, endpoint)),
    ]


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(workspace_of(connection), principal_of(connection))


class Unserved(BadRequest):
    """A request that HTTP has a status of its own for."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


class Accepted(NamedTuple):
    json_type: str
    events: bool
    only_events: bool
    page: bool


class GraphQLEndpoint:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket":
            await self._serve_socket(WebSocket(scope, receive, send))
            return
        http = Request(scope, receive)
        accepted = _accepted(http.headers.get("accept", "*/*"))
        if http.method in ("GET", "HEAD") and (accepted.page or not (accepted.events or http.query_params)):
            await graphiql_page()(scope, receive, send)
            return
        events, status = EventSender(http, send), None
        try:
            try:
                parameters = await self._parameters(http)
            except LimitExceeded as error:
                status = _STATUS_OF_LIMIT.get(str(error.extensions["limit"]), 400)
                raise
            response = await self._respond(http, parameters, accepted, events)
            if response is None:
                return
            body = orjson.dumps(response)
        except ClientDisconnect:
            return
        except Exception as error:
            if events.has_started:
                raise
            response = failure(error)
            body = orjson.dumps(response)
            status = error.status if isinstance(error, Unserved) else status
        status = status or _status(response)
        if accepted.only_events and status in (None, 200):
            await events.send_one(response)
            return
        status = status or (400 if accepted.json_type == GRAPHQL_RESPONSE else 200)
        headers = [
            (b"content-type", b"%b; charset=utf-8" % accepted.json_type.encode()),
            (b"content-length", b"%d" % len(body)),
            (b"cache-control", b"no-store"),
            *_HEADERS_OF_STATUS.get(status, ()),
        ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _respond(
        self, http: Request, parameters: object, accepted: Accepted, events: EventSender
    ) -> Response | None:
        """None if the response was a stream, which is over."""
        caller = caller_of(http)
        request = await self._engine.prepare(parameters)
        if request.type is OperationType.SUBSCRIPTION:
            if not accepted.events:
                raise Unserved(406, f"A subscription needs a WebSocket, or the header `Accept: {EVENTS}`.")
            await events.subscribe(self._engine, request, caller)
            return None
        if request.type is OperationType.MUTATION and http.method != "POST":
            raise Unserved(405, "A mutation must be sent with POST.")
        return await self._engine.answer(request, caller)

    async def _parameters(self, http: Request) -> object:
        limits = self._engine.limits
        if http.method in ("GET", "HEAD"):
            return _from_url(http.scope["query_string"], limits)
        if http.method != "POST":
            raise Unserved(405, "GraphQL is sent with GET or POST.")
        # A web page can post a form or plain text to any address without asking, but not JSON.
        if not _is_json(http.headers.get("content-type", "")):
            raise Unserved(415, f"Send the request as UTF-8 JSON, with the header `Content-Type: {JSON}`.")
        declared = http.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > limits.max_body_bytes:
            raise too_large(limits)
        body = bytearray()
        async for chunk in http.stream():
            body += chunk
            if len(body) > limits.max_body_bytes:
                raise too_large(limits)
        return read_json(bytes(body), limits)

    async def _serve_socket(self, websocket: WebSocket) -> None:
        try:
            caller = caller_of(websocket)
        except UnknownWorkspace:
            await websocket.close(1008)
            return
        await Socket(websocket, self._engine, caller).serve()


def _from_url(query_string: bytes, limits: Limits) -> dict[str, Any]:
    try:
        given = dict(parse_qsl(query_string.decode(), errors="strict"))
    except UnicodeDecodeError:
        raise BadRequest("The URL's parameters are not UTF-8 text.") from None
    return {
        name: read_json(value, limits) if name in ("variables", "extensions") else value
        for name, value in given.items()
    }


def _status(response: Response) -> int | None:
    """None for a document or variables that were refused, whose status depends on the media type."""
    if "errors" not in response:
        return 200
    about = response["errors"][0]["extensions"]
    status = _STATUS_OF_CODE.get(about["code"]) or _STATUS_OF_LIMIT.get(about.get("limit"))
    if status or "data" in response:
        return status or 200
    return 500 if about["code"] == Code.INTERNAL_SERVER_ERROR else None


@lru_cache(maxsize=64)
def _accepted(header: str) -> Accepted:
    weights = {}
    for entry in header.lower().split(","):
        name, options = _media_type(entry)
        try:
            weights[name] = float(options.get("q", 1))
        except ValueError:
            weights[name] = 1
    plain = weights.get(JSON, weights.get("application/*", weights.get("*/*", 0)))
    modern = weights.get(GRAPHQL_RESPONSE, 0)
    events = weights.get(EVENTS, 0) > 0
    return Accepted(
        GRAPHQL_RESPONSE if modern > 0 and modern >= plain else JSON,
        events,
        only_events=events and plain <= 0 and modern <= 0,
        page=weights.get("text/html", 0) > 0,
    )


@lru_cache(maxsize=64)
def _is_json(header: str) -> bool:
    name, options = _media_type(header.lower())
    return name == JSON and options.get("charset", "utf-8") in ("utf-8", "utf8")


def _media_type(text: str) -> tuple[str, dict[str, str]]:
    name, *options = text.split(";")
    pairs = (option.partition("=") for option in options)
    return name.strip(), {key.strip(): value.strip(' "') for key, _, value in pairs}
