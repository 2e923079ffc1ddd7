"""Query and View."""

from collections.abc import Sequence

from graphql import GraphQLEnumValue

from erstwhile.api.engine.api import Arguments, Resolver
from erstwhile.api.schema.cursors import read_node_id
from erstwhile.api.typed.catalog import Catalog, In, Out
from erstwhile.api.typed.found import TIMES, Found, moved, viewed, viewed_at_hand
from erstwhile.api.typed.lists import list_field
from erstwhile.api.typed.scalars import a_time
from erstwhile.domain.time import ANY, instant
from erstwhile.domain.typed import names
from erstwhile.domain.typed.model import ModelType
from erstwhile.domain.typed.queries import Step
from erstwhile.domain.typed.series import points
from erstwhile.domain.values import checked_text
from erstwhile.service import wall_clock

_STEPS = {
    Step.DAY: "24 hours.",
    Step.WEEK: "Seven days.",
    Step.MONTH: "A calendar month.",
    Step.QUARTER: "Three calendar months.",
    Step.YEAR: "A calendar year.",
}
_SERIES = {
    "from": In("WorldTime!", "Its first instant is the first view."),
    "until": In("WorldTime!", "Its end, which is not a part of it."),
    "every": In("Step!", "How far apart its views are."),
    "at": TIMES["at"]._replace(description="It plays no part: each view has its own."),
    "asOf": TIMES["asOf"],
}


def add_shared(catalog: Catalog) -> None:
    lookups: dict[str, Out] = {}
    for type_ in catalog.model.types.values():
        lookups[names.singular(type_.name)] = _by_key(type_)
        lookups[type_.plural] = list_field(catalog.model, type_, f"Every {type_.name}, or those that match.")
    at = Out("WorldTime!", "Its moment in the world.", lambda found: found.view.at.text)
    catalog.object("View", "A pair of `at` and `asOf`.", {"at": at, **lookups})
    catalog.enum("Step", "In UTC.", {step.name: GraphQLEnumValue(step, words) for step, words in _STEPS.items()})
    series = viewed(_series, size=lambda arguments: len(_points(arguments, wall_clock.now())))
    fields = {
        "view": Out("View!", "Sets the view for everything inside it.", viewed_at_hand(lambda root: root), TIMES),
        "series": Out("[View!]!", "A view at the first instant of each step.", series, _SERIES),
        "node": Out(
            *("Node", "Fetches an entity again, in its id's view unless given another.", Resolver(read=_node)),
            {"id": In("ID!", "Its `id`."), **TIMES},
        ),
    }
    description = "Fields take `at` (world time) and `asOf` (record time), and pass them down. The default is today."
    catalog.object("Query", description, lookups | fields)


def _by_key(type_: ModelType) -> Out:
    async def read(parents: Sequence[Found], arguments: Arguments) -> list[Found | None]:
        return [await _entity(parent, arguments["key"], type_) for parent in parents]

    key = In("String!", "Its key, or one that was merged into it.")
    return Out(type_.name, f"The {type_.name} with this key, if there is one.", viewed(read), {"key": key, **TIMES})


async def _entity(root: Found, key: str, type_: ModelType) -> Found | None:
    [entity] = await root.view.entities([checked_text(key)])
    return root.beside(entity) if entity and entity.type in type_.entity_types else None


async def _node(roots: Sequence[Found], arguments: Arguments) -> list[Found | None]:
    [root], named = roots, read_node_id(arguments["id"])
    if named is None or named.type not in root.asking.model.types:
        return [None]
    at = arguments.get("at") or (None if named.at == ANY else named.at)
    view = await moved(root.view, at, arguments.get("asOf") or named.as_of)
    [entity] = await view.entities([named.key])
    # After a merge it is the survivor, of whatever type.
    return [Found(root.asking, view, entity) if entity and root.asking.model.type_of(entity.type) else None]


async def _series(roots: Sequence[Found], arguments: Arguments) -> list[list[Found]]:
    [root] = roots
    moments = map(instant, _points(arguments, root.view.session.now))
    return [[root._replace(view=root.view.changed(at=moment, at_label=moment.text)) for moment in moments]]


def _points(arguments: Arguments, now: int) -> list[int]:
    return points(a_time(arguments["from"], now), a_time(arguments["until"], now), arguments["every"])
