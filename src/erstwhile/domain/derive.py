"""The one way from claims to facts: sameness, and then succession. Which key each fact gets is for the caller."""

from collections.abc import Collection, Iterable, Mapping

from erstwhile.domain.claims import Claim
from erstwhile.domain.facts import Fact, succeeded
from erstwhile.domain.grouping import Stint, grouped
from erstwhile.domain.predicates import Predicate


class Derivation:
    """`claims` are of one predicate. `others` are the facts around them on their timelines, by key."""

    def __init__(self, claims: Iterable[Claim], others: Mapping[str, Fact], predicate: Predicate) -> None:
        self._others, self._predicate = others, predicate
        self.stints = grouped(claims, others.values(), predicate)
        self.own_facts = [stint.fact(predicate) for stint in self.stints]
        """Before succession, which needs their keys."""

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
