"""A first pass over the rows, to learn how the file writes things: a cell alone often cannot tell."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from erstwhile.domain.errors import BadInput, quoted
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.cells import dates, numbers
from erstwhile.transfer.importing.cells.dates import DateOrder, DateStyle
from erstwhile.transfer.importing.cells.numbers import DecimalMark
from erstwhile.transfer.importing.cells.tidy import Spellings, Tidier, folded
from erstwhile.transfer.importing.files.table import Table
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.meaning.layout import Layout
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.rows import Numeral, listed

DATE_FIELDS = ("valid_from", "valid_until", "occurred_at", "expired_at")
NO_VALUE = frozenset({"-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "none", "null"})
"""What people write for "no value" among numbers, dates or booleans. Among text, "NA" may be Namibia."""
_NAMED_LIKE_A_DATE = re.compile(r"date|birth|born|dob|hired|joined|_(?:on|at)$", re.IGNORECASE)
_ORDERS = {"dmy", "mdy"}


@dataclass(slots=True)
class Profile:
    """What has been seen in one column of dates, or among the values of one predicate."""

    numbers: int = 0
    quoted_numbers: int = 0
    five_digits: int = 0
    booleans: int = 0
    days: int = 0
    texts: int = 0
    has_codes: bool = False
    kept: ValueType | None = None
    """The type that the source has given these values before."""
    marks: set[DecimalMark] = field(default_factory=set)
    clues: set[str] = field(default_factory=set)

    def see_date(self, text: str) -> None:
        if len(text) <= 100 and (found := dates.clue(text)):
            self.clues.add(found)

    def see_value(self, text: str) -> None:
        if len(text) > 1_100:
            self.texts += 1
        elif numbers.is_code(text):
            self.has_codes = True
        elif found := numbers.readings(text):
            self.numbers += 1
            self.quoted_numbers += not isinstance(text, Numeral)
            self.five_digits += len(text) == 5 and text.isdigit()
            if len(found) == 1:
                self.marks.update(found)
        elif text.lower() in ("true", "false"):
            self.booleans += 1
        elif text.lower() not in NO_VALUE:
            if text[0].isdigit() and not text[:4].isdigit():
                self.see_date(text)
            if dates.is_day(text):
                self.days += 1
            else:
                self.texts += 1

    @property
    def kind(self) -> ValueType:
        """What at least half of the cells are. One 007 shows that the other digits are codes too."""
        if self.kept:
            return self.kept
        half = max(1, self.numbers + self.booleans + self.days + self.texts) / 2
        if self.days >= half:
            return ValueType.DATE
        if self.numbers >= half and not self.has_codes:
            return ValueType.NUMBER
        return ValueType.BOOLEAN if self.booleans >= half else ValueType.STRING


@dataclass(frozen=True, slots=True)
class Habits:
    """How to read the cells that a profile was made of."""

    kind: ValueType
    kind_is_kept: bool
    dates: DateStyle
    mark: DecimalMark | None
    mark_is_given: bool
    lone_point_is_decimal: bool


class Survey:
    """Profiles are named by a predicate, or by a column's place."""

    def __init__(
        self, table: Table, layout: Layout, options: ImportOptions, known: Known, before: Mapping[str, str]
    ) -> None:
        """`before` is what the source's earlier files showed, which counts where this one shows nothing."""
        self._before = before
        self._table, self._layout, self._options, self._known = table, layout, options, known
        self._tidy = Tidier(table, options.null).text
        self._profiles: dict[str | int, Profile] = defaultdict(Profile)
        self._habits: dict[str | int, Habits] = {}
        self._orders: set[str] = set()
        self._marks: set[DecimalMark] = set()
        self.predicates: dict[str, str] = {}
        self.types: dict[str, str] = {}

    @property
    def found(self) -> dict[str, str]:
        """What the file has shown of itself, under the name of the flag that would have said it."""
        shown = {"date-order": _only(self._orders), "decimal": "comma" if self._marks == {"comma"} else None}
        return {name: word for name, word in shown.items() if word}

    def run(self, tick: Callable[[int], None]) -> None:
        layout, fields = self._layout, self._layout.fields
        predicates, types = Spellings("predicates"), Spellings("entity types")
        seeing: list[tuple[int, Callable[[str], None]]] = [
            *((fields[name], self._profiles[fields[name]].see_date) for name in DATE_FIELDS if name in fields),
            *((fields[name], types.add) for name in ("subject_type", "object_type") if name in fields),
        ]
        if not self._table.is_export:
            places = [*layout.qualifiers.values(), *(fields[name] for name in ("confidence",) if name in fields)]
            seeing += [(place, self._profiles[place].see_value) for place in places]
        for column in layout.predicates:
            predicates.add(column.predicate)
            if column.kind is not ValueType.ENTITY:
                seeing.append((column.place, self._profiles[folded(column.predicate)].see_value))
        value = fields.get("value", fields.get("object"))
        for done, row in enumerate(self._table.rows):
            tick(done)
            if row.fault:
                continue
            cells = layout.cells(row)
            for place, see in seeing:
                if text := self._text(cells, place):
                    see(text)
            if not layout.is_wide and (predicate := self._text(cells, fields["predicate"])):
                predicates.add(predicate[:1_000])
                if ("value" in fields or self._known.declared_type(predicate)) and (text := self._text(cells, value)):
                    self._profiles[folded(predicate[:1_000])].see_value(text)
        if not self._table.is_export:
            self.predicates, self.types = predicates.respellings(self._known.predicates), types.respellings()
            self._keep_types()
        for profile in self._profiles.values():
            if profile.days or not (profile.texts or profile.numbers):
                self._orders |= profile.clues & _ORDERS
            if profile.kind is ValueType.NUMBER:
                self._marks |= profile.marks

    def _keep_types(self) -> None:
        """One night's cells must not change the type of a value that nobody has changed."""
        if self._options.replaces and not self._table.is_json:
            stated = {folded(column.predicate) for column in self._layout.predicates if column.kind}
            untyped = {
                key
                for key, predicate in self._known.predicates.items()
                if folded(key) in self._profiles and folded(key) not in stated and not predicate.value_type
            }
            for key, kind in self._known.usual_types(untyped).items():
                self._profiles[folded(key)].kept = kind

    def habits(self, name: str | int) -> Habits:
        if name not in self._habits:
            profile = self._profiles.get(folded(name) if isinstance(name, str) else name) or Profile()
            # What a column shows of itself counts for more than what the rest of the file shows.
            orders, marks = profile.clues & _ORDERS or self._orders, profile.marks or self._marks
            orders = orders or set(filter(None, [self._before.get("date-order")]))
            marks = marks or ({"comma"} if self._before.get("decimal") == "comma" else set())
            style = self._options.date_style._replace(
                order=self._options.date_order or cast(DateOrder | None, _only(orders)),
                has_serials="serial" in profile.clues,
                has_both_orders=len(orders) > 1,
                counts_from_1904=self._table.counts_from_1904,
            )
            mark = self._options.decimal or cast(DecimalMark | None, _only(marks))
            lone_point = "comma" not in marks and (self._table.delimiter == "," or self._table.is_export)
            self._habits[name] = Habits(
                profile.kind, bool(profile.kept), style, mark, bool(self._options.decimal), lone_point
            )
        return self._habits[name]

    def notes(self, guessed: Mapping[str, str | None]) -> Iterator[str]:
        """`guessed` has the predicates whose values had no stated type, each with one that was unlike the rest."""
        if self._options.date_order is None and (order := _only(self._orders)):
            yield f"Dates have the {'day' if order == 'dmy' else 'month'} first, as some of them show."
        elif self._options.date_order is None and not self._orders and (order := self._before.get("date-order")):
            yield f"Dates have the {'day' if order == 'dmy' else 'month'} first, as the source's earlier files show."
        if any("serial" in profile.clues for profile in self._profiles.values()):
            number = 43894 if self._table.counts_from_1904 else 45356
            yield f"Five-digit dates were read as a spreadsheet's day numbers ({number} is 2024-03-05)."
        if self._options.decimal is None and self._marks == {"comma"}:
            yield "Numbers have a decimal comma, as some of them show."
        elif self._options.decimal is None and not self._marks and self._before.get("decimal") == "comma":
            yield "Numbers have a decimal comma, as the source's earlier files show."
        for respelt in filter(None, (self.predicates, self.types)):
            pairs = [f"{quoted(stray)} as {quoted(usual)}" for stray, usual in respelt.items()]
            yield f"Read {', '.join(pairs[:5])}{' and the like' if len(pairs) > 5 else ''}."
        if self._table.shape in ("list", "lines"):
            yield from self._numbers_in_quotes()
        by_kind: dict[ValueType, list[str]] = defaultdict(list)
        for predicate in sorted(guessed):
            by_kind[self.habits(predicate).kind].append(predicate)
        words = {ValueType.NUMBER: "numbers", ValueType.BOOLEAN: "booleans", ValueType.DATE: "dates"}
        if kinds := [f"{words.get(kind, 'text')} for {listed(names)}" for kind, names in sorted(by_kind.items())]:
            yield f"Values are {'; '.join(kinds)}."
        for name in by_kind[ValueType.NUMBER]:
            profile = self._profiles[folded(name)]
            if profile.five_digits == profile.numbers and _NAMED_LIKE_A_DATE.search(name):
                cause = f"The numbers of {quoted(name)} could be a spreadsheet's day numbers."
                yield Advised.of(cause, "map", "If they are, declare it DATE, or --map it with :date.")
        mixed = [(name, guessed[name], kind) for kind in words for name in by_kind[kind]]
        for name, odd, kind in [each for each in mixed if each[1]][:5]:
            yield (
                f"Some values of {quoted(name)}, such as {quoted(str(odd))}, are not {words[kind]} and stay text. "
                "Declare its valueType to have them refused."
            )

    def _numbers_in_quotes(self) -> Iterator[str]:
        names = [name for name, seen in self._profiles.items() if isinstance(name, str) and seen.quoted_numbers]
        if names := [name for name in names if self.habits(name).kind is ValueType.NUMBER]:
            cause = f"Numbers in quotes stay text, as in {listed(names)}."
            yield Advised.of(cause, "map", "To convert them, --map the column with :number.")

    def _text(self, cells: list[Any], place: int | None) -> str | None:
        if place is not None and place < len(cells) and cells[place]:
            try:
                return self._tidy(cells[place])
            except BadInput:  # The second pass reports it.
                return None
        return None


def _only(options: set[Any]) -> str | None:
    return str(next(iter(options))) if len(options) == 1 else None
