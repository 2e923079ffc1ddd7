"""GraphQL over HTTP, as its specification has it; and the way in to server-sent events."""

from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import parse_qsl

import orjson
from graphql import OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.types import Receive, Scope, Send

from erstwhile.api.engine.answering import Response
from erstwhile.api.engine.errors import BadRequest, failure
from erstwhile.api.engine.limits import Limits
from erstwhile.server.errors import Denial, headers_of, status_of
from erstwhile.server.graphql import tags
from erstwhile.server.graphql.bodies import read_json, too_large
from erstwhile.server.graphql.events import EventSender
from erstwhile.server.graphql.schemas import ApiOf, caller_of, engine_of

JSON, GRAPHQL_RESPONSE, EVENTS = "application/json", "application/graphql-response+json", "text/event-stream"

# These say nothing about the document, so they have their status under either media type.
_NOT_OF_THE_DOCUMENT = (200, 404, 503, 507)
_UNREAD = object()
_NO_STORE = [(b"cache-control", b"no-store")]


class Accepted(NamedTuple):
    json_type: str
    events: bool
    only_events: bool
    page: bool


class Answer(NamedTuple):
    response: Response | None
    """None if the client has it already."""
    tag: str | None


def asks_for_page(scope: Scope) -> bool:
    """Whether it is a browser's GET, or one that asks nothing: both get GraphiQL."""
    if scope["method"] not in ("GET", "HEAD"):
        return False
    accepted = _accepted(Request(scope).headers.get("accept", "*/*"))
    return accepted.page or not (accepted.events or scope["query_string"])


class GraphQLEndpoint:
    def __init__(self, api_of: ApiOf) -> None:
        self._api_of = api_of

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        http = Request(scope, receive)
        accepted = _accepted(http.headers.get("accept", "*/*"))
        events, parameters = EventSender(http, send), _UNREAD
        try:
            parameters = await _parameters(http, engine_of(http).limits)
            answer = await self._respond(http, parameters, accepted, events)
            if answer is None:
                return
            response, tag = answer
            caching = [(b"etag", tag.encode()), *tags.CACHING] if tag else _NO_STORE
            if response is None:
                await send({"type": "http.response.start", "status": 304, "headers": caching})
                await send({"type": "http.response.body"})
                return
            body, status = orjson.dumps(response), _status(response)
        except ClientDisconnect:
            return
        except Exception as error:
            if events.has_started:
                raise
            response, caching = failure(error), _NO_STORE
            body = orjson.dumps(response)
            is_no_request = parameters is _UNREAD or isinstance(error, BadRequest | Denial)
            status = status_of(response, error) if is_no_request else _status(response)
        if accepted.only_events and status in (None, 200):
            await events.send_one(response)
            return
        status = status or (400 if accepted.json_type == GRAPHQL_RESPONSE else 200)
        headers = [
            (b"content-type", b"%b; charset=utf-8" % accepted.json_type.encode()),
            (b"content-length", b"%d" % len(body)),
            *caching,
            *((name.lower().encode(), value.encode()) for name, value in headers_of(status).items()),
        ]
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    async def _respond(
        self, http: Request, parameters: object, accepted: Accepted, events: EventSender
    ) -> Answer | None:
        """None if the response was a stream, which is over."""
        engine, caller = engine_of(http), caller_of(http)
        request = await engine.prepare(parameters, await self._api_of(http), caller.workspace.name)
        if request.type is OperationType.SUBSCRIPTION:
            if not accepted.events:
                raise Denial(406, f"A subscription needs a WebSocket, or the header `Accept: {EVENTS}`.")
            await events.subscribe(engine, request, caller)
            return None
        if request.type is OperationType.MUTATION and http.method != "POST":
            raise Denial(405, "A mutation must be sent with POST.")
        session, tag = caller.session(), None
        if not accepted.only_events:
            tag = await tags.tag_for(http, accepted.json_type, request, session, engine.limits)
        # A tag is only ever given to an answer that lasts, so there is no need to find that out again.
        if tag and tags.is_held(http, tag):
            return Answer(None, tag)
        response = await engine.answer_in(request, session)
        return Answer(response, tag if session.is_past and "errors" not in response else None)


async def _parameters(http: Request, limits: Limits) -> object:
    if http.method in ("GET", "HEAD"):
        return _from_url(http.scope["query_string"], limits)
    if http.method != "POST":
        raise Denial(405, "GraphQL is sent with GET or POST.")
    # A web page can post a form or plain text to any address without asking, but not JSON.
    if not _is_json(http.headers.get("content-type", "")):
        raise Denial(415, f"Send the request as UTF-8 JSON, with the header `Content-Type: {JSON}`.")
    declared = http.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > limits.max_body_bytes:
        raise too_large(limits)
    body = bytearray()
    async for chunk in http.stream():
        body += chunk
        if len(body) > limits.max_body_bytes:
            raise too_large(limits)
    return read_json(bytes(body), limits)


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
    status = status_of(response)
    if status in _NOT_OF_THE_DOCUMENT:
        return status
    return 200 if "data" in response else 500 if status == 500 else None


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
