"""Values and qualifiers are kept as canonical JSON text: equal values have equal text, and no digit is lost."""

import json
from decimal import Decimal, InvalidOperation
from enum import StrEnum
from typing import Any, Self

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.time import parse_world_time

MAX_NESTING = 32
MAX_DIGITS = 1_000
MAX_EXPONENT = 4_000

_write_string = json.JSONEncoder(ensure_ascii=False).encode
_COMPLEMENT = str.maketrans("0123456789", "9876543210")


class ValueType(StrEnum):
    ENTITY = "ENTITY"
    STRING = "STRING"
    NUMBER = "NUMBER"
    BOOLEAN = "BOOLEAN"
    DATE = "DATE"
    JSON = "JSON"


class WrittenFloat(float):
    """A float that remembers its digits, for JSON in which only some numbers are values."""

    __slots__ = ("text",)
    text: str

    def __new__(cls, text: str) -> Self:
        number = super().__new__(cls, text)
        number.text = text
        return number


def canonical(value: object, depth: int = 0) -> str:
    """The one JSON text of a value: keys sorted, no spaces, and numbers by value (28000.0 is 28000)."""
    if depth > MAX_NESTING:
        raise BadInput(f"The value is nested more than {MAX_NESTING} deep.")
    match value:
        case str():
            return _write_string(checked_text(value))
        case None | bool():
            return json.dumps(value)
        case WrittenFloat():
            return _number(value.text)
        case float():
            return _number(repr(value))
        case int() | Decimal():
            return _number(value)
        case list() | tuple():
            return f"[{','.join(canonical(item, depth + 1) for item in value)}]"
        case dict() if all(isinstance(key, str) for key in value):
            return f"{{{','.join(f'{canonical(key)}:{canonical(value[key], depth + 1)}' for key in sorted(value))}}}"
    raise BadInput(f"A {type(value).__name__} is not a JSON value.")


def decoded(text: str) -> Any:
    return _DECODER.decode(text)


_DECODER = json.JSONDecoder(parse_float=Decimal)


def checked_text(text: str) -> str:
    if not text.isascii():
        try:
            text.encode()
        except UnicodeEncodeError:
            raise BadInput(f"{quoted(text)} holds half of a surrogate pair, which is not Unicode text.") from None
    return text


def fits(value: str | None, declared: ValueType | None) -> bool:
    """Whether a fact's value (None if it has an object instead) is of the declared type."""
    if declared is None:
        return True
    if value is None or declared is ValueType.ENTITY:
        return value is None and declared is ValueType.ENTITY
    match declared:
        case ValueType.STRING:
            return value[0] == '"'
        case ValueType.NUMBER:
            return value[0] in "-0123456789"
        case ValueType.BOOLEAN:
            return value in ("true", "false")
        case ValueType.DATE:
            return value[0] == '"' and first_instant(decoded(value)) is not None
    return True


def term(value: object) -> str:
    """Text that sorts as the value does among values of its type, whose first letter names that type.

    Comparing terms is exact for numbers of any length, which comparing the database's own numbers is not.
    """
    if isinstance(value, str):
        return f"s{value}"
    text = canonical(value)
    if text[0] not in "-0123456789":
        return f"{'b' if isinstance(value, bool) else 'j'}{text}"
    number = Decimal(text)
    if not number:
        return "n1"
    digits = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    magnitude = f"{number.adjusted() + MAX_EXPONENT:04}{digits}"
    return f"n2{magnitude}" if number > 0 else f"n0{magnitude.translate(_COMPLEMENT)}~"


def number_of(term: str) -> Decimal:
    """The number whose term this is."""
    if term == "n1":
        return Decimal(0)
    sign, magnitude = ("", term[2:]) if term[1] == "2" else ("-", term[2:-1].translate(_COMPLEMENT))
    return Decimal(f"{sign}0.{magnitude[4:]}e{int(magnitude[:4]) - MAX_EXPONENT + 1}")


def first_instant(text: str) -> int | None:
    """Of text that is a date."""
    if not text[1:4].isdigit():  # Spares most text the making of an error.
        return None
    try:
        return parse_world_time(text).start
    except BadInput:
        return None


def _number(written: str | int | Decimal) -> str:
    if isinstance(written, int) and abs(written) < 10**18:
        return str(written)
    too_large = BadInput(f"A number may have up to {MAX_DIGITS} digits, and an exponent within ±{MAX_EXPONENT}.")
    try:
        number = Decimal(written)
    except InvalidOperation:
        raise too_large from None
    if not number.is_finite():
        raise BadInput(f"{number} is not a JSON number.")
    if not number:
        return "0"
    digits = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    if len(digits) > MAX_DIGITS or abs(number.adjusted()) > MAX_EXPONENT:
        raise too_large
    trimmed = Decimal(f"{'-' if number < 0 else ''}{digits}e{number.adjusted() + 1 - len(digits)}")
    return format(trimmed, "f" if -7 < number.adjusted() < max(40, len(digits)) else "e")
