"""JSON text of any length, a value at a time, with the line on which each starts."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, TextIO

from erstwhile.domain.errors import ErrorCode, quoted
from erstwhile.domain.values import MAX_NESTING
from erstwhile.transfer.importing.rows import MAX_ROW_CHARACTERS, BadFile, row_too_long

# pandas writes NaN for an empty cell. Infinity gets through, to be refused as a value with its line.
DECODER = json.JSONDecoder(parse_float=Decimal, parse_constant=lambda word: None if word == "NaN" else Decimal(word))
_SPACE = re.compile(r"(?:\s+|//[^\n]*\n|```\w*)*")
TOO_DEEP = f"The JSON is nested more than {MAX_NESTING} deep, the limit."
_WINDOW = 2**16


def reason(error: json.JSONDecodeError) -> str:
    return error.msg[0].lower() + error.msg[1:].removesuffix(" at").removesuffix(" starting")


def after_space(text: str, at: int) -> int:
    space = _SPACE.match(text, at)
    return space.end() if space else at


class Stream:
    """A window on JSON text, which holds little more than the value in hand. A copy of it reads on by itself."""

    def __init__(self, file: TextIO) -> None:
        self._file, self._text, self._at = file, "", 0
        self._position, self.line = file.tell(), 1

    def peek(self) -> str:
        while True:
            self._move(after_space(self._text, self._at))
            if len(self._text) - self._at > 1024 or not self._more():
                return self._text[self._at : self._at + 1]

    def at_list_of_objects(self) -> bool:
        return self.peek() == "[" and self._text.startswith("{", after_space(self._text, self._at + 1))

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

    def names(self) -> Iterator[str]:
        """Stop before the value of each member of an object."""
        for _ in self.sequence("{", "}"):
            if self.peek() != '"':
                raise self.fault("a name in double quotes")
            name, _text = self.value()
            self.take(":")
            yield name

    def value(self) -> tuple[Any, str]:
        self.peek()
        while True:
            try:
                value, end = DECODER.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                line = self.line + self._text.count("\n", self._at, error.pos)
                if error.msg.startswith("Unterminated") or error.pos > len(self._text) - 16:
                    if len(self._text) - self._at > MAX_ROW_CHARACTERS:
                        raise row_too_long(self.line) from None
                    if self._more():
                        continue
                raise BadFile(f"The JSON is broken or cut short here: {reason(error)}.", line) from None
            except RecursionError:
                raise BadFile(TOO_DEEP, self.line, ErrorCode.TOO_LARGE) from None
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
        self._file.seek(self._position)
        chunk = self._file.read(max(_WINDOW, len(self._text) - self._at))
        self._position = self._file.tell()
        if chunk:
            self._text, self._at = self._text[self._at :] + chunk, 0
        return bool(chunk)
