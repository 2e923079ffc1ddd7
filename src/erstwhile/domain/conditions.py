"""Conditions on a value or a qualifier, as ranges of `values.term`."""

from collections.abc import Mapping
from typing import NamedTuple

from erstwhile.domain.values import ValueType, canonical, checked_text, fits, term

_TERM_LETTERS = {ValueType.STRING: "s", ValueType.DATE: "s", ValueType.NUMBER: "n", ValueType.BOOLEAN: "b"}
_ADVICE = {
    ValueType.ENTITY: "Its facts have an object, and no value.",
    ValueType.STRING: 'Give a string, in quotes, such as "120000".',
    ValueType.DATE: 'Give a date as a string, such as "2024" or "2024-08-15".',
    ValueType.NUMBER: "Give a number, without quotes, such as 120000.",
    ValueType.BOOLEAN: "Give true or false, without quotes.",
}


class Condition(NamedTuple):
    """Holds where `low <= term < high`, for the named qualifier or else the value."""

    qualifier: str | None
    low: str
    high: str


def condition(qualifier: str | None, comparisons: Mapping[str, object]) -> Condition:
    """`comparisons` are by the names eq, gt, gte, lt and lte. With none, any value at all will do."""
    low, high = "", "~"
    for name, operand in comparisons.items():
        if operand is not None:
            at = term(checked_text(operand) if isinstance(operand, str) else operand)
            just_after, type_start, type_end = at + "\0", at[0], chr(ord(at[0]) + 1)
            low = max(low, {"eq": at, "gte": at, "gt": just_after}.get(name, type_start))
            high = min(high, {"eq": just_after, "lte": just_after, "lt": at}.get(name, type_end))
    return Condition(qualifier and checked_text(qualifier), low, high)


def misfit(condition: Condition, declared: ValueType | None) -> str | None:
    """What to give instead, if no value of the declared type could meet it for the type of an operand."""
    qualifier, low, high = condition
    if qualifier is not None or declared is None or declared is ValueType.JSON:
        return None
    letter = _TERM_LETTERS.get(declared)
    can_match = letter is not None and (not low or (low[0] == letter and letter <= high <= chr(ord(letter) + 1)))
    if can_match and declared is ValueType.DATE and high == low + "\0":
        can_match = fits(canonical(low[1:]), declared)
    return None if can_match else _ADVICE[declared]
