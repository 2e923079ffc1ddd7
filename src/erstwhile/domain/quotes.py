"""Where a quote stands in a text, whatever a page's layout did to it."""

import re
import unicodedata
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

NOT_FOUND = "not found in the source"
"""What is said beside a quote that its source does not hold."""

_HYPHENS = "-\u2010\u2011\u00ad"
_HYPHEN = re.compile(f"(\u00ad|[{_HYPHENS}](?=[ \t]*[\r\n]))|[{_HYPHENS}]")
_SPACES = "".join(filter(str.isspace, map(chr, range(0x3001)))) + "\u200b\u2060\ufeff"
_SQUEEZING = str.maketrans(
    {
        **dict.fromkeys(_SPACES + _HYPHENS),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("“”", '"'),
        **{each: unicodedata.normalize("NFKC", each) for each in "ﬀﬁﬂﬃﬄﬅﬆĳĲ…"},
    }
)
_BLOCK = 256
_PLACES_TRIED = 100


class Span(NamedTuple):
    """In code points. `end` is not part of it."""

    start: int
    end: int


class Quotable:
    """A text in which to find quotes. Spacing, ligatures, line-end hyphens and the curl of a quotation mark aside,
    a quote must be exact."""

    def __init__(self, text: str) -> None:
        self.text = text

    def find(self, quote: str) -> Span | None:
        quote = quote.strip()
        if not (wanted := _squeezed(quote)):
            return None
        if (start := self.text.find(quote)) >= 0:
            return Span(start, start + len(quote))
        place = -1
        for _ in range(_PLACES_TRIED):
            if (place := self._squeezed.find(wanted, place + 1)) < 0:
                break
            start, end = self._offset(place), self._offset(place + len(wanted) - 1) + 1
            start -= quote[0] in _HYPHENS and start > 0
            end += quote[-1] in _HYPHENS and end < len(self.text)
            if _hyphens_agree(quote, self.text[start:end]):
                return Span(start, end)
        return None

    @cached_property
    def _blocks(self) -> list[str]:
        return [_squeezed(self.text[start : start + _BLOCK]) for start in range(0, len(self.text), _BLOCK)]

    @cached_property
    def _squeezed(self) -> str:
        return "".join(self._blocks)

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(map(len, self._blocks))]

    def _offset(self, place: int) -> int:
        """Of the character from which the squeezed text has the one at this place."""
        block = bisect_right(self._starts, place) - 1
        offsets = (at for at in range(block * _BLOCK, len(self.text)) for _ in _squeezed(self.text[at]))
        return next(islice(offsets, place - self._starts[block], None))


def _squeezed(text: str) -> str:
    return unicodedata.normalize("NFD", text.translate(_SQUEEZING))


def _hyphens_agree(one: str, other: str) -> bool:
    """Either may leave out a hyphen that the other has at the end of a line, and no other: "re-sign" is no "resign"."""
    ours, theirs = _hyphens(one), _hyphens(other)
    return all((ours | theirs)[place] for place in ours.keys() ^ theirs.keys())


def _hyphens(text: str) -> dict[int, bool]:
    """Whether each ends a line, by its place in the squeezed text."""
    found: dict[int, bool] = {}
    place = read = 0
    for hyphen in _HYPHEN.finditer(text):
        place, read = place + len(_squeezed(text[read : hyphen.start()])), hyphen.end()
        found[place] = bool(hyphen[1])
    return found
