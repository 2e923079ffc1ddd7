"""One search, in one view. It reads the best rows first, and only until no other could reach the page."""

import asyncio
from collections.abc import Collection, Mapping
from enum import StrEnum
from typing import Self

from erstwhile.domain.search import ranking
from erstwhile.domain.search.ranking import FIRST, LENDERS, Match, Position, listed
from erstwhile.domain.search.terms import points, terms_in, weighed
from erstwhile.store.format.kinds import ENTITY, FACT, PASSAGE, STATEMENT
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens
from erstwhile.store.search import matches
from erstwhile.store.search.hits import Hit as Hit
from erstwhile.store.search.hits import hits_of
from erstwhile.store.search.matches import Found, Index
from erstwhile.store.search.passages import surroundings

_DEPTH, _DEEPER = 400, 8
_LONG_PAGE = 1_000


class SearchKind(StrEnum):
    ENTITY = "ENTITY"
    SOURCE = "SOURCE"
    FACT = "FACT"


_ROWS = {SearchKind.ENTITY: (ENTITY,), SearchKind.SOURCE: (PASSAGE,), SearchKind.FACT: (FACT, STATEMENT)}


class Search:
    def __init__(self, index: Index, close: Mapping[str, float]) -> None:
        self._index, self._close, self.sought = index, close, index.sought
        self._leading: Found | None = None

    @classmethod
    async def open(
        cls, lens: Lens, text: str, occurred: Occurred, close: Mapping[str, float], *, question: bool = False
    ) -> Self:
        """`close` has the passages that are near it in meaning."""
        language = await matches.language(lens)
        terms = terms_in(text, language, question=question)
        counts = await matches.counts(lens, [term for term in terms if not term.is_filler])
        return cls(Index(lens, weighed(text, language, terms, counts), occurred), close)

    async def page(self, kinds: Collection[SearchKind], after: Position, limit: int) -> list[Hit]:
        return await self._hits(await self._page(kinds, after, limit))

    async def passages(self, limit: int) -> list[Hit]:
        """The best, however many are of one source."""
        leading = (await self._lead()).matches
        return await self._hits(sorted(leading, key=lambda match: (-match.rank, match.hit, match.row))[:limit])

    async def total(self, kinds: Collection[SearchKind]) -> int:
        kinds = self._possible(kinds)
        extra = (await self._lead()).matches if SearchKind.SOURCE in kinds else []
        return await self._index.total([row for kind in kinds for row in _ROWS[kind]], extra)

    async def position_of(self, kinds: Collection[SearchKind], hit: str) -> Position:
        """The end of the list, if it is no hit."""
        after = FIRST
        while after[1] != hit and (page := await self._page(kinds, after, _LONG_PAGE)):
            after = next((match for match in page if match.hit == hit), page[-1])[:2]
        return after

    async def _page(self, kinds: Collection[SearchKind], after: Position, limit: int) -> list[Match]:
        depths = dict.fromkeys(self._possible(kinds), 0)

        async def read_on(kind: SearchKind) -> Found:
            if kind is SearchKind.SOURCE and kind not in found:
                return await self._lead()
            depths[kind] = depths[kind] * _DEEPER or max(_DEPTH, 2 * limit)
            extra = (await self._lead()).matches if kind is SearchKind.SOURCE else []
            return await self._index.best(_ROWS[kind], depths[kind], after, limit, extra=extra)

        found: dict[SearchKind, Found] = {}
        unsure, page = list(depths), list[Match]()
        while unsure:
            found |= zip(unsure, await asyncio.gather(*map(read_on, unsure)), strict=True)
            page = listed((match for each in found.values() for match in each.matches), after)[:limit]
            unsure = [kind for kind, each in found.items() if each.ceiling >= _last_rank(page, limit)]
        return page

    async def _lead(self) -> Found:
        """The best passages by words, their neighbours, and the nearest in meaning, with all that each earns."""
        if self._leading is None:
            lens, sought, occurred = self._index
            lenders = await self._lenders()
            worded, loans = await surroundings(lens, [match.row for match in lenders], self._close, occurred)
            own = {id: points(sought.held, each.phrase) for id, each in worded.items()}
            earned = {
                id: ranking.fused(by_words, self._close.get(id, 0))
                for id, by_words in ranking.with_loans(sought.held, own, loans).items()
            }
            leading = [
                Match(ranking.passage_rank(earned[id], each.size), f"S{each.source}", id) for id, each in worded.items()
            ]
            self._leading = Found(leading, lenders[-1].rank if len(lenders) == LENDERS else -1)
        return self._leading

    async def _lenders(self) -> list[Match]:
        depth = _DEPTH
        while True:
            lenders, ceiling = await self._index.best((PASSAGE,), depth, FIRST, LENDERS, by_row=True)
            if ceiling < _last_rank(lenders, LENDERS):
                return lenders
            depth *= _DEEPER

    def _possible(self, kinds: Collection[SearchKind]) -> list[SearchKind]:
        """An entity has no occurredAt."""
        is_bounded = self._index.occurred != Occurred()
        return [kind for kind in SearchKind if kind in kinds and not (is_bounded and kind is SearchKind.ENTITY)]

    async def _hits(self, found: list[Match]) -> list[Hit]:
        return await hits_of(self._index.lens, found, self._index.occurred)


async def entities_named(lens: Lens, text: str, limit: int) -> list[Hit]:
    """For a text as long as a page. Rarity is counted among names alone, so that its other words crowd none out."""
    language = await matches.language(lens)
    terms = terms_in(text, language, question=True)
    sought = weighed(text, language, terms, await matches.counts(lens, terms, (ENTITY,)))
    return await Search(Index(lens, sought, Occurred()), {}).page([SearchKind.ENTITY], FIRST, limit)


def _last_rank(page: list[Match], limit: int) -> int:
    """What it takes to get onto a page."""
    return page[-1].rank if len(page) == limit else 0
