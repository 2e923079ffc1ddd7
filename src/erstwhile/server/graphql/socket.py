"""GraphQL over a WebSocket, by the protocol graphql-transport-ws.

Strawberry's own handler cannot end a stream with an error, and closes the whole socket on one bad document.
"""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from graphql import OperationType
from starlette.requests import ClientDisconnect
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from erstwhile.api.engine.answering import Response
from erstwhile.api.engine.errors import BadRequest, failure
from erstwhile.api.engine.limits import LimitExceeded
from erstwhile.api.engine.operation import Caller
from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.server.auth.guard import guard_of
from erstwhile.server.errors import STATUSES, Denial
from erstwhile.server.graphql.bodies import read_json, too_large
from erstwhile.server.graphql.schemas import ApiOf, caller_of, engine_of
from erstwhile.server.graphql.streams import deliver
from erstwhile.server.requests import principal_of, shares_of

PROTOCOL = "graphql-transport-ws"
INITIALISATION_SECONDS = 10
MAX_GREETING_LENGTH = 65_536
_MAX_REASON_BYTES = 123


class Closing(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason.encode(errors="replace")[:_MAX_REASON_BYTES].decode(errors="ignore")


class SocketEndpoint:
    def __init__(self, api_of: ApiOf) -> None:
        self._api_of = api_of

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        websocket = WebSocket(scope, receive, send)
        with suppress(ClientDisconnect):
            try:
                await self._serve(websocket)
            except Closing as closing:
                with suppress(WebSocketDisconnect, RuntimeError):  # The client has gone.
                    await websocket.close(closing.code, closing.reason)

    async def _serve(self, websocket: WebSocket) -> None:
        guard, authorization, greeting = guard_of(websocket), websocket.headers.get("authorization"), None
        # A browser cannot set headers on a WebSocket, so its token comes in the first message, `connection_init`.
        if authorization is None and not guard.identity.is_open:
            await _accept(websocket)
            greeting = await _greeting(websocket)
            authorization = _authorization_in(greeting)
        try:
            async with guard.visit(websocket, authorization) as visit:
                visit.is_stream = True
                await Socket(websocket, self._api_of, caller_of(websocket)).serve(greeting)
        except UnknownWorkspace:
            raise Closing(1008, "") from None
        except Denial as denial:
            if authorization is not None:  # A client is told nothing of why a handshake failed.
                await _accept(websocket)
            raise Closing(STATUSES[denial.status].close_code, str(denial)) from None


async def _accept(websocket: WebSocket) -> None:
    if websocket.application_state is WebSocketState.CONNECTING:
        await websocket.accept(PROTOCOL if PROTOCOL in websocket.scope.get("subprotocols", ()) else None)


async def _next_message(websocket: WebSocket) -> str | bytes:
    message = await websocket.receive()
    if message["type"] == "websocket.disconnect":
        raise ClientDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _greeting(websocket: WebSocket) -> object:
    """The first message, from someone who is not known yet, and so may not send much."""
    with suppress(TimeoutError, ValueError):
        async with asyncio.timeout(INITIALISATION_SECONDS):
            data = await _next_message(websocket)
        return orjson.loads(data) if len(data) <= MAX_GREETING_LENGTH else None
    return None


def _authorization_in(greeting: object) -> str | None:
    match greeting:
        case {"payload": dict(payload)} if isinstance(headers := payload.get("headers") or {}, dict):
            for name, value in (*payload.items(), *headers.items()):
                if name.lower() == "authorization" and isinstance(value, str):
                    return value
    return None


class Socket:
    """The conversation with a caller who has been let in."""

    def __init__(self, websocket: WebSocket, api_of: ApiOf, caller: Caller) -> None:
        self._websocket, self._engine, self._api_of, self._caller = websocket, engine_of(websocket), api_of, caller
        self._is_initialised = False
        self._operations: dict[str, asyncio.Task[None]] = {}
        self._running: set[asyncio.Task[Any]] = set()
        """Those too that the client has given up, and that are not over yet."""

    async def serve(self, greeting: object) -> None:
        await _accept(self._websocket)
        if PROTOCOL not in self._websocket.scope.get("subprotocols", ()):
            raise Closing(4406, f"Subprotocol not acceptable: use {PROTOCOL}")
        try:
            if greeting:
                await self._handle(greeting)
            await self._converse()
        finally:
            for task in self._operations.values():
                task.cancel()
            await asyncio.gather(*self._running, return_exceptions=True)

    async def _converse(self) -> None:
        try:
            async with asyncio.timeout(INITIALISATION_SECONDS):
                while not self._is_initialised:
                    await self._handle(await self._receive())
        except TimeoutError:
            raise Closing(4408, "Connection initialisation timeout") from None
        while True:
            await self._handle(await self._receive())

    async def _receive(self) -> object:
        data, limits = await _next_message(self._websocket), self._engine.limits
        rate, credential = guard_of(self._websocket).rate, principal_of(self._websocket).credential
        while wait := rate.wait(credential):  # noqa: ASYNC110 (time alone makes room)
            await asyncio.sleep(wait)
        if len(data) > limits.max_body_bytes:
            raise Closing(1009, str(too_large(limits)))
        try:
            return read_json(data, limits)
        except (BadRequest, LimitExceeded) as error:
            raise Closing(4400, str(error)) from None

    async def _handle(self, message: object) -> None:
        match message:
            case {"type": "connection_init", **rest} if isinstance(rest.get("payload"), dict | None):
                if self._is_initialised:
                    raise Closing(4429, "Too many initialisation requests")
                self._is_initialised = True
                await self._send({"type": "connection_ack"})
            case {"type": "ping"}:
                await self._send({"type": "pong"})
            case {"type": "pong"}:
                pass
            case {"type": "subscribe", "id": str(id), "payload": dict(parameters)} if id.isprintable():
                await self._subscribe(id, parameters)
            case {"type": "complete", "id": str(id)}:
                if task := self._operations.pop(id, None):
                    task.cancel()
            case _:
                raise Closing(4400, f"That is not a message of {PROTOCOL}")

    async def _subscribe(self, id: str, parameters: dict[str, Any]) -> None:
        if not self._is_initialised:
            raise Closing(4401, "Unauthorized")
        if id in self._operations:
            raise Closing(4409, f"Subscriber for {id} already exists")
        limits = self._engine.limits
        if len(self._running) >= limits.max_socket_operations:
            refusal = limits.exceeded("max_socket_operations", "This socket has too many operations", "Complete one.")
            await self._send({"id": id, "type": "error", "payload": failure(refusal)["errors"]})
            return
        started = asyncio.Event()
        task = self._operations[id] = asyncio.create_task(self._run(id, parameters, started))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # So a subscription sees any mutation that is sent after it, and a pong says that it has begun.
        await started.wait()

    async def _run(self, id: str, parameters: dict[str, Any], started: asyncio.Event) -> None:
        with suppress(ClientDisconnect):
            try:
                with shares_of(self._websocket).admitted(self._caller.workspace.name):
                    ending = await self._operate(id, parameters, started)
            except ClientDisconnect:
                raise
            except Exception as error:
                ending = failure(error)
            finally:
                started.set()
            if self._operations.get(id) is asyncio.current_task():
                del self._operations[id]
                last = {"type": "error", "payload": ending["errors"]} if ending else {"type": "complete"}
                await self._send({"id": id, **last})

    async def _operate(self, id: str, parameters: dict[str, Any], started: asyncio.Event) -> Response | None:
        """Returns the errors that it ends with, if any."""
        engine = self._engine

        async def send(response: Response) -> None:
            await self._send({"id": id, "type": "next", "payload": response})

        request = await engine.prepare(parameters, await self._api_of(self._websocket), self._caller.workspace.name)
        if request.type is OperationType.SUBSCRIPTION:
            with engine.subscription(request, self._caller) as stream:
                await stream.open()
                started.set()
                return await deliver(stream, send, engine.limits)
        started.set()
        answering = asyncio.create_task(engine.answer(request, self._caller))
        try:
            # As over HTTP, a write goes on to its end, even if its client does not wait for it.
            response = await (asyncio.shield(answering) if request.type is OperationType.MUTATION else answering)
        except asyncio.CancelledError:
            await asyncio.wait([answering])
            raise
        if "data" not in response:
            return response
        await send(response)
        return None

    async def _send(self, message: dict[str, Any]) -> None:
        text = orjson.dumps(message).decode()
        try:
            await self._websocket.send_text(text)
        except (WebSocketDisconnect, RuntimeError):
            raise ClientDisconnect from None
