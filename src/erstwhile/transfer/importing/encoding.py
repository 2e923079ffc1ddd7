"""Finds a text file's encoding, and refuses to guess where a guess would garble names."""

import codecs
import re
from collections.abc import Iterator
from pathlib import Path

from erstwhile.domain.errors import quoted
from erstwhile.transfer.importing.rows import BadFile
from erstwhile.transfer.importing.unpacking import CHUNK, unsupported

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What other encodings look like when read as Windows-1252, and Western European text does not.
_GARBLED = re.compile(
    r"[\ufffdƒŸ‡\u02c6\u02dc\u201a\xb8¨¯]"  # characters that nobody types
    r"|[^\x00-\x7f\xa0]{4}|(?<![A-Za-z])[À-ÿ]{3}"  # another alphabet
    r"|[Â-Å][\x80-¿]|â€"  # UTF-8
    r"|[a-z][À-ÖØ-ÞŠŒŽ](?![A-Z])|[A-Z][ŠŽš][a-z]"  # Mac Roman and the DOS code pages
    r"|[A-Za-zà-ÿ][„†‰\u2039¡¢£¤¥¦§ª¬±³¶¹¼¾¿÷][a-zà-ÿ]"  # Central European letters
)
_ADVICE = "Save it as UTF-8, or name its encoding with --encoding, such as cp1252, cp1250, cp1251 or shift_jis."


def find_encoding(path: Path, given: str | None) -> str:
    with path.open("rb") as file:
        start = file.read(4096)
    known = next((name for mark, name in _MARKS if start.startswith(mark)), given) or _unmarked_utf16(start)
    if known is None and len(re.findall(rb"[\x01-\x08\x0e-\x19]", start)) > max(2, len(start) // 20):
        raise unsupported("not text")
    line = _first_bad_line(path, known or "utf-8")
    if line is None:
        return known or "utf-8"
    if known:
        raise BadFile(f"This line is not {known.removesuffix('-sig')} text. {_ADVICE}", line)
    _check_western(path)
    return "cp1252"


def _unmarked_utf16(start: bytes) -> str | None:
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) // 6 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(CHUNK):
            yield chunk


def _first_bad_line(path: Path, encoding: str) -> int | None:
    decoder, line = codecs.getincrementaldecoder(encoding)(), 1
    try:
        for chunk in _chunks(path):
            line += decoder.decode(chunk).count("\n")
        decoder.decode(b"", final=True)
    except UnicodeDecodeError as error:
        return line + error.object[: error.start].count(b"\n")
    except UnicodeError:
        return line
    return None


def _check_western(path: Path) -> None:
    line = 1
    for chunk in _chunks(path):
        text = chunk.decode("cp1252", errors="replace")
        if found := _GARBLED.search(text):
            near = text[max(0, found.start() - 10) : found.end() + 10].replace("\r", " ").replace("\n", " ")
            raise BadFile(
                f"The file is not all UTF-8, and as Windows-1252 it reads {quoted(near)}. {_ADVICE}",
                line + text.count("\n", 0, found.start()),
            )
        line += text.count("\n")
