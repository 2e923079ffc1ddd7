"""A proposal: a commit that waits for a writer, with what it would change."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.values import canonical

State = dict[str, Any]
"""A fact, an entity, a source or a predicate, under the names that the API gives its fields."""


class ProposalStatus(StrEnum):
    PENDING = "PENDING"
    ACCEPTED = "ACCEPTED"
    DECLINED = "DECLINED"
    ERASED = "ERASED"


@dataclass(frozen=True, slots=True)
class Proposal:
    id: str
    actor: str | None
    reason: str | None
    occurred_at: int | None
    status: ProposalStatus = ProposalStatus.PENDING
    decided_at: int | None = None
    decided_by: str | None = None
    decision_reason: str | None = None

    @property
    def key(self) -> str:
        return f"p{self.id}"


class Reach(NamedTuple):
    """What a proposal tells of, by which it is kept from those who lack a grant."""

    predicates: list[str]
    sources: list[str]


class Effect(NamedTuple):
    """A change that is not made yet. With no stamp or new key in it, it reads the same whenever it is worked out."""

    kind: ChangeKind
    summary: str
    subject: str | None
    predicate: str | None
    object: str | None
    fact: str | None
    source: str | None
    quote: str | None
    occurred_at: int | None
    before: State | None
    after: State | None

    @property
    def is_of_fact(self) -> bool:
        return bool(self.subject and self.predicate)


def staleness(proposed: Sequence[Effect], present: Sequence[Effect]) -> str | None:
    """How what a proposal would change now differs from what it would have, if it does.

    Facts must change exactly as they would have. An entity, source or predicate may have become what the proposal
    would have made it: proposals often create the same one, and accepting the first must not spoil the rest.
    """
    if not present:
        return "it would change nothing now"
    then, now = (Counter(_as_text(each) for each in effects if each.is_of_fact) for effects in (proposed, present))
    steps = {step for effect in proposed if not effect.is_of_fact for step in _steps(effect)}
    gained, lost = now - then, then - now
    for effect in present:
        if _as_text(effect) in gained if effect.is_of_fact else not steps.issuperset(_steps(effect)):
            return f"it would now make this change: {effect.summary}"
    for effect in proposed:
        if _as_text(effect) in lost:
            return f"it would no longer make this change: {effect.summary}"
    return None


def _as_text(effect: Effect) -> str:
    return canonical([effect.kind, effect.fact, effect.occurred_at, effect.before, effect.after], depth=-4)


def _steps(effect: Effect) -> Iterable[str]:
    """Each field that it changes, with the value before and after."""
    before, after = effect.before or {}, effect.after or {}
    for name in before.keys() | after.keys():
        if before.get(name) != after.get(name):
            what = [effect.subject, effect.predicate, effect.source]
            yield canonical([*what, name, before.get(name), after.get(name)])
