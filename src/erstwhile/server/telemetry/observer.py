"""Gives each request an id, and counts, times and logs it."""

import logging
import re
import secrets
from time import perf_counter

from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from erstwhile.api.engine.errors import Code
from erstwhile.server.telemetry import metrics
from erstwhile.server.telemetry.logs import request_id, requests

_HEADER = b"x-request-id"
_GIVEN_ID = re.compile(rb"[A-Za-z0-9_.=-]{1,64}")
_PATH = re.compile(r"(?:/w/([^/]+))?/?([^/]*)")
_NAMED = "graphql mcp import export archive check whoami metrics healthz readyz openapi.json explorer graphiql"
_ROUTES = {name: f"/{name}" for name in _NAMED.split()} | {"": "/explorer"}
_METHODS = frozenset(("GET", "HEAD", "POST", "DELETE", "OPTIONS"))
_UNANSWERED = 499  # nginx's status for a client that left first.
_INTERNAL = {
    "message": "Internal error. The server's log has the cause.",
    "extensions": {"code": Code.INTERNAL_SERVER_ERROR},
}

logger = logging.getLogger(__name__)


class Observer:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # An MCP tool calls the API within its own request, which has been counted.
        if scope["type"] == "lifespan" or "principal" in scope.setdefault("state", {}):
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
        except Exception:
            if seconds is not None or not is_http:  # Only a broken connection can say so now.
                raise
            logger.exception("Internal error")
            await JSONResponse({"errors": [_INTERNAL]}, 500)(scope, receive, stamped_send)
        finally:
            in_progress.dec()
            _record(scope, status, perf_counter() - began if seconds is None else seconds)


def _id_of(scope: Scope) -> bytes:
    """A proxy's own id is kept, so that its log and ours can be joined."""
    for name, value in scope["headers"]:
        if name == _HEADER and _GIVEN_ID.fullmatch(value):
            return bytes(value)
    return secrets.token_hex(8).encode()


def _record(scope: Scope, status: int, seconds: float) -> None:
    found = _PATH.match(scope["path"])
    workspace, name = found.groups() if found else (None, "?")
    route, method = _ROUTES.get(name, "other"), scope.get("method", "GET")
    method = method if method in _METHODS else "other"
    count, timing = metrics.series(route, method, status)
    count.inc()
    timing.observe(seconds)
    if requests.isEnabledFor(logging.INFO):
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        if principal := scope["state"].get("principal"):
            fields["actor"] = principal.name
            if workspace and status < 300:  # Otherwise it may be any text at all.
                fields["workspace"] = workspace
        requests.info("Request", extra={"fields": fields})
