"""Reads the JSON of a request: strictly, within the limits, and keeping every digit of its numbers."""

import json
from typing import Any, NoReturn

from erstwhile.api.errors import BadRequest
from erstwhile.api.limits import LimitExceeded, Limits
from erstwhile.domain.values import MAX_DIGITS, WrittenFloat


def _refuse_constant(name: str) -> NoReturn:
    raise BadRequest(f"The request is not JSON: {name} is not a JSON number.")


_DECODER = json.JSONDecoder(parse_float=WrittenFloat, parse_constant=_refuse_constant)


def read_json(data: bytes | str, limits: Limits) -> Any:
    try:
        text = data if isinstance(data, str) else data.decode("utf-8-sig")
        value = _DECODER.decode(text)
    except UnicodeDecodeError as error:
        raise BadRequest(f"The request is not UTF-8 text, at byte {error.start:,}.") from None
    except json.JSONDecodeError as error:
        raise BadRequest(f"The request is not JSON: {error}.") from None
    except ValueError:
        raise BadRequest(f"A number may have up to {MAX_DIGITS:,} digits.") from None
    except RecursionError:
        raise _too_deep(limits) from None
    if len(text) > limits.max_query_tokens or text.count("{") + text.count("[") > limits.max_nesting:
        _measure(value, limits)
    return value


def too_large(limits: Limits) -> LimitExceeded:
    return limits.exceeded("max_body_bytes", "The request is too large", "Split it, or send its rows as an import.")


def _measure(value: Any, limits: Limits) -> None:
    level, count = [value], 0
    for _ in range(limits.max_nesting + 1):
        level = [each.values() if type(each) is dict else each for each in level if type(each) in (dict, list)]
        if not level:
            return
        count += sum(map(len, level))
        if count > limits.max_query_tokens:
            advice = "Split it, or send its rows as an import."
            raise limits.exceeded("max_query_tokens", "The variables have too many values", advice)
        level = [item for each in level for item in each]
    raise _too_deep(limits)


def _too_deep(limits: Limits) -> LimitExceeded:
    return limits.exceeded("max_nesting", "The request's JSON is nested too deeply", "Flatten it.")
