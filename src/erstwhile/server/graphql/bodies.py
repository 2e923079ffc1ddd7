"""Reads the JSON of a request: strictly, within the limits, and keeping every digit of its numbers."""

import json
import re
from typing import Any, NoReturn

from erstwhile.api.engine.errors import BadRequest
from erstwhile.api.engine.limits import LimitExceeded, Limits
from erstwhile.domain.values import MAX_DIGITS, WrittenFloat


def _refuse_constant(name: str) -> NoReturn:
    raise BadRequest(f"The request is not JSON: {name} is not a JSON number.")


_DECODER = json.JSONDecoder(parse_float=WrittenFloat, parse_constant=_refuse_constant)
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def read_json(data: bytes | str, limits: Limits) -> Any:
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        _count_values(text, limits)
        value = _DECODER.decode(text)
    except UnicodeDecodeError as error:
        raise BadRequest(f"The request is not UTF-8 text, at byte {error.start:,}.") from None
    except json.JSONDecodeError as error:
        raise BadRequest(f"The request is not JSON: {error}.") from None
    except ValueError:
        raise BadRequest(f"A number may have up to {MAX_DIGITS:,} digits.") from None
    except RecursionError:
        raise _too_deep(limits) from None
    if text.count("{") + text.count("[") > limits.max_nesting:
        _check_nesting(value, limits)
    return value


def too_large(limits: Limits) -> LimitExceeded:
    return limits.exceeded("max_body_bytes", "The request is too large", "Split it, or send its rows as an import.")


def _count_values(text: str, limits: Limits) -> None:
    """By the punctuation, since decoding millions of values only to refuse them would take seconds."""
    if len(text) <= limits.max_query_tokens:
        return
    bare, strings = _STRING.subn("", text, count=2 * limits.max_query_tokens)
    if strings == 2 * limits.max_query_tokens or sum(map(bare.count, ",[{")) > limits.max_query_tokens:
        advice = "Split it, or send its rows as an import."
        raise limits.exceeded("max_query_tokens", "The variables have too many values", advice)


def _check_nesting(value: Any, limits: Limits) -> None:
    level = [value]
    for _ in range(limits.max_nesting + 1):
        level = [each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)]
        if not level:
            return
        level = [item for each in level for item in each]
    raise _too_deep(limits)


def _too_deep(limits: Limits) -> LimitExceeded:
    return limits.exceeded("max_nesting", "The request's JSON is nested too deeply", "Flatten it.")
