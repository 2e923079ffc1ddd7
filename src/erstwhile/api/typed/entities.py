"""The model's own types, and their issues."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from graphql import GraphQLEnumValue

from erstwhile.api.engine.api import Arguments
from erstwhile.api.schema.cursors import node_id
from erstwhile.api.schema.node import ID_DESCRIPTION
from erstwhile.api.typed.catalog import Catalog, Out
from erstwhile.api.typed.found import TIMES, Found, viewed, viewed_at_hand
from erstwhile.api.typed.lists import list_field
from erstwhile.api.typed.scalars import type_name
from erstwhile.domain.errors import quoted
from erstwhile.domain.typed.answers import Issue
from erstwhile.domain.typed.model import Field, Kind, Model, ModelType
from erstwhile.domain.typed.queries import IssueKind, column_of

_ID = Out("ID!", ID_DESCRIPTION, lambda found: node_id(found.type_name(), found.entity.key, found.view))
_ISSUES = {
    IssueKind.CONFLICT: "Different things hold. The field reads the one that began last.",
    IssueKind.UNCERTAIN: "A fact possibly holds, but not certainly: a bound of it is a year, a month or unknown.",
    IssueKind.MISFIT: "What holds does not fit the field, which reads null, or leaves it out of its list.",
    IssueKind.HIDDEN: "It is restricted to a grant that the caller lacks, and reads null or empty whatever holds.",
}


def add_shared(catalog: Catalog) -> None:
    catalog.object("Node", "An object that `node` can fetch again by its id.", {"id": _ID}, is_interface=True)
    kinds = {kind.name: GraphQLEnumValue(kind, description) for kind, description in _ISSUES.items()}
    catalog.enum("IssueKind", "What is wrong with the facts of a field.", kinds)
    fields = {
        "field": Out("String!", "The field's name.", attrgetter("field")),
        "kind": Out("IssueKind!", "What is wrong.", attrgetter("kind")),
        "factKeys": Out("[String!]!", "The facts at fault, to mend on /graphql.", attrgetter("fact_keys")),
    }
    catalog.object("Issue", "A field whose facts do not give one sure value. Bad data is never an error.", fields)
    for enum in catalog.model.enums.values():
        values = {each.name: GraphQLEnumValue(each.name, each.description, each.deprecation) for each in enum.values}
        catalog.enum(enum.name, enum.description or "Each value stands for the text that is spelled the same.", values)


def add_for(catalog: Catalog, type_: ModelType) -> None:
    model = catalog.model
    columns = {name: column_of(model, field) for name, field in type_.fields.items()}

    async def issues(parents: Sequence[Found], _: Arguments) -> list[list[Issue]]:
        return await parents[0].asking.reads.issues([each.parent for each in parents], columns)

    name = viewed_at_hand(lambda found: found.entity.name_at(found.view.at))
    fields = {
        "id": _ID,
        "key": Out("String!", "Permanent, and chosen by the writer.", attrgetter("entity.key")),
        "name": Out("String", "What it was called at `at`.", name, TIMES),
        **{name: _field(model, field)._replace(deprecation=field.deprecation) for name, field in type_.fields.items()},
        "history": Out(f"{type_.name}History!", "Each field over time.", viewed_at_hand(lambda found: found), TIMES),
        "issues": Out("[Issue!]!", "What is wrong with the facts of its fields.", viewed(issues), TIMES),
    }
    description = type_.description or f"An entity of the type {' or '.join(map(quoted, type_.entity_types))}."
    catalog.object(type_.name, description, fields, ["Node", *type_.interfaces], is_interface=type_.is_interface)


def _field(model: Model, field: Field) -> Out:
    column, held = column_of(model, field), type_name(field)
    source = f"`{held}.{field.inverse_of}`, read backwards" if field.inverse_of else f"From {quoted(field.predicate)}"
    description = field.description or f"{source}."
    description += f" Needs the grant {quoted(field.restricted_to)}." if field.restricted_to else ""
    if field.is_list and field.kind is Kind.ENTITY:
        target = model.target(field)
        onward = target.fields.get(field.name)
        recurs = onward is not None and column_of(model, onward) == column
        return list_field(model, target, description, column, recurs=recurs)

    async def read(parents: Sequence[Found], _: Arguments) -> list[Any]:
        found = zip(parents, await parents[0].asking.values(parents, column), strict=True)
        if field.is_list:
            return [[parent.holding(each, field.kind) for each in values] for parent, values in found]
        return [parent.holding(value, field.kind) for parent, value in found]

    return Out(f"[{held}!]!" if field.is_list else held, description, viewed(read), TIMES)
