"""When two names are the same, and when they are near."""

import re
import unicodedata
from difflib import SequenceMatcher


def plain_name(name: str) -> str:
    """Without case, accents or extra spaces. Punctuation stays: "C" is not "C++"."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("’", "'")
    return " ".join(re.sub("[\u0300-\u036f\u00ad]", "", letters).split())


def words_of_name(name: str) -> list[str]:
    return [word for each in plain_name(name).split() if (word := each.strip(".,;:()\"'"))]


def are_near(one: str, other: str) -> bool:
    """Whether each word of the shorter is in the longer: whole, as an initial, or slightly misspelt."""
    shorter, longer = sorted(map(words_of_name, (one, other)), key=len)

    def alike(a: str, b: str) -> bool:
        return a == b or (a.isalpha() and SequenceMatcher(None, a, b).ratio() >= 0.8)

    whole = [any(alike(word, each) for each in longer) for word in shorter]
    initial = [any(word[0] == each or word == each[0] for each in longer) for word in shorter]
    return any(whole) and all(map(max, whole, initial))
