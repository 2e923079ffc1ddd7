from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from erstwhile.runtime.console import say

QUIET_SECONDS = 2


@contextmanager
def exclusively(path: Path, waiting_message: str) -> Iterator[None]:
    """Hold a lock between processes, and explain the wait if it is long enough to notice."""
    lock = FileLock(path)
    try:
        lock.acquire(timeout=QUIET_SECONDS)
    except Timeout:
        say(waiting_message)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()


def is_held(path: Path) -> bool:
    """Tell whether a living process holds the lock. The system releases the locks of one that was killed."""
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
