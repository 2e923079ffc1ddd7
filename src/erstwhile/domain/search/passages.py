"""Cutting a text into passages."""

import re
from collections.abc import Iterator
from typing import NamedTuple

PASSAGE_LENGTH = 500

_SENTENCE_END = r"""[.!?]["'’”)]*"""
# Best first. A line may end anywhere in a sentence, as those of a PDF or an email do.
_BREAKS = [
    re.compile(f".*{each}", re.DOTALL)
    for each in (
        r"\n[^\S\n]*\n",
        rf"{_SENTENCE_END}[^\S\n]*\n",
        rf"(?:{_SENTENCE_END}\s|[。\uff01\uff1f])",
        r"\n",
        r"\s",
        r"[,;\u3001\uff0c]",
    )
]
_INK = re.compile(r"\S")


class Passage(NamedTuple):
    start: int
    text: str
    is_first: bool = True
    is_last: bool = True

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def cut(text: str, length: int = PASSAGE_LENGTH) -> Iterator[tuple[int, int]]:
    """The start and end of each passage, in code points. Only white space is left between them.

    One has up to `length` characters, and ends with a paragraph if it can, else with a sentence, a line or a word.
    """
    end, last = 0, len(text.rstrip())
    while ink := _INK.search(text, end):
        start, end = ink.start(), last
        if last - start > length:
            earliest, latest = start + length // 5, start + length
            breaks = (found.end() for each in _BREAKS if (found := each.match(text, earliest, latest + 1)))
            end = start + len(text[start : min(next(breaks, latest), latest)].rstrip())
        yield start, end
