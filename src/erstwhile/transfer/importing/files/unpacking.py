"""Tells what kind of file has come, and unpacks gzip within limits."""

import gzip
import zlib
from collections.abc import Callable
from pathlib import Path

from erstwhile.domain.errors import ErrorCode
from erstwhile.transfer.importing.rows import BadFile

CHUNK = 2**20
# Real tables pack to a fiftieth at best. Far beyond that, a file is refused before it fills the disk.
MAX_PACKING_RATIO = 500
_RATIO_APPLIES_FROM = 32 * 2**20

_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": "an old Excel file (.xls), or a workbook with a password",
    b"PAR1": "a Parquet file",
    b"%PDF": "a PDF",
    b"SQLite format 3": "an SQLite database",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"BZh91AY": "packed with bzip2",
    b"\xfd7zXZ": "packed with xz",
    b"\x28\xb5\x2f\xfd": "packed with zstd",
    b"7z\xbc\xaf": "packed with 7-Zip",
}


def unsupported(kind: str) -> BadFile:
    return BadFile(f"The file is {kind}. Save it as CSV, TSV, JSON, JSON Lines, xlsx or Turtle; gzip is fine too.")


def check_unpacked_size(unpacked: int, packed: int, max_bytes: int) -> None:
    if unpacked > max_bytes:
        reason = f"The file unpacks to more than {max_bytes:,} bytes, the limit (ERSTWHILE_MAX_IMPORT_BYTES)."
    elif unpacked > max(_RATIO_APPLIES_FROM, packed * MAX_PACKING_RATIO):
        reason = f"The file unpacks to more than {MAX_PACKING_RATIO} times its size, the limit. Send it unpacked."
    else:
        return
    raise BadFile(reason, code=ErrorCode.TOO_LARGE)


def unpacked(path: Path, folder: Path, max_bytes: int, tick: Callable[[], None]) -> Path:
    if _start(path).startswith(b"\x1f\x8b"):
        path = _gunzipped(path, folder / "unpacked", max_bytes, tick)
    start = _start(path)
    for magic, kind in _OTHER_KINDS.items():
        if start.startswith(magic):
            raise unsupported(kind)
    if start.startswith(b"\x1f\x8b"):
        raise unsupported("packed with gzip twice")
    if start[257:262] == b"ustar":
        raise unsupported("a tar archive")
    return path


def is_zip(path: Path) -> bool:
    return _start(path).startswith(b"PK\x03\x04")


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(512)


def _gunzipped(path: Path, target: Path, max_bytes: int, tick: Callable[[], None]) -> Path:
    size = path.stat().st_size
    with gzip.open(path) as packed, target.open("wb") as out:
        try:
            while chunk := packed.read(CHUNK):
                check_unpacked_size(out.tell() + len(chunk), size, max_bytes)
                out.write(chunk)
                tick()
        except (EOFError, gzip.BadGzipFile, zlib.error):
            raise BadFile("The gzip file is damaged or cut short. Copy or download it again.") from None
    return target
