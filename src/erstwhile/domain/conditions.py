"""Conditions on a value or a qualifier, as ranges of `values.term`."""

from collections.abc import Mapping
from typing import NamedTuple

from erstwhile.domain.values import checked_text, term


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
