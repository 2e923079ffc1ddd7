"""Which letters are alike: case, accents and width make no difference."""

import re
import unicodedata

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

    def __missing__(self, code: int) -> str:
        character = chr(code)
        if unicodedata.category(character) == "So":  # An emoji is a word by itself.
            plain = f" {character} "
        else:
            without_case = unicodedata.normalize("NFKD", character).casefold()
            plain = "".join(map(_plain, unicodedata.normalize("NFKD", without_case)))
        if len(self) < 65_536:
            self[code] = plain
        return plain


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if (category == "Mn" and _OPTIONAL_MARKS.match(character)) or character in _UNSEEN:
        return ""
    if ord(character) in _KATAKANA:
        return chr(ord(character) + _TO_HIRAGANA)
    if category == "Nd":
        return str(unicodedata.digit(character))
    return _ALIKE.get(character, character if category[0] in "LNM" or character in "'-.#+" else " ")


_FOLDING = _Folding()


def folded(text: str) -> str:
    """With its letters plain. Punctuation becomes a space, but for the marks that may be part of a word: '-.#+"""
    return unicodedata.normalize("NFC", text.translate(_FOLDING))
