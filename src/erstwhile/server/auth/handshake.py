"""A browser cannot set headers on a WebSocket, so its token comes in the first message, `connection_init`."""

import asyncio
from collections import deque

import orjson
from starlette.types import Message, Receive, Scope, Send

from erstwhile.server.graphql.socket import INITIALISATION_SECONDS, PROTOCOL

MAX_INIT_LENGTH = 65_536


class Handshake:
    """Accepts the socket and reads ahead. Its `receive` and `send` then let the application start from the top."""

    def __init__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._scope, self._receive, self._send = scope, receive, send
        self._read_ahead: deque[Message] = deque()
        self._accepted = self.closed = False

    async def authorization(self) -> str | None:
        await self._accept()
        try:
            async with asyncio.timeout(INITIALISATION_SECONDS):
                first = await self._receive()
        except TimeoutError:
            return None
        self._read_ahead.append(first)
        self.closed = first["type"] == "websocket.disconnect"
        text = first.get("text") or ""
        try:
            payload = orjson.loads(text)["payload"] if len(text) <= MAX_INIT_LENGTH else {}
            entries = [*payload.items(), *(payload.get("headers") or {}).items()]
        except (ValueError, LookupError, TypeError, AttributeError):
            return None
        return next(
            (value for name, value in entries if name.lower() == "authorization" and isinstance(value, str)), None
        )

    async def close(self, message: Message, *, explain: bool) -> None:
        """To explain, it accepts first: a client is told nothing of why a handshake failed."""
        if not self.closed:
            if explain:
                await self._accept()
            await self.send(message)

    async def receive(self) -> Message:
        return self._read_ahead.popleft() if self._read_ahead else await self._receive()

    async def send(self, message: Message) -> None:
        if message["type"] == "websocket.accept":
            if self._accepted:
                return
            self._accepted = True
        self.closed |= message["type"] == "websocket.close"
        await self._send(message)

    async def _accept(self) -> None:
        if not self._accepted:
            self._read_ahead.append(await self._receive())
            protocol = PROTOCOL if PROTOCOL in self._scope.get("subprotocols", ()) else None
            await self.send({"type": "websocket.accept", "subprotocol": protocol})
