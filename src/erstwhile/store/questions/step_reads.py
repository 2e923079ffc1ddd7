"""Reads of the links of entities, for walking the graph a level at a time."""

from collections.abc import Mapping, Sequence

from erstwhile.domain.intervals import Interval
from erstwhile.domain.questions.paths import Step
from erstwhile.store.read.fact_reads import Way
from erstwhile.store.read.lens import Lens


async def steps_from(
    lens: Lens,
    windows: Mapping[str, Interval | None],
    ways: tuple[Way, ...],
    predicates: Sequence[str] | None,
    each: int,
    limit: int,
) -> list[tuple[str, Step]]:
    """The links of each entity that hold in its window, entity by entity. None is no filter."""
    anchors = [[key, window and list(window)] for key, window in windows.items()]
    shape = {"ways": ways, "by_predicate": predicates is not None}
    found = await lens.ask("steps", shape, anchors=anchors, predicates=predicates, each=each, limit=limit)
    return [(key, Step(*row)) for key, row in found]


async def steps_between(
    lens: Lens, pairs: Sequence[tuple[str, str]], window: Interval, predicates: Sequence[str] | None, limit: int
) -> list[Step]:
    if not pairs:
        return []
    found = await lens.ask("steps_between", pairs=pairs, period=list(window), predicates=predicates, limit=limit)
    return [Step(*row) for row in found]
