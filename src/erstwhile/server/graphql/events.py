"""GraphQL over server-sent events, with a connection for each operation (graphql-sse's "distinct connections")."""

import asyncio
from contextlib import ExitStack, suppress

import orjson
from starlette.requests import ClientDisconnect
from starlette.requests import Request as HTTPRequest
from starlette.types import Send

from erstwhile.api.engine.answering import Engine, Request, Response
from erstwhile.api.engine.operation import Caller
from erstwhile.server.graphql.streams import deliver
from erstwhile.server.requests import while_connected

HEARTBEAT_SECONDS = 12
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_COMPLETE = b"event: complete\ndata:\n\n"


class EventSender:
    def __init__(self, http: HTTPRequest, send: Send) -> None:
        self._http, self._send = http, send
        self.has_started = False

    async def send_one(self, response: Response) -> None:
        body = _next(response) + _COMPLETE
        await self._start()
        await self._send({"type": "http.response.body", "body": body})

    async def subscribe(self, engine: Engine, request: Request, caller: Caller) -> None:
        """Raises, having sent nothing, if the subscription cannot start."""
        with ExitStack() as place:
            stream = place.enter_context(engine.subscription(request, caller))
            await stream.open(self._http.headers.get("last-event-id"))
            await self._start()

            async def send_all() -> None:
                # With this id, even a reader that has had no event yet resumes without a gap.
                await self._write(f"id: {stream.cursor}\n\n".encode())
                ending = await deliver(stream, lambda event: self._write(_next(event)), engine.limits)
                place.close()
                await self._write((_next(ending) if ending else b"") + _COMPLETE)

            # When the server stops, no `complete` is sent: a client then reconnects by itself.
            stopping = self._http.scope.get("state", {}).get("stopping") or asyncio.Event()
            with suppress(ClientDisconnect):
                await while_connected(self._http, send_all(), self._beat(), stopping.wait())
        await self._send({"type": "http.response.body"})

    async def _start(self) -> None:
        self.has_started = True
        await self._send({"type": "http.response.start", "status": 200, "headers": _HEADERS})

    async def _write(self, body: bytes) -> None:
        try:
            await self._send({"type": "http.response.body", "body": body, "more_body": True})
        except OSError:
            raise ClientDisconnect from None

    async def _beat(self) -> None:
        """Proxies close a connection that is silent."""
        while True:
            await asyncio.sleep(HEARTBEAT_SECONDS)
            await self._write(b":\n\n")


def _next(response: Response) -> bytes:
    cursor = response.get("extensions", {}).get("cursor")
    return b"event: next\n%bdata: %b\n\n" % (f"id: {cursor}\n".encode() if cursor else b"", orjson.dumps(response))
