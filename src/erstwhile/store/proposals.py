"""Proposals. One is closed like any row, by `invalidated_at`, in the very batch that decides it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from erstwhile.domain import edits
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import Edit, Missing, Unreadable
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.ids import id_floor, is_id, stamp_of
from erstwhile.domain.proposals import Effect, Proposal, ProposalStatus
from erstwhile.domain.time import FOREVER, parse_instant, parse_world_time
from erstwhile.domain.values import ValueType, canonical, decoded
from erstwhile.store.read.lens import Lens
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


async def by_key(lens: Lens, as_of: int, key: str) -> Proposal | None:
    id = key.removeprefix("p")
    if id == key or not is_id(id):
        return None
    found = await _ask(lens, as_of, None, None, id=id, after="", limit=1, count=False)
    return _proposal(found[0], as_of) if found else None


async def page(
    lens: Lens, as_of: int, status: ProposalStatus | None, actor: str | None, after: str, limit: int
) -> list[Proposal]:
    """Like a rejection, a proposal is no commit, so it may be later than the lens's stamp."""
    found = await _ask(lens, as_of, status, actor, id=None, after=after, limit=limit, count=False)
    return [_proposal(row, as_of) for row in found]


async def count(lens: Lens, as_of: int, status: ProposalStatus | None, actor: str | None) -> int:
    return int(await _ask(lens, as_of, status, actor, id=None, after="", limit=None, count=True))


async def edits_text(lens: Lens, id: str) -> str:
    return str((await lens.ask("proposal_contents", id=id, names=["edits"]))[0] or "[]")


async def effects(lens: Lens, id: str) -> list[Effect]:
    [text] = await lens.ask("proposal_contents", id=id, names=["effects"])
    return _effects(text)


async def contents(lens: Lens, id: str) -> Contents:
    names = ["edits", "effects", "create_missing", "skip_invalid"]
    return contents_of(*await lens.ask("proposal_contents", id=id, names=names))


def contents_of(written: str | None, changes: str | None, *options: bool | None) -> Contents:
    found = [_edit(name, given) for edit in decoded(written or "[]") for name, given in edit.items()]
    return Contents(found, _effects(changes), *map(bool, options))


async def _ask(
    lens: Lens, as_of: int, status: ProposalStatus | None, actor: str | None, *, count: bool, **parameters: Any
) -> Any:
    shape = {"count": count, "one": parameters["id"] is not None}
    wanted = {"status": status and status.value, "actor": actor, "before": id_floor(as_of + 1)}
    return await lens.ask("proposals", shape, as_of=as_of, **wanted, **parameters)


def _proposal(row: list[Any], as_of: int) -> Proposal:
    id, actor, reason, occurred_at, status, *decision = row
    return Proposal(id, actor, reason, occurred_at, ProposalStatus(status), *(decision if decision[0] <= as_of else ()))


def _effects(text: str | None) -> list[Effect]:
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
