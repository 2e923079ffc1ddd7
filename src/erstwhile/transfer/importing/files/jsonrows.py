"""Reads JSON and JSON Lines one record at a time, with the line on which each starts."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, Literal, NamedTuple, TextIO

from erstwhile.domain.errors import BadInput, ErrorCode, quoted
from erstwhile.domain.values import MAX_NESTING
from erstwhile.transfer.importing.files.delimited import lines_of
from erstwhile.transfer.importing.rows import MAX_ROW_CHARACTERS, BadFile, listed, row_too_long

# pandas writes NaN for an empty cell. Infinity gets through, to be refused as a value with its line.
_DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=lambda word: None if word == "NaN" else Decimal(word))
_SPACE = re.compile(r"(?:\s+|//[^\n]*\n|```\w*)*")
_TOO_DEEP = f"The JSON is nested more than {MAX_NESTING} deep, the limit."
_WINDOW = 2**16


class Record(NamedTuple):
    line: int
    fields: dict[str, Any]
    fault: str | None = None
    text: str = ""
    """The record as written."""


def parse_json(text: str) -> Any:
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise BadInput(f"{quoted(text)} is not JSON: {_reason(error)} at character {error.pos + 1}.") from None
    except RecursionError:
        raise BadInput(_TOO_DEEP) from None
    except (ValueError, ArithmeticError):
        raise BadInput(f"{quoted(text)} holds a number with too many digits.") from None


def json_kind(sample: str) -> Literal["json", "jsonl"] | None:
    """The kind of JSON that text starts as, if any. In JSON Lines one broken record does not spoil the rest."""
    text = sample[_after_space(sample, 0) :]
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
                yield _record(line, parse_json(text.removesuffix(",")), text)
            except BadInput as error:
                yield Record(line, {}, str(error), text)


def read_json(file: TextIO, wanted: str | None) -> Iterator[Record]:
    """The records of a list, of the one list within an object, or of objects that follow one another."""
    stream = _Stream(file)
    while start := stream.peek():
        if start == "[":
            yield from _items(stream)
        elif start == "{":
            yield from _members(stream, wanted)
            if stream.peek() == ",":  # The items of a list, pasted without its brackets.
                stream.take(",")
        else:
            raise stream.fault("a list or an object")


def _record(line: int, value: Any, text: str) -> Record:
    if not isinstance(value, dict):
        return Record(line, {}, 'A row must be a JSON object, such as {"subject": …, "predicate": …}.', text)
    if text.count("[") + text.count("{") > MAX_NESTING and _depth(value) > MAX_NESTING + 2:
        return Record(line, {}, _TOO_DEEP, text)
    return Record(line, value, None, text)


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [inner for item in level for inner in (item.values() if isinstance(item, dict) else item)]
    return depth


def _items(stream: "_Stream") -> Iterator[Record]:
    for _ in stream.sequence("[", "]"):
        yield _record(stream.line, *stream.value())


def _members(stream: "_Stream", wanted: str | None) -> Iterator[Record]:
    line, lists, size = stream.line, list[str](), 0
    fields: dict[str, Any] = {}
    for _ in stream.sequence("{", "}"):
        if stream.peek() != '"':
            raise stream.fault("a name in double quotes")
        name, _text = stream.value()
        stream.take(":")
        if stream.at_list_of_objects() and name not in ("value", "qualifiers") and "subject" not in fields:
            lists.append(name)
            if wanted is None and len(lists) > 1:
                raise BadFile(f"The file has several lists: {listed(lists)}. Choose one with --sheet.", stream.line)
            yield from (record for record in _items(stream) if wanted in (None, name))
        else:
            fields[name], text = stream.value()
            if (size := size + len(name) + len(text)) > MAX_ROW_CHARACTERS:
                raise row_too_long(line)
    if not lists and not (len(fields) == 1 and [] in fields.values()):
        yield Record(line, fields) if _depth(fields) <= MAX_NESTING + 2 else Record(line, {}, _TOO_DEEP)
    elif lists and wanted not in (None, *lists):
        raise BadFile(f"The file has no list {quoted(str(wanted))}. It has {listed(lists)}.")


def _reason(error: json.JSONDecodeError) -> str:
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")


def _after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


class _Stream:
    """A window on JSON text, which holds little more than the value in hand."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._text, self._at = file, "", 0
        self.line = 1

    def peek(self) -> str:
        while True:
            self._move(_after_space(self._text, self._at))
            if len(self._text) - self._at > 1024 or not self._more():
                return self._text[self._at : self._at + 1]

    def at_list_of_objects(self) -> bool:
        return self.peek() == "[" and self._text.startswith("{", _after_space(self._text, self._at + 1))

    def take(self, mark: str) -> None:
        if self.peek() != mark:
            raise self.fault(quoted(mark))
        self._move(self._at + 1)

    def sequence(self, opening: str, closing: str) -> Iterator[None]:
        """Stop before each item between two brackets."""
        self.take(opening)
        while self.peek() != closing:
            yield
            if self.peek() != closing:
                self.take(",")
        self.take(closing)

    def value(self) -> tuple[Any, str]:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                line = self.line + self._text.count("\n", self._at, error.pos)
                if error.msg.startswith("Unterminated") or error.pos > len(self._text) - 16:
                    if len(self._text) - self._at > MAX_ROW_CHARACTERS:
                        raise row_too_long(self.line) from None
                    if self._more():
                        continue
                raise BadFile(f"The JSON is broken or cut short here: {_reason(error)}.", line) from None
            except RecursionError:
                raise BadFile(_TOO_DEEP, self.line, ErrorCode.TOO_LARGE) from None
            except (ValueError, ArithmeticError):
                raise BadFile("A number has too many digits.", self.line, ErrorCode.TOO_LARGE) from None
            text = self._text[self._at : end]
            if len(text) > MAX_ROW_CHARACTERS:
                raise row_too_long(self.line)
            self._move(end)
            return value, text

    def fault(self, expected: str) -> BadFile:
        found = quoted(self._text[self._at : self._at + 20]) if self.peek() else "the end of the file"
        return BadFile(f"The JSON is broken or cut short here: expected {expected}, and found {found}.", self.line)

    def _move(self, to: int) -> None:
        self.line += self._text.count("\n", self._at, to)
        self._at = to

    def _more(self) -> bool:
        chunk = self._file.read(max(_WINDOW, len(self._text) - self._at))
        if chunk:
            self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)
