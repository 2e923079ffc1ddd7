"""Runs the application under uvicorn: in the foreground for `serve`, or on a thread for one command."""

import asyncio
import signal
import socket
import threading
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from erstwhile.domain.errors import StoreError
from erstwhile.runtime.errors import StartupError

GRACE_SECONDS = 10


class Server(uvicorn.Server):
    """Says when it is ready, and raises the application's own exception when it cannot start."""

    def __init__(
        self, app: ASGIApp, on_ready: Callable[[], None], grace_seconds: int = GRACE_SECONDS, workers: int = 1
    ) -> None:
        config = uvicorn.Config(
            self._dispatch,
            interface="asgi3",
            lifespan="on",
            log_config=None,  # Its lines go to the same log as ours.
            log_level="warning",
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=grace_seconds,
            workers=workers,  # It starts none. On Windows it must know, to pick a loop that can share a socket.
        )
        super().__init__(config)
        self._app = app
        self._on_ready = on_ready
        self._failure: Exception | None = None
        self._stopping = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        try:
            if self._failure:
                raise self._failure
            if not self.should_exit:
                self._on_ready()
        except Exception as error:
            self.force_exit = self._failure is not None  # An application that never started has nothing to shut down.
            await self.shutdown(sockets)
            if isinstance(error, StoreError):
                raise StartupError(str(error)) from error
            raise

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._stopping.set()  # uvicorn waits for every response to end, and an event stream ends only if it is told.
        await super().shutdown(sockets)

    @contextmanager
    def capture_signals(self) -> Generator[None, None, None]:
        """Stop as gracefully for a closed terminal as for Ctrl+C, unless `nohup` said to ignore it."""
        with super().capture_signals(), ExitStack() as restore:
            hangup = getattr(signal, "SIGHUP", None)
            on_main_thread = threading.current_thread() is threading.main_thread()
            if hangup and on_main_thread and signal.getsignal(hangup) != signal.SIG_IGN:
                restore.callback(signal.signal, hangup, signal.signal(hangup, self.handle_exit))
            yield

    async def _dispatch(self, scope: Scope, receive: Receive, send: Send) -> None:
        handle = self._lifespan if scope["type"] == "lifespan" else self._app
        await handle(scope, receive, send)

    async def _lifespan(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope["state"]["stopping"] = self._stopping

        # Told of a failed start, uvicorn would log a traceback and exit the process; `startup` raises it instead.
        async def send_unless_failed(message: Message) -> None:
            if message["type"] != "lifespan.startup.failed":
                await send(message)

        running = asyncio.ensure_future(self._app(scope, receive, send_unless_failed))
        # uvicorn heeds a signal only once the application has started, and an upgrade of the store may take minutes.
        while not (self.started or running.done()):
            if self.should_exit:
                running.cancel()
            await asyncio.wait([running], timeout=0.1)
        try:
            if not running.cancelled():
                await running
        except Exception as error:
            if self.started:
                raise
            self._failure = error


@contextmanager
def serving_in_background(app: ASGIApp, listener: socket.socket) -> Iterator[None]:
    ready: Future[None] = Future()
    server = Server(app, on_ready=lambda: ready.set_result(None))

    def run() -> None:
        try:
            server.run([listener])
        except BaseException as error:
            if ready.done():
                raise
            ready.set_exception(error)

    thread = threading.Thread(target=run, name="erstwhile-server", daemon=True)
    thread.start()
    try:
        ready.result()
        yield
    finally:
        server.should_exit = True
        thread.join()
