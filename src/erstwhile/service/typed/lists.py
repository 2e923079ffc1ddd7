"""One typed list at one moment, for many parents: its pages and its groups."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self

from erstwhile.domain.errors import BadInput
from erstwhile.domain.typed.answers import Edge, Page, whole_days
from erstwhile.domain.typed.lists import Place, is_backward, page_of, rows_needed
from erstwhile.domain.typed.queries import EVERYTHING, Column, Grouping, Listing, Sort, Where, Window
from erstwhile.domain.typed.rewriting import as_root
from erstwhile.domain.typed.rules import MAX_GROUPS
from erstwhile.domain.typed.spans import Spans
from erstwhile.service.read.view import View
from erstwhile.service.typed.planning import Plan, Planner, facts_for_each, resolved
from erstwhile.service.typed.scanning import Allowance
from erstwhile.service.typed.selecting import During, within_depth
from erstwhile.service.typed.walking import walked
from erstwhile.store.typed import list_reads
from erstwhile.store.typed.list_reads import Grouped, Members, Row, Slice
from erstwhile.store.typed.sources import Source, linked_from, sizes


class Scope(NamedTuple):
    """The candidates for one parent's list, and what its edges will say of them."""

    source: Source
    size: int
    depths: Mapping[str, int] = {}
    spans: Mapping[str, Spans] | None = None

    def with_days(self, keys: Sequence[str]) -> Source:
        spans = self.spans or {}
        return Source("keys", keys, days={key: whole_days(spans[key]) for key in keys if key in spans})


class Lists(NamedTuple):
    view: View
    allowance: Allowance
    listing: Listing
    where: Where
    """What is left of the filter."""
    scopes: list[Scope]
    plan: Plan | None = None
    """Of a list that is found as a root list is. Its parents all have the same."""

    @classmethod
    async def of(cls, view: View, allowance: Allowance, listing: Listing, parents: Sequence[str | None]) -> Self:
        link, origins = listing.link, [parent for parent in parents if parent is not None]
        if listing.during:
            found = await During(view, allowance, listing.during).members(listing, parents)
            scopes = [Scope(Source("keys", list(spans)), len(spans), spans=spans) for spans in found]
            return cls(view, allowance, listing, EVERYTHING, scopes)
        where, planner = await resolved(view, listing.where), Planner(view, allowance)
        if link and listing.depth and listing.depth > 1:
            reached = await within_depth(view, allowance, origins, link, listing.depth)
            scopes = [Scope(Source("keys", list(depths)), len(depths), depths) for depths in reached]
            return cls(view, allowance, listing, where, scopes)
        if link:
            sources = [linked_from(origin, link) for origin in origins]
            if len(sources) > 1 or not link.is_inverse or not await planner.is_large(sources[0]):
                counts = await sizes(view, sources, allowance.left + 1)
                return cls(view, allowance, listing, where, list(map(Scope, sources, counts)))
            where = as_root(listing, where, origins[0])
        plan = await planner.plan(listing.types, where)
        return cls(view, allowance, listing, where, [Scope(plan.source, plan.size)] * len(parents), plan)

    async def pages(self, order: tuple[Sort, ...], window: Window) -> list[Page]:
        after, before = [await self._place(key, order) for key in (window.after, window.before)]
        slice = Slice(order, rows_needed(window), window.skip, is_backward(window), after, before)
        if self.plan and not self.plan.is_small and (rows := await walked(self.view, self.plan, slice)) is not None:
            found = [rows]
        else:
            members = await self._members(sum(len(sort.path) for sort in order))
            if any(not sort.path for sort in order):
                members = members._replace(sources=[scope.with_days(scope.source.items) for scope in self.scopes])
            found = await list_reads.sorted_rows(self.view, members, slice)
        self.view.known_entities.update((row.entity.key, row.entity) for rows in found for row in rows)
        pages = [
            page_of([self._edge(scope, row) for row in rows], window)
            for scope, rows in zip(self.scopes, found, strict=False)
        ]
        return pages * len(self.scopes) if self.plan else pages

    async def groups(self, grouping: Grouping) -> list[list[Grouped]]:
        columns = (*grouping.by, *grouping.numbers)
        members = await self._members(len(columns), columns)
        found = await list_reads.groups(self.view, members, grouping, [self.view.at.start], MAX_GROUPS + 1)
        return found * len(self.scopes) if self.plan else found

    async def _members(self, fields: int, totalled: Sequence[Column] | None = None) -> Members:
        """For looking at every candidate, and at as many fields of each beside those of the filter."""
        if self.plan:
            return await Planner(self.view, self.allowance).scan(self.plan, fields, totalled=totalled)
        self.allowance.spend(sum(scope.size for scope in self.scopes) * facts_for_each(self.where, fields))
        members = Members(self.listing.types, self.where, [scope.source for scope in self.scopes])
        if members.sources[0].way == "keys":
            return members
        return members._replace(link=self.listing.link, not_origin=self.listing.depth is not None)

    def _edge(self, scope: Scope, row: Row) -> Edge:
        key = row.entity.key
        return Edge(
            row.entity, self.listing.depth and scope.depths.get(key, 1), scope.spans[key] if scope.spans else None
        )

    async def _place(self, key: str | None, order: tuple[Sort, ...]) -> Place | None:
        """A cursor holds only its row's key, and is for the list of one parent."""
        if key is None:
            return None
        members = Members(self.listing.types, EVERYTHING, [self.scopes[0].with_days([key])])
        [rows] = await list_reads.sorted_rows(self.view, members, Slice(order, 1))
        if not rows:
            raise BadInput("The row that the cursor points at has been erased. Start again from the first page.")
        return rows[0].place
