"""The inputs that choose and order the entities of a list, and the query that they make."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from graphql import GraphQLEnumValue

from erstwhile.api.engine.api import Arguments
from erstwhile.api.typed.catalog import Catalog, In
from erstwhile.api.typed.scalars import a_time, incoming, type_name
from erstwhile.domain.errors import BadInput
from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.typed import names, queries
from erstwhile.domain.typed.model import Field, Kind, Model, ModelType
from erstwhile.domain.typed.queries import EVERYTHING, KEY, NAME, Column, Comparison, Sort, Where, column_of

_BOUNDS = {"gt": "Greater than", "gte": "At least", "lt": "Less than", "lte": "At most"}
_OWN = {"key": KEY, "name": NAME}


def stated_fields(type_: ModelType) -> list[Field]:
    """Those of its Field enum and its history: all but the inverse lists, which are other entities' facts."""
    return [each for each in type_.fields.values() if not (each.inverse_of and each.is_list)]


def column_named(model: Model, type_: ModelType, name: str, hidden: Restrictions) -> Column:
    """To filter, sort, group or total by. A hidden one would read as empty, and make the answer silently wrong."""
    column = _OWN.get(name) or column_of(model, type_.fields[name])
    hidden.refuse(column.predicate)
    return column


def add_shared(catalog: Catalog) -> None:
    directions = {"ASC": GraphQLEnumValue(False, "Least first."), "DESC": GraphQLEnumValue(True, "Greatest first.")}
    catalog.enum("Sort", "Nulls come last either way, and the key breaks ties.", directions)
    period = {
        "from": In("WorldTime", "Its start. Unbounded if omitted."),
        "until": In("WorldTime", "Its end, which is not a part of it. The view's `at` if omitted."),
        "while": In("Whenever", "Narrows it to the moments at which some entity matches this."),
    }
    catalog.input("Period", "The moments at which `where` is tried.", period)
    whenever = {names.singular(name): In(f"{name}Where", f"Some {name} matches.") for name in catalog.model.types}
    catalog.input("Whenever", "A condition on any entity of one type.", whenever, one_of=True)
    for name, kind in {**names.SCALARS, **dict.fromkeys(catalog.model.enums, Kind.ENUM)}.items():
        tests = {"eq": In(name, "Equal to this."), "in": In(f"[{name}!]", "Equal to one of these.")}
        if kind.is_number or kind is Kind.WORLD_TIME:
            tests |= {bound: In(name, f"{words} this.") for bound, words in _BOUNDS.items()}
        if kind is Kind.STRING:
            tests["contains"] = In(name, "Holds this text, whatever its case and accents.")
        catalog.input(f"{name}Filter", "Every test must pass, and none passes without a value.", tests)
        _add_list_filter(catalog, name, f"{name}Filter")


def add_for(catalog: Catalog, type_: ModelType) -> None:
    name, fields = type_.name, type_.fields.values()
    constants = {"NAME": GraphQLEnumValue("name", "Its name.")} | {
        names.constant(each.name): GraphQLEnumValue(each.name, f"`{each.name}`.", each.deprecation)
        for each in stated_fields(type_)
    }
    catalog.enum(f"{name}Field", f"A field of {name}.", constants)
    conditions = {own: In("StringFilter", f"A test of its {own}.") for own in _OWN}
    for each in fields:
        test = "ListFilter" if each.is_list else "Where" if each.kind is Kind.ENTITY else "Filter"
        conditions[each.name] = In(type_name(each) + test, f"A test of `{each.name}`.", deprecation=each.deprecation)
    conditions |= {
        "has": In(f"{name}Field", "This field has a value."),
        "changed": In(f"{name}Field", "This field took two different values in the period. Needs `during`."),
        "issue": In("IssueKind", "One of its fields has an issue of this kind."),
        "and": In(f"[{name}Where!]", "All of these."),
        "or": In(f"[{name}Where!]", "Any of these."),
        "not": In(f"{name}Where", "Not this."),
    }
    catalog.input(f"{name}Where", "Every condition must hold. A null one is ignored.", conditions)
    _add_list_filter(catalog, name, f"{name}Where")
    sorts = {own: In("Sort", f"By its {own}.") for own in _OWN}
    for each in fields:
        if each.is_list:
            sorts[each.name] = In("Sort", f"By the length of `{each.name}`.", deprecation=each.deprecation)
        elif each.kind is not Kind.JSON:
            by = f"{each.target}Order" if each.kind is Kind.ENTITY else "Sort"
            sorts[each.name] = In(by, f"By `{each.name}`.", deprecation=each.deprecation)
    sorts["daysMatched"] = In("Sort", "By how long it matched. Needs `during`.")
    catalog.input(f"{name}Order", "One thing to sort by.", sorts, one_of=True)


