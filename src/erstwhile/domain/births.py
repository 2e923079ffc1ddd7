"""Most facts begin with one assertion and one change. A birth is the little that those add to the fact itself."""

from typing import NamedTuple

from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.facts import Fact
from erstwhile.domain.statements import Assertion, Listing, Words
from erstwhile.domain.time import FOREVER


class Birth(NamedTuple):
    said: str
    """The id of the assertion."""
    source: str | None = None
    actor: str | None = None
    own_date: int | None = None
    given_date: int | None = None
    listing: Listing | None = None
    occurred_at: int | None = None
    """This and the rest are the change's alone."""
    reason: str | None = None
    accepted_by: str | None = None
    backfilled: bool = False

    @classmethod
    def of(cls, fact: Fact, assertion: Assertion, change: Change) -> "Birth | None":
        """None unless both can be had again from it and the fact."""
        if change.kind is not ChangeKind.ASSERTED or change.cause or change.former or change.source != assertion.source:
            return None
        if assertion.listing and assertion.listing.until != FOREVER:
            return None
        birth = cls(
            assertion.id, assertion.source, change.actor, assertion.words.occurred_at, assertion.given_date,
            assertion.listing, change.occurred_at, change.reason, change.accepted_by, change.backfilled,
        )  # fmt: skip
        return birth if birth.assertion(fact) == assertion else None

    def assertion(self, fact: Fact) -> Assertion:
        """`fact` is as its first version has it."""
        words = Words(fact.thing, fact.valid_from, fact.stated_end, **fact.details, occurred_at=self.own_date)
        return Assertion(self.said, words, self.source, self.actor, self.given_date, listing=self.listing)
