"""The properties by which typed queries filter, sort and total: all derived from a value or a name."""

from decimal import Decimal
from itertools import chain
from typing import Any

from erstwhile.domain.entities import Entity
from erstwhile.domain.search.letters import plain
from erstwhile.domain.typed.answers import EXACT
from erstwhile.domain.typed.scalars import INT_LIMIT, cut, whole_term
from erstwhile.domain.values import canonical, first_instant, number_of

OF_FACTS = ("term", "whole_term", "instant", "limbs")
OF_ENTITIES = ("term", "whole_term", "plain_key", "names", "name_terms", "renamings")

RENAMED = "r"
"""The term of an entity whose name depends on the time."""

LIMBS = 5
"""A number is summed in as many parts, which are whole and cannot overflow: billions, units, and 27 decimal places."""
_LIMB, _PLACES = 10**9, 27


def of_value(value: object) -> dict[str, Any]:
    row = _term(value)
    if isinstance(value, str):
        if (instant := first_instant(value)) is not None:
            row["instant"] = instant
    elif isinstance(value, Decimal) or (isinstance(value, int) and not -INT_LIMIT <= value < INT_LIMIT):
        scaled = Decimal(value).scaleb(_PLACES, EXACT)
        if scaled.adjusted() < 9 * LIMBS and scaled == (whole := int(scaled)):
            sign = -1 if whole < 0 else 1
            row["limbs"] = [sign * (abs(whole) // _LIMB**power % _LIMB) for power in reversed(range(LIMBS))]
    return row


def of_entity(entity: Entity) -> dict[str, Any]:
    row: dict[str, Any] = {} if (key := plain(entity.key)) == entity.key else {"plain_key": key}
    names = [name.text for name in entity.names]
    if len(names) > 1:
        terms = ["" if name is None else whole_term(name) for name in names]  # A list cannot hold null.
        starts = [name.start for name in entity.names[1:]]
        return row | {
            "term": RENAMED,
            "names": [name or "" for name in names],
            "name_terms": terms,
            "renamings": starts,
        }
    return row | _term(names[0]) if names and names[0] is not None else row


def value_of(term: str, native: object) -> str:
    """The canonical text of a fact's value, from its `term` and its `value`."""
    if term[0] == "j":
        return str(native)
    return canonical(number_of(term) if isinstance(native, float) else native)


def total(limbs: list[int], others: list[list[str]]) -> Decimal:
    """From the sums of the limbs, and the terms of the numbers that have none."""
    scaled = sum(limb * _LIMB ** (LIMBS - 1 - place) for place, limb in enumerate(limbs))
    number = Decimal(scaled).scaleb(-_PLACES, EXACT)
    for term in chain.from_iterable(others):
        number = EXACT.add(number, number_of(term))
    return number


def _term(value: object) -> dict[str, Any]:
    whole = whole_term(value)
    return {"term": whole} if cut(whole) == whole else {"term": cut(whole), "whole_term": whole}
