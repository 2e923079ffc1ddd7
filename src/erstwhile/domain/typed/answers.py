"""What a typed query gives."""

from decimal import MAX_PREC, Context, Decimal
from typing import NamedTuple, TypeAlias

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import Interval
from erstwhile.domain.time import BEGINNING, DAY
from erstwhile.domain.typed.queries import IssueKind

Value: TypeAlias = str | Entity | None
"""A scalar as `values.canonical` text, or what a link leads to."""

EXACT = Context(prec=MAX_PREC)
"""For sums."""
_DECIMAL128 = Context(prec=34)


class Issue(NamedTuple):
    field: str
    kind: IssueKind
    fact_keys: tuple[str, ...]


class Edge(NamedTuple):
    entity: Entity
    depth: int | None = None
    spans: tuple[Interval, ...] | None = None

    @property
    def days_matched(self) -> int | None:
        return None if self.spans is None else whole_days(self.spans)


def whole_days(spans: tuple[Interval, ...]) -> int | None:
    return None if spans and spans[0].start == BEGINNING else sum(end - start for start, end in spans) // DAY


class Page(NamedTuple):
    edges: list[Edge]
    has_previous: bool
    has_next: bool


class Totals(NamedTuple):
    """Of one field, over the `values` entities that have it."""

    values: int
    sum: Decimal
    min: Decimal
    max: Decimal

    @property
    def avg(self) -> Decimal:
        return _DECIMAL128.divide(self.sum, self.values)


class Group(NamedTuple):
    by: tuple[Value, ...]
    size: int
    totals: tuple[Totals | None, ...]
    """For each of the grouping's numbers; None where no entity has it."""


class Stated(NamedTuple):
    """A fact of a field's history. Its value is None if it does not fit."""

    version: Version
    value: Value
