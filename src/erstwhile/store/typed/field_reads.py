"""The fields of typed entities. Each read takes many entities, and makes one round trip for them all."""

from collections.abc import Collection, Sequence

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.time import FOREVER
from erstwhile.domain.typed.answers import Value
from erstwhile.domain.typed.queries import Column
from erstwhile.fairness.shares import mapped
from erstwhile.store.format import rows, terms
from erstwhile.store.read.lens import Lens
from erstwhile.store.typed.shapes import Shaper


async def winners(lens: Lens, wanted: Sequence[tuple[str, int]], predicates: Sequence[str]) -> list[Value]:
    """For each key at a moment, and then for each predicate, what its winning fact says."""
    periods = [(key, (moment, moment + 1)) for key, moment in wanted]
    return [
        row and (terms.value_of(*row) if row[0] else row[1] and rows.entity_of(row[1]))
        for row in await lens.ask("typed/values", wanted=periods, predicates=predicates)
    ]


async def facts(
    lens: Lens, keys: Collection[str], predicates: Collection[str], limit: int, *, inverse: bool
) -> tuple[list[Version], list[Entity]]:
    """Those that may hold, and the entities at their other ends."""
    wanted = {"keys": list(keys), "predicates": list(predicates), "limit": limit}
    found, ends = await lens.ask("typed/facts", {"inverse": inverse}, **wanted)
    return await mapped(rows.version_of, found), await mapped(rows.entity_of, filter(None, ends))


async def links(lens: Lens, keys: Sequence[str], link: Column) -> list[list[str]]:
    shaper = Shaper()
    return list(await lens.ask("typed/links", {"link": shaper.field(link)}, keys=keys, **shaper.parameters))


async def history_pages(
    lens: Lens, keys: Sequence[str], column: Column, after: tuple[int, str] | None, limit: int
) -> list[list[Version]]:
    shaper = Shaper()
    shape = {"field": shaper.field(column), "count": False}
    page = {"after": after or (FOREVER, ""), "limit": limit}
    found = await lens.ask("typed/history", shape, keys=keys, **page, **shaper.parameters)
    return [[rows.version_of(row) for row in page] for page in found]


async def history_counts(lens: Lens, keys: Sequence[str], column: Column) -> list[int]:
    shaper = Shaper()
    shape = {"field": shaper.field(column), "count": True}
    return list(await lens.ask("typed/history", shape, keys=keys, **shaper.parameters))
