"""`serve --workers`: several processes that answer on one socket, and the one that keeps them running.

Each worker has a pipe to its supervisor. It sends one message, to say whether it started, and it stops when the pipe
closes. That needs no signals, and leaves no worker behind if the supervisor is killed.
"""

import logging
import multiprocessing
import os
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from tempfile import TemporaryDirectory

from erstwhile.fairness.collector import tune_for_serving
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import Settings
from erstwhile.runtime.signals import Terminated, unwind_on_termination

STOP_MARGIN_SECONDS = 10
RESTART_INTERVAL_SECONDS = 5
_METRICS_FOLDER = "PROMETHEUS_MULTIPROC_DIR"

logger = logging.getLogger(__name__)


def run_here(
    settings: Settings,
    address: DatabaseAddress,
    listener: socket.socket,
    on_ready: Callable[[bool], None],
    supervisor: Connection | None = None,
) -> None:
    """Serves in this process until it is told to stop. `on_ready` is told whether the demo is there."""
    from erstwhile.server.app import create_app
    from erstwhile.server.hosting.serving import Server
    from erstwhile.server.telemetry.metrics import ErrorCounter

    app = create_app(settings, address, lasting=True)
    tune_for_serving()
    # Beside a busy thread, the event loop waits this long after each system call. Python's default is 5 ms.
    sys.setswitchinterval(0.000_2)
    server = Server(app, lambda: on_ready(app.state.has_demo), settings.shutdown_seconds, settings.workers)

    def stop_when_closed(pipe: Connection) -> None:
        with suppress(EOFError, OSError):
            pipe.recv()
        server.should_exit = True

    if supervisor:
        threading.Thread(target=stop_when_closed, args=(supervisor,), name="supervisor", daemon=True).start()
    logging.root.addHandler(counter := ErrorCounter())
    try:
        server.run([listener])
    finally:
        logging.root.removeHandler(counter)


def supervise(
    settings: Settings, address: DatabaseAddress, listener: socket.socket, on_ready: Callable[[bool], None]
) -> None:
    """Serves in `settings.workers` processes, until a signal unwinds this one."""
    from prometheus_client.multiprocess import mark_process_dead

    workers: list[_Worker] = []
    with _shared_metrics() as folder:
        try:
            # The first goes alone, to migrate the store and load the demo, or to say once why it cannot start.
            workers.append(_Worker(settings, address, listener))
            has_demo = workers[0].await_start()
            settings = settings.model_copy(update={"demo": False})
            workers.extend(_Worker(settings, address, listener) for _ in range(settings.workers - 1))
            for worker in workers[1:]:
                worker.await_start()
            on_ready(has_demo)
            while True:
                wait([worker.process.sentinel for worker in workers], timeout=1)  # Windows sees Ctrl+C only between.
                for place, worker in enumerate(workers):
                    if not worker.process.is_alive():
                        mark_process_dead(worker.process.pid, folder)  # type: ignore[no-untyped-call]
                        logger.warning("Worker %s ended, and is replaced. %s", worker.process.pid, worker.last_words())
                        time.sleep(max(0, worker.began + RESTART_INTERVAL_SECONDS - time.monotonic()))
                        workers[place] = _Worker(settings, address, listener)
        finally:
            listener.close()  # Or new connections would wait here, unanswered.
            _stop(workers, settings.shutdown_seconds + STOP_MARGIN_SECONDS)


class _Worker:
    def __init__(self, settings: Settings, address: DatabaseAddress, listener: socket.socket) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=_work, args=(settings, address, listener, theirs), name="erstwhile")
        self.process.start()
        theirs.close()
        self.began = time.monotonic()

    def await_start(self) -> bool:
        """Whether the demo is there."""
        try:
            said = self.pipe.recv()
        except (EOFError, OSError):
            said = "A worker ended as it was starting."
        if isinstance(said, str):
            raise StartupError(said)
        return bool(said)

    def last_words(self) -> str:
        with self.pipe, suppress(EOFError, OSError):
            if self.pipe.poll() and isinstance(said := self.pipe.recv(), str):
                return said
        return f"Its exit code was {self.process.exitcode}."


def _work(settings: Settings, address: DatabaseAddress, listener: socket.socket, supervisor: Connection) -> None:
    def tell(message: bool | str) -> None:
        with suppress(OSError):  # The supervisor is stopping.
            supervisor.send(message)

    with suppress(KeyboardInterrupt, Terminated), unwind_on_termination():
        from erstwhile.server.telemetry.logs import logging_as

        with logging_as(settings):
            try:
                run_here(settings, address, listener, tell, supervisor)
            except StartupError as error:
                tell(str(error))
            except Exception:
                logger.exception("A worker failed")
                raise SystemExit(1) from None


def _stop(workers: list[_Worker], seconds: float) -> None:
    deadline = time.monotonic() + seconds
    try:
        for worker in workers:
            worker.pipe.close()
        for worker in workers:
            worker.process.join(max(0, deadline - time.monotonic()))
    finally:
        for worker in workers:
            worker.process.kill()
            worker.process.join()


@contextmanager
def _shared_metrics() -> Iterator[str]:
    with TemporaryDirectory(prefix="erstwhile-metrics-", ignore_cleanup_errors=True) as folder:
        os.environ[_METRICS_FOLDER] = folder
        try:
            yield folder
        finally:
            del os.environ[_METRICS_FOLDER]
