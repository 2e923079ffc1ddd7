"""The SDK reads JSON numbers as doubles. One that this would round is carried past it as marked text."""

import json
import secrets
from decimal import Decimal, InvalidOperation
from typing import Any

from erstwhile.domain.errors import BadInput, quoted

_MARK = f"number-{secrets.token_hex(8)}:"


def marked(message: bytes) -> bytes:
    """What is not JSON is left for the SDK to refuse."""

    def number(text: str) -> float | str:
        double = float(text)
        try:
            return double if Decimal(repr(double)) == Decimal(text) else _MARK + text
        except InvalidOperation:
            return _MARK + text

    try:
        rewritten = json.dumps(json.loads(message, parse_float=number))
    except (ValueError, RecursionError):
        return message
    return f"{rewritten}\n".encode() if _MARK in rewritten else message


def restored(value: Any) -> Any:
    match value:
        case dict():
            return {name: restored(item) for name, item in value.items()}
        case list():
            return [restored(item) for item in value]
        case str() if value.startswith(_MARK):
            text = value.removeprefix(_MARK)
            try:
                return Decimal(text)
            except InvalidOperation:
                raise BadInput(f"The number {quoted(text)} is out of range.") from None
    return value
