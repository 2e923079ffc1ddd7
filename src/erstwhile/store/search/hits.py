"""Reads of the full-text indexes."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any, NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.search.wordlist import PREFIX_SHARE, Term
from erstwhile.domain.sources import Source
from erstwhile.domain.time import FOREVER
from erstwhile.store.format import rows
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens
from erstwhile.store.search.text import tag

Position = tuple[int, str]
"""A hit's rank, which falls along the list, and its kind and key."""
FIRST: Position = (FOREVER, "")

_CLAUSES = 500  # Lucene takes up to 1,024 in one query.


class SearchKind(StrEnum):
    ENTITY = "ENTITY"
    SOURCE = "SOURCE"
    FACT = "FACT"


_PARTS = {SearchKind.ENTITY: ("entities",), SearchKind.SOURCE: ("sources",), SearchKind.FACT: ("facts", "statements")}


class Hit(NamedTuple):
    position: Position
    found: Entity | Source | Version
    """An entity is the one whose name matched, which may be merged into another."""
    occurred_at: int | None = None
    text: str = ""
    """For a fact, the value or the quote that matched."""

    @property
    def score(self) -> float:
        return self.position[0] / 1_000_000


class Search(NamedTuple):
    terms: list[Term]
    kinds: Collection[SearchKind] = tuple(SearchKind)
    occurred: Occurred = Occurred()

    async def page(self, lens: Lens, after: Position, limit: int) -> list[Hit]:
        return [_hit(*row) for row in await self._ask(lens, count=False, after=after, limit=limit) or ()]

    async def total(self, lens: Lens) -> int:
        return int(await self._ask(lens, count=True) or 0)

    async def _ask(self, lens: Lens, count: bool, **page: Any) -> Any:
        dated = self.occurred != Occurred()
        kinds = [kind for kind in SearchKind if kind in self.kinds and not (dated and kind is SearchKind.ENTITY)]
        tags = {part: tag(lens.workspace, part) for kind in kinds for part in _PARTS[kind]}
        if not (tags and self.terms):
            return None
        return await lens.ask(
            "search",
            {"parts": tuple(tags), "dated": dated, "count": count},
            lucene={part: self._lucene(mark) for part, mark in tags.items()},
            terms={part: self._scoring(mark) for part, mark in tags.items()},
            **self.occurred._asdict(),
            **page,
        )

    def _lucene(self, mark: str) -> list[str]:
        """A word holds no punctuation, and its tag keeps it from being an operator, so nothing needs escaping."""
        clauses = [f"{mark}{term.word}{'*' if term.is_prefix else ''}" for term in self.terms]
        return [" ".join(clauses[start : start + _CLAUSES]) for start in range(0, len(clauses), _CLAUSES)]

    def _scoring(self, mark: str) -> list[list[Any]]:
        return [
            [f" {mark}{word}", f" {mark}{word} ", weight, weight * PREFIX_SHARE if is_prefix else 0]
            for word, is_prefix, weight in self.terms
        ]


def _hit(id: str, rank: int, row: list[Any]) -> Hit:
    if id.startswith("E"):
        return Hit((rank, id), rows.entity_of(row))
    if id.startswith("S"):
        source = rows.source_of(row)
        return Hit((rank, id), source, source.occurred_at)
    text, occurred_at, version = row
    return Hit((rank, id), rows.version_of(version), occurred_at, text)
