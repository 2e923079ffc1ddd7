"""What a search looks for, and how much of that a text holds."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from erstwhile.domain.errors import BadInput
from erstwhile.domain.search.words import (
    ENGLISH,
    Word,
    key_token,
    stem_token,
    stemming,
    tokens_in,
    whole_key_token,
    words_in,
)

MAX_TEXT_LENGTH = 32_000
MAX_TERMS = 4_096
MAX_SOUGHT = 128
"""Of the terms that some row holds, only this many are looked up: the rarest."""
COMMON_FROM = 1_000
"""The rows that hold a word are counted up to here, so that a search costs no more for there being more."""
POINTS = 3_960
"""For holding every term as it was typed. A whole number, so that Lucene adds points up exactly as we do."""

_AKIN_SHARE, _PREFIX_SHARE, _FILLER_WEIGHT = 0.9, 0.6, 0.25
_POSSESSIVE = re.compile(r"['’]s\W*$")
_FILLERS = frozenset(
    re.findall(
        r"\w+",
        "a about an and any are as at be been by did do does for from had has have he her him his how i if in is it "
        "its me my of on or our s she tell that the their them there they this to was we were what when where which "
        "who whom why with would you",
    )
)


class Worth(NamedTuple):
    """The points for a word that only starts with a term, for another form of it, and for the form that was typed."""

    prefix: int = 0
    akin: int = 0
    typed: int = 0


class Term(NamedTuple):
    word: str
    typed: tuple[str, ...]
    """The tokens that match it in full: the word, and the key that it may be part of."""
    akin: tuple[str, ...]
    """Those, and the tokens of its other forms."""
    is_prefix: bool
    """Whether it also matches the words that start with it."""
    is_filler: bool
    """Such a word says nothing of what is meant, even where it is rare."""
    weight: float
    worth: Worth = Worth()


class Sought(NamedTuple):
    """A text, once it is known how rare its words are."""

    text: str
    language: str
    terms: list[Term]
    held: list[Term]
    """Those of them that are worth looking up."""

    def coverage(self, text: str) -> float:
        """How much of it another text holds, from 0 to 1."""
        return sum(points(self.terms, f" {' '.join(tokens_in(text, self.language))} ")) / POINTS

    def has_key(self, key: str) -> bool:
        token = key_token(key)
        return whole_key_token(key) == whole_key_token(self.text) or any(token in term.typed for term in self.terms)


def points(terms: Sequence[Term], phrase: str) -> list[int]:
    """For each term, in tokens that stand between spaces. The twin of `points` in cypher/fragments/search.cypher."""
    tokens = set(phrase.split())

    def earned(term: Term) -> int:
        if not tokens.isdisjoint(term.akin):
            return term.worth.akin if tokens.isdisjoint(term.typed) else term.worth.typed
        return term.worth.prefix if term.is_prefix and f" {term.word}" in phrase else 0

    return [earned(term) for term in terms]


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise BadInput(f"`text` has {len(text):,} characters, and may have up to {MAX_TEXT_LENGTH:,}. Shorten it.")


def terms_in(text: str, language: str, *, question: bool = False) -> list[Term]:
    """A `question` is a whole sentence: its fillers are dropped, and no word is half typed."""
    check_length(text)
    chunks, stems_of = text.split(), stemming(text, language)
    last = [] if question or not chunks else [word.whole for word in words_in(chunks[-1])]

    def term(word: str, within: Word, keys: set[str]) -> Term:
        stems, typed = stems_of(word), {word, *keys}
        # To hold a joined word is to hold its parts, so the whole scores higher than any of them.
        akin = {*typed, within.whole, *stems, *map(stem_token, stems), *(_numbers(word) if language == ENGLISH else ())}
        is_prefix = len(word) > 2 or within.is_unspaced or last == [word]
        is_filler = language == ENGLISH and (word in _FILLERS or _FILLERS.issuperset(within.parts or [word]))
        return Term(word, tuple(sorted(typed)), tuple(sorted(akin)), is_prefix, is_filler, 0.5 if within.parts else 1)

    found: dict[str, tuple[Word, set[str]]] = {}
    for chunk in dict.fromkeys(chunks):
        keys = {key_token(each) for each in (chunk, _POSSESSIVE.sub("", chunk))}
        for within in words_in(chunk):
            for word in (within.whole, *within.parts):
                found.setdefault(word, (within, set()))[1].update(keys)
    if len(found) > MAX_TERMS:
        raise BadInput(f"`text` has {len(found):,} different words, and may have up to {MAX_TERMS:,}. Shorten it.")
    terms = [term(word, *each) for word, each in found.items()]
    return [each for each in terms if not (question and each.is_filler)] or terms


def _numbers(word: str) -> Iterator[str]:
    """Its regular plurals, and what it is the plural of. Snowball misses some: "buses", "menus", "lenses"."""
    yield from _plurals(word)
    yield from (each for each in (word[:-1], word[:-2], f"{word[:-3]}y") if word in _plurals(each))


def _plurals(word: str) -> list[str]:
    if len(word) < 3 or not word.isalpha():
        return []
    if word.endswith("y"):
        return [f"{word}s", f"{word[:-1]}ies"]
    return [f"{word}s", f"{word}es"] if word.endswith(("s", "x", "z", "ch", "sh", "o")) else [f"{word}s"]


def weighed(text: str, language: str, terms: Sequence[Term], counts: dict[str, int]) -> Sought:
    """`counts` says how many rows hold each word but the fillers. The fewer, the more it is worth."""
    rows = [min(counts.get(term.word, COMMON_FROM), COMMON_FROM) for term in terms]
    weights = [
        term.weight * math.log(1 + COMMON_FROM / max(count, 1)) * (_FILLER_WEIGHT if term.is_filler else 1)
        for term, count in zip(terms, rows, strict=True)
    ]
    scale = POINTS / (sum(weights) or 1)
    terms = [
        term._replace(worth=Worth(*(max(1, int(weight * scale * share)) for share in (_PREFIX_SHARE, _AKIN_SHARE, 1))))
        for term, weight in zip(terms, weights, strict=True)
    ]
    held = [term for term, count in zip(terms, rows, strict=True) if count]
    return Sought(text, language, terms, sorted(held, key=lambda term: -term.worth.typed)[:MAX_SOUGHT])
