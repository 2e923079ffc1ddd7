"""What the matches of a search stand for."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.search.passages import Passage
from erstwhile.domain.search.ranking import TOP, Match, Position
from erstwhile.domain.sources import Source
from erstwhile.store.format import rows
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens


class Hit(NamedTuple):
    position: Position
    found: Entity | Source | Version
    """An entity is the one whose name matched, which may be merged into another."""
    occurred_at: int | None = None
    matched: Passage | str = ""
    """For a source, its passage; for a fact, the value or the quote."""

    @property
    def score(self) -> float:
        return self.position[0] / TOP


async def hits_of(lens: Lens, matches: Sequence[Match], occurred: Occurred) -> list[Hit]:
    wanted = [[match.hit[0], match.hit[1:], match.row or None] for match in matches]
    found = await lens.ask("search_hits", wanted=wanted, **occurred._asdict()) if wanted else []
    # One that has nothing was erased between the two reads.
    return [_hit(match, row) for match, row in zip(matches, found, strict=True) if row]


def _hit(match: Match, row: list[Any]) -> Hit:
    position = match.rank, match.hit
    if match.hit.startswith("E"):
        return Hit(position, rows.entity_of(row))
    if match.hit.startswith("S"):
        source = rows.source_of(row[0])
        return Hit(position, source, source.occurred_at, Passage(*row[1]))
    text, occurred_at, version = row
    return Hit(position, rows.version_of(version), occurred_at, text or "")
