"""Reads of a whole view, a page at a time."""

from collections.abc import AsyncIterator
from typing import NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.store.format import rows
from erstwhile.store.read import catalog_reads
from erstwhile.store.read.lens import Lens

PAGE = 1_000


class Citation(NamedTuple):
    source: str | None = None
    quote: str | None = None
    occurred_at: int | None = None


async def entity_pages(lens: Lens) -> AsyncIterator[list[Entity]]:
    after = ""
    while page := await catalog_reads.entity_page(lens, None, after, PAGE):
        yield page
        after = page[-1].key


async def fact_pages(lens: Lens, *, values_only: bool = False) -> AsyncIterator[list[tuple[Version, Citation]]]:
    """With `values_only`, the facts that have a value, and without their citations."""
    after = ""
    while page := await lens.ask("export_facts", {"values_only": values_only}, after=after, limit=PAGE):
        found = [(rows.version_of(version), Citation(*cited or ())) for version, cited in page]
        after = found[-1][0].key
        yield found


async def unlinked(lens: Lens, entities: list[Entity]) -> list[Entity]:
    """Those that have no fact in view."""
    keys = set(await lens.ask("export_unlinked", keys=[entity.key for entity in entities]))
    return [entity for entity in entities if entity.key in keys]
