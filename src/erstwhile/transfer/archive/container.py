"""The file around the records: gzipped lines of JSON, a header first, and last a count and a checksum of the others."""

import gzip
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from hashlib import sha256
from io import BufferedReader
from typing import Any, Literal

import orjson

from erstwhile.domain.errors import ErrorCode, ErstwhileError
from erstwhile.domain.search.words import ENGLISH
from erstwhile.transfer.archive.fields import Bound, Instant, Strict

FORMAT: Literal["erstwhile-archive"] = "erstwhile-archive"
VERSION = 2
MAX_LINE_BYTES = 2**26
_MAX_HEADER_BYTES = 2**16
_GZIP, _GZIP_WINDOW = b"\x1f\x8b", 31


class BadArchive(ErstwhileError):
    def __init__(self, message: str, code: ErrorCode = ErrorCode.INVALID_INPUT) -> None:
        super().__init__(message)
        self.code = code


def damaged(line: int, cause: str) -> BadArchive:
    return BadArchive(f"The archive is damaged at line {line:,}: {cause}.")


def too_large(max_bytes: int) -> BadArchive:
    message = f"The archive has more than {max_bytes:,} bytes, the limit (ERSTWHILE_MAX_ARCHIVE_BYTES)."
    return BadArchive(message, ErrorCode.TOO_LARGE)


class Header(Strict):
    format: Literal["erstwhile-archive"]
    version: int
    workspace: str
    created_at: Instant
    head: Bound
    floor: Instant
    live: bool
    language: str = ENGLISH


class Packer:
    def __init__(self) -> None:
        self._gzip, self._digest, self._lines = zlib.compressobj(4, wbits=_GZIP_WINDOW), sha256(), 0

    def pack(self, objects: Iterable[object]) -> bytes:
        lines = [orjson.dumps(each, option=orjson.OPT_APPEND_NEWLINE) for each in objects]
        if any(len(line) > MAX_LINE_BYTES for line in lines):
            raise BadArchive(f"A row has more than the {MAX_LINE_BYTES:,} bytes that a line of an archive may.")
        text = b"".join(lines)
        self._digest.update(text)
        self._lines += len(lines)
        return self._gzip.compress(text)

    def finish(self) -> bytes:
        return self.pack([{"end": {"lines": self._lines, "sha256": self._digest.hexdigest()}}]) + self._gzip.flush()


def unpacked(file: BufferedReader, max_bytes: int) -> Iterator[tuple[int, Any]]:
    """Each line but the last, with its number. It is only at their end that they are known to be what was written."""
    digest, lines = sha256(), _lines(file, max_bytes)
    for number, line in lines:
        try:
            found = orjson.loads(line)
        except orjson.JSONDecodeError:
            found = None
        if number == 1:
            _check_format(found)
        elif not line.endswith(b"\n"):
            break
        elif not isinstance(found, dict) or len(found) != 1:
            raise damaged(number, "this is not a record")
        elif "end" in found:
            if found["end"] != {"lines": number - 1, "sha256": digest.hexdigest()}:
                raise BadArchive("The archive is damaged: its checksum is not that of its content.")
            if next(lines, None):
                raise damaged(number + 1, "there is more after its end")
            return
        digest.update(line)
        yield number, found
    raise _cut_short()


def _lines(file: BufferedReader, max_bytes: int) -> Iterator[tuple[int, bytes]]:
    number = size = 0
    with ExitStack() as stack:
        text = stack.enter_context(gzip.GzipFile(fileobj=file)) if file.peek(2).startswith(_GZIP) else file
        try:
            while line := text.readline(MAX_LINE_BYTES + 1 if number else _MAX_HEADER_BYTES):
                number, size = number + 1, size + len(line)
                if size > max_bytes:
                    raise too_large(max_bytes)
                if len(line) > MAX_LINE_BYTES:
                    message = f"Line {number:,} of the archive has more than {MAX_LINE_BYTES:,} bytes, the limit."
                    raise BadArchive(message, ErrorCode.TOO_LARGE)
                yield number, line
        except EOFError:
            raise _cut_short() from None
        except (gzip.BadGzipFile, zlib.error) as error:
            raise BadArchive(f"The archive is damaged: it cannot be unpacked ({error}).") from None


def _check_format(header: Any) -> None:
    if not isinstance(header, dict) or header.get("format") != FORMAT:
        raise BadArchive("This is not an Erstwhile archive. To load an export or a table, use `erstwhile import`.")
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise damaged(1, "it has no version")
    if version > VERSION:
        raise BadArchive(
            f"This archive was made by a newer Erstwhile (format {version}; this one reads up to {VERSION}). "
            "Upgrade Erstwhile to restore it."
        )


def _cut_short() -> BadArchive:
    return BadArchive("The archive is cut short. Copy or make it again.")
