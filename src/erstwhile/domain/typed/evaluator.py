"""The answer to any typed list, from a whole world in memory. The store is tested against it."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import reduce
from itertools import chain

from erstwhile.domain.entities import Entity
from erstwhile.domain.typed.answers import EXACT, Edge, Group, Page, Totals, Value
from erstwhile.domain.typed.lists import Place, in_order, is_backward, page_of, reach, rows_needed
from erstwhile.domain.typed.queries import KEY, Column, Grouping, Listing, Period, Sort, Window
from erstwhile.domain.typed.rules import bounds_of, check, check_groups
from erstwhile.domain.typed.scalars import Rank, rank
from erstwhile.domain.typed.spans import Spans, shared, united
from erstwhile.domain.typed.timelines import Timelines, World, value_order


class Evaluator:
    def __init__(self, world: World, at: int) -> None:
        self._world, self._at, self.fields = world, at, Timelines.at(world, at)

    def edges(self, listing: Listing, parent: str | None = None) -> list[Edge]:
        check(listing)
        timelines = Timelines(self._world, self._period(listing.during)) if listing.during else self.fields
        link, depths = listing.link, {}
        if link is None or parent is None:
            members = dict.fromkeys(self._keys_of(listing.types), timelines.period)
        elif listing.depth is None:
            members = timelines.held(parent, link)
        else:
            depths = reach(parent, listing.depth, lambda key: timelines.held(key, link))
            linked = timelines.held(parent, link)
            members = {key: linked.get(key, timelines.period) for key in depths}
        return [
            Edge(self._world.entities[key], depths.get(key), spans if listing.during else None)
            for key, member in members.items()
            if (spans := shared(member, timelines.when(key, listing.where)))
        ]

    def page(self, listing: Listing, order: tuple[Sort, ...], window: Window, parent: str | None = None) -> Page:
        check(listing, order)
        edges = {edge.entity.key: edge for edge in self.edges(listing, parent)}
        position = in_order(order)
        places = {key: position(self._place(edge, order)) for key, edge in edges.items()}
        keys = sorted(edges, key=places.__getitem__)
        start = 0 if window.after is None else keys.index(window.after) + 1
        between = keys[start : None if window.before is None else keys.index(window.before)]
        nearest = between[::-1] if is_backward(window) else between
        return page_of([edges[key] for key in nearest[window.skip :][: rows_needed(window)]], window)

    def groups(self, listing: Listing, grouping: Grouping, parent: str | None = None) -> list[Group]:
        members: dict[tuple[Value, ...], list[str]] = defaultdict(list, {} if grouping.by else {(): []})
        for edge in self.edges(listing, parent):
            members[tuple(self._single(edge.entity.key, column) for column in grouping.by)].append(edge.entity.key)
        check_groups(len(members))
        return [
            Group(by, len(members[by]), tuple(self._totals(members[by], column) for column in grouping.numbers))
            for by in sorted(members, key=lambda by: list(map(value_order, by, grouping.by)))
        ]

    def _keys_of(self, types: tuple[str, ...]) -> list[str]:
        return [key for key, entity in self._world.entities.items() if entity.type in types and entity.root is None]

    def _period(self, during: Period) -> Spans:
        period = united([bounds_of(during, self._at)])
        if during.whenever is None:
            return period
        timelines, (types, where) = Timelines(self._world, period), during.whenever
        return united(chain.from_iterable(timelines.when(key, where) for key in self._keys_of(types)))

    def _single(self, key: str, column: Column) -> Value:
        return self._world.found(next(iter(self.fields.held(key, column)), None), column)

    def _place(self, edge: Edge, order: Sequence[Sort]) -> Place:
        key = edge.entity.key
        return Place(key, [self._rank(key, sort.path) if sort.path else edge.days_matched for sort in order])

    def _rank(self, key: str, path: tuple[Column, ...]) -> Rank | None:
        column = path[0]
        if column == KEY:
            return key
        if column.is_list:
            return len(self.fields.held(key, column))
        value = self._single(key, column)
        if isinstance(value, Entity):
            return self._rank(value.key, path[1:])
        return None if value is None else rank(value, column.kind)

    def _totals(self, keys: list[str], column: Column) -> Totals | None:
        numbers = [Decimal(value) for key in keys for value in self.fields.held(key, column)]
        return Totals(len(numbers), reduce(EXACT.add, numbers), min(numbers), max(numbers)) if numbers else None
