"""`aggregate`: the counts and totals of a whole list, by group."""

from collections.abc import Sequence
from functools import partial
from operator import itemgetter
from typing import Any

from erstwhile.api.engine.api import SELECTED, Arguments, Resolver
from erstwhile.api.typed.catalog import Catalog, In, Out
from erstwhile.api.typed.filters import column_named
from erstwhile.api.typed.found import Found
from erstwhile.api.typed.paging import Connection
from erstwhile.api.typed.scalars import type_name
from erstwhile.domain.errors import BadInput
from erstwhile.domain.typed.answers import Group
from erstwhile.domain.typed.model import ModelType
from erstwhile.domain.typed.queries import Column, Grouping

_TOTALS = {"sum": "sums", "avg": "means", "min": "least values", "max": "greatest values"}


def add_for(catalog: Catalog, type_: ModelType) -> Out:
    """Adds the types of a list's `aggregate`, and gives that field."""
    name, singles = type_.name, [each for each in type_.fields.values() if not each.is_list]
    numbers = [each for each in singles if each.kind.is_number]
    values = {"name": Out("String", "If it is grouped by NAME.", partial(_value, "name"))} | {
        each.name: Out(type_name(each), "If it is grouped by this.", partial(_value, each.name), {}, each.deprecation)
        for each in singles
    }
    catalog.object(f"{name}Values", "What the members of a group have in common.", values)
    totals = {
        each.name: Out("Decimal", "Null if no member has a value.", partial(_value, each.name), {}, each.deprecation)
        for each in numbers
    }
    catalog.object(f"{name}Numbers", "A total of each number, which skips nulls.", totals)
    fields = {
        "by": Out(f"{name}Values!", "What its members have in common.", itemgetter("by")),
        "count": Out("Int!", "How many members it has.", itemgetter("count")),
    }
    if numbers:
        fields |= {each: Out(f"{name}Numbers", f"Their {words}.", itemgetter(each)) for each, words in _TOTALS.items()}
    catalog.object(f"{name}Group", f"Some {name} entities, counted together.", fields)

    async def read(connections: Sequence[Connection], arguments: Arguments) -> list[list[dict[str, Any]]]:
        parent, (listing, _), *_ = connections[0]
        named = partial(column_named, catalog.model, type_, hidden=parent.view.hidden)
        by = {each: named(each) for each in arguments.get("by") or ()}
        if lists := [each for each, column in by.items() if column.is_list]:
            raise BadInput(f"`{lists[0]}` is a list, and `by` takes single fields, so that each entity counts once.")
        wanted = {
            each.name: named(each.name)
            for each in numbers
            if any(f"{total}.{each.name}" in arguments[SELECTED] for total in _TOTALS)
        }
        grouping = Grouping(tuple(by.values()), tuple(wanted.values()))
        found = await parent.asking.reads.groups([each.parent.parent for each in connections], listing, grouping)
        return [
            [_group(connection.parent, group, by, list(wanted)) for group in groups]
            for connection, groups in zip(connections, found, strict=True)
        ]

    resolver = Resolver(read=read, size=lambda arguments: None if arguments.get("by") else 1, looks_within=True)
    by = In(f"[{name}Field!]", "The single fields to group by; null is a group too. Without any, there is one group.")
    return Out(f"[{name}Group!]!", "Counts and totals over all pages, in the order of `by`.", resolver, {"by": by})


def _value(name: str, values: dict[str, Any]) -> Any:
    return values.get(name)


def _group(parent: Found, group: Group, by: dict[str, Column], numbers: list[str]) -> dict[str, Any]:
    common = {name: parent.holding(value, by[name].kind) for name, value in zip(by, group.by, strict=True)}
    totals = {name: each for name, each in zip(numbers, group.totals, strict=True) if each}
    return {"by": common, "count": group.size} | {
        total: {name: getattr(each, total) for name, each in totals.items()} for total in _TOTALS
    }
