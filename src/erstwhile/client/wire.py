"""Python values to JSON and back, with no digit lost."""

import json
from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from enum import Enum
from typing import Any

from erstwhile.domain.errors import BadInput
from erstwhile.domain.values import canonical, decoded

__all__ = ["decoded", "dumps", "encoded", "instant_text", "plain"]

# A value's own limit on nesting must not be used up by the request around it.
_ENVELOPE_DEPTH = 8


def encoded(body: Mapping[str, Any]) -> bytes:
    return canonical(plain(body), depth=-_ENVELOPE_DEPTH).encode()


def plain(value: Any) -> Any:
    """The value with its times as text, and its collections as dicts and lists."""
    match value:
        case datetime():
            return instant_text(value)
        case date():
            return value.isoformat()
        case Enum():
            return value.value
        case Mapping():
            return {key: plain(item) for key, item in value.items()}
        case list() | tuple():
            return [plain(item) for item in value]
    return value


def instant_text(moment: datetime) -> str:
    offset = moment.utcoffset()
    if offset is None:
        raise BadInput(
            f"The datetime {moment.isoformat()} has no time zone, so it names no instant. "
            "Give it one, such as tzinfo=datetime.UTC, or pass a date."
        )
    try:
        return (moment.replace(tzinfo=None) - offset).isoformat(timespec="milliseconds") + "Z"
    except OverflowError:
        raise BadInput(f"{moment.isoformat()} is outside the UTC years 0001 to 9999.") from None


def dumps(value: Any, indent: str | None = None) -> str:
    """JSON for output: keys stay in order, and a Decimal is a number with all its digits."""
    return _dumps(plain(value), indent or "", "\n" if indent else "")


def _dumps(value: Any, indent: str, margin: str) -> str:
    inner = margin + indent
    if isinstance(value, Decimal):
        return canonical(value)
    if isinstance(value, dict) and value:
        brackets, items = "{}", [f"{_dumps(k, '', '')}: {_dumps(v, indent, inner)}" for k, v in value.items()]
    elif isinstance(value, list) and value:
        brackets, items = "[]", [_dumps(item, indent, inner) for item in value]
    else:
        return json.dumps(value, ensure_ascii=False)
    return brackets[0] + inner + f",{inner or ' '}".join(items) + margin + brackets[1]
