"""Reads of the full-text indexes: how rare words are, and the rows that hold them, best first."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from erstwhile.domain.search import ranking
from erstwhile.domain.search.ranking import Match, Position
from erstwhile.domain.search.terms import COMMON_FROM, Sought, Term
from erstwhile.domain.search.words import ENGLISH, whole_key_token
from erstwhile.store.format.kinds import ENTITY, FACT, PASSAGE, STATEMENT, Kind
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.lens import Lens
from erstwhile.store.search import lucene
from erstwhile.store.search.text import tag

_SHARES = {
    ENTITY: ranking.NAME_SHARE,
    PASSAGE: ranking.TEXT_SHARE,
    FACT: ranking.TEXT_SHARE,
    STATEMENT: ranking.QUOTE_SHARE,
}
_SEARCHED = tuple(_SHARES)


class Found(NamedTuple):
    matches: list[Match]
    ceiling: int = -1
    """No row that has not been read has a higher rank."""


async def language(lens: Lens) -> str:
    return str(await lens.ask("language") or ENGLISH)


async def counts(lens: Lens, terms: Sequence[Term], kinds: tuple[Kind, ...] = _SEARCHED) -> dict[str, int]:
    """How many rows in the view hold each word, as far as that matters."""
    queries = [{kind.part: lucene.holding(tag(lens.workspace, kind), term) for kind in kinds} for term in terms]
    found = await lens.ask("search_counts", {"searched": kinds}, queries=queries, limit=COMMON_FROM) if terms else []
    return {term.word: count for term, count in zip(terms, found, strict=True)}


class Index(NamedTuple):
    """The rows that are in a view and within bounds, as one search sees them."""

    lens: Lens
    sought: Sought
    occurred: Occurred

    async def best(
        self,
        kinds: tuple[Kind, ...],
        depth: int,
        after: Position,
        limit: int,
        *,
        extra: Sequence[Match] = (),
        by_row: bool = False,
    ) -> Found:
        """A page of hits, or of rows, out of the `extra` and the first `depth` rows of each kind."""
        ceiling, found = await self.lens.ask(
            "search_matches",
            {"searched": kinds, "lots": ranking.LOTS},
            queries={kind.part: self._query(kind) for kind in kinds},
            shares={kind.part: _SHARES[kind] for kind in kinds},
            **{"depth": depth, "after": list(after), "limit": limit, "by_row": by_row, "extra": list(map(list, extra))},
            **self._shared(),
        )
        return Found([Match(*row) for row in found], ceiling)

    async def total(self, kinds: Collection[Kind], extra: Sequence[Match]) -> int:
        queries = {kind.part: [self._query(kind)] if kind in kinds else [] for kind in _SEARCHED}
        hits = [match.hit for match in extra]
        return int(
            await self.lens.ask("search_total", {"searched": _SEARCHED}, queries=queries, extra=hits, **self._shared())
        )

    def _query(self, kind: Kind) -> str:
        mark, terms = tag(self.lens.workspace, kind), self.sought.held
        if kind == ENTITY:
            return lucene.by_points_or_key(mark, terms, whole_key_token(self.sought.text))
        return (lucene.by_points_and_lot if kind == PASSAGE else lucene.by_points)(mark, terms) if terms else mark

    def _shared(self) -> dict[str, Any]:
        mark, text = f" {tag(self.lens.workspace, ENTITY)}", self.sought.text
        terms = [
            {
                "typed": [f"{mark}{token} " for token in term.typed],
                "akin": [f"{mark}{token} " for token in term.akin],
                "prefix": mark + term.word if term.is_prefix else None,
                "worth": term.worth._asdict(),
            }
            for term in self.sought.held
        ]
        key = {"text": text, "key": f"{mark}{whole_key_token(text)} ", "key_points": ranking.KEY_POINTS}
        return {"terms": terms, **key, **self.occurred._asdict()}
