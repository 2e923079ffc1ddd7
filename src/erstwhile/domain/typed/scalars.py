"""Which values fit a field, and how they compare. cypher/typed/fields.cypher does the same with their terms."""

import operator
from math import isfinite

from erstwhile.domain.search.letters import plain
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.queries import Column, Comparison
from erstwhile.domain.values import ValueType, decoded, first_instant, fits, term

Rank = str | int

TERM_LENGTH = 500
"""Text sorts by its start, since an index cannot hold all of it."""
INT_LIMIT = 2**31
"""GraphQL's."""

_VALUE_TYPES = {
    Kind.STRING: ValueType.STRING,
    Kind.ENUM: ValueType.STRING,
    Kind.BOOLEAN: ValueType.BOOLEAN,
    Kind.WORLD_TIME: ValueType.DATE,
    Kind.JSON: ValueType.JSON,
}
_BOUNDS = {"gt": operator.gt, "gte": operator.ge, "lt": operator.lt, "lte": operator.le}


def fits_column(value: str | None, column: Column) -> bool:
    if value is None or not fits(value, _VALUE_TYPES.get(column.kind, ValueType.NUMBER)):
        return False
    match column.kind:
        case Kind.INT:
            return value.removeprefix("-").isdigit() and -INT_LIMIT <= int(value) < INT_LIMIT
        case Kind.FLOAT:
            return isfinite(float(value))
        case Kind.ENUM:
            return decoded(value) in column.allowed
    return True


def whole_term(value: object) -> str:
    """As `values.term`, but text is without case or accents, and lists and objects are all alike."""
    return "j" if isinstance(value, list | dict) else term(plain(value) if isinstance(value, str) else value)


def cut(term: str) -> str:
    return term[:TERM_LENGTH] if term[0] == "s" else term


def rank(value: str, kind: Kind) -> Rank:
    """What a value that fits is sorted and compared by."""
    if kind is Kind.WORLD_TIME:
        return first_instant(decoded(value)) or 0
    return cut(whole_term(decoded(value)))


def limits_of(test: Comparison) -> dict[str, str]:
    return {name: operand for name in _BOUNDS if (operand := getattr(test, name)) is not None}


def passes(value: str, kind: Kind, test: Comparison) -> bool:
    if test.among is not None and value not in test.among and not _is_same_time(value, kind, test.among):
        return False
    if test.contains is not None and plain(decoded(test.contains)) not in plain(decoded(value)):
        return False
    return all(_BOUNDS[name](rank(value, kind), rank(operand, kind)) for name, operand in limits_of(test).items())


def _is_same_time(value: str, kind: Kind, others: tuple[str, ...]) -> bool:
    return kind is Kind.WORLD_TIME and rank(value, kind) in (rank(other, kind) for other in others)
