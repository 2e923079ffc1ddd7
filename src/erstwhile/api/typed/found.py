"""The objects of a typed answer, and how `at` and `asOf` move them. Here `at` is always one moment."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple, Self

from strawberry.dataloader import DataLoader

from erstwhile.api.engine.api import Arguments, Resolver
from erstwhile.api.engine.limits import current_budget
from erstwhile.api.typed.catalog import In
from erstwhile.api.typed.scalars import a_time, outgoing
from erstwhile.domain.entities import Entity
from erstwhile.domain.time import ANY, WorldTime, instant
from erstwhile.domain.typed.answers import Value
from erstwhile.domain.typed.model import Kind, Model
from erstwhile.domain.typed.queries import Column
from erstwhile.service.read.view import View
from erstwhile.service.typed.reads import TypedReads
from erstwhile.service.typed.scanning import Parent

TIMES = {
    "at": In("WorldTime", "The moment in the world; a day, month or year is its end. Inherited, or else `asOf`."),
    "asOf": In("RecordTime", 'What was known then. Inherited if omitted; "now" resets it.'),
}


class Asking:
    """What the resolvers of one request share."""

    def __init__(self, model: Model, version: int) -> None:
        budget = current_budget.get()
        assert budget is not None
        self.model, self.version = model, version
        self.reads = TypedReads(budget.limits.max_scanned_facts)
        self._columns = DataLoader(self._read_together, cache=False)

    async def values(self, parents: Sequence["Found"], column: Column) -> list[Any]:
        """Sibling fields ask at the same time, and are read in one statement."""
        return list(await self._columns.load((tuple(each.parent for each in parents), column)))

    async def _read_together(self, wanted: list[tuple[tuple[Parent, ...], Column]]) -> list[list[Any]]:
        places: dict[tuple[Parent, ...], list[int]] = defaultdict(list)
        for place, (parents, _) in enumerate(wanted):
            places[parents].append(place)
        found: dict[int, list[Any]] = {}
        for parents, together in places.items():
            rows = await self.reads.values(parents, tuple(wanted[place][1] for place in together))
            found |= {place: [row[index] for row in rows] for index, place in enumerate(together)}
        return [found[place] for place in range(len(wanted))]


class Found(NamedTuple):
    """An entity, in the view that its fields inherit. Query and View are one with no entity."""

    asking: Asking
    view: View
    entity: Entity = Entity("")

    @classmethod
    def root(cls, model: Model, version: int, view: View) -> Self:
        return cls(Asking(model, version), _one_moment(view))

    @property
    def parent(self) -> Parent:
        return self.view, self.entity.key or None

    def type_name(self) -> str:
        type_ = self.asking.model.type_of(self.entity.type)
        assert type_ is not None
        return type_.name

    def beside(self, entity: Entity) -> "Found":
        return Found(self.asking, self.view, entity)

    def holding(self, value: Value, kind: Kind) -> Any:
        """One of its values, as a field gives it."""
        if value is None:
            return None
        return self.beside(value) if isinstance(value, Entity) else outgoing(value, kind)


async def moved(view: View, at: WorldTime | None, as_of: WorldTime | None) -> View:
    if at:
        a_time(at, view.session.now)
    return _one_moment(await view.moved(at, as_of))


def _one_moment(view: View) -> View:
    """Until `at` is given its label stays "any", and it follows `asOf`."""
    return view.changed(at=instant(view.present if view.at_label == ANY.text else view.at.end - 1))


async def found_again(parents: Sequence[Found], views: dict[View, View]) -> list[Found]:
    """The same keys in other views. One that is not on record there has no name and no facts."""
    keys: dict[View, list[str]] = defaultdict(list)
    for _, view, entity in parents:
        if entity.key and views[view].stamp != view.stamp:
            keys[views[view]].append(entity.key)
    entities = {view: dict(zip(some, await view.entities(some), strict=True)) for view, some in keys.items()}
    return [
        Found(asking, views[view], entities.get(views[view], {}).get(entity.key, entity) or Entity(entity.key))
        for asking, view, entity in parents
    ]


def viewed(read: Callable[[Sequence[Found], Arguments], Awaitable[Sequence[Any]]], **more: Any) -> Resolver:
    """For a field that takes TIMES: `read` gets its parents as they are in the field's own view."""

    async def in_own_view(parents: Sequence[Found], arguments: Arguments) -> Sequence[Any]:
        at, as_of = arguments.get("at"), arguments.get("asOf")
        if at or as_of:
            views = {view: await moved(view, at, as_of) for view in {each.view for each in parents}}
            parents = await found_again(parents, views)
        return await read(parents, arguments)

    return Resolver(read=in_own_view, **more)


def viewed_at_hand(get: Callable[[Found], Any]) -> Resolver:
    async def read(parents: Sequence[Found], _: Arguments) -> list[Any]:
        return list(map(get, parents))

    return viewed(read, get=get)
