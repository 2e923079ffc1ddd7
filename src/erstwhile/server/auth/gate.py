"""The one check in front of every route."""

from contextlib import nullcontext

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from erstwhile.fairness.shares import Crowded
from erstwhile.server.auth.guard import guard_of
from erstwhile.server.errors import Denial, refusal
from erstwhile.server.requests import shares_of
from erstwhile.server.routes.route import PUBLIC


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        target = connection.state.target
        # A socket's token may come in its first message, so its endpoint asks the guard.
        if target.is_socket or target.needs is PUBLIC:
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await self._guarded(connection, receive, send)

    async def _guarded(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        start: Message | None = None

        async def watched_send(message: Message) -> None:
            nonlocal start
            start = start or message
            await send(message)
            visit.is_stream = message.get("more_body", message is start)

        try:
            async with guard_of(connection).visit(connection, connection.headers.get("authorization")) as visit:
                workspace = connection.state.target.workspace
                with shares_of(connection).admitted(workspace) if workspace else nullcontext():
                    await self._app(connection.scope, receive, watched_send)
        except (Denial, Crowded) as denial:
            if start is None:
                await (await refusal(connection, denial))(connection.scope, receive, send)
            # A download that is cut short must not look whole, so only a stream of events gets a proper end.
            elif any(value.startswith(b"text/event-stream") for _, value in start.get("headers", ())):
                await send({"type": "http.response.body", "body": b""})
