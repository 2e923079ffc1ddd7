"""Proposals. One is closed like any row, by `invalidated_at`, in the very batch that decides it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from erstwhile.domain import edits
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import Edit, Missing, Unreadable
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.proposals import Effect, Proposal, ProposalStatus
from erstwhile.domain.time import FOREVER, parse_instant, parse_world_time
from erstwhile.domain.values import ValueType, canonical, decoded
from erstwhile.store.write.batch import Batch

# A value may be nested as deep inside these as anywhere else.
_WRAPPING = -8


@dataclass(frozen=True, slots=True)
class Contents:
    edits: Sequence[Edit]
    effects: Sequence[Effect]
    create_missing: bool
    skip_invalid: bool


def add(batch: Batch, proposal: Proposal, contents: Contents) -> int:
    """Returns the length of what it stores."""
    row: dict[str, Any] = {
        "workspace": batch.workspace,
        "recorded_at": stamp_of(proposal.id),
        "invalidated_at": FOREVER,
        **{name: getattr(proposal, name) for name in ("id", "actor", "reason", "occurred_at")},
        "edits": canonical([{_name(edit): _input(edit)} for edit in contents.edits], _WRAPPING),
        "effects": canonical([effect._asdict() for effect in contents.effects], _WRAPPING),
        "create_missing": contents.create_missing,
        "skip_invalid": contents.skip_invalid,
    }
    batch.parts["proposals"].append(row)
    return len(row["edits"]) + len(row["effects"])


def decide(batch: Batch, stamp: int, id: str, status: ProposalStatus, by: str | None, reason: str | None) -> None:
    decision = {"invalidated_at": stamp, "status": status.value, "decided_by": by, "decision_reason": reason}
    batch.parts["decisions"].append([id, decision])


def contents_of(written: str | None, changes: str | None, *options: bool | None) -> Contents:
    found = [_edit(name, given) for edit in decoded(written or "[]") for name, given in edit.items()]
    return Contents(found, effects_of(changes), *map(bool, options))


def effects_of(text: str | None) -> list[Effect]:
    return [Effect(**row | {"kind": ChangeKind(row["kind"])}) for row in decoded(text or "[]")]


def _name(edit: Edit) -> str:
    return "unreadable" if isinstance(edit, Unreadable) else edits.edit_name(edit)


def _input(edit: Edit) -> dict[str, Any]:
    if isinstance(edit, Unreadable):
        why = {"code": edit.refusal.code.value, "message": edit.refusal.message}
        return {**why, "cells": dict(edit.cells), "subject": edit.subject, "predicate": edit.predicate}
    written = edits.as_input(edit)
    if isinstance(edit, edits.SourceReplace):
        written["facts"] = [_input(row) for row in edit.facts]
    return written


def _edit(name: str, given: dict[str, Any]) -> Any:
    if "cells" in given:
        refusal = Refusal(ErrorCode(given["code"]), given["message"])
        return Unreadable(refusal, given["cells"], given["subject"], given["predicate"])
    parts = {re.sub("[A-Z]", lambda letter: f"_{letter[0].lower()}", field): value for field, value in given.items()}
    read = {field: _READERS[field](value) for field, value in parts.items() if field in _READERS and value is not None}
    return getattr(edits, name[0].upper() + name[1:])(**parts | read)


def _rows(given: Iterable[dict[str, Any]]) -> list[Any]:
    return [_edit("factAssert", row) for row in given]


_READERS: dict[str, Any] = {
    **dict.fromkeys(("valid_from", "valid_until", "name_from"), parse_world_time),
    **dict.fromkeys(("occurred_at", "if_recorded_at"), parse_instant),
    **{"confidence": float, "value_type": ValueType, "missing": Missing, "facts": _rows},
}
