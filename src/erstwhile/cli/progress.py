"""What the commands that move a file share: sending it, showing how far it has got, and saying why it was refused."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, BinaryIO

from erstwhile.cli.options import FAILED, UNAVAILABLE, Failure

if TYPE_CHECKING:
    import httpx

_CHUNK = 2**18
_STAGES = {"sending": "Sending", "reading": "Reading rows", "checking": "Checking rows", "writing": "Writing facts"}

Show = Callable[[str, int, int | None], None]


def upload_chunks(body: BinaryIO, show: Show) -> Iterator[bytes]:
    total, sent = None, 0
    with suppress(OSError):  # Not every stream is a file, and a pipe's size is 0.
        total = os.fstat(body.fileno()).st_size or None
    while chunk := body.read(_CHUNK):
        sent += len(chunk)
        show("sending", sent, total)
        yield chunk


def json_lines(answer: "httpx.Response") -> Iterator[dict[str, Any]]:
    """Not by `iter_lines`, which also splits at the Unicode line separators that JSON text may hold."""
    rest = b""
    for chunk in answer.iter_bytes():
        *whole, rest = (rest + chunk).split(b"\n")
        yield from map(json.loads, filter(None, whole))


def http_failure(answer: "httpx.Response") -> Failure:
    answer.read()
    try:
        reason = answer.json()["errors"][0]["message"]
    except (ValueError, LookupError, TypeError):
        reason = f"The server answered {answer.status_code} {answer.reason_phrase}. {answer.text[:200]}".strip()
    return Failure(reason, UNAVAILABLE if answer.status_code in (429, 502, 503, 504) else FAILED)


@contextmanager
def progress_bar(*, hidden: bool = False) -> Iterator[Show]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeElapsedColumn

    console = Console(stderr=True)
    columns = (
        "{task.description:<14}",
        BarColumn(),
        TaskProgressColumn(),
        "{task.completed:,.0f}",
        TimeElapsedColumn(),
    )
    with Progress(*columns, console=console, transient=True, disable=hidden or not console.is_terminal) as bar:
        stages: list[tuple[str, Any]] = []

        def show(stage: str, done: int, total: int | None) -> None:
            if not stages or stages[-1][0] != stage:
                if stages:
                    bar.remove_task(stages[-1][1])
                stages.append((stage, bar.add_task(_STAGES.get(stage, stage), total=total)))
            bar.update(stages[-1][1], completed=done, total=total)

        yield show
