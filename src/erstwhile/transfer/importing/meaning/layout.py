"""What each column means."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from erstwhile.domain.errors import quoted
from erstwhile.domain.values import ValueType
from erstwhile.transfer.importing.advice import Advised
from erstwhile.transfer.importing.meaning.names import plain_name
from erstwhile.transfer.importing.rows import BadFile, Row, listed


class PredicateColumn(NamedTuple):
    place: int
    predicate: str
    kind: ValueType | None = None
    entity_type: str | None = None


@dataclass
class Layout:
    columns: list[str]
    fields: dict[str, int] = field(default_factory=dict)
    predicates: list[PredicateColumn] = field(default_factory=list)
    """The columns of a wide table."""
    qualifiers: dict[str, int] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    """The type of every "subject", or of every "object"."""
    value_kind: ValueType | None = None
    prefixes: dict[int, str] = field(default_factory=dict)
    decimal_keys: set[int] = field(default_factory=set)
    """The columns whose keys are whole numbers that were saved with ".0"."""
    ignored: list[int] = field(default_factory=list)
    constants: dict[str, str] = field(default_factory=dict)
    """The text that --set gives to fields. They are placed after the columns."""

    @property
    def is_wide(self) -> bool:
        return "predicate" not in self.fields

    @property
    def is_graphiti(self) -> bool:
        end = self.fields.get("valid_until")
        return "expired_at" in self.fields or (end is not None and plain_name(self.name(end)) == "invalidat")

    def name(self, place: int) -> str:
        if place >= len(self.columns):
            return f"--set {list(self.constants)[place - len(self.columns)]}"
        return self.columns[place].strip() or f"column {place + 1}"

    def cells(self, row: Row) -> list[Any]:
        if not self.constants:
            return row.cells
        width = len(self.columns)
        return [*row.cells[:width], *[None] * (width - len(row.cells)), *self.constants.values()]

    def claim(self, name: str, place: int) -> None:
        if self.fields.setdefault(name, place) != place:
            both = f"{quoted(self.name(self.fields[name]))} and {quoted(self.name(place))}"
            advice = f"Keep one with --map COLUMN={name}, or rename one."
            raise BadFile(Advised.of(f"The columns {both} could both be {name}.", "map", advice))

    def notes(self) -> Iterable[str]:
        renamed = [
            f"{quoted(self.name(place))} as {name}"
            for name, place in self.fields.items()
            if name not in self.constants and plain_name(self.columns[place]) != plain_name(name)
        ]
        if renamed:
            yield f"Read {', '.join(renamed)}."
        if self.is_wide and self.predicates:
            yield f"Each row is an entity, with the predicates {listed(each.predicate for each in self.predicates)}."
        if left := [self.name(place) for place in self.ignored]:
            yield Advised.of(f"Columns left out: {listed(left)}.", "map", "--map gives a column a meaning.")
