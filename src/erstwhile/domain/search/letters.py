"""Which letters are alike: case, accents and width make no difference."""

import re
import unicodedata
from collections.abc import Callable

# Accents, Hebrew and Arabic vowel points, and variation selectors.
_OPTIONAL_MARKS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\ufe00-\ufe0f]")
_UNSEEN = "\u00ad\u200c\u200d\u0640"  # A soft hyphen, the joiners, and the tatweel that stretches Arabic.
_KATAKANA, _TO_HIRAGANA = range(0x30A1, 0x30F7), -0x60
_ALIKE = {
    **{"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "\u0131": "i"},
    **{"\u0649": "\u064a", "\u06cc": "\u064a", "\u06a9": "\u0643"},  # Yeh and kaf, as Persian writes them.
    **{"’": "'", "\u02bc": "'", "\u2010": "-"},
}


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character when it first meets it."""

    def __init__(self, fold: Callable[[str], str]) -> None:
        self._fold = fold

    def __missing__(self, code: int) -> str:
        made = self._fold(chr(code))
        if len(self) < 65_536:
            self[code] = made
        return made


def _letters(character: str) -> str:
    without_case = unicodedata.normalize("NFKD", character).casefold()
    return "".join(map(_plain, unicodedata.normalize("NFKD", without_case)))


def _word_letters(character: str) -> str:
    if unicodedata.category(character) == "So":  # An emoji is a word by itself.
        return f" {character} "
    return "".join(c if unicodedata.category(c)[0] in "LNM" or c in "'-.#+" else " " for c in _letters(character))


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if (category == "Mn" and _OPTIONAL_MARKS.match(character)) or character in _UNSEEN:
        return ""
    if ord(character) in _KATAKANA:
        return chr(ord(character) + _TO_HIRAGANA)
    if category == "Nd":
        return str(unicodedata.digit(character))
    return _ALIKE.get(character, character)


_LETTERS, _FOLDING = _Folding(_letters), _Folding(_word_letters)


def plain(text: str) -> str:
    """With its letters plain, and all else as it is."""
    return unicodedata.normalize("NFC", text.translate(_LETTERS))


def folded(text: str) -> str:
    """With its letters plain. Punctuation becomes a space, but for the marks that may be part of a word: '-.#+"""
    return unicodedata.normalize("NFC", text.translate(_FOLDING))
