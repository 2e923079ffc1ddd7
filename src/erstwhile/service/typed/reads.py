"""What the typed schema asks of a workspace. A read takes many parents, in any views, and has a result for each."""

import asyncio
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence

from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import TooMuch
from erstwhile.domain.facts import Version
from erstwhile.domain.typed.answers import Group, Issue, Page, Stated, Value
from erstwhile.domain.typed.queries import Column, Grouping, IssueKind, Listing, Origin, Sort, Window
from erstwhile.domain.typed.rewriting import as_root
from erstwhile.domain.typed.rules import MAX_GROUPS, check, check_groups
from erstwhile.domain.typed.scalars import fits_column
from erstwhile.domain.typed.timelines import Timelines, World, can_have, value_order
from erstwhile.service.read.view import View
from erstwhile.service.typed.lists import Lists
from erstwhile.service.typed.planning import Planner, resolved
from erstwhile.service.typed.scanning import (
    Allowance,
    Parent,
    at_its_moment,
    in_batches,
    keys_of,
    moment_of,
    over,
    same_moment,
    same_record,
)
from erstwhile.service.typed.worlds import Loader
from erstwhile.store.typed import field_reads, list_reads
from erstwhile.store.typed.list_reads import Grouped

MAX_GROUPS_OF_A_SERIES = 20 * MAX_GROUPS


class TypedReads:
    """For one request."""

    def __init__(self, max_scanned_facts: int) -> None:
        self._allowance = Allowance(max_scanned_facts)
        self._lists: dict[Hashable, Lists] = {}
        self._turn = asyncio.Lock()

    async def values(
        self, parents: Sequence[Parent], columns: Sequence[Column]
    ) -> list[tuple[Value | list[Value], ...]]:
        """Of single fields, and of lists of scalars."""
        singles = [column for column in columns if column.origin is Origin.FACTS and not column.is_list]
        others = [column for column in columns if column not in singles]

        async def read(batch: list[Parent]) -> list[tuple[Value | list[Value], ...]]:
            view, wanted = batch[0][0], [(key or "", moment_of(view)) for view, key in batch]
            predicates = [column.predicate for column in singles]
            won = iter(await field_reads.winners(view, wanted, predicates) if singles else ())
            world = await self._world(batch, others) if others else World()
            return [
                tuple(
                    Timelines.at(world, moment).value(key, column) if column in others else _fitting(next(won), column)
                    for column in columns
                )
                for key, moment in wanted
            ]

        return await in_batches(parents, same_record, read)

    async def issues(self, parents: Sequence[Parent], fields: Mapping[str, Column]) -> list[list[Issue]]:
        async def read(batch: list[Parent]) -> list[list[Issue]]:
            world = await self._world(batch, [each for each in fields.values() if can_have(each, IssueKind.UNCERTAIN)])
            hidden = [
                Issue(name, IssueKind.HIDDEN, ())
                for name, each in fields.items()
                if each.predicate in batch[0][0].hidden
            ]
            return [Timelines.at(world, moment_of(view)).issues(key or "", fields) + hidden for view, key in batch]

        return await in_batches(parents, same_record, read)

    async def history(
        self, parents: Sequence[Parent], column: Column, after: tuple[int, str] | None, limit: int
    ) -> list[list[Stated]]:
        """Latest start first. `after` is a fact's start and key."""

        async def read(batch: list[Parent]) -> list[list[Stated]]:
            view = batch[0][0]
            pages = await field_reads.history_pages(view, keys_of(batch), column, after, limit)
            ends = (fact.subject if column.is_inverse else fact.object for page in pages for fact in page)
            world = World(filter(None, await view.entities(ends)))

            def stated(fact: Version) -> Stated:
                return Stated(fact, world.found(world.read(fact, column), column))

            return [list(map(stated, page)) for page in pages]

        return await in_batches(parents, same_record, read)

    async def history_counts(self, parents: Sequence[Parent], column: Column) -> list[int]:
        return await in_batches(
            parents, same_record, lambda batch: field_reads.history_counts(batch[0][0], keys_of(batch), column)
        )

    async def pages(
        self, parents: Sequence[Parent], listing: Listing, order: tuple[Sort, ...], window: Window
    ) -> list[Page]:
        check(listing, order)

        async def read(batch: list[Parent]) -> list[Page]:
            return await (await self._lists_of(batch, listing)).pages(order, window)

        return await in_batches(parents, same_moment, read)

    async def counts(self, parents: Sequence[Parent], listing: Listing) -> list[int]:
        return [group.size for [group] in await self.groups(parents, listing, Grouping())]

    async def groups(self, parents: Sequence[Parent], listing: Listing, grouping: Grouping) -> list[list[Group]]:
        check(listing)

        async def at_one_moment(batch: list[Parent]) -> list[list[Grouped]]:
            return await (await self._lists_of(batch, listing)).groups(grouping)

        async def read(batch: list[Parent]) -> list[list[Group]]:
            if _is_series(batch, listing):
                found = await in_batches(batch, lambda parent: parent[1], lambda b: self._series(b, listing, grouping))
            else:
                found = await in_batches(batch, same_moment, at_one_moment)
            return await _finished(batch[0][0], found, grouping)

        return await in_batches(parents, same_record, read)

    async def _series(self, batch: list[Parent], listing: Listing, grouping: Grouping) -> list[list[Grouped]]:
        """One read for all the moments of one parent."""
        points, parent = sorted({moment_of(view) for view, _ in batch}), batch[0][1]
        view = over(batch[0][0], points[0], points[-1] + 1)
        planner, where = Planner(view, self._allowance), await resolved(view, listing.where)
        plan = await planner.plan(listing.types, where if parent is None else as_root(listing, where, parent))
        fields = len(grouping.by) + len(grouping.numbers)
        members = await planner.scan(plan, fields, lambda w: 1 if list_reads.has_runs(w, grouping) else len(points))
        [rows] = await list_reads.groups(view, members, grouping, points, MAX_GROUPS_OF_A_SERIES + 1)
        if len(rows) > MAX_GROUPS_OF_A_SERIES:
            message = f"The series has more than {MAX_GROUPS_OF_A_SERIES:,} groups in all. Take fewer points or groups."
            raise TooMuch(message, "groups", MAX_GROUPS_OF_A_SERIES)
        by_point = defaultdict(list)
        for row in rows:
            by_point[row.point].append(row)
        return [by_point[moment_of(view)] for view, _ in batch]

    async def _lists_of(self, batch: list[Parent], listing: Listing) -> Lists:
        """A page, its count and its aggregates share the work of finding their members."""
        keys = tuple(key for _, key in batch)
        asked = same_moment(batch[0]), keys, listing
        async with self._turn:
            if asked not in self._lists:
                self._lists[asked] = await Lists.of(at_its_moment(batch[0][0]), self._allowance, listing, keys)
        return self._lists[asked]

    async def _world(self, batch: list[Parent], columns: Sequence[Column]) -> World:
        moments = [moment_of(view) for view, _ in batch]
        loader = Loader(over(batch[0][0], min(moments), max(moments) + 1), self._allowance)
        await loader.for_fields(set(keys_of(batch)), columns)
        return loader.world


