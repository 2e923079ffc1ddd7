"""Whether a text, or a JSON document, speaks of something that is being erased."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from decimal import Decimal

from erstwhile.domain.search.letters import folded
from erstwhile.domain.statements import Assertion, Statement
from erstwhile.domain.values import canonical, decoded

# Shorter words, and numbers such as years, are in too many texts to say anything.
MIN_LENGTH, MIN_DIGITS = 3, 5

_KEY_FIELDS = frozenset(("key", "subject", "object", "into", "source", "fact", "mergedInto"))
_OUR_OWN_WORDS = frozenset(("summary", "kind", "endKind", "code", "missing", "valueType", "predicate", "type"))
# Scripts that are written without spaces count each character as a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]|[^\W\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff_]+")


class Mentions:
    """Phrases match as whole words, whatever their case, accents and punctuation. Keys also match as whole strings."""

    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._phrases: set[tuple[str, ...]] = set()
        self._lengths: dict[str, set[int]] = defaultdict(set)
        self._links: set[tuple[str, str, str]] = set()

    @property
    def phrases(self) -> list[list[str]]:
        return [list(words) for words in self._phrases]

    def add_keys(self, keys: Iterable[str]) -> None:
        for key in keys:
            self._keys.add(key)
            self.add_phrases([key])

    def add_phrases(self, texts: Iterable[str | None]) -> None:
        for text in filter(is_telling, filter(None, texts)):
            words = _words(text)
            self._phrases.add(words)
            self._lengths[words[0]].add(len(words))

    def add_link(self, subject: str, predicate: str, other: str) -> None:
        """Matches an object that holds all three, or the two ends and no predicate, as the row of a wide table does."""
        self._links.add((subject, predicate, other))

    def in_text(self, text: str | None) -> bool:
        words = _words(text or "")
        return any(
            words[start : start + length] in self._phrases
            for start, word in enumerate(words)
            for length in self._lengths.get(word, ())
        )

    def in_json(self, value: object, field: str = "") -> bool:
        if isinstance(value, dict):
            texts = {text for each in value.values() if not isinstance(each, dict | list) for text in leaves(each)}
            linked = (
                {subject, other} <= texts and (predicate in texts or "predicate" not in value)
                for subject, predicate, other in self._links
            )
            return any(linked) or any(self.in_json(each, name) for name, each in value.items())
        if isinstance(value, list):
            return any(self.in_json(each, field) for each in value)
        if field in _KEY_FIELDS:
            return value in self._keys
        if field in _OUR_OWN_WORDS:
            return False
        return value in self._keys or any(map(self.in_text, leaves(value)))


def is_telling(text: str) -> bool:
    letters = "".join(_words(text))
    return len(letters) >= (MIN_DIGITS if letters.isdigit() else MIN_LENGTH if letters.isascii() else 2)


def leaves(value: object) -> Iterator[str]:
    """The strings and numbers of a JSON value, as text."""
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from leaves(each)
    elif isinstance(value, str):
        yield value
    elif isinstance(value, int | Decimal) and not isinstance(value, bool):
        yield canonical(value)


def texts_of(statement: Statement) -> tuple[str | None, list[str], list[str]]:
    """Its quote, what its value holds, and what its qualifiers hold."""
    if isinstance(statement, Assertion):
        parts, quote = statement.words.thing._asdict(), statement.words.quote
    else:
        parts, quote = dict(statement.parts), statement.quote
    value, qualifiers = (list(leaves(decoded(parts.get(name) or "null"))) for name in ("value", "qualifiers"))
    return quote, value, qualifiers


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(folded(text)))
