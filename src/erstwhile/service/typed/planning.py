"""Chooses where to look for the members of a list, by counting what each index would give."""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import NamedTuple

from erstwhile.domain.intervals import Interval
from erstwhile.domain.typed.queries import EVERYTHING, Column, Count, Has, LinksTo, Origin, Where
from erstwhile.domain.typed.rewriting import inner, keys_in, own_conditions, rewritten, with_survivors
from erstwhile.domain.typed.timelines import Timelines
from erstwhile.service.read.view import View
from erstwhile.service.typed.scanning import Allowance
from erstwhile.service.typed.worlds import Loader, columns_of
from erstwhile.store.typed import list_reads
from erstwhile.store.typed.list_reads import Members
from erstwhile.store.typed.sources import Source, sizes, sources_of

FEW = 500
"""So many candidates are quicker to look at, all of them, than an index is to walk."""
ENTRIES_A_SEEK = 4
"""Reading on through so many entries of an index is quicker than one seek in it."""
MOST_SWEPT = 200_000
"""Neo4j holds the entities of a sweep in its memory."""


class Plan(NamedTuple):
    types: tuple[str, ...]
    where: Where
    source: Source
    size: int
    """Of the source, counted no further than FEW."""

    @property
    def is_small(self) -> bool:
        return self.size < FEW


async def resolved(view: View, where: Where) -> Where:
    """With its keys looked up."""
    keys = keys_in(where)
    return with_survivors(where, dict(zip(keys, await view.entities(keys), strict=True))) if keys else where


def facts_for_each(where: Where, more: int) -> int:
    """What a candidate is reckoned to cost: a fact for each field that is read."""
    return max(1, len({column for condition in _conditions(where) for column in columns_of(condition)}) + more)


def _conditions(where: Where) -> list[Where]:
    own = list(own_conditions(where))
    return own + [each for condition in own if (asked := inner(condition)) for each in _conditions(asked)]


class Planner:
    """Over the period of a view. The filters that it takes are `resolved`."""

    def __init__(self, view: View, allowance: Allowance) -> None:
        self._view, self._allowance = view, allowance

    async def plan(self, types: tuple[str, ...], where: Where) -> Plan:
        plan = await self._smallest(types, where, FEW)
        if plan.is_small:
            return plan
        joined = await self._joined(where, lambda condition: inner(condition) is not None)
        return plan if joined == where else await self._smallest(types, joined, FEW)

    async def is_large(self, source: Source) -> bool:
        return await sizes(self._view, [source], FEW) == [FEW]

    async def scan(
        self,
        plan: Plan,
        fields: int,
        times: Callable[[Where], int] = lambda _: 1,
        totalled: Iterable[Column] | None = None,
    ) -> Members:
        """For looking at every candidate, which is paid for here. `fields` are read beside those of the filter.

        `totalled` names them, for groups at one moment.
        """
        where = plan.where
        if not plan.is_small:
            where = await self._joined(where, lambda condition: condition.test is None)
        each = facts_for_each(where, fields) * times(where)
        if not plan.is_small:
            plan = await self._counted(plan, self._allowance.left // each + 1)
        self._allowance.spend(plan.size * each)
        swept = () if totalled is None else await self._to_sweep(plan, where, totalled)
        return Members(plan.types, where, [plan.source], swept=swept)

    async def _counted(self, plan: Plan, limit: int) -> Plan:
        """The types come first, since no other source need be counted past half of them."""
        whole, *others = sources_of(plan.types, plan.where)
        [size] = await sizes(self._view, [whole], limit)
        limit = limit if size >= limit else (size + 1) // 2
        counts = await sizes(self._view, others, limit)
        smaller = [(source, count) for source, count in zip(others, counts, strict=True) if count < limit]
        return Plan(plan.types, plan.where, *min(smaller, key=itemgetter(1), default=(whole, size)))

    async def _to_sweep(self, plan: Plan, where: Where, totalled: Iterable[Column]) -> tuple[Column, ...]:
        """The single fields whose predicates have, in all, only a few facts for each candidate."""
        if plan.is_small or plan.size > MOST_SWEPT:
            return ()
        tested = [each.column for each in own_conditions(where) if isinstance(each, Has | LinksTo | Count)]
        columns = [c for c in dict.fromkeys([*tested, *totalled]) if c.origin is Origin.FACTS and not c.is_list]
        limit = ENTRIES_A_SEEK * plan.size
        counts = await sizes(self._view, [Source("predicates", [column.predicate]) for column in columns], limit)
        return tuple(column for column, count in zip(columns, counts, strict=True) if count < limit)

    async def _smallest(self, types: tuple[str, ...], where: Where, limit: int) -> Plan:
        sources = sources_of(types, where)
        if by_key := [source for source in sources if source.way == "keys" and len(source.items) < FEW]:
            sources = by_key
        counts = await sizes(self._view, sources, limit)
        # The type's own index needs no second seek for the type, so another must be much smaller to be better.
        source, size = min(zip(sources, counts, strict=True), key=lambda each: _cost(each[0], each[1], limit))
        return Plan(types, where, source, size)

    async def _joined(self, where: Where, is_worth_it: Callable[[Has], bool]) -> Where:
        """What is asked of the few entities that a link may lead to is asked once, and not again for each link."""
        joins: dict[Where, Where] = {}
        for condition in own_conditions(where):
            if isinstance(condition, Has) and condition.column.is_link and is_worth_it(condition):
                keys = await self._always_passing(condition.column.allowed, inner(condition) or EVERYTHING)
                joins[condition] = condition if keys is None else LinksTo(condition.column, keys)
        return rewritten(where, lambda condition: joins.get(condition, condition))

    async def _always_passing(self, types: tuple[str, ...], where: Where) -> tuple[str, ...] | None:
        """None if there may be many, if it would take lists to tell, or if some pass for only part of the period."""
        if any(column.is_list or column.is_inverse for each in _conditions(where) for column in columns_of(each)):
            return None
        plan = await self._smallest(types, where, FEW)
        if not plan.is_small:
            return None
        keys = await list_reads.keys(self._view, Members(types, EVERYTHING, [plan.source]))
        loader, period = Loader(self._view, self._allowance), (Interval(self._view.at.start, self._view.at.end),)
        await loader.for_filter(keys, where)
        timelines = Timelines(loader.world, period)
        passing = {key: spans for key in keys if (spans := timelines.when(key, where))}
        return tuple(passing) if all(spans == period for spans in passing.values()) else None


def _cost(source: Source, size: int, limit: int) -> tuple[bool, int]:
    return size >= limit, size if source.way == "types" else 2 * size
