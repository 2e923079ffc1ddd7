"""The one way from claims to facts: sameness, and then succession. Which key each fact gets is for the caller."""

from collections.abc import Collection, Iterable, Mapping

from erstwhile.domain.claims import Claim
from erstwhile.domain.facts import Fact, succeeded
from erstwhile.domain.grouping import Stint, grouped
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.time import FOREVER


class Derivation:
    """`claims` are of one predicate. `others` are the facts around them on their timelines, by key."""

    def __init__(self, claims: Iterable[Claim], others: Mapping[str, Fact], predicate: Predicate) -> None:
        self._others, self._predicate = others, predicate
        self.stints = grouped(claims, others.values(), predicate)
        self.own_facts = [stint.fact(predicate) for stint in self.stints]
        """Before succession, which needs their keys."""
        if predicate.sides:
            self._give_way()

    def _give_way(self) -> None:
        """A fact that a snapshot left out is only known to be over by then, so an earlier successor ends it."""
        lapsed = {
            str(index): self.own_facts[index]._replace(valid_until=None, end_kind=EndKind.UNKNOWN)
            for index, stint in enumerate(self.stints)
            if stint.lapse != FOREVER and not stint.stated_end
        }
        if lapsed:
            rest = {str(index): fact for index, fact in enumerate(self.own_facts) if str(index) not in lapsed}
            for index, fact in succeeded(lapsed, {**self._others, **rest}, self._predicate).items():
                if fact.end_kind is EndKind.SUCCEEDED:
                    self.own_facts[int(index)] = lapsed[index]

    def facts(self, keys: Mapping[int, str]) -> dict[str, Fact]:
        """`keys` go by a stint's place."""
        return succeeded({key: self.own_facts[index] for index, key in keys.items()}, self._others, self._predicate)

    def without_idle(self, stint: Stint, ids: Collection[str]) -> list[Claim]:
        """Its claims, less those of these assertions if they make no difference to the fact."""
        rest = [claim for claim in stint.claims if claim.id not in ids]
        are_idle = 0 < len(rest) < len(stint.claims) and Stint.of(rest).fact(self._predicate) == stint.fact(
            self._predicate
        )
        return rest if are_idle else stint.claims
