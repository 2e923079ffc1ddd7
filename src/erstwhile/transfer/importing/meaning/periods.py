"""When a row holds."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from erstwhile.domain.edits import FactAssert
from erstwhile.domain.errors import Refusal
from erstwhile.domain.intervals import check_interval, is_interval
from erstwhile.domain.time import WORLD, WorldTime, format_instant, instant, parse_world_time
from erstwhile.transfer.importing.cells.dates import is_never, read_instant, read_time
from erstwhile.transfer.importing.cells.survey import Survey
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.meaning.reading import Cursor

_NEVER = "An end in the year 9999 was read as no end, as on line {}."
_MOMENT = "An edge that ends as it starts was read as holding for that moment, as on line {}."
_INVERTED = "An edge that ends before it starts, as on line {}, was kept as having ended, with both dates set aside."


class Periods:
    def __init__(self, row: Cursor, layout: Layout, survey: Survey, *, inclusive: bool, is_export: bool) -> None:
        self._row, self._fields, self._survey = row, layout.fields, survey
        self._inclusive, self._is_export, self._is_graphiti = inclusive, is_export, layout.is_graphiti
        self._first_lines: dict[str, int] = {}

    def notes(self) -> Iterator[str]:
        return (note.format(line) for note, line in self._first_lines.items())

    def start(self) -> WorldTime | None:
        if (place := self._fields.get("valid_from")) is None:
            return None
        return self._row.cell(place, lambda text: read_time(text, self._survey.habits(place).dates))

    def date(self, fact: FactAssert) -> None:
        """Gives the fact the row's bounds, and the date on which it was said."""
        place = self._fields.get("valid_until")
        start, end = self.start(), None if place is None else self._row.cell(place, partial(self._end, place))
        try:
            if not self._is_graphiti:
                check_interval(start, end)
        except Refusal as refusal:
            self._row.refuse(place, refusal.message, refusal.code)
        fact.valid_from, fact.valid_until = start, _following(end) if end and self._inclusive else end
        if (occurred_at := self._instant("occurred_at")) is not None:
            fact.occurred_at = occurred_at

    def statements(self, fact: FactAssert) -> list[FactAssert]:
        """Graphiti's expired edge is two statements: that it held, and later that it had ended."""
        if not self._is_graphiti:
            return [fact]
        expired_at = self._instant("expired_at")
        start, end = fact.valid_from, fact.valid_until or (None if expired_at is None else instant(expired_at))
        if start and end and not is_interval(start, end):  # A model gave the two, and nothing compared them.
            if end.start < start.start:
                self._note(_INVERTED)
                return [replace(fact, valid_from=None, valid_until=None, end_unknown=True)]
            self._note(_MOMENT)
            end = instant(start.start + 1)
        ended = replace(fact, valid_until=end)
        if expired_at is None or fact.occurred_at is None or expired_at <= fact.occurred_at or not start:
            return [ended]
        return [replace(fact, valid_until=None), replace(ended, occurred_at=expired_at)]

    def _end(self, place: int, text: str) -> WorldTime | None:
        if not self._is_export and is_never(text):
            self._note(_NEVER)
            return None
        return read_time(text, self._survey.habits(place).dates, is_end=True)

    def _instant(self, name: str) -> int | None:
        if (place := self._fields.get(name)) is None:
            return None
        return self._row.cell(place, lambda text: read_instant(text, self._survey.habits(place).dates))

    def _note(self, note: str) -> None:
        self._first_lines.setdefault(note, self._row.reading.line)


def _following(time: WorldTime) -> WorldTime:
    """The next year, month or day. An instant stays."""
    if time.is_instant or time.end not in WORLD:
        return time
    day = format_instant(time.end).partition("T")[0]
    return parse_world_time(day.rsplit("-", 2 - time.text.count("-", 1))[0])
