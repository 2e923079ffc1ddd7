"""Reads of a source's passages."""

from collections.abc import Sequence

from erstwhile.domain.search.passages import Passage
from erstwhile.store.read.lens import Lens

FIRST = -1


async def passage_pages(lens: Lens, sources: Sequence[str], after: int, limit: int) -> list[list[Passage]]:
    pages = await lens.ask("passages", {"count": False}, sources=list(sources), after=after, limit=limit)
    return [[Passage(*row) for row in page] for page in pages]


async def passage_counts(lens: Lens, sources: Sequence[str]) -> list[int]:
    return list(await lens.ask("passages", {"count": True}, sources=list(sources)))
