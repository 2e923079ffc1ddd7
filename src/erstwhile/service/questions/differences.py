"""Comparing two views."""

from erstwhile.service.read.view import View
from erstwhile.store.questions import difference_reads
from erstwhile.store.questions.difference_reads import Comparison

FIRST = difference_reads.FIRST


async def comparison(origin: View, view: View, entity: str | None, predicate: str | None) -> Comparison:
    """The entity is taken with the keys that are merged with it in the later of the two."""
    family = None
    if entity is not None:
        [found] = await max(view, origin, key=lambda each: each.stamp).entities([entity])
        family = [found.key, *found.members] if found else [entity]
    return Comparison(origin, view, family, predicate)
