"""The words that made each hit a hit."""

import asyncio
from collections.abc import Sequence

from erstwhile.domain.entities import Entity
from erstwhile.domain.intervals import Interval
from erstwhile.domain.search.wordlist import Term, best_match, coverage, passage
from erstwhile.domain.sources import Source
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime
from erstwhile.service.streams import batched
from erstwhile.store.read import catalog_reads
from erstwhile.store.read.lens import Lens
from erstwhile.store.search.hits import Hit

_TEXTS_AT_ONCE = 25  # One may be two million characters long.


async def snippets(lens: Lens, wanted: Sequence[tuple[list[Term], Hit]]) -> list[str]:
    found = [_snippet(terms, hit, lens.at) for terms, hit in wanted]
    sources = [(index, hit.found.key) for index, (_, hit) in enumerate(wanted) if isinstance(hit.found, Source)]
    for batch in batched(sources, _TEXTS_AT_ONCE):
        texts = await catalog_reads.source_texts(lens, [key for _, key in batch])
        for (index, _), text in zip(batch, texts, strict=True):
            terms = wanted[index][0]
            if text and coverage(terms, best := await asyncio.to_thread(passage, terms, text)):
                found[index] = best
    return found


def _snippet(terms: list[Term], hit: Hit, at: WorldTime) -> str:
    if isinstance(hit.found, Entity):
        return best_match(terms, [*_names_at(hit.found, at), *hit.found.aliases])
    return passage(terms, (hit.found.title or "") if isinstance(hit.found, Source) else hit.text)


def _names_at(entity: Entity, at: WorldTime) -> list[str]:
    """Latest first."""
    if not entity.names:
        return [entity.key]
    renamings = [name.start for name in entity.names[1:]]
    spans = map(Interval, [BEGINNING, *renamings], [*renamings, FOREVER])
    return [name.text for name, span in zip(entity.names, spans, strict=True) if name.text and span.holds_at(at)][::-1]
