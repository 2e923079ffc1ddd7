"""What a field holds, between GraphQL and the canonical JSON text in which values are kept."""

from collections.abc import Callable
from decimal import Decimal
from typing import Any

from graphql import FloatValueNode, GraphQLError, GraphQLScalarType, IntValueNode, StringValueNode, ValueNode

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import ANY, WorldTime
from erstwhile.domain.typed.model import Field, Kind
from erstwhile.domain.values import canonical, decoded

_DECODERS: dict[Kind, Callable[[str], Any]] = {Kind.FLOAT: float, Kind.DECIMAL: Decimal, Kind.JSON: str}
_A_DECIMAL = 'A Decimal is a number, or a string of one such as "12.50".'


def type_name(field: Field) -> str:
    return field.target or field.kind.value


def outgoing(text: str, kind: Kind) -> Any:
    return _DECODERS.get(kind, decoded)(text)


def incoming(value: Any, now: int) -> str:
    return canonical(a_time(value, now).text if isinstance(value, WorldTime) else value)


def a_time(time: WorldTime, now: int) -> WorldTime:
    if time == ANY:
        raise BadInput('"any" is not a time here. Give a date or "now"; to ask about all times, use `during`.')
    return time.resolved(now)


def _digits(number: Decimal) -> str:
    text = format(number, "f")
    return text.rstrip("0").removesuffix(".") if "." in text else text


def _decimal(value: object) -> Decimal:
    if isinstance(value, bool) or not isinstance(value, str | int | float | Decimal):
        raise GraphQLError(_A_DECIMAL)
    try:
        return Decimal(canonical(Decimal(value) if isinstance(value, str) else value))
    except ArithmeticError:
        raise GraphQLError(f"{quoted(str(value))} is not a number. {_A_DECIMAL}") from None
    except BadInput as error:
        raise GraphQLError(str(error)) from None


def _decimal_literal(node: ValueNode, _variables: object = None) -> Decimal:
    return _decimal(node.value if isinstance(node, StringValueNode | IntValueNode | FloatValueNode) else None)


DECIMAL = GraphQLScalarType(
    "Decimal",
    serialize=_digits,
    parse_value=_decimal,
    parse_literal=_decimal_literal,
    description="A number with every digit. It comes out as a string, and goes in as a string or a number.",
)