def _add_list_filter(catalog: Catalog, name: str, test: str) -> None:
    tests = {"some": In(test, "An item passes this."), "count": In("IntFilter", "A test of its length.")}
    catalog.input(f"{name}ListFilter", f"A test of a list of {name}.", tests)


class Reading:
    """Reads those inputs. A filter that has only null operands reads as None: it is as if it had not been given."""

    def __init__(self, model: Model, now: int, hidden: Restrictions) -> None:
        self._model, self._now, self._hidden = model, now, hidden

    def listing(self, type_: ModelType, link: Column | None, depth: int | None, given: Arguments) -> queries.Listing:
        where = self._where(type_, given.get("where")) or EVERYTHING
        period = None if given.get("during") is None else self._period(given["during"])
        return queries.Listing(type_.entity_types, where, period, link, depth)

    def order(self, type_: ModelType, given: Arguments) -> tuple[Sort, ...]:
        return tuple(self._sort(type_, each, ()) for each in given.get("orderBy") or ())

    def _sort(self, type_: ModelType, given: Mapping[str, Any], path: tuple[Column, ...]) -> Sort:
        [(name, then)] = given.items()
        if name == "daysMatched":
            if path:
                raise BadInput("`daysMatched` is of a list's own rows. Sort by it at the top of `orderBy`.")
            return Sort((), then)
        path = (*path, column_named(self._model, type_, name, self._hidden))
        if isinstance(then, bool):
            return Sort(path, then)
        return self._sort(self._model.target(type_.fields[name]), then, path)

    def _period(self, given: Mapping[str, Any]) -> queries.Period:
        start, until = (given.get(bound) and a_time(given[bound], self._now) for bound in ("from", "until"))
        whenever = None
        for name, where in (given.get("while") or {}).items():
            type_ = next(each for each in self._model.types.values() if names.singular(each.name) == name)
            whenever = queries.Whenever(type_.entity_types, self._where(type_, where) or EVERYTHING)
        return queries.Period(start, until, whenever)

    def _where(self, type_: ModelType, given: Mapping[str, Any] | None) -> Where | None:
        parts = tuple(part for name, test in _given(given).items() for part in self._conditions(type_, name, test))
        return queries.And(parts) if len(parts) > 1 else next(iter(parts), None)

    def _conditions(self, type_: ModelType, name: str, given: Any) -> Iterator[Where]:
        model, column = self._model, partial(column_named, self._model, type_, hidden=self._hidden)
        match name:
            case "and":
                yield from filter(None, (self._where(type_, each) for each in given))
            case "or":
                parts = tuple(filter(None, (self._where(type_, each) for each in given)))
                if parts or not given:
                    yield queries.Or(parts)
            case "not":
                if part := self._where(type_, given):
                    yield queries.Not(part)
            case "has":
                yield queries.Has(column(given))
            case "changed":
                yield queries.Changed(column(given))
            case "issue" if given is queries.IssueKind.HIDDEN:
                hides = any(each.predicate in self._hidden for each in type_.fields.values())
                yield EVERYTHING if hides else queries.Or(())
            case "issue":
                yield queries.HasIssue(given, tuple(column_of(model, each) for each in type_.fields.values()))
            case _:
                yield from self._field_conditions(column(name), type_.fields.get(name), given)

    def _field_conditions(self, column: Column, field: Field | None, given: Mapping[str, Any]) -> Iterator[Where]:
        def test(given: Mapping[str, Any]) -> Where | Comparison | None:
            return self._where(self._model.target(field), given) if field and column.is_link else self._test(given)

        if not column.is_list:
            if passed := test(given):
                yield queries.Has(column, passed)
            return
        if given.get("some") is not None:
            yield queries.Has(column, test(given["some"]))
        if length := self._test(given.get("count")):
            yield queries.Count(column, length)

    def _test(self, given: Mapping[str, Any] | None) -> Comparison | None:
        operands, text = _given(given), partial(incoming, now=self._now)
        if not operands:
            return None
        among = tuple(map(text, operands.pop("in"))) if "in" in operands else None
        if "eq" in operands:
            wanted = text(operands.pop("eq"))
            among = (wanted,) if among is None or wanted in among else ()
        return Comparison(among, **{name: text(operand) for name, operand in operands.items()})


def _given(fields: Mapping[str, Any] | None) -> dict[str, Any]:
    return {name: value for name, value in (fields or {}).items() if value is not None}
