"""`history`: the facts of one field, whatever `at`."""

from collections.abc import Sequence
from itertools import zip_longest
from operator import attrgetter
from typing import Any, NamedTuple

from erstwhile.api.engine.api import Arguments, Resolver
from erstwhile.api.typed import paging
from erstwhile.api.typed.catalog import Catalog, Out
from erstwhile.api.typed.filters import stated_fields
from erstwhile.api.typed.found import Found
from erstwhile.api.typed.paging import Connection
from erstwhile.api.typed.scalars import type_name
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.typed import names
from erstwhile.domain.typed.answers import Stated
from erstwhile.domain.typed.model import ModelType
from erstwhile.domain.typed.queries import NAME, Column, column_of

Position = tuple[int, str]


class _Fact(NamedTuple):
    position: Position
    value: Any
    valid_from: str | None
    valid_until: str | None
    end_kind: EndKind
    recorded_at: int
    qualifiers: str | None = None
    key: str | None = None


def add_shared(catalog: Catalog) -> None:
    async def count(connections: Sequence[Connection]) -> list[int]:
        parent, column, *_ = connections[0]
        if column == NAME:
            return [len(_names(each.parent)) for each in connections]
        return await parent.asking.reads.history_counts([each.parent.parent for each in connections], column)

    for name in (*names.SCALARS, *catalog.model.enums, *catalog.model.types):
        fields = {
            "value": Out(name, "Null if it does not fit the field.", attrgetter("value")),
            "validFrom": Out("WorldTime", "When it began, as written; null if undated.", attrgetter("valid_from")),
            "validUntil": Out("WorldTime", "When it ended, as written; null if unknown.", attrgetter("valid_until")),
            "endKind": Out("EndKind!", "Why it ends.", attrgetter("end_kind")),
            "qualifiers": Out("JSON", "Its details.", attrgetter("qualifiers")),
            "factKey": Out("String", "Finds its evidence on /graphql; null for a name.", attrgetter("key")),
            "recordedAt": Out("Instant!", "When this version of it was recorded.", attrgetter("recorded_at")),
        }
        catalog.object(f"{name}Fact", f"A fact that holds a {name}.", fields)
        paging.add_connection(catalog, f"{name}Fact", count)


def add_for(catalog: Catalog, type_: ModelType) -> None:
    fields = {"name": _field("String", "name", NAME)} | {
        each.name: _field(type_name(each), each.name, column_of(catalog.model, each), each.deprecation)
        for each in stated_fields(type_)
    }
    description = f"The facts of each field of {type_.name} that stand at `asOf`, whatever `at`, latest start first."
    interfaces = [f"{each}History" for each in type_.interfaces]
    catalog.object(f"{type_.name}History", description, fields, interfaces, is_interface=type_.is_interface)


def _field(held: str, name: str, column: Column, deprecation: str | None = None) -> Out:
    async def read(parents: Sequence[Found], arguments: Arguments) -> list[Connection]:
        parents, _, pin, positions = await paging.opened(parents, arguments, lambda _: column)
        after, size = positions.get("after"), paging.page_size(arguments)
        return [
            Connection(
                *(parent, column, pin, [(fact, fact.position, None) for fact in facts[:size]]),
                has_previous=after is not None,
                has_next=len(facts) > size,
                total=len(facts) if after is None and len(facts) <= size else None,
            )
            for parent, facts in zip(parents, await _pages(parents, column, after, size + 1), strict=True)
        ]

    resolver = Resolver(read=read, size=paging.page_size)
    return Out(f"{held}FactConnection!", f"Of `{name}`.", resolver, paging.FORWARD, deprecation)


async def _pages(parents: Sequence[Found], column: Column, after: Position | None, limit: int) -> list[list[_Fact]]:
    if column == NAME:
        return [[each for each in _names(parent) if not after or each.position < after][:limit] for parent in parents]
    pages = await parents[0].asking.reads.history([each.parent for each in parents], column, after, limit)
    return [[_fact(parent, column, each) for each in page] for parent, page in zip(parents, pages, strict=True)]


def _fact(parent: Found, column: Column, stated: Stated) -> _Fact:
    version = stated.version
    when = version.valid_from, version.valid_until, EndKind(version.end_kind), version.recorded_at
    value = parent.holding(stated.value, column.kind)
    return _Fact((version.start, version.key), value, *when, version.qualifiers, version.key)


def _names(parent: Found) -> list[_Fact]:
    entity, facts = parent.entity, []
    for name, following in zip_longest(entity.names, entity.names[1:]):
        since, until = (each.since.text if each and each.since else None for each in (name, following))
        end_kind = EndKind.OPEN if not following else EndKind.STATED if following.text is None else EndKind.SUCCEEDED
        if name.text is not None:
            facts.append(_Fact((name.start, ""), name.text, since, until, end_kind, entity.recorded_at))
    return facts[::-1]
