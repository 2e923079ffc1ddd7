"""A typed query, with the model's names looked up: nothing that runs it needs the model."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from erstwhile.domain.time import WorldTime
from erstwhile.domain.typed.model import Field, Kind, Model


class Origin(StrEnum):
    """Where a field's values come from."""

    KEY = "key"
    NAME = "name"
    FACTS = "facts"
    INVERSE_OF_SINGLE = "inverse of single"
    INVERSE_OF_LIST = "inverse of list"


class Column(NamedTuple):
    """A field, as it is read."""

    origin: Origin
    kind: Kind = Kind.STRING
    predicate: str = ""
    is_list: bool = False
    allowed: tuple[str, ...] = ()
    """The values of an enum, or the entity types that a link leads to."""

    @property
    def is_inverse(self) -> bool:
        return self.origin in (Origin.INVERSE_OF_SINGLE, Origin.INVERSE_OF_LIST)

    @property
    def is_link(self) -> bool:
        return self.kind is Kind.ENTITY


KEY = Column(Origin.KEY)
NAME = Column(Origin.NAME)


def column_of(model: Model, field: Field) -> Column:
    origin, allowed = Origin.FACTS, tuple[str, ...]()
    if field.inverse_of:
        origin = Origin.INVERSE_OF_LIST if model.inverted(field).is_list else Origin.INVERSE_OF_SINGLE
    if field.kind is Kind.ENTITY:
        allowed = model.target(field).entity_types
    elif field.kind is Kind.ENUM and field.target:
        allowed = tuple(value.name for value in model.enums[field.target].values)
    return Column(origin, field.kind, field.predicate, field.is_list, allowed)


class IssueKind(StrEnum):
    CONFLICT = "CONFLICT"
    UNCERTAIN = "UNCERTAIN"
    MISFIT = "MISFIT"
    HIDDEN = "HIDDEN"


@dataclass(frozen=True, slots=True)
class Comparison:
    """Every part that is given must hold. Operands are `values.canonical` text, of the field's own kind."""

    among: tuple[str, ...] | None = None
    gt: str | None = None
    gte: str | None = None
    lt: str | None = None
    lte: str | None = None
    contains: str | None = None


@dataclass(frozen=True, slots=True)
class Has:
    """The field has a value, or a list has one, that passes `test`: a Comparison of a scalar, a Where of a link."""

    column: Column
    test: "Comparison | Where | None" = None


@dataclass(frozen=True, slots=True)
class LinksTo:
    """A Has, once the entities that pass its test are known."""

    column: Column
    keys: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Count:
    column: Column
    test: Comparison


@dataclass(frozen=True, slots=True)
class Changed:
    column: Column


@dataclass(frozen=True, slots=True)
class HasIssue:
    kind: IssueKind
    columns: tuple[Column, ...]
    """All those of the type."""


@dataclass(frozen=True, slots=True)
class And:
    parts: tuple["Where", ...] = ()


@dataclass(frozen=True, slots=True)
class Or:
    parts: tuple["Where", ...]


@dataclass(frozen=True, slots=True)
class Not:
    part: "Where"


Where: TypeAlias = Has | LinksTo | Count | Changed | HasIssue | And | Or | Not
EVERYTHING = And()


class Sort(NamedTuple):
    path: tuple[Column, ...]
    """Single links, and then the field: a list sorts by its length. Empty for `daysMatched`."""
    descending: bool = False


class Whenever(NamedTuple):
    types: tuple[str, ...]
    where: Where


class Period(NamedTuple):
    """Bounds as they were written, with "now" resolved."""

    start: WorldTime | None = None
    until: WorldTime | None = None
    whenever: Whenever | None = None


@dataclass(frozen=True, slots=True)
class Listing:
    """Which entities a list holds."""

    types: tuple[str, ...]
    where: Where = EVERYTHING
    during: Period | None = None
    link: Column | None = None
    """The field of the parent that a nested list is."""
    depth: int | None = None
    """Given for every list from a type to itself."""


class Window(NamedTuple):
    """A page of a list. `after` and `before` are keys of rows. `skip` counts from the end if only `last` is given."""

    first: int | None = None
    after: str | None = None
    last: int | None = None
    before: str | None = None
    skip: int = 0


class Grouping(NamedTuple):
    by: tuple[Column, ...] = ()
    numbers: tuple[Column, ...] = ()
    """The fields to total."""


class Step(StrEnum):
    DAY = "DAY"
    WEEK = "WEEK"
    MONTH = "MONTH"
    QUARTER = "QUARTER"
    YEAR = "YEAR"
