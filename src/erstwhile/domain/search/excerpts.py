"""The part of a text to show for a search."""

from collections.abc import Sequence
from itertools import pairwise

from erstwhile.domain.search.passages import Passage, cut
from erstwhile.domain.search.terms import Sought

EXCERPT_LENGTH = 240
_SPACE = 4
"""As much as parts two paragraphs."""


def best_match(sought: Sought, texts: Sequence[str]) -> str:
    return max(texts, key=lambda text: (sought.coverage(text), -len(text)))


def excerpt(sought: Sought, passage: Passage, length: int = EXCERPT_LENGTH) -> Passage:
    """The stretch of it that holds most of what is sought."""
    text, spans = passage.text, list(cut(passage.text, length))
    if len(spans) < 2:
        return passage
    # Where a text has no spaces, a cut may go through a word.
    across = [
        (max(0, end - length // 2), end + length // 2) for (_, end), (start, _) in pairwise(spans) if start == end
    ]
    start, end = max([*spans, *across], key=lambda span: sought.coverage(text[slice(*span)]))
    is_first, is_last = passage.is_first and start == spans[0][0], passage.is_last and end >= spans[-1][1]
    return Passage(passage.start + start, text[start:end], is_first, is_last)


def shortened(sought: Sought, text: str) -> str:
    return on_one_line([excerpt(sought, Passage(0, text))])


def on_one_line(passages: Sequence[Passage]) -> str:
    """Those of one text in its order, with "…" wherever some of it is left out."""
    ordered = sorted(passages)
    if not ordered:
        return ""
    gaps = (" " if one.end + _SPACE >= two.start else " … " for one, two in pairwise(ordered))
    ending = "" if ordered[-1].is_last else "…"
    line = "".join(" ".join(each.text.split()) + gap for each, gap in zip(ordered, [*gaps, ending], strict=True))
    return line if ordered[0].is_first else f"…{line}"
