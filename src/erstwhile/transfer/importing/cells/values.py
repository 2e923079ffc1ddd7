"""Makes a JSON value of a cell's text."""

import re
from decimal import Decimal
from typing import Any

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.cells import dates, numbers
from erstwhile.transfer.importing.cells.survey import NO_VALUE, Habits
from erstwhile.transfer.importing.files.jsonrows import parse_json
from erstwhile.transfer.importing.rows import Numeral

_BOOLEANS = dict.fromkeys(("true", "yes", "y", "t", "1"), True) | dict.fromkeys(("false", "no", "n", "f", "0"), False)
_KINDS = {kind.lower(): kind for kind in ValueType} | {
    "text": ValueType.STRING,
    "integer": ValueType.NUMBER,
    "int": ValueType.NUMBER,
    "float": ValueType.NUMBER,
    "decimal": ValueType.NUMBER,
    "bool": ValueType.BOOLEAN,
}


def read_kind(text: str) -> ValueType:
    if text.lower() not in _KINDS:
        raise BadInput(f"{quoted(text)} is not a type of value. Write string, number, boolean, date, json or entity.")
    return _KINDS[text.lower()]


def read_boolean(text: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise BadInput(f"{quoted(text)} is not a boolean. Write true or false.")
    return _BOOLEANS[text.lower()]


def read_number(text: str, habits: Habits) -> Decimal:
    if (number := _number(text, habits)) is None:
        raise BadInput(f"{quoted(text)} is not a number. Write digits alone, and put any unit in a qualifier.")
    return number


def stated_value(text: str, kind: ValueType, habits: Habits) -> Any:
    """The value of a cell whose type somebody has stated; None if the cell says that there is none."""
    if kind is ValueType.JSON:
        return parse_json(text)
    if kind in (ValueType.STRING, ValueType.ENTITY):
        return str(text)
    if text.lower() in NO_VALUE:
        return None
    if kind is ValueType.DATE:
        time = dates.read_time(text, habits.dates)
        return time and time.text
    return read_boolean(text) if kind is ValueType.BOOLEAN else read_number(text, habits)


def guessed_value(text: str, habits: Habits) -> tuple[Any, bool]:
    """The value of a cell, by what the cells beside it are, and whether it is like them. If not, it stays text."""
    if habits.kind is ValueType.STRING or len(text) > 1_100:
        return str(text), habits.kind is ValueType.STRING
    if text.lower() in NO_VALUE:
        return None, True
    if habits.kind is ValueType.NUMBER and not numbers.is_code(text) and (number := _number(text, habits)) is not None:
        return number, True
    if habits.kind is ValueType.BOOLEAN and text.lower() in ("true", "false"):
        return read_boolean(text), True
    if habits.kind is ValueType.DATE and (dates.is_day(text) or re.fullmatch(r"\d\d?([-/.])\d\d?\1\d\d", text)):
        return stated_value(text, ValueType.DATE, habits), True
    return Decimal(text) if isinstance(text, Numeral) and not habits.kind_is_kept else str(text), False


def _number(text: str, habits: Habits) -> Decimal | None:
    return numbers.read_number(
        text, habits.mark, strict=habits.mark_is_given, lone_point_is_decimal=habits.lone_point_is_decimal
    )
