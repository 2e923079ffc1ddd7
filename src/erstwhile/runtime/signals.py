import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


class Terminated(SystemExit):
    """A signal asked the process to end."""


@contextmanager
def unwind_on_termination() -> Iterator[None]:
    """Make `kill` and a closed terminal run `finally` blocks, as Ctrl+C does. Handlers already set are left alone."""
    on_main_thread = threading.current_thread() is threading.main_thread()
    numbers = [
        number
        for name in ("SIGTERM", "SIGHUP", "SIGBREAK")
        if on_main_thread and (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL
    ]

    def unwind(number: int, _frame: object) -> None:
        # A wrapper such as `uv run` may forward the same signal again, which must not cut the cleanup short.
        for each in numbers:
            signal.signal(each, lambda *_: None)
        raise Terminated(128 + number)

    for number in numbers:
        signal.signal(number, unwind)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)
