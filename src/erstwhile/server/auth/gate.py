"""The one check in front of every route. A route needs an admin unless it is listed here."""

import asyncio
import logging
import math
import re
from contextlib import suppress
from dataclasses import dataclass

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from erstwhile.domain.access import Action, Principal
from erstwhile.domain.errors import Refusal, StoreUnavailable, quoted
from erstwhile.runtime.settings import Settings
from erstwhile.server.auth.denial import Denial
from erstwhile.server.auth.handshake import Handshake
from erstwhile.server.auth.identity import Identity
from erstwhile.server.auth.rate import RateLimit
from erstwhile.server.graphql.graphiql import graphiql_page
from erstwhile.service.keyring import Keyring
from erstwhile.service.workspaces import DEFAULT_WORKSPACE

# These hold no data: the probes, the description of the routes, and the static files of the explorer and GraphiQL.
PUBLIC = re.compile(r"/healthz|/readyz|/openapi\.json|/|/w/[^/]+/?|/explorer/.*|/graphiql/.*")
SERVER_ROUTES = {"/whoami": Action.READ, "/metrics": Action.MONITOR}
# At /ROUTE and /w/NAME/ROUTE. What a request then asks for is checked again where it is done.
ROUTES = {"/graphql": Action.READ, "/mcp": Action.READ, "/export": Action.READ, "/import": Action.PROPOSE}
WATCH_SECONDS = 1

_IN_WORKSPACE = re.compile(r"/w/([^/]+)(/.*)", re.DOTALL)
_LAPSED = "The token has been revoked, or has expired."

logger = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class _Visit:
    principal: Principal
    authorization: str | None
    deadline: asyncio.Timeout
    is_stream: bool
    """An answer that has begun. A request still being worked on is left to finish, since it may be a write."""


class Guard:
    """What the gate knows. It lives as long as the application runs."""

    def __init__(self, settings: Settings, keyring: Keyring) -> None:
        self.identity = Identity(settings, keyring)
        self.rate = RateLimit(settings.max_requests_per_second)
        self.visits: set[_Visit] = set()

    async def admit(self, connection: HTTPConnection, authorization: str | None) -> Principal:
        path = _route_path(connection.scope)
        principal = await self.identity.identify(connection, authorization, reads_store=path != "/metrics")
        # An MCP tool calls the API within its own request, which has been counted.
        if "principal" not in connection.scope["state"] and (wait := self.rate.wait(principal.credential)):
            limit = f"{self.rate.per_second:g} requests a second (ERSTWHILE_MAX_REQUESTS_PER_SECOND)"
            raise Denial(429, f"This token is past its limit of {limit}. Slow down.", math.ceil(wait))
        if (action := SERVER_ROUTES.get(path)) is None:
            named = _IN_WORKSPACE.fullmatch(path)
            workspace, route = named.groups() if named else (DEFAULT_WORKSPACE, path)
            if not principal.reaches(workspace):  # Said without a look at the store, so it tells nothing of it.
                own = f"It is for {quoted(str(principal.workspace))}: use /w/NAME/, or --workspace."
                raise Denial(404, f"There is no workspace {quoted(workspace)} for this token. {own}")
            action = ROUTES.get(route.rstrip("/"), Action.ADMINISTER)
        try:
            principal.require(action)
        except Refusal as refusal:
            raise Denial(403, refusal.message) from None
        connection.scope["state"]["principal"] = principal
        return principal

    async def watch(self) -> None:
        """Keeps the keyring fresh, and ends the streams of those who would no longer be let in."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            try:
                await self.identity.keyring.refresh()
            except StoreUnavailable:
                pass
            except Exception:
                logger.exception("Cannot read the tokens")
            for visit in self.visits:
                lapsed = visit.is_stream and not self.identity.still_holds(visit.principal, visit.authorization)
                if lapsed and not visit.deadline.expired():
                    visit.deadline.reschedule(0)


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        scope.setdefault("state", {})
        connection = HTTPConnection(scope)
        if scope["type"] == "websocket":
            await self._websocket(connection, Handshake(scope, receive, send))
        elif scope["method"] in ("GET", "HEAD") and PUBLIC.fullmatch(_route_path(scope)):
            await self._app(scope, receive, send)
        elif _asks_for_graphiql(connection):
            await graphiql_page()(scope, receive, send)
        else:
            await self._http(connection, receive, send)

    async def _http(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        guard: Guard = connection.app.state.guard
        authorization = connection.headers.get("authorization")
        try:
            visit = _Visit(await guard.admit(connection, authorization), authorization, asyncio.timeout(None), False)
        except Denial as denial:
            await denial.response()(connection.scope, receive, send)
            return
        sends_events = False

        async def watched_send(message: Message) -> None:
            nonlocal sends_events
            if message["type"] == "http.response.start":
                sends_events = any(value.startswith(b"text/event-stream") for _, value in message.get("headers", ()))
            await send(message)
            visit.is_stream = message.get("more_body", message["type"] == "http.response.start")

        # A download that is cut short must not look whole, so only a stream of events gets a proper end.
        if not await self._run(guard, visit, connection.scope, receive, watched_send) and sends_events:
            await send({"type": "http.response.body", "body": b""})

    async def _websocket(self, connection: HTTPConnection, handshake: Handshake) -> None:
        guard: Guard = connection.app.state.guard
        authorization = connection.headers.get("authorization")
        try:
            if authorization is None and not guard.identity.is_open:
                authorization = await handshake.authorization()
            visit = _Visit(await guard.admit(connection, authorization), authorization, asyncio.timeout(None), True)

            async def paced_receive() -> Message:
                message = await handshake.receive()
                if message["type"] == "websocket.receive":
                    while wait := guard.rate.wait(visit.principal.credential):  # noqa: ASYNC110 (time alone makes room)
                        await asyncio.sleep(wait)
                return message

            if not await self._run(guard, visit, connection.scope, paced_receive, handshake.send):
                raise Denial(401, _LAPSED if authorization else "This server needs a token from now on.")
        except Denial as denial:
            with suppress(OSError, RuntimeError):  # The client has gone.
                await handshake.close(denial.close_message(), explain=authorization is not None)

    async def _run(self, guard: Guard, visit: _Visit, scope: Scope, receive: Receive, send: Send) -> bool:
        """False if it was cut short."""
        try:
            async with visit.deadline:
                guard.visits.add(visit)
                await self._app(scope, receive, send)
        except TimeoutError:
            if not visit.deadline.expired():
                raise
        finally:
            guard.visits.discard(visit)
        return not visit.deadline.expired()


def _route_path(scope: Scope) -> str:
    path: str = scope["path"]
    root = scope.get("root_path", "")
    return path.removeprefix(root) if path.startswith(f"{root}/") else path


def _asks_for_graphiql(connection: HTTPConnection) -> bool:
    scope = connection.scope
    if (
        scope["method"] != "GET"
        or scope["query_string"]
        or not re.fullmatch(r"(/w/[^/]+)?/graphql", _route_path(scope))
    ):
        return False
    return any(kind in connection.headers.get("accept", "") for kind in ("text/html", "*/*"))
