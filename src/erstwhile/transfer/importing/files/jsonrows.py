"""JSON values as records, and JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any, Literal, TextIO

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.values import MAX_NESTING
from erstwhile.transfer.importing.files.delimited import lines_of
from erstwhile.transfer.importing.files.jsonstream import DECODER, TOO_DEEP, after_space, reason
from erstwhile.transfer.importing.rows import Record


def parse_json(text: str) -> Any:
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{quoted(text)} is not JSON: {reason(error)} at character {error.pos + 1}.") from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise BadInput(f"{quoted(text)} holds a number with too many digits.") from None


def json_kind(sample: str) -> Literal["json", "jsonl"] | None:
    """The kind of JSON that text starts as, if any. In JSON Lines one broken record does not spoil the rest."""
    text = sample[after_space(sample, 0) :]
    if not re.match(r"""\{\s*(?:["'}]|//)|\[\s*(?:[\[\]{"]|//|$)""", text):
        return None
    lines = [line.strip() for line in re.split(r"[\r\n]+", text, maxsplit=2)[:2]]
    opens_more = lines[0].endswith(("[", "{", ",", ":"))
    return "jsonl" if len(lines) == 2 and all(line.startswith("{") for line in lines) and not opens_more else "json"


def read_json_lines(file: TextIO) -> Iterator[Record]:
    for line, written in enumerate(lines_of(file), 1):
        text = written.strip().removeprefix("\ufeff")
        if text and not text.startswith(("//", "```")):
            try:
                yield record_of(line, parse_json(text.removesuffix(",")), text)
            except BadInput as error:
                yield Record(line, {}, str(error), text)


def record_of(line: int, value: Any, text: str) -> Record:
    if not isinstance(value, dict):
        return Record(line, {}, 'A row must be a JSON object, such as {"subject": …, "predicate": …}.', text)
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(value) > MAX_NESTING + 2:
        return Record(line, {}, TOO_DEEP, text)
    return Record(line, value, None, text)


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [inner for item in level for inner in (item.values() if isinstance(item, dict) else item)]
    return depth
