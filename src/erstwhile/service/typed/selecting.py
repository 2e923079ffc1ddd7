"""Lists whose members are worked out here, and not by a filter at one moment: those with `during` or `depth`."""

from collections.abc import AsyncIterator, Sequence
from itertools import chain

from erstwhile.domain.typed.lists import reach
from erstwhile.domain.typed.queries import Column, Listing, Period, Where
from erstwhile.domain.typed.rewriting import at_some_time
from erstwhile.domain.typed.rules import bounds_of
from erstwhile.domain.typed.spans import Spans, shared, united
from erstwhile.domain.typed.timelines import Timelines
from erstwhile.fairness.shares import give_way
from erstwhile.service.read.view import View
from erstwhile.service.streams import batched
from erstwhile.service.typed.planning import Planner, resolved
from erstwhile.service.typed.scanning import Allowance, over
from erstwhile.service.typed.worlds import Loader
from erstwhile.store.typed import field_reads, list_reads

ENTITIES_AT_ONCE = 2_000


async def within_depth(
    view: View, allowance: Allowance, origins: Sequence[str], link: Column, depth: int
) -> list[dict[str, int]]:
    """One read for each level, whatever the number of origins."""
    links: dict[str, list[str]] = {}
    level = list(set(origins))
    for _ in range(depth):
        if level:
            links.update(zip(level, await field_reads.links(view, level, link), strict=True))
            level = list({other for key in level for other in links[key] if other not in links})
    reached = []
    for origin in origins:
        await give_way()
        reached.append(reach(origin, depth, links.__getitem__))
        allowance.spend(len(reached[-1]))
    return reached


class During:
    """Neo4j finds the entities that could match in the period, and only their timelines are read."""

    def __init__(self, view: View, allowance: Allowance, period: Period) -> None:
        self._bounds = bounds_of(period, view.at.start)
        self._view, self._allowance, self._whenever = over(view, *self._bounds), allowance, period.whenever

    async def members(self, listing: Listing, parents: Sequence[str | None]) -> list[dict[str, Spans]]:
        period = await self._period()
        if not period:
            return [{} for _ in parents]
        view, link = over(self._view, period[0].start, period[-1].end), listing.link
        if link is None:
            keys = await self._candidates(view, listing.types, listing.where)
            return [{key: spans async for key, spans in self._matches(view, period, keys, listing.where)}] * len(
                parents
            )
        origins, loader = [parent or "" for parent in parents], Loader(view, self._allowance)
        await loader.for_fields(origins, [link])
        linked = [Timelines(loader.world, period).held(origin, link) for origin in origins]
        keys = list(set(chain.from_iterable(linked)))
        matches = {key: spans async for key, spans in self._matches(view, period, keys, listing.where)}
        return [
            {
                key: both
                for key, spans in links.items()
                if (key != origin or listing.depth is None) and (both := shared(spans, matches.get(key, ())))
            }
            for origin, links in zip(origins, linked, strict=True)
        ]

    async def _period(self) -> Spans:
        period = united([self._bounds])
        if self._whenever is None or not period:
            return period
        keys = await self._candidates(self._view, *self._whenever)
        matches = self._matches(self._view, period, keys, self._whenever.where)
        return united([span async for _, spans in matches for span in spans])

    async def _candidates(self, view: View, types: tuple[str, ...], where: Where) -> list[str]:
        planner = Planner(view, self._allowance)
        plan = await planner.plan(types, at_some_time(await resolved(view, where)))
        return await list_reads.keys(view, await planner.scan(plan, fields=0))

    async def _matches(
        self, view: View, period: Spans, keys: Sequence[str], where: Where
    ) -> AsyncIterator[tuple[str, Spans]]:
        for batch in batched(keys, ENTITIES_AT_ONCE):
            loader = Loader(view, self._allowance)
            await loader.for_filter(batch, where)
            timelines = Timelines(loader.world, period)
            for key in batch:
                await give_way()
                if spans := timelines.when(key, where):
                    yield key, spans
