"""Gives each request an id and its target, and counts, times and logs it."""

import logging
import re
import secrets
from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from erstwhile.api.engine.errors import failure
from erstwhile.server.routes.route import Table, Target
from erstwhile.server.telemetry import metrics
from erstwhile.server.telemetry.logs import request_id, requests

_HEADER = b"x-request-id"
_GIVEN_ID = re.compile(rb"[A-Za-z0-9_.=-]{1,64}")
_LABELS = {None: "other", "/": "/explorer"}
_METHODS = frozenset(("GET", "HEAD", "POST", "DELETE", "OPTIONS"))
_UNANSWERED = 499  # nginx's status for a client that left first.


class Observer:
    def __init__(self, app: ASGIApp, routes: Table) -> None:
        self._app, self._routes = app, routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        target = scope.setdefault("state", {})["target"] = self._routes.target(scope)
        if "principal" in scope["state"]:  # An MCP tool calls the API within its own request, which has been counted.
            await self._app(scope, receive, send)
            return
        id, began, status, seconds = _id_of(scope), perf_counter(), _UNANSWERED, None
        request_id.set(id.decode())

        async def stamped_send(message: Message) -> None:
            nonlocal status, seconds
            if message["type"] in ("http.response.start", "websocket.accept"):
                status, seconds = message.get("status", 101), perf_counter() - began
                message = {**message, "headers": [*(message.get("headers") or ()), (_HEADER, id)]}
            await send(message)

        is_http = scope["type"] == "http"
        in_progress = metrics.open_requests if is_http else metrics.open_sockets
        in_progress.inc()
        try:
            await self._app(scope, receive, stamped_send)
        except ClientDisconnect:
            pass
        except Exception as error:
            if seconds is not None or not is_http:  # Only a broken connection can say so now.
                raise
            await JSONResponse(failure(error), 500)(scope, receive, stamped_send)
        finally:
            in_progress.dec()
            _record(scope, target, status, perf_counter() - began if seconds is None else seconds)


def _id_of(scope: Scope) -> bytes:
    """A proxy's own id is kept, so that its log and ours can be joined."""
    for name, value in scope["headers"]:
        if name == _HEADER and _GIVEN_ID.fullmatch(value):
            return bytes(value)
    return secrets.token_hex(8).encode()


def _record(scope: Scope, target: Target, status: int, seconds: float) -> None:
    route, method = _LABELS.get(target.path, target.path), scope.get("method", "GET")
    method = method if method in _METHODS else "other"
    count, timing = metrics.series(route, method, status)
    count.inc()
    timing.observe(seconds)
    if requests.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        if principal := scope["state"].get("principal"):
            fields["actor"] = principal.name
            if target.workspace and (status < 300 or status == 304):  # Otherwise it may be any text at all.
                fields["workspace"] = target.workspace
        requests.info("Request", extra={"fields": fields})
