"""The log: what a commit changed, and how to say it in one line."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from erstwhile.domain.facts import Fact
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import ALWAYS, EndKind
from erstwhile.domain.time import format_instant


class ChangeKind(StrEnum):
    ASSERTED = "ASSERTED"
    ENDED = "ENDED"
    CORRECTED = "CORRECTED"
    RETRACTED = "RETRACTED"
    SUCCESSION = "SUCCESSION"
    EVIDENCE_CHANGED = "EVIDENCE_CHANGED"
    ENTITY_CREATED = "ENTITY_CREATED"
    ENTITY_UPDATED = "ENTITY_UPDATED"
    MERGED = "MERGED"
    UNMERGED = "UNMERGED"
    PREDICATE_DECLARED = "PREDICATE_DECLARED"
    MODEL_APPLIED = "MODEL_APPLIED"
    SOURCE_CREATED = "SOURCE_CREATED"
    SOURCE_UPDATED = "SOURCE_UPDATED"
    SOURCE_RETRACTED = "SOURCE_RETRACTED"
    ERASED = "ERASED"


class Trace(NamedTuple):
    """A version of the changed fact: when it was recorded, and when it holds."""

    recorded_at: int
    valid_from: int
    valid_until: int


@dataclass(slots=True)
class Change:
    id: str
    """Its place in the log."""
    kind: ChangeKind
    subject: str | None = None
    """The entity that changed, or the subject of the fact."""
    predicate: str | None = None
    object: str | None = None
    """The object of the fact, or the entity merged into or unmerged from."""
    former: str | None = None
    """An end that the fact had before this change, and has no longer."""
    fact: str | None = None
    before: Trace | None = None
    after: Trace | None = None
    source: str | None = None
    occurred_at: int | None = None
    actor: str | None = None
    reason: str | None = None
    cause: str | None = None
    backfilled: bool = False
    accepted_by: str | None = None
    """Who accepted the commit, if `actor` only proposed it."""

    @property
    def recorded_at(self) -> int:
        return stamp_of(self.id)


def kind_of(before: Fact | None, after: Fact | None, *, corrected: bool) -> ChangeKind:
    """What became of a fact over a commit. `corrected` says that a correction of it was made, or withdrawn."""
    if before is None or after is None:
        return ChangeKind.RETRACTED if before else ChangeKind.ASSERTED
    if (before.thing, before.valid_from) != (after.thing, after.valid_from):
        return ChangeKind.CORRECTED
    if (before.readings.stated == ALWAYS) != (after.readings.stated == ALWAYS):
        return ChangeKind.CORRECTED
    if before.stated_end != after.stated_end:
        return ChangeKind.CORRECTED if corrected or before.stated_end else ChangeKind.ENDED
    if (before.end_kind, after.end_kind) == (EndKind.UNKNOWN, EndKind.OPEN):
        return ChangeKind.CORRECTED
    if (before.end_kind, after.end_kind) == (EndKind.OPEN, EndKind.UNKNOWN):
        return ChangeKind.ENDED
    if corrected and before.details != after.details:
        return ChangeKind.CORRECTED
    if (before.valid_until, before.succeeded_by) != (after.valid_until, after.succeeded_by):
        return ChangeKind.SUCCESSION
    return ChangeKind.EVIDENCE_CHANGED


_WEIGHT = [ChangeKind.EVIDENCE_CHANGED, ChangeKind.SUCCESSION, ChangeKind.ENDED, ChangeKind.CORRECTED]


def combined(first: ChangeKind, then: ChangeKind) -> ChangeKind | None:
    """Two changes of one fact within a commit as one, or None if the fact came and went."""
    if first is ChangeKind.ASSERTED:
        return None if then is ChangeKind.RETRACTED else first
    return then if then is ChangeKind.RETRACTED else max(first, then, key=_WEIGHT.index)


def summary(change: Change, before: Fact | None, after: Fact | None, details: Sequence[str] = ()) -> str:
    if change.kind is ChangeKind.ERASED:
        return f"{format_instant(change.recorded_at)} ERASED something, from every earlier view too"
    if fact := after or before:
        what = describe(fact)
        if before and after and (was := describe(before)) != what:
            what += f" (was {describe_interval(before) if before.thing == after.thing else was})"
    elif change.kind in (ChangeKind.MERGED, ChangeKind.UNMERGED):
        what = f"{change.subject} {'into' if change.kind is ChangeKind.MERGED else 'from'} {change.object}"
    else:
        what = change.subject or change.predicate or change.source or ""
        what += f": {', '.join(details)}" if details else ""
    line = f"{format_instant(change.recorded_at)} {change.kind} {what}".rstrip()
    return f"{line}; for the graph before it, use asOf {format_instant(change.recorded_at - 1)}"


def describe(fact: Fact) -> str:
    subject, predicate, other, value, qualifiers = fact.thing
    parts = (subject, predicate, other or _cut(value), _cut(qualifiers), describe_interval(fact))
    return " ".join(part for part in parts if part)


def describe_interval(fact: Fact) -> str:
    if fact.readings.stated == ALWAYS:
        return "[timeless]"
    start = fact.valid_from.text if fact.valid_from else f"undated, said {format_instant(fact.start)}"
    if fact.end_kind is EndKind.UNKNOWN:
        return f"[{start} .. ended by {format_instant(fact.end)}]"
    return f"[{start} .. {fact.valid_until.text if fact.valid_until else 'open'}]"


def _cut(text: str | None, limit: int = 120) -> str | None:
    return text if text is None or len(text) <= limit else f"{text[:limit]}…"
