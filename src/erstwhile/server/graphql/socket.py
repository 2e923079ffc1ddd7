"""GraphQL over a WebSocket, by the protocol graphql-transport-ws.

Strawberry's own handler cannot end a stream with an error, and closes the whole socket on one bad document.
"""

import asyncio
from contextlib import suppress
from typing import Any

import orjson
from graphql import OperationType
from starlette.websockets import WebSocket, WebSocketDisconnect

from erstwhile.api.engine.answering import Engine, Response
from erstwhile.api.engine.errors import BadRequest, failure
from erstwhile.api.engine.limits import LimitExceeded
from erstwhile.api.engine.operation import Caller
from erstwhile.server.graphql.bodies import read_json, too_large
from erstwhile.server.graphql.streams import ReaderGone, deliver

PROTOCOL = "graphql-transport-ws"
INITIALISATION_SECONDS = 10
_MAX_REASON_BYTES = 123


class Closing(Exception):
    def __init__(self, code: int, reason: str) -> None:
        self.code = code
        self.reason = reason.encode(errors="replace")[:_MAX_REASON_BYTES].decode(errors="ignore")


class Socket:
    def __init__(self, websocket: WebSocket, engine: Engine, caller: Caller) -> None:
        self._websocket, self._engine, self._caller = websocket, engine, caller
        self._is_initialised = False
        self._operations: dict[str, asyncio.Task[None]] = {}
        self._running: set[asyncio.Task[Any]] = set()
        """Those too that the client has given up, and that are not over yet."""

    async def serve(self) -> None:
        is_understood = PROTOCOL in self._websocket.scope.get("subprotocols", ())
        await self._websocket.accept(PROTOCOL if is_understood else None)
        try:
            if not is_understood:
                raise Closing(4406, f"Subprotocol not acceptable: use {PROTOCOL}")
            await self._converse()
        except Closing as closing:
            with suppress(WebSocketDisconnect, RuntimeError):
                await self._websocket.close(closing.code, closing.reason)
        except ReaderGone:
            pass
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
        message = await self._websocket.receive()
        if message["type"] == "websocket.disconnect":
            raise ReaderGone
        data, limits = message.get("text") or message.get("bytes") or "", self._engine.limits
        if len(data) > limits.max_body_bytes:
            raise Closing(1009, str(too_large(limits)))
        try:
            return read_json(data, limits)
        except (BadRequest, LimitExceeded) as error:
            raise Closing(4400, str(error)) from None

    async def _handle(self, message: object) -> None:
        match message:
            case {"type": "connection_init", **rest} if isinstance(params := rest.get("payload"), dict | None):
                if self._is_initialised:
                    raise Closing(4429, "Too many initialisation requests")
                await self._initialise(params or {})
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

    async def _initialise(self, params: dict[str, Any]) -> None:
        self._is_initialised = True
        await self._send({"type": "connection_ack"})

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
        with suppress(ReaderGone):
            try:
                ending = await self._operate(id, parameters, started)
            except ReaderGone:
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

        request = await engine.prepare(parameters)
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
            raise ReaderGone from None
