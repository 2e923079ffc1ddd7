"""What a word is, for search: the same rule reads what is stored and what is asked."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from erstwhile.domain.errors import BadInput
from erstwhile.domain.search.letters import folded

MAX_WORD_LENGTH = 64
MAX_TERMS = 4_096
PASSAGE_LENGTH = 240
PREFIX_SHARE = 0.6
"""What a word that only starts with a term is worth, beside the term itself."""

# Written without spaces (Thai, Lao, Burmese, Khmer, kana, Han) or with particles attached (Hangul): read in pairs.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af"
)
_RUNS = re.compile(f"([{_UNSPACED}]+)|([^ {_UNSPACED}]+)")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_BREAKS = (re.compile(r".*(?:[.!?]\s|[\u3002\uff01\uff1f\n])", re.DOTALL), re.compile(r".*\s", re.DOTALL))
_COMMON = frozenset(
    re.findall(
        r"\w+",
        "a about an and are as at be been by did do does for from had has have he her his how i in is it its me my of "
        "on or our s she tell that the their they this to was we were what when where which who whom why with you",
    )
)


def words_in(text: str) -> list[str]:
    """Its distinct words, without case, accents or punctuation. Each unspaced character starts a word of two."""
    return list(dict.fromkeys(_words(text, last_alone=True)))


def _words(text: str, *, last_alone: bool) -> Iterator[str]:
    for unspaced, word in _RUNS.findall(re.sub("['.#+-]", " ", folded(text))):
        if word:
            yield word[:MAX_WORD_LENGTH]
        else:
            starts = len(unspaced) if last_alone else max(1, len(unspaced) - 1)
            yield from (unspaced[start : start + 2] for start in range(starts))


class Term(NamedTuple):
    word: str
    is_prefix: bool
    """Whether it also matches the words that start with it."""
    weight: float
    """The weights of a query add up to 1."""


def terms_in(text: str, *, question: bool = False) -> list[Term]:
    """What to look for. A `question` is a whole sentence: its common words are dropped, and no word is half typed."""
    words = list(dict.fromkeys(_words(text, last_alone=False)))
    if len(words) > MAX_TERMS:
        raise BadInput(f"`text` has {len(words):,} different words, and may have up to {MAX_TERMS:,}. Shorten it.")
    if question:
        words = [word for word in words if word not in _COMMON] or words
    being_typed = [] if question or not words else words_in(text.split()[-1])
    weights = [0.25 if word in _COMMON else 1.0 for word in words]
    total = sum(weights)
    return [
        Term(word, len(word) > 2 or [word] == being_typed or bool(_IS_UNSPACED.match(word)), weight / total)
        for word, weight in zip(words, weights, strict=True)
    ]


def coverage(terms: list[Term], text: str) -> float:
    """How much of a query a text holds, from 0 to 1. The twin of `coverage` in cypher/read/search.cypher."""
    words = f" {' '.join(words_in(text))} "
    return sum(
        weight if f" {word} " in words else weight * PREFIX_SHARE if is_prefix and f" {word}" in words else 0
        for word, is_prefix, weight in terms
    )


def best_match(terms: list[Term], texts: list[str]) -> str:
    return max(texts, key=lambda text: (coverage(terms, text), -len(text)))


def passage(terms: list[Term], text: str) -> str:
    """The stretch of a text that holds most of a query, on one line, with "…" where the text goes on."""
    best, most = (0, 0), -1.0
    for start, end in _stretches(text):
        if (held := coverage(terms, text[start:end])) > most:
            best, most = (start, end), held
            if held > 0.999:
                break
    start, end = best
    return f"{'…' if start else ''}{' '.join(text[start:end].split())}{'…' if end < len(text) else ''}"


def _stretches(text: str) -> Iterator[tuple[int, int]]:
    """They end with a sentence if they can, or else with a word; where a word is cut, the next one overlaps."""
    start = 0
    while len(text) - start > PASSAGE_LENGTH:
        earliest, latest = start + PASSAGE_LENGTH // 3, start + PASSAGE_LENGTH
        end = next((found.end() for each in _BREAKS if (found := each.match(text, earliest, latest))), None)
        yield start, end or latest
        start = end or latest - MAX_WORD_LENGTH
    yield start, len(text)
