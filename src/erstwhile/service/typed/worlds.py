"""Brings into memory as much of a world as the pure rules need for some entities."""

from collections.abc import Collection, Iterable

from erstwhile.domain.typed.queries import KEY, NAME, Column, HasIssue, Origin, Where
from erstwhile.domain.typed.rewriting import inner, own_conditions
from erstwhile.domain.typed.timelines import World, can_have
from erstwhile.service.typed.scanning import Allowance
from erstwhile.store.read import catalog_reads
from erstwhile.store.read.lens import Lens
from erstwhile.store.typed import field_reads


class Loader:
    """Of the facts that may hold in the lens's period."""

    def __init__(self, lens: Lens, allowance: Allowance) -> None:
        self.world, self._lens, self._allowance = World(), lens, allowance
        self._read: set[tuple[str, str, bool]] = set()

    async def for_filter(self, keys: Collection[str], where: Where) -> None:
        conditions = list(own_conditions(where))
        await self.for_fields(keys, [column for condition in conditions for column in columns_of(condition)])
        for condition in conditions:
            if (asked := inner(condition)) is not None:
                await self.for_filter(self._others(keys, *columns_of(condition)), asked)

    async def for_fields(self, keys: Collection[str], columns: Collection[Column]) -> None:
        if (KEY in columns or NAME in columns) and (unknown := [key for key in keys if key not in self.world.entities]):
            self.world.entities |= await catalog_reads.entities(self._lens, unknown)
        await self._facts(keys, (column for column in columns if column.origin is Origin.FACTS))
        await self._facts(keys, (column for column in columns if column.is_inverse), inverse=True)
        for column in columns:
            if column.origin is Origin.INVERSE_OF_SINGLE:  # A fact that points elsewhere may win.
                await self._facts(self._others(keys, column), [column])

    def _others(self, keys: Iterable[str], link: Column) -> set[str]:
        world = self.world
        return {other for key in keys for fact in world.facts(key, link) if (other := world.read(fact, link))}

    async def _facts(self, keys: Collection[str], columns: Iterable[Column], *, inverse: bool = False) -> None:
        wanted = {(key, column.predicate, inverse) for column in columns for key in keys} - self._read
        if not wanted:
            return
        self._read |= wanted
        unread, predicates = {key for key, _, _ in wanted}, {predicate for _, predicate, _ in wanted}
        facts, ends = await field_reads.facts(self._lens, unread, predicates, self._allowance.left + 1, inverse=inverse)
        self._allowance.spend(len(facts))
        self.world.entities |= {entity.key: entity for entity in ends}
        for fact in facts:
            self.world.add(fact)


def columns_of(condition: Where) -> list[Column]:
    """Those that one of `own_conditions` reads."""
    if isinstance(condition, HasIssue):
        return [column for column in condition.columns if can_have(column, condition.kind)]
    return [getattr(condition, "column")]  # noqa: B009
