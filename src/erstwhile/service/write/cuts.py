"""How far back each link has to be derived again.

A claim joins a fact that starts with it, or holds at its date. So the facts of a link that are over by some moment,
its cut, neither take a claim from those that start later, nor give them one. Only a stray claim can do that.
"""

from collections import Counter
from collections.abc import Iterable

from erstwhile.domain.claims import Claim, claim_of
from erstwhile.domain.grouping import may_stray
from erstwhile.domain.statements import Link, StatementKind
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.fairness.shares import give_way
from erstwhile.service.write.catalog import Catalog
from erstwhile.service.write.open_facts import File, Ledger

_MOST_MOVES = 3  # Each may cost a round trip, and facts that overlap can lead back one at a time.


class Cuts:
    def __init__(self, ledger: Ledger, catalog: Catalog) -> None:
        self._ledger, self._catalog = ledger, catalog
        self._cuts: dict[Link, int] = {}
        self._moves: Counter[Link] = Counter()

    async def reached(self, starts: Iterable[tuple[Link, int]], claims: list[Claim], seen: set[str]) -> set[str]:
        """Moves the cuts back to these starts, and gives the facts of their links that must be derived with them."""
        ledger = self._ledger
        wanted = earliest([*starts, *((claim.thing.link, BEGINNING) for claim in claims if may_stray(claim))])
        for link, cut in wanted.items():
            if cut < self._cuts.get(link, FOREVER):
                self._moves[link] += 1
                self._cuts[link] = BEGINNING if ledger.is_swept or self._moves[link] > _MOST_MOVES else cut
        keys = await ledger.open(links={link: self._cuts[link] for link in wanted}) - seen
        return keys - await self._apart([key for key in keys if self._is_over(key)])

    def _is_over(self, key: str) -> bool:
        if not (fact := self._ledger.files[key].fact):
            return False
        return max(fact.start + 1, fact.end) <= self._cuts.get(fact.thing.link, BEGINNING)

    async def _apart(self, keys: list[str]) -> set[str]:
        """Those with no stray claim, and nothing that is only kept with them."""
        catalog, apart = self._catalog, set()
        filed = {key: self._ledger.files[key].testimonies.values() for key in keys}
        await catalog.need_for([each for testimonies in filed.values() for each in testimonies])
        for key, testimonies in filed.items():
            await give_way()
            if all(
                e.counts and not may_stray(claim_of(e, catalog.canonical, catalog.source_date)) for e in testimonies
            ):
                apart.add(key)
        return apart


def may_reach_later(file: File) -> bool:
    """Whether a fact has to be loaded even when it is over by the cut. One statement, or dated ones, cannot stray."""
    testimonies = file.testimonies.values()
    if len(testimonies) == 1 and not next(iter(testimonies)).amendments:
        return False
    return not all(
        each.counts and each.assertion.words.valid_from and not each.has(StatementKind.CORRECTION)
        for each in testimonies
    )


def earliest(moments: Iterable[tuple[Link, int]]) -> dict[Link, int]:
    found: dict[Link, int] = {}
    for link, moment in moments:
        found[link] = min(moment, found.get(link, moment))
    return found
