"""A typed query taken apart: the shapes that choose its Cypher, and the values that travel as parameters.

Queries that differ only in their values, predicates and types have one text, which Neo4j plans once.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from erstwhile.domain.search.letters import plain
from erstwhile.domain.typed.model import Kind
from erstwhile.domain.typed.queries import (
    KEY,
    And,
    Changed,
    Column,
    Comparison,
    Count,
    Has,
    HasIssue,
    LinksTo,
    Not,
    Or,
    Origin,
    Sort,
    Where,
)
from erstwhile.domain.typed.rewriting import conjuncts
from erstwhile.domain.typed.scalars import limits_of, rank
from erstwhile.domain.typed.timelines import can_have
from erstwhile.domain.values import decoded

_OPERATORS = {"gt": ">", "gte": ">=", "lt": "<", "lte": "<="}


class Field(NamedTuple):
    origin: str
    kind: str
    is_list: bool
    is_inverse: bool
    predicate: str
    allowed: str
    """Names of parameters, both."""
    variable: str | None = None
    """Holds its values, once they are read. Only an entity's own fields have one, not those of its links."""

    @property
    def unread(self) -> "Field":
        return self._replace(variable=None)

    @property
    def forward(self) -> "Field":
        """The single field that this one inverts."""
        return self._replace(origin=Origin.FACTS.value, is_list=False, is_inverse=False)


class Test(NamedTuple):
    operator: str
    field: Field | None = None
    parts: tuple["Test", ...] = ()
    checks: tuple[tuple[str, str], ...] = ()


class Stage(NamedTuple):
    reads: tuple[Field, ...]
    test: Test


class Sorted(NamedTuple):
    path: tuple[Field, ...]
    descending: bool


class Shaper:
    """For one statement."""

    def __init__(self) -> None:
        self.parameters: dict[str, Any] = {}
        self.own: dict[Column, Field] = {}
        self._fields: dict[Column, Field] = {}
        self._taken = 0

    def field(self, column: Column) -> Field:
        if column not in self._fields:
            given = self._given(column.predicate), self._given(column.allowed)
            self._fields[column] = Field(
                column.origin.value, column.kind.value, column.is_list, column.is_inverse, *given
            )
        return self._fields[column]

    def own_field(self, column: Column) -> Field:
        """Read once, however often it is used."""
        if column.origin not in (Origin.FACTS, Origin.NAME):
            return self.field(column)
        if column not in self.own:
            self.own[column] = self.field(column)._replace(variable=f"own{len(self.own)}")
        return self.own[column]

    def to_read(self) -> tuple[Field, ...]:
        """The own fields that have come into use since this was last asked."""
        fields, self._taken = tuple(self.own.values())[self._taken :], len(self.own)
        return fields

    def stages(self, where: Where) -> tuple[Stage, ...]:
        """Conditions on fields that are read already cost least, so they come first."""
        parts = sorted(conjuncts(where), key=lambda part: getattr(part, "column", None) not in (KEY, *self.own))
        stages: list[Stage] = []
        for part in parts:
            test = self._test(part, is_own=True)
            if (reads := self.to_read()) or not stages:
                stages.append(Stage(reads, Test("and", parts=(test,))))
            else:
                stages[-1] = Stage(stages[-1].reads, Test("and", parts=(*stages[-1].test.parts, test)))
        return tuple(stages)

    def sorts(self, order: Iterable[Sort]) -> tuple[Sorted, ...]:
        return tuple(
            Sorted((*map(self.own_field, sort.path[:1]), *map(self.field, sort.path[1:])), sort.descending)
            for sort in order
        )

    def _test(self, where: Where, *, is_own: bool) -> Test:
        field = self.own_field if is_own else self.field
        match where:
            case And(parts) | Or(parts):
                operator = "and" if isinstance(where, And) else "or"
                return Test(operator, parts=tuple(self._test(part, is_own=is_own) for part in parts))
            case Not(part):
                return Test("not", parts=(self._test(part, is_own=is_own),))
            case Has(column, test) if column == KEY:
                return Test("key", checks=self._checks(test, column.kind))
            case Has(column, test) if column.is_link and not isinstance(test, Comparison):
                return Test("has", field(column), (self._test(test or And(), is_own=False),))
            case Has(column, test):
                return Test("has", field(column), checks=self._checks(test, column.kind))
            case LinksTo(column, keys):
                return Test("links to", field(column), checks=(("IN", self._given(keys)),))
            case Count(column, test):
                return Test("count", field(column), checks=self._checks(test, None))
            case HasIssue(kind, columns):
                fields = (self.field(column) for column in columns if can_have(column, kind))
                return Test("or", parts=tuple(Test(kind.value, each) for each in fields))
            case Changed():
                raise ValueError("Only a period can show a change.")

    def _checks(self, test: Comparison | Where | None, kind: Kind | None) -> tuple[tuple[str, str], ...]:
        """A `kind` of None is that of a count."""
        if not isinstance(test, Comparison):
            return ()

        def ranked(operand: str) -> object:
            return int(operand) if kind is None else rank(operand, kind)

        checks = [(_OPERATORS[name], ranked(operand)) for name, operand in limits_of(test).items()]
        if test.among is not None:
            is_text = kind in (Kind.STRING, Kind.ENUM)  # Whose terms do not tell "a" from "A".
            checks.append(("is" if is_text else "IN", [*map(decoded if is_text else ranked, test.among)]))
        if test.contains is not None:
            checks.append(("contains", plain(decoded(test.contains))))
        return tuple((operator, self._given(operand)) for operator, operand in checks)

    def _given(self, value: object) -> str:
        name = f"given{len(self.parameters)}"
        self.parameters[name] = value
        return f"${name}"
