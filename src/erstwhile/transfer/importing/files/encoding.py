"""Bytes to text: UTF-8, unless the first byte beyond ASCII shows that it is not."""

import re
from pathlib import Path

from charset_normalizer import from_bytes

from erstwhile.domain.errors import quoted
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.rows import BadFile

_ADVICE = "Save it as UTF-8, or name its encoding with --encoding, such as cp1252, cp1250, cp1251 or shift_jis."
_BLOCK = 4096


def find_encoding(path: Path, given: str | None, notes: list[str]) -> tuple[str, str]:
    """The encoding, and how a note names it. Windows-1252 has near twins, so a word is shown as it was read."""
    line, found = _first(r"[^\x01-\x7f]", path, "utf-8", "surrogateescape")
    if found is None or found[0] == "\ufeff" or not (given or re.match("[\x00\udc80-\udcff]", found[0])):
        return "utf-8-sig", "UTF-8"  # The library takes some UTF-8 that is rich in symbols for Windows-1252.
    sample = found.string.encode(errors="surrogateescape")[:_BLOCK]
    # Left to choose among all that it knows, it garbles "Køge".
    among = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"] if b"\x00" in sample else ["cp1252"]
    telling = sample if b"\x00" in sample else b"".join(each for each in sample.splitlines(True) if not each.isascii())
    match = from_bytes(telling, cp_isolation=among, threshold=0.35).best()
    if given and not (match and match.bom):
        return given, given.upper()
    if match is None:
        raise BadFile(Advised.of("The file is not text in UTF-8, UTF-16 or Windows-1252.", "encoding", _ADVICE), line)
    if word := match.encoding == "cp1252" and re.search(r"\w*[^\x00-\x7f]+\w*", str(match)):
        cause = f"The file is not UTF-8, and a word of it was read as {quoted(word[0], 30)}."
        notes.append(Advised.of(cause, "encoding", "If that is garbled, give --encoding."))
        return "cp1252", "Windows-1252"
    return match.encoding, match.encoding.upper().replace("_", "-")


def undecodable(path: Path, encoding: str) -> BadFile:
    line, _ = _first("\ufffd", path, encoding, "replace")
    cause = f"The file is not all {encoding.removesuffix('-sig').upper()}: this line is not."
    return BadFile(Advised.of(cause, "encoding", _ADVICE), line)


def _first(pattern: str, path: Path, encoding: str, errors: str) -> tuple[int, re.Match[str] | None]:
    line = 1
    with path.open(encoding=encoding, errors=errors, newline="") as file:
        while block := file.read(_BLOCK):
            if found := re.search(pattern, block):
                return line + block.count("\n", 0, found.start()), found
            line += block.count("\n")
    return line, None
