"""Filtering, sorting and grouping, all in Neo4j: only the rows of an answer cross Bolt."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.typed.answers import Totals
from erstwhile.domain.typed.lists import Place
from erstwhile.domain.typed.queries import KEY, Column, Grouping, HasIssue, Sort, Where
from erstwhile.domain.typed.rewriting import inner, own_conditions
from erstwhile.domain.values import number_of
from erstwhile.store.format import rows, terms
from erstwhile.store.read.lens import Lens
from erstwhile.store.typed.shapes import Shaper
from erstwhile.store.typed.sources import Range, Source, way_by

MOST_STRIDES = 5_000


class Members(NamedTuple):
    """A list for each source. The sources are all of one way."""

    types: tuple[str, ...]
    where: Where
    sources: Sequence[Source]
    link: Column | None = None
    """If given, each source is the parent of this list."""
    not_origin: bool = False
    swept: tuple[Column, ...] = ()
    """Single fields that `groups` reads for all entities at once, at one point."""


class Slice(NamedTuple):
    order: tuple[Sort, ...]
    limit: int
    skip: int = 0
    backward: bool = False
    after: Place | None = None
    before: Place | None = None


class Row(NamedTuple):
    entity: Entity
    place: Place


class Grouped(NamedTuple):
    point: int
    by: tuple[str | None, ...]
    """Canonical text, or a key."""
    size: int
    totals: tuple[Totals | None, ...]


async def sorted_rows(lens: Lens, members: Members, slice: Slice) -> list[list[Row]]:
    """Looks at every candidate."""
    shaper = Shaper()
    shape, parameters = _of_members(shaper, members)
    return await _rows(lens, shaper, slice, shape | {"walk": False}, parameters)


async def walked_rows(lens: Lens, types: tuple[str, ...], where: Where, range: Range, slice: Slice) -> list[list[Row]]:
    """Reads the index of the first sort over a range, and stops when it has enough. Some ways give a list a type."""
    column = slice.order[0].path[0] if slice.order else KEY
    shaper, way = Shaper(), way_by(column)
    source = {"low": range[0], "high": range[1], "predicate": column.predicate}
    if way in ("types", "names"):
        sources = [source | {"type": type} for type in types]
    else:
        sources = [source]
        shaper.own_field(column)
        shaper.to_read()  # The index has given it.
    shape = {"walk": True, "way": way, "link": None, "not_origin": False, "stages": shaper.stages(where)}
    return await _rows(lens, shaper, slice, shape, {"types": types, "sources": sources})


async def _rows(
    lens: Lens, shaper: Shaper, slice: Slice, shape: dict[str, Any], parameters: dict[str, Any]
) -> list[list[Row]]:
    shape |= {"sorts": shaper.sorts(slice.order), "reads": shaper.to_read(), "backward": slice.backward}
    shape |= {"after": slice.after is not None, "before": slice.before is not None}
    parameters |= {name: place and [*place] for name, place in (("after", slice.after), ("before", slice.before))}
    parameters |= {"skip": slice.skip, "limit": slice.skip + slice.limit}
    found = await lens.ask("typed/rows", shape, **parameters, **shaper.parameters)
    return [[Row(entity := rows.entity_of(row), Place(entity.key, ranks)) for row, ranks in page] for page in found]


async def keys(lens: Lens, members: Members) -> list[str]:
    shaper = Shaper()
    shape, parameters = _of_members(shaper, members)
    return list(await lens.ask("typed/keys", shape, **parameters, **shaper.parameters))


def is_series(points: Sequence[int]) -> bool:
    """Whether moments, in order, are spaced evenly enough to share a read."""
    return len(points) > 1 and points[-1] - points[0] < MOST_STRIDES * _stride(points)


def has_runs(where: Where, grouping: Grouping) -> bool:
    """Whether an entity's group can change only where one of its own facts or names starts or ends."""
    return not any(column.is_inverse for column in grouping.by) and all(
        not isinstance(condition, HasIssue)
        and not getattr(condition, "column", KEY).is_inverse
        and inner(condition) is None
        for condition in own_conditions(where)
    )


async def groups(
    lens: Lens, members: Members, grouping: Grouping, points: Sequence[int], limit: int
) -> list[list[Grouped]]:
    """At one point, or at each of those that pass `is_series`. The lens covers them all."""
    shaper, series = Shaper(), None
    swept = tuple(map(shaper.own_field, members.swept))
    shaper.to_read()  # The sweep gives them.
    shape, parameters = _of_members(shaper, members)
    shape |= {
        "swept": swept,
        "by": tuple(map(shaper.own_field, grouping.by)),
        "numbers": tuple(map(shaper.own_field, grouping.numbers)),
    }
    if len(points) > 1:
        series, stride = "runs" if has_runs(members.where, grouping) else "points", _stride(points)
        places = [bisect_left(points, start) for start in range(points[0], points[-1] + 2, stride)]
        parameters |= {"points": points, "stride": stride, "places": places}
    shape |= {"series": series, "reads": shaper.to_read(), "own": tuple(shaper.own.values())}
    found = await lens.ask("typed/groups", shape, limit=limit, **parameters, **shaper.parameters)
    return [
        [
            Grouped(points[place], tuple(map(_value, by)), size, tuple(map(_totals, totals)))
            for place, by, size, totals in each
        ]
        for each in found
    ]


def _of_members(shaper: Shaper, members: Members) -> tuple[dict[str, Any], dict[str, Any]]:
    link = members.link and shaper.field(members.link)
    shape = {"way": members.sources[0].way, "link": link, "not_origin": members.not_origin}
    parameters = {"types": members.types, "sources": [source._asdict() for source in members.sources]}
    return shape | {"stages": shaper.stages(members.where)}, parameters


def _stride(points: Sequence[int]) -> int:
    return min(later - earlier for earlier, later in pairwise(points))


def _value(identity: list[Any] | str | None) -> str | None:
    return terms.value_of(*identity) if isinstance(identity, list) else identity


def _totals(row: list[Any]) -> Totals | None:
    count, least, greatest, others, *limbs = row
    return Totals(count, terms.total(limbs, others), number_of(least), number_of(greatest)) if count else None
