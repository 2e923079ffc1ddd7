"""Reads CSV and its kin. A row with a stray quote is one bad row: it never swallows the rows after it."""

import csv
import re
from collections import Counter, deque
from collections.abc import Callable, Iterator
from io import StringIO
from itertools import islice
from typing import TextIO

from erstwhile.transfer.importing.rows import HEADER_SEARCH_ROWS, MAX_ROW_CHARACTERS, Row, is_export, row_too_long

DELIMITERS = ",;\t|"
_SEP_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ROW_CHARACTERS))


def lines_of(file: TextIO) -> Iterator[str]:
    number = 0
    while line := file.readline(MAX_ROW_CHARACTERS + 1):
        number += 1
        if len(line) > MAX_ROW_CHARACTERS:
            raise row_too_long(number)
        yield line


def find_delimiter(sample: str, is_header: Callable[[list[str]], bool], preferred: str) -> str:
    """The delimiter that gives a header that we know, or else the most rows of one width."""
    if declared := _SEP_LINE.fullmatch(StringIO(sample, newline="").readline()):
        return declared[1]

    def score(delimiter: str) -> tuple[int, int, bool]:
        rows = [
            row.cells for row in islice(read_delimited(StringIO(sample, newline=""), delimiter), HEADER_SEARCH_ROWS)
        ]
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        header = next((cells for cells in rows if is_header(cells)), [])
        return len(header), max(widths.values(), default=0), delimiter == preferred

    return max(DELIMITERS, key=score)


def read_delimited(file: TextIO, delimiter: str) -> Iterator[Row]:
    exact = is_export(re.split(r'[\r\n",;\t|]', file.readline(4096)))
    file.seek(0)
    feed = _Feed(lines_of(file))
    reader = csv.reader(feed, delimiter=delimiter, strict=True, skipinitialspace=not exact)
    line = 1
    while True:
        feed.start_row()
        try:
            row = Row(line, next(reader))
        except StopIteration:
            return
        except csv.Error:
            row = _mended(line, feed, delimiter)
        if not (line == 1 and _SEP_LINE.fullmatch(feed.taken[0])):
            yield row
        line += len(feed.taken)


class _Feed:
    """The lines of a file, remembering those of the row in hand so that they can be read again."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines, self._again, self._size = lines, deque[str](), 0
        self.taken: list[str] = []

    def __iter__(self) -> "_Feed":
        return self

    def __next__(self) -> str:
        if self._size > MAX_ROW_CHARACTERS:
            raise csv.Error
        line = self._again.popleft() if self._again else next(self._lines)
        self.taken.append(line)
        self._size += len(line)
        return line

    def start_row(self) -> None:
        self.taken, self._size = [], 0

    def keep_first_line(self) -> str:
        self._again.extendleft(reversed(self.taken[1:]))
        del self.taken[1:]
        return self.taken[0].rstrip("\r\n")


def _mended(line: int, feed: _Feed, delimiter: str) -> Row:
    text = feed.keep_first_line()
    unpadded = re.sub(rf'" +(?={re.escape(delimiter)}|$)', '"', text)
    try:
        return Row(line, next(csv.reader([unpadded], delimiter=delimiter, strict=True, skipinitialspace=True)))
    except csv.Error:
        if delimiter == "\t" and all(cell.count('"') % 2 == 0 for cell in text.split("\t")):
            return Row(line, text.split("\t"))  # Plain TSV has no quoting: its quotes are text.
    fault = 'A quote in this row is not closed where its cell ends. Inside a quoted cell, write a quote twice ("").'
    return Row(line, text.split(delimiter), fault)
