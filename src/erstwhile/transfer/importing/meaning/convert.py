"""Makes assertions of a row, or lists all that is wrong with it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple, TypeVar

from erstwhile.domain.checks import check_key, check_text, words_of
from erstwhile.domain.edits import Checked, FactAssert
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, quoted
from erstwhile.domain.intervals import check_interval
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.time import BEGINNING, WorldTime, instant
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.cells import values
from erstwhile.transfer.importing.cells.dates import read_instant, read_time
from erstwhile.transfer.importing.cells.survey import NO_VALUE, Survey
from erstwhile.transfer.importing.cells.tidy import Tidier
from erstwhile.transfer.importing.files.jsonrows import parse_json
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.meaning.layout import Layout, PredicateColumn
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import Row
from erstwhile.transfer.importing.spool import Mention

T = TypeVar("T")

_ROUNDED_KEY = re.compile(r"\d[.,]\d+[Ee]\+\d\d")


class Fault(NamedTuple):
    column: str | None
    code: ErrorCode
    message: str


@dataclass(slots=True)
class Reading:
    """What one row says. With any fault, none of it counts."""

    subject: str | None = None
    predicate: str | None = None
    facts: list[Checked] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)


class Converter:
    def __init__(
        self,
        table: Table,
        layout: Layout,
        survey: Survey,
        options: ImportOptions,
        declared: Mapping[str, ValueType | None],
        source: str | None,
    ) -> None:
        self._table, self._layout, self._survey, self._source = table, layout, survey, source
        self._fields, self._replaces = layout.fields, options.replaces
        self._is_json, self._is_export = table.is_json, table.is_export
        self._tidier = Tidier(table, options.null)
        self._declared = {key: Predicate(key, value_type=kind) for key, kind in declared.items() if kind}
        # A replacement has a date of its own, which leaves unchanged rows as they were.
        self._occurred_at = None if options.replaces else options.occurred_instant
        self._cells: list[Any] = []
        self._reading = Reading()
        self.guessed: set[str] = set()
        """The predicates with values whose type nobody stated."""
        self.timeless: set[str] = set()

    def read(self, row: Row) -> Reading:
        self._cells = row.cells
        reading = self._reading = Reading()
        if self._is_json and row.fault:
            self._cells = []
        reading.subject = self._key(self._fields["subject"])
        predicate = self._key(self._fields.get("predicate"))
        reading.predicate = predicate and self._survey.predicates.get(predicate, predicate)
        if row.fault:
            reading.faults, reading.predicate = [Fault(None, ErrorCode.INVALID_INPUT, row.fault)], None
            return reading
        if reading.subject is None and not reading.faults:
            self._refuse(self._fields["subject"], "The row has no subject.")
        shared = self._shared_parts()
        self._mention(reading.subject, "subject", shared)
        if self._layout.is_wide:
            for column in self._layout.predicates:
                self._read_column(column, shared)
        elif reading.predicate:
            self._read_fact(reading.predicate, shared)
            if self._cell(self._fields.get("timeless"), values.read_boolean) and not reading.faults:
                self.timeless.add(reading.predicate)
        elif not reading.faults and not self._is_only_an_entity(shared):
            self._refuse(self._fields["predicate"], "The row has no predicate.")
        return reading

    def _shared_parts(self) -> FactAssert:
        """What every fact of the row has in common."""
        fields = self._fields
        shared = FactAssert(self._reading.subject or "", "", source=self._source, occurred_at=self._occurred_at)
        shared.valid_from = self._time("valid_from")
        shared.valid_until = self._time("valid_until")
        try:
            check_interval(shared.valid_from, shared.valid_until)
        except Refusal as refusal:
            self._refuse(fields["valid_until"], refusal.message, refusal.code)
        if "occurred_at" in fields and (occurred_at := self._instant("occurred_at")) is not None:
            shared.occurred_at = occurred_at
        if "source" in fields and not self._replaces:
            shared.source = self._key(fields["source"]) or self._source
        if "quote" in fields:
            shared.quote = self._cell(fields["quote"], str)
        if "end_unknown" in fields:
            shared.end_unknown = self._cell(fields["end_unknown"], values.read_boolean) or None
        if (place := fields.get("confidence")) is not None:
            shared.confidence = self._cell(place, partial(self._confidence, place))
        if "qualifiers" in fields or self._layout.qualifiers:
            shared.qualifiers = self._qualifiers()
        return shared

    def _is_only_an_entity(self, shared: FactAssert) -> bool:
        said = (self._cell(self._fields.get(name), str) for name in ("object", "value"))
        if shared.valid_from or shared.valid_until or any(said):
            return False
        mention = self._reading.mentions[0]
        return self._is_export or bool(mention.name or mention.type)

    def _read_fact(self, predicate: str, shared: FactAssert) -> None:
        fields, faults = self._fields, len(self._reading.faults)
        kind = self._cell(fields.get("value_type"), values.read_kind) or self._layout.value_kind
        object_place, value_place = fields.get("object"), fields.get("value")
        declared = self._declared[predicate].value_type if predicate in self._declared else None
        # Where a file has one column for both, the type says which it holds.
        if value_place is None and (kind or declared) not in (None, ValueType.ENTITY):
            object_place, value_place = None, object_place
        elif (kind is ValueType.ENTITY and self._raw(object_place) in (None, "")) or (
            object_place is None and declared is ValueType.ENTITY
        ):
            object_place, value_place = value_place, None
        shared.predicate, shared.object = predicate, self._key(object_place)
        if shared.object is None or self._raw(value_place) != "":
            shared.value = self._value(value_place, predicate, kind)
        self._mention(shared.object, "object", shared)
        if shared.object is None and shared.value is None:
            if len(self._reading.faults) == faults:
                self._refuse(object_place if value_place is None else value_place, "The row has no object or value.")
        else:
            self._assert(shared, {"object": object_place, "value": value_place})

    def _read_column(self, column: PredicateColumn, shared: FactAssert) -> None:
        place = column.place
        predicate = self._survey.predicates.get(column.predicate, column.predicate)
        declared = self._declared[predicate].value_type if predicate in self._declared else None
        places: dict[str, int | None] = {"object": place, "value": place, "predicate": place}
        if (column.kind or declared) is not ValueType.ENTITY:
            if self._raw(place) != "" and (value := self._value(place, predicate, column.kind)) is not None:
                self._assert(replace(shared, predicate=predicate, value=value), places)
            return
        raw = self._raw(place)
        for item in raw if isinstance(raw, list) else [raw]:
            if key := self._tried(place, item, partial(self._prefixed, place)):
                self._reading.mentions.append(Mention(key, None, column.entity_type, _since(shared)))
                self._assert(replace(shared, predicate=predicate, object=key), places)

    def _assert(self, fact: FactAssert, places: dict[str, int | None]) -> None:
        facts = self._superseded(fact) if "expired_at" in self._fields else [fact]
        if self._reading.faults:
            return
        try:
            for each in facts:
                words = words_of(each, 0)
                if each.predicate in self._declared:
                    self._declared[each.predicate].check_fit(words.thing)
                self._reading.facts.append(Checked(words, each.source))
        except Refusal as refusal:
            # The row's own interval has been checked, so only Graphiti's expiry can make a bad end.
            name = "expired_at" if refusal.field[0] == "validUntil" else refusal.field[0]
            self._refuse(places.get(name, self._fields.get(name)), refusal.message, refusal.code)

    def _superseded(self, fact: FactAssert) -> list[FactAssert]:
        """Graphiti's expired edge is two statements: that it held, and later that it had ended."""
        expired_at = self._instant("expired_at")
        if expired_at is None:
            return [fact]
        ended = replace(fact, valid_until=fact.valid_until or instant(expired_at))
        if fact.occurred_at is None or expired_at <= fact.occurred_at or not fact.valid_from:
            return [ended]
        return [replace(fact, valid_until=None), replace(ended, occurred_at=expired_at)]

    def _value(self, place: int | None, predicate: str, kind: ValueType | None) -> Any:
        raw, habits = self._raw(place), self._survey.habits(predicate)
        declared = self._declared[predicate].value_type if predicate in self._declared else None
        if self._is_json and not self._is_respelt(raw, kind, declared):
            is_blank = isinstance(raw, str) and not self._is_export and self._tidier.text(raw) is None
            return None if is_blank else raw
        if kind is ValueType.STRING and type(raw) is str and self._is_export:
            return self._tidier.verbatim(raw)
        if kind is None and declared is ValueType.JSON:
            return self._cell(place, lambda text: parse_json(text) if text[0] in "[{" else self._guess(predicate, text))
        if stated := kind or declared:
            why = "" if kind else f" {quoted(predicate)} is declared {declared}."
            return self._cell(place, lambda text: values.stated_value(text, stated, habits), why, is_value=True)
        return self._cell(place, partial(self._guess, predicate), is_value=True)

    def _is_respelt(self, raw: Any, kind: ValueType | None, declared: ValueType | None) -> bool:
        """JSON has types of its own, which only the file or a flag may overrule. It has no dates."""
        if self._is_export or kind is ValueType.JSON or (kind is ValueType.STRING and isinstance(raw, str)):
            return False
        return kind is not None or (declared is ValueType.DATE and isinstance(raw, str))

    def _guess(self, predicate: str, text: str) -> Any:
        self.guessed.add(predicate)
        return values.guessed_value(text, self._survey.habits(predicate))

    def _qualifiers(self) -> Any:
        place = self._fields.get("qualifiers")
        given = self._raw(place)
        if isinstance(given, str):
            given = self._cell(place, parse_json)
        if given is not None and not isinstance(given, dict):
            return given  # It is refused with the rest of the fact.
        found = dict(given or {})
        for name, place in self._layout.qualifiers.items():
            guess = partial(values.guessed_value, habits=self._survey.habits(place))
            if (value := self._raw(place) if self._is_json else self._cell(place, guess)) is not None:
                found[name] = value
        return found or None

    def _confidence(self, place: int, text: str) -> float | None:
        habits = self._survey.habits(place)
        if text.lower() in NO_VALUE:
            return None
        if text.endswith("%"):
            return float(values.read_number(text[:-1].strip(), habits)) / 100
        return float(values.read_number(text, habits))

    def _mention(self, key: str | None, end: str, fact: FactAssert) -> None:
        if key is not None:
            name = self._cell(self._fields.get(f"{end}_name"), _checked_name)
            kind = self._cell(self._fields.get(f"{end}_type"), _checked_type)
            kind = self._survey.types.get(kind, kind) if kind else self._layout.types.get(end)
            self._reading.mentions.append(Mention(key, name, kind, _since(fact)))

    def _time(self, name: str) -> WorldTime | None:
        if (place := self._fields.get(name)) is None:
            return None
        style = self._survey.habits(place).dates
        return self._cell(place, lambda text: read_time(text, style, name == "valid_until"))

    def _instant(self, name: str) -> int | None:
        place = self._fields[name]
        return self._cell(place, lambda text: read_instant(text, self._survey.habits(place).dates))

    def _key(self, place: int | None) -> str | None:
        return None if place is None else self._cell(place, partial(self._prefixed, place))

    def _prefixed(self, place: int, text: str) -> str:
        if _ROUNDED_KEY.fullmatch(text) and not self._is_export:
            raise BadInput(f"{quoted(text)} is a long key that a spreadsheet has rounded. Save the column as text.")
        key = self._layout.prefixes.get(place, "") + str(text)
        check_key(key, "key")
        return key

    def _raw(self, place: int | None) -> Any:
        return self._cells[place] if place is not None and place < len(self._cells) else None

    def _cell(self, place: int | None, read: Callable[[str], T], why: str = "", *, is_value: bool = False) -> T | None:
        raw = self._raw(place)
        return None if raw is None or raw == "" else self._tried(place, raw, read, why, is_value)

    def _tried(
        self, place: int | None, raw: Any, read: Callable[[str], T], why: str = "", is_value: bool = False
    ) -> T | None:
        try:
            text = self._tidier.text(raw)
            return None if text is None else read(text)
        except BadInput as error:
            self._refuse(place, f"{error}{why}", ErrorCode.INVALID_VALUE if is_value else ErrorCode.INVALID_INPUT)
        except Refusal as refusal:
            self._refuse(place, refusal.message, refusal.code)
        return None

    def _refuse(self, place: int | None, message: str, code: ErrorCode = ErrorCode.INVALID_INPUT) -> None:
        self._reading.faults.append(Fault(None if place is None else self._layout.name(place), code, message))


def _since(fact: FactAssert) -> int:
    return fact.valid_from.start if fact.valid_from else BEGINNING


def _checked_name(text: str) -> str:
    check_text(text, "name")
    return str(text)


def _checked_type(text: str) -> str:
    check_key(text, "type")
    return str(text)
