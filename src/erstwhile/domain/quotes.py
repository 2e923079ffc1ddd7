"""Where a quote stands in a text, whatever a page's layout did to it."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cached_property
from itertools import accumulate, islice
from typing import NamedTuple

from erstwhile.domain.search.letters import folded
from erstwhile.domain.search.passages import cut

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

    def around(self, span: Span) -> tuple[Span, str]:
        """The passages that a span is in."""
        first = max(0, bisect_right(self._passages, span.start, key=lambda each: each[0]) - 1)
        last = bisect_left(self._passages, span.end, key=lambda each: each[0]) - 1
        start, end = self._passages[first][0], self._passages[max(first, last)][1]
        return Span(start, end), self.text[start:end]

    def nearest(self, quote: str) -> str | None:
        """The passage with most of its words, the rarer the better; None if none has any."""
        scores: dict[int, float] = defaultdict(float)
        for word in sorted(_words(quote)):
            for place in (places := self._places.get(word, [])):
                scores[place] += 1 / len(places)
        best = max(sorted(scores), key=scores.__getitem__, default=None)
        return None if best is None else " ".join(self.text[slice(*self._passages[best])].split())

    @cached_property
    def _passages(self) -> list[tuple[int, int]]:
        return list(cut(self.text))

    @cached_property
    def _places(self) -> dict[str, list[int]]:
        places = defaultdict(list)
        for place, (start, end) in enumerate(self._passages):
            for word in _words(self.text[start:end]):
                places[word].append(place)
        return places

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


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", folded(text)))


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