def _fitting(value: Value, column: Column) -> Value:
    if isinstance(value, Entity):
        return value if column.is_link and value.type in column.allowed else None
    return value if not column.is_link and fits_column(value, column) else None


def _is_series(batch: list[Parent], listing: Listing) -> bool:
    """Whether a read for each parent, of all its moments, is possible, and takes fewer than a read a moment."""
    points = sorted({moment_of(view) for view, _ in batch})
    is_filter = not listing.during and (listing.depth or 1) == 1 and (not listing.link or listing.link.is_inverse)
    return is_filter and list_reads.is_series(points) and len({key for _, key in batch}) < len(points)


async def _finished(view: View, found: list[list[Grouped]], grouping: Grouping) -> list[list[Group]]:
    """With the entities that they are by, and in order."""
    for rows in found:
        check_groups(len(rows))
    places = [place for place, column in enumerate(grouping.by) if column.is_link]
    world = World(filter(None, await view.entities({row.by[p] for rows in found for row in rows for p in places})))
    lists = [[Group(tuple(map(world.found, row.by, grouping.by)), *row[2:]) for row in rows] for rows in found]
    nothing = [] if grouping.by else [Group((), 0, (None,) * len(grouping.numbers))]
    return [sorted(each, key=lambda group: list(map(value_order, group.by, grouping.by))) or nothing for each in lists]
