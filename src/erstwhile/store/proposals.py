"""Proposals. One is closed like any row, by `invalidated_at`, in the very batch that decides it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import Edit
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.proposals import Effect, Proposal, ProposalStatus, Reach
from erstwhile.domain.time import FOREVER
from erstwhile.domain.values import canonical, decoded
from erstwhile.store.format.edits import WRAPPING, edits_of, edits_text
from erstwhile.store.write.batch import Batch


@dataclass(frozen=True, slots=True)
class Contents:
    edits: Sequence[Edit]
    effects: Sequence[Effect]
    create_missing: bool
    skip_invalid: bool


def add(batch: Batch, proposal: Proposal, contents: Contents, reach: Reach | None) -> int:
    """Returns the length of what it stores."""
    row: dict[str, Any] = {
        "workspace": batch.workspace,
        "recorded_at": stamp_of(proposal.id),
        "invalidated_at": FOREVER,
        **{name: getattr(proposal, name) for name in ("id", "actor", "reason", "occurred_at")},
        "edits": edits_text(contents.edits),
        "effects": canonical([effect._asdict() for effect in contents.effects], WRAPPING),
        "create_missing": contents.create_missing,
        "skip_invalid": contents.skip_invalid,
        **(reach._asdict() if reach else {}),
    }
    batch.parts["proposals"].append(row)
    return len(row["edits"]) + len(row["effects"])


def decide(batch: Batch, stamp: int, id: str, status: ProposalStatus, by: str | None, reason: str | None) -> None:
    decision = {"invalidated_at": stamp, "status": status.value, "decided_by": by, "decision_reason": reason}
    batch.parts["decisions"].append([id, decision])


def contents_of(written: str | None, changes: str | None, *options: bool | None) -> Contents:
    return Contents(edits_of(written), effects_of(changes), *map(bool, options))


def effects_of(text: str | None) -> list[Effect]:
    return [Effect(**row | {"kind": ChangeKind(row["kind"])}) for row in decoded(text or "[]")]
