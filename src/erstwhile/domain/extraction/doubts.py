"""A true quote does not make a true fact. These are the parts of a statement that its quote does not spell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from enum import StrEnum
from itertools import groupby
from typing import Any, NamedTuple

from erstwhile.domain.edits import KEEP, FactAssert, FactCorrect, FactEnd
from erstwhile.domain.errors import quoted
from erstwhile.domain.extraction.dates import spells_date
from erstwhile.domain.search.letters import folded
from erstwhile.domain.time import NOW, WorldTime, parse_world_time
from erstwhile.domain.values import ValueType, canonical, fits

_SCALES = {"k": 3, "thousand": 3, "m": 6, "million": 6, "bn": 9, "billion": 9}
_NUMBER = re.compile(rf"(\d{{1,3}}(?:[ '’\u00a0\u202f]\d{{3}})+\b|\d+)((?:[.,]\d+)*)(?: ?({'|'.join(_SCALES)})\b)?")
_SMALL_NUMBERS = re.findall(r"\w+", "zero one two three four five six seven eight nine ten eleven twelve")
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W_{_UNSPACED}]+")


class DoubtKind(StrEnum):
    QUOTE_NOT_FOUND = "QUOTE_NOT_FOUND"
    NOT_SPELT = "NOT_SPELT"
    NEAR_MATCH = "NEAR_MATCH"


class Doubt(NamedTuple):
    kind: DoubtKind
    field: str
    message: str
    candidates: Sequence[str] = ()
    """The keys of the entities that a new one may be."""


def unspelt(edit: FactAssert | FactEnd | FactCorrect, names: Sequence[str], said_at: int | None) -> Iterator[Doubt]:
    """`names` are those of its object, the usual one first."""
    quote = edit.quote or ""

    def doubt(field: str, what: str) -> Doubt:
        return Doubt(DoubtKind.NOT_SPELT, field, f"The quote does not spell {what}.")

    if names and not Naming(quote).has(names):
        yield doubt("object", f"the object {quoted(names[0])}")
    if not isinstance(edit, FactEnd):
        if edit.value not in (None, KEEP) and not all(_spells(quote, each, said_at) for each in _leaves(edit.value)):
            yield doubt("value", f"the value {canonical(edit.value)[:80]}")
        # A qualifier's words, such as "EUR", are seldom those of the text.
        for number in _leaves(edit.qualifiers):
            if isinstance(number, int | float | Decimal) and not _spells(quote, number, said_at):
                yield doubt("qualifiers", f"the qualifier {canonical(number)[:80]}")
    for field, what, time in (
        ("validFrom", "start", getattr(edit, "valid_from", None)),
        ("validUntil", "end", edit.valid_until),
    ):
        if isinstance(time, WorldTime) and time != NOW and not spells_date(quote, time, said_at):
            yield doubt(field, f"the {what}, {time}")


class Naming:
    """Whom a text names: by a whole name, or by capitalised words that are all of one, as "Aurora" is of "Project
    Aurora" and "Project Borealis" is not."""

    def __init__(self, text: str) -> None:
        self._whole = f" {' '.join(_words(text))} "
        runs = groupby(re.findall(r"\w+|[^\w\s]", text), lambda token: token[0].isupper())
        self._runs = [set(_words(" ".join(run))) for capitalised, run in runs if capitalised]

    def has(self, names: Iterable[str]) -> bool:
        return any(
            f" {' '.join(words)} " in self._whole
            or any(run <= set(words) and len("".join(run)) > 2 for run in self._runs)
            for words in filter(None, map(_words, names))
        )


def _spells(quote: str, value: Any, said_at: int | None) -> bool:
    if isinstance(value, bool):
        return canonical(value) in _words(quote)
    if not isinstance(value, str):
        return Decimal(canonical(value)).copy_abs() in _numbers(quote)
    if fits(canonical(value), ValueType.DATE):
        return spells_date(quote, parse_world_time(value), said_at)
    return f" {' '.join(_words(value))} " in f" {' '.join(_words(quote))} "


def _numbers(text: str) -> set[Decimal]:
    """Each reading of each: "1.500" is also 1500, and "400k" also 400."""
    found = {Decimal(number) for number, word in enumerate(_SMALL_NUMBERS) if word in _words(text)}
    for whole, rest, scale in _NUMBER.findall(text.lower()):
        *groups, last = re.split("[.,]", re.sub(r"\D", "", whole) + rest)
        readings = [f"{''.join(groups)}.{last}"] if groups else [last]
        readings += ["".join(groups) + last] if len(last) == 3 else []
        found |= {Decimal(f"{each}e{power}") for each in readings for power in (0, _SCALES.get(scale, 0))}
    return found


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(each)
    elif value is not None:
        yield value


def _words(text: str) -> list[str]:
    return _WORD.findall(folded(text))
