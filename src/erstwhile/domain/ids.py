"""Ids of statements and changes, and keys of facts: a commit's stamp and a count, as text that sorts in order."""

import re
from functools import lru_cache

from erstwhile.domain.time import FIRST_INSTANT

_DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
STAMP_WIDTH, _COUNT_WIDTH = 10, 6
_ID = re.compile(f"[{_DIGITS}]{{{STAMP_WIDTH + _COUNT_WIDTH}}}")


def make_id(stamp: int, count: int = 0) -> str:
    return _stamp_text(stamp) + _base36(count, _COUNT_WIDTH)


def id_floor(stamp: int) -> str:
    """Sorts after the ids of earlier commits, and before those of this one."""
    return _stamp_text(stamp)


def id_ceiling(stamp: int) -> str:
    """The last id that a commit with this stamp could have."""
    return _stamp_text(stamp) + _DIGITS[-1] * _COUNT_WIDTH


def fact_key(id: str) -> str:
    return f"f{id}"


def id_in(key: str) -> str:
    """That of which a fact's key was made."""
    return key[1:]


def stamp_of(id: str) -> int:
    return int(id[:STAMP_WIDTH], 36) + FIRST_INSTANT


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


@lru_cache(maxsize=256)
def _stamp_text(stamp: int) -> str:
    return _base36(max(0, stamp - FIRST_INSTANT), STAMP_WIDTH)


def _base36(number: int, width: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, 36)
        text = _DIGITS[digit] + text
    return text.rjust(width, "0")
