"""The words that made a hit a hit."""

from erstwhile.domain.entities import Entity
from erstwhile.domain.intervals import Interval
from erstwhile.domain.search.excerpts import best_match, excerpt, on_one_line, shortened
from erstwhile.domain.search.passages import Passage
from erstwhile.domain.search.terms import Sought
from erstwhile.domain.sources import Source
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime
from erstwhile.store.search.hits import Hit


def snippet(sought: Sought, hit: Hit, at: WorldTime) -> str:
    found, matched = hit.found, hit.matched
    if isinstance(found, Entity):
        keys = [found.key] if sought.has_key(found.key) else []
        return best_match(sought, [*_names_at(found, at), *found.aliases, *keys])
    if not isinstance(matched, Passage):
        return shortened(sought, matched)
    title = found.title if isinstance(found, Source) else None
    if title and not sought.coverage(matched.text) and (sought.coverage(title) or not matched.text):
        return shortened(sought, title)
    return on_one_line([excerpt(sought, matched)])


def _names_at(entity: Entity, at: WorldTime) -> list[str]:
    """Latest first."""
    if not entity.names:
        return [entity.key]
    renamings = [name.start for name in entity.names[1:]]
    spans = map(Interval, [BEGINNING, *renamings], [*renamings, FOREVER])
    return [name.text for name, span in zip(entity.names, spans, strict=True) if name.text and span.holds_at(at)][::-1]
