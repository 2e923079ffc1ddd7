"""Reads each file in a process of its own, which is stopped if it takes too much time or memory."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import DEVNULL

import anyio
import psutil

from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.extraction.files.document import Document, unreadable

AT_ONCE = 2
_WATCH_SECONDS = 0.02


class ConfinedReader:
    def __init__(self, max_seconds: float, max_memory: int) -> None:
        self._max_seconds, self._max_memory = max_seconds, max_memory
        self._places = anyio.Semaphore(AT_ONCE)

    async def read(self, path: Path, format: str, encoding: str | None = None) -> Document:
        """The answer is written beside the file, whose folder must be the caller's own."""
        arguments = [str(path), format, str(self._max_seconds), *filter(None, [encoding])]
        command = [sys.executable, "-P", "-m", "erstwhile.extraction.files", *arguments]
        with path.with_name("answer.json").open("w+b") as answer:
            async with self._places:
                with psutil.Popen(command, stdin=DEVNULL, stdout=answer, stderr=DEVNULL) as process:
                    try:
                        await self._watch(process)
                    finally:
                        with suppress(psutil.NoSuchProcess):
                            for each in (*process.children(), process):
                                each.kill()
            if process.returncode:
                raise unreadable(f"The file is damaged: it crashed the reader of {format}.")
            answer.seek(0)
            said = json.load(answer)
        if "document" not in said:
            raise Refusal(ErrorCode(said["code"]), said["message"])
        return Document(*said["document"])

    async def _watch(self, process: psutil.Popen) -> None:
        deadline = anyio.current_time() + self._max_seconds
        while process.poll() is None:
            if anyio.current_time() > deadline:
                raise _too_costly(f"{self._max_seconds:g} seconds", "ERSTWHILE_MAX_DOCUMENT_SECONDS")
            if _memory_of(process) > self._max_memory:
                raise _too_costly(f"{self._max_memory:,} bytes of memory", "ERSTWHILE_MAX_DOCUMENT_MEMORY")
            await anyio.sleep(_WATCH_SECONDS)


def _memory_of(process: psutil.Process) -> int:
    try:
        # On Windows, the python.exe of a virtual environment only launches the real one.
        family = [process, *process.children()] if psutil.WINDOWS else [process]
        return sum(each.memory_info().rss for each in family)
    except psutil.NoSuchProcess:
        return 0


def _too_costly(limit: str, setting: str) -> Refusal:
    return Refusal(ErrorCode.TOO_LARGE, f"Reading the file takes more than {limit}, the limit ({setting}). Split it.")
