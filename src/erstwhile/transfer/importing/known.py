"""What the workspace holds already, as far as that bears on how a file is read."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Collection, Coroutine, Mapping
from typing import Any, TypeVar

from erstwhile.domain.predicates import Predicate
from erstwhile.domain.sources import Source
from erstwhile.domain.values import ValueType, decoded, fits
from erstwhile.store.read import catalog_reads, source_reads
from erstwhile.store.read.lens import Lens
from erstwhile.transfer.importing.cells.dates import is_day

T = TypeVar("T")

# A source's values come in no order, so this many of a predicate's show its commonest type.
_ENOUGH = 2_000
_TYPES = (ValueType.NUMBER, ValueType.BOOLEAN, ValueType.STRING)


class Known:
    """Made on the event loop, and asked from the thread that reads the file. With no lens, the workspace is empty."""

    def __init__(
        self, predicates: Mapping[str, Predicate], source: Source | None = None, lens: Lens | None = None
    ) -> None:
        """`source` is the one that --source names, if it is on record."""
        self.predicates, self.source, self._lens = predicates, source, lens
        self._loop = asyncio.get_running_loop() if lens else None

    def declared_type(self, predicate: str) -> ValueType | None:
        return self.predicates[predicate].value_type if predicate in self.predicates else None

    def has_any_entity(self, keys: Collection[str]) -> bool:
        return bool(self._lens and self._wait(catalog_reads.entities(self._lens, keys)))

    def usual_types(self, predicates: Collection[str]) -> dict[str, ValueType]:
        """The commonest type among the values that the source gives for each of these."""
        if self._lens and self.source and predicates:
            return self._wait(_usual_types(self._lens, self.source.key, predicates))
        return {}

    def _wait(self, read: Coroutine[Any, Any, T]) -> T:
        assert self._loop is not None
        return asyncio.run_coroutine_threadsafe(read, self._loop).result()


async def _usual_types(lens: Lens, source: str, predicates: Collection[str]) -> dict[str, ValueType]:
    seen: dict[str, Counter[ValueType]] = defaultdict(Counter)
    async for page in source_reads.said(lens, source):
        for thing in page:
            if thing.predicate in predicates and thing.value and (kind := _type_of(thing.value)):
                seen[thing.predicate][kind] += 1
        if all(seen[predicate].total() >= _ENOUGH for predicate in predicates):
            break
    return {predicate: max(sorted(counts), key=counts.__getitem__) for predicate, counts in seen.items() if counts}


def _type_of(value: str) -> ValueType | None:
    if len(value) == len('"2024-03-05"') and fits(value, ValueType.DATE) and is_day(decoded(value)):
        return ValueType.DATE
    return next((kind for kind in _TYPES if fits(value, kind)), None)
