"""Finds the records of a JSON document: a list's, those of a list within an object, or objects in a row."""

from collections.abc import Callable, Collection, Iterator
from copy import copy
from typing import Any, NamedTuple, TextIO

from erstwhile.domain.errors import quoted
from erstwhile.domain.values import MAX_NESTING
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.files.jsonrows import record_of
from erstwhile.transfer.importing.files.jsonstream import Stream
from erstwhile.transfer.importing.rows import MAX_ROW_CHARACTERS, BadFile, Record, listed, row_too_long

_SPARQL_ROWS = "results.bindings"
_APOC_LISTS = {"nodes", "rels"}


class _Outline(NamedTuple):
    """An object, less its lists of objects, which may be of any length."""

    values: dict[str, Any]
    lists: dict[str, dict[str, Any]]
    """The first record of each. Both are by path."""


class JsonDocument:
    def __init__(
        self,
        file: TextIO,
        wanted: str | None,
        has_subject: Callable[[Collection[str]], bool],
        notes: list[str],
        tick: Callable[[], None],
    ) -> None:
        self._stream, self._wanted, self._has_subject, self._notes = Stream(file), wanted, has_subject, notes
        self._tick, self._size = tick, 0
        self.variables: list[str] | None = None
        """Those of SPARQL results, which is known once a record has been read."""

    def records(self) -> Iterator[Record]:
        stream, is_first = self._stream, True
        while start := stream.peek():
            if start == "[":
                yield from self._items()
            elif start == "{":
                yield from self._of_object(is_first)
                if stream.peek() == ",":  # The items of a list, pasted without its brackets.
                    stream.take(",")
            else:
                raise stream.fault("a list or an object")
            is_first = False

    def _of_object(self, is_first: bool) -> Iterator[Record]:
        stream, scout, outline = self._stream, copy(self._stream), _Outline({}, {})
        self._size = 0
        self._survey(scout, outline, ())
        is_alone = is_first and not scout.peek()
        if paths := self._chosen(outline, is_alone):
            if is_first:
                self._notes.append(f"The rows are those of {listed(paths)}.")
            yield from self._within(paths, ())
        else:
            if is_alone and outline.lists:
                advice = f"To read {listed(outline.lists)} as rows, give --sheet."
                self._notes.append(Advised.of("The file is one row.", "sheet", advice, outline.lists))
            yield record_of(stream.line, *stream.value())

    def _survey(self, stream: Stream, outline: _Outline, above: tuple[str, ...]) -> None:
        for name in stream.names():
            path, text = ".".join((*above, name)), ""
            if stream.at_list_of_objects():
                for _ in stream.sequence("[", "]"):
                    self._tick()
                    outline.lists.setdefault(path, stream.value()[0])
            elif stream.peek() == "{" and len(above) < MAX_NESTING:
                self._survey(stream, outline, (*above, name))
            else:
                outline.values[path], text = stream.value()
            self._size += len(path) + len(text)
            if self._size > MAX_ROW_CHARACTERS:
                raise row_too_long(self._stream.line)

    def _chosen(self, outline: _Outline, is_alone: bool) -> list[str]:
        """The paths of the lists to read; none if the object is itself a record."""
        values, lists = outline
        empty = [path for path, value in values.items() if value == []]
        if isinstance(variables := values.get("head.vars"), list) and _SPARQL_ROWS in (*lists, *empty):
            self.variables = list(map(str, variables))
            return [_SPARQL_ROWS]
        if self._wanted is not None and (lists or self._wanted in empty):
            if self._wanted not in (*lists, *empty):
                cause = f"The file has no list {quoted(self._wanted)}."
                raise BadFile(Advised.of(cause, "sheet", f"It has {listed(lists)}.", lists))
            return [self._wanted]
        if not lists:
            return empty if len(values) == 1 else []
        if self._has_subject([*values, *lists]):
            # An answer may have an id of its own, beside the list that it brings.
            brought = [path for path, first in lists.items() if "." not in path and self._has_subject(first)]
            return brought if is_alone and "subject" not in values and len(brought) == 1 else []
        if len(lists) > 1 and not (lists.keys() == _APOC_LISTS and lists["nodes"].get("type") == "node"):
            cause = f"The file has several lists: {listed(lists)}."
            raise BadFile(Advised.of(cause, "sheet", "Choose one with --sheet.", lists), self._stream.line)
        return list(lists)

    def _within(self, paths: list[str], above: tuple[str, ...]) -> Iterator[Record]:
        stream = self._stream
        for name in stream.names():
            if stream.peek() == "[":
                is_chosen = ".".join((*above, name)) in paths
                yield from (record for record in self._items() if is_chosen)
            elif stream.peek() == "{" and len(above) < MAX_NESTING:
                yield from self._within(paths, (*above, name))
            else:
                stream.value()

    def _items(self) -> Iterator[Record]:
        for _ in self._stream.sequence("[", "]"):
            yield record_of(self._stream.line, *self._stream.value())
