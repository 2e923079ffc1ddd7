"""What a word is, for search: the same rule reads what is stored and what is asked."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from hashlib import blake2b
from typing import NamedTuple

import Stemmer

from erstwhile.domain.search.letters import folded

ENGLISH = "english"
LANGUAGES = tuple(name for name in Stemmer.algorithms() if not name.endswith("porter"))
MAX_WORD_LENGTH = 64

# Written without spaces (Thai, Lao, Burmese, Khmer, kana, Han) or with particles attached (Hangul): read in pairs.
_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U000323af"
)
_SPELT = f"[^ '.#+{_UNSPACED}-]"
_LETTER = f"[^ '.#+0-9{_UNSPACED}-]"
_WORD = re.compile(
    rf"(?P<unspaced>[{_UNSPACED}]+)"
    rf"|{_LETTER}(?:\.{_LETTER}(?!{_SPELT}))+"  # Initials.
    rf"|{_SPELT}+(?:(?<={_LETTER})['-](?={_LETTER}){_SPELT}+)*(?:(?<={_LETTER})(?:#|\+\+)(?!{_SPELT}|[#+]))?"
)
_JOINER = re.compile("['.-]")


class Word(NamedTuple):
    """Its letters are folded."""

    whole: str
    parts: tuple[str, ...] = ()
    """If apostrophes, hyphens or dots join it."""
    is_unspaced: bool = False


def words_in(text: str, *, last_alone: bool = False) -> Iterator[Word]:
    """An unspaced character starts a word of two. With `last_alone`, the last of a run is a word as well."""
    for found in _WORD.finditer(folded(text)):
        if run := found["unspaced"]:
            starts = len(run) if last_alone else max(1, len(run) - 1)
            yield from (Word(run[start : start + 2], is_unspaced=True) for start in range(starts))
        else:
            parts = tuple(part[:MAX_WORD_LENGTH] for part in _JOINER.split(found[0]))
            yield Word("".join(parts)[:MAX_WORD_LENGTH], parts if len(parts) > 1 else ())


def stemming(text: str, language: str) -> Callable[[str], set[str]]:
    """Gives the stems of a word of this text. Snowball goes by accents, so a word that had some may have two."""
    stem = Stemmer.Stemmer(language, 0).stemWord  # One is not safe to share between threads.
    written = () if text.isascii() else re.findall(r"\w+", unicodedata.normalize("NFC", text.lower()))
    accented = {folded(word): folded(stem(word)) for word in dict.fromkeys(written) if not word.isascii()}
    return lambda word: {each for each in (stem(word), accented.get(word, "")) if each and " " not in each}


def tokens_in(text: str, language: str) -> list[str]:
    """What a text is found by: its distinct words, their parts, and each stem that is not one of those."""
    distinct = " ".join(dict.fromkeys(text.split()))
    words = dict.fromkeys(each for word in words_in(distinct, last_alone=True) for each in (word.whole, *word.parts))
    stems_of = stemming(distinct, language)
    return [*words, *sorted({stem_token(stem) for word in words for stem in stems_of(word) if stem not in words})]


def stem_token(stem: str) -> str:
    """Marked, so that it does not pass for a word as it was typed."""
    return f"{stem}_"


def key_token(text: str) -> str:
    """Stands for a key, whatever punctuation is around it."""
    return _digest(" ".join(part for word in words_in(text) for part in word.parts or [word.whole]), "_")


def whole_key_token(text: str) -> str:
    """Stands for a key to the letter, but for its case."""
    return _digest(unicodedata.normalize("NFC", text.strip().casefold()), "__")


def _digest(text: str, mark: str) -> str:
    return mark + blake2b(text.encode(errors="replace"), digest_size=6).hexdigest()
