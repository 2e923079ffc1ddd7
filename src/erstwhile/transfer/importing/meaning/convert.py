"""Makes assertions of a row, or lists all that is wrong with it."""

from dataclasses import replace
from functools import partial
from typing import Any

from erstwhile.domain.checks import check_key, check_text, words_of
from erstwhile.domain.edits import Checked, FactAssert
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.time import BEGINNING
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.cells import values
from erstwhile.transfer.importing.cells.survey import NO_VALUE, Survey
from erstwhile.transfer.importing.files.jsonrows import parse_json
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.entities import Mention
from erstwhile.transfer.importing.meaning.layout import Layout, PredicateColumn
from erstwhile.transfer.importing.meaning.periods import Periods
from erstwhile.transfer.importing.meaning.reading import Cursor, Fault, Reading
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import Row


class Converter:
    def __init__(
        self, table: Table, layout: Layout, survey: Survey, options: ImportOptions, known: Known, source: str | None
    ) -> None:
        self._layout, self._survey, self._known, self._source = layout, survey, known, source
        self._fields, self._replaces = layout.fields, options.replaces
        self._is_json, self._is_export, self._is_graph = table.is_json, table.is_export, table.shape == "graph"
        # A replacement has a date of its own, which leaves unchanged rows as they were.
        self._occurred_at = None if options.replaces else options.occurred_instant
        self._row = Cursor(table, layout, options.null)
        self._periods = Periods(
            self._row, layout, survey, inclusive=options.ends == "inclusive", is_export=self._is_export
        )
        self._guessed: dict[str, str | None] = {}
        self.timeless: set[str] = set()

    def notes(self) -> list[str]:
        """On the rows that have been read."""
        return [*self._periods.notes(), *self._survey.notes(self._guessed)]

    def spelt(self, predicate: str) -> str:
        return self._survey.predicates.get(predicate, predicate)

    def identity(self, row: Row) -> tuple[str | None, int | None]:
        """A row's subject and start."""
        self._row.move_to(row)
        start = self._periods.start()
        return self._row.key(self._fields["subject"]), start.start if start else None

    def read(self, row: Row) -> Reading:
        reading = self._row.move_to(row)
        reading.subject = self._row.key(self._fields["subject"])
        predicate = self._row.key(self._fields.get("predicate"))
        reading.predicate = predicate and self.spelt(predicate)
        if row.fault:
            reading.faults, reading.predicate = [Fault(None, ErrorCode.INVALID_INPUT, row.fault)], None
            return reading
        if reading.subject is None and not reading.faults:
            self._row.refuse(self._fields["subject"], "The row has no subject.")
        shared = self._shared_parts()
        self._mention(reading.subject, "subject", shared)
        if self._layout.is_wide:
            for column in self._layout.predicates:
                self._read_column(column, shared)
        elif reading.predicate:
            self._read_fact(reading.predicate, shared)
            if self._row.cell(self._fields.get("timeless"), values.read_boolean) and not reading.faults:
                self.timeless.add(reading.predicate)
        elif not reading.faults and not self._is_only_an_entity(shared):
            self._row.refuse(self._fields["predicate"], "The row has no predicate.")
        return reading

    def _shared_parts(self) -> FactAssert:
        """What every fact of the row has in common."""
        fields = self._fields
        shared = FactAssert(self._row.reading.subject or "", "", source=self._source, occurred_at=self._occurred_at)
        self._periods.date(shared)
        self._row.reading.start, self._row.reading.end = shared.valid_from, shared.valid_until
        if "source" in fields and not self._replaces:
            shared.source = self._row.key(fields["source"]) or self._source
        if "quote" in fields:
            shared.quote = self._row.cell(fields["quote"], str)
        if "end_unknown" in fields:
            shared.end_unknown = self._row.cell(fields["end_unknown"], values.read_boolean) or None
        if (place := fields.get("confidence")) is not None:
            shared.confidence = self._row.cell(place, partial(self._confidence, place))
        if "qualifiers" in fields or self._layout.qualifiers:
            shared.qualifiers = self._qualifiers()
        return shared

    def _is_only_an_entity(self, shared: FactAssert) -> bool:
        said = (self._row.cell(self._fields.get(name), str) for name in ("object", "value"))
        if shared.valid_from or shared.valid_until or any(said):
            return False
        mention = self._row.reading.mentions[0]
        return self._is_export or self._is_graph or bool(mention.name or mention.type or mention.alias)

    def _read_fact(self, predicate: str, shared: FactAssert) -> None:
        fields, faults = self._fields, len(self._row.reading.faults)
        kind = self._row.cell(fields.get("value_type"), values.read_kind) or self._layout.value_kind
        object_place, value_place = fields.get("object"), fields.get("value")
        declared = self._known.declared_type(predicate)
        # Where a file has one column for both, the type says which it holds.
        if value_place is None and (kind or declared) not in (None, ValueType.ENTITY):
            object_place, value_place = None, object_place
        elif (kind is ValueType.ENTITY and self._row.raw(object_place) in (None, "")) or (
            object_place is None and declared is ValueType.ENTITY
        ):
            object_place, value_place = value_place, None
        shared.predicate, shared.object = predicate, self._row.key(object_place)
        if shared.object is None or self._row.raw(value_place) != "":
            shared.value = self._value(value_place, predicate, kind)
        self._mention(shared.object, "object", shared)
        if shared.object is None and shared.value is None:
            if len(self._row.reading.faults) == faults:
                self._row.refuse(
                    object_place if value_place is None else value_place, "The row has no object or value."
                )
        else:
            self._assert(shared, {"object": object_place, "value": value_place})

    def _read_column(self, column: PredicateColumn, shared: FactAssert) -> None:
        place = column.place
        predicate = self.spelt(column.predicate)
        declared = self._known.declared_type(predicate)
        places: dict[str, int | None] = {"object": place, "value": place, "predicate": place}
        if (column.kind or declared) is not ValueType.ENTITY:
            if self._row.raw(place) != "" and (value := self._value(place, predicate, column.kind)) is not None:
                self._assert(replace(shared, predicate=predicate, value=value), places)
            return
        for key in self._row.keys(place):
            self._row.reading.mentions.append(Mention(key, type=column.entity_type, since=_since(shared)))
            self._assert(replace(shared, predicate=predicate, object=key), places)

    def _assert(self, fact: FactAssert, places: dict[str, int | None]) -> None:
        facts = self._periods.statements(fact)
        if self._row.reading.faults:
            return
        try:
            for each in facts:
                words = words_of(each, 0)
                if each.predicate in self._known.predicates:
                    self._known.predicates[each.predicate].check_fit(words.thing)
                self._row.reading.facts.append(Checked(words, each.source))
        except Refusal as refusal:
            name = refusal.field[0]
            self._row.refuse(places.get(name, self._fields.get(name)), refusal.message, refusal.code)

    def _value(self, place: int | None, predicate: str, kind: ValueType | None) -> Any:
        raw, habits = self._row.raw(place), self._survey.habits(predicate)
        declared = self._known.declared_type(predicate)
        if self._is_json and not self._is_respelt(raw, kind, declared):
            is_blank = isinstance(raw, str) and not self._is_export and self._row.tidier.text(raw) is None
            return None if is_blank else raw
        if kind is ValueType.STRING and type(raw) is str and self._is_export:
            return self._row.tidier.verbatim(raw)
        if kind is None and declared is ValueType.JSON:
            return self._row.cell(
                place, lambda text: parse_json(text) if text[0] in "[{" else self._guess(predicate, text)
            )
        if stated := kind or declared:
            why = "" if kind else f" {quoted(predicate)} is declared {declared}."
            return self._row.cell(place, lambda text: values.stated_value(text, stated, habits), why, is_value=True)
        return self._row.cell(place, partial(self._guess, predicate), is_value=True)

    def _is_respelt(self, raw: Any, kind: ValueType | None, declared: ValueType | None) -> bool:
        """JSON has types of its own, which only the file or a flag may overrule. It has no dates."""
        if self._is_export or kind is ValueType.JSON or (kind is ValueType.STRING and isinstance(raw, str)):
            return False
        return kind is not None or (declared is ValueType.DATE and isinstance(raw, str))

    def _guess(self, predicate: str, text: str) -> Any:
        value, fits = values.guessed_value(text, self._survey.habits(predicate))
        self._guessed[predicate] = self._guessed.get(predicate) or (None if fits else text[:80])
        return value

    def _qualifier(self, place: int) -> Any:
        if self._is_json:
            return self._row.raw(place)
        return self._row.cell(place, lambda text: values.guessed_value(text, self._survey.habits(place))[0])

    def _qualifiers(self) -> Any:
        place = self._fields.get("qualifiers")
        given = self._row.raw(place)
        if isinstance(given, str):
            given = self._row.cell(place, parse_json)
        if given is not None and not isinstance(given, dict):
            return given  # It is refused with the rest of the fact.
        found = dict(given or {})
        for name, place in self._layout.qualifiers.items():
            if (value := self._qualifier(place)) is not None:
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
            name = self._row.cell(self._fields.get(f"{end}_name"), _checked_name)
            alias = self._row.cell(self._fields.get(f"{end}_alias"), _checked_name)
            kind = self._row.cell(self._fields.get(f"{end}_type"), _checked_type)
            kind = self._survey.types.get(kind, kind) if kind else self._layout.types.get(end)
            named_from = fact.valid_from.text if name and fact.valid_from and self._layout.is_wide else None
            self._row.reading.mentions.append(Mention(key, name, kind, alias, named_from, _since(fact)))


def _since(fact: FactAssert) -> int:
    return fact.valid_from.start if fact.valid_from else BEGINNING


def _checked_name(text: str) -> str:
    check_text(text, "name")
    return str(text)


def _checked_type(text: str) -> str:
    check_key(text, "type")
    return str(text)
