"""Edits as proposals keep them, and as receipts hash them: under the names of the API, which never change."""

import re
from collections.abc import Iterable, Mapping
from functools import partial
from hashlib import sha256
from typing import Any

from erstwhile.domain import edits
from erstwhile.domain.edits import Edit, Missing, Unreadable
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal
from erstwhile.domain.time import parse_instant, parse_world_time
from erstwhile.domain.values import ValueType, canonical, decoded

WRAPPING = -8
"""A value may be nested as deep inside these as anywhere else."""


def edits_text(given: Iterable[Edit]) -> str:
    return canonical([{_name(edit): _input(edit)} for edit in given], WRAPPING)


def edits_of(text: str | None) -> list[Edit]:
    return [_edit(name, given) for edit in decoded(text or "[]") for name, given in edit.items()]


def fingerprint(given: Iterable[Edit], options: Mapping[str, Any]) -> str:
    """An option that is null or false is left out, so a new one does not alter an old request's."""
    body = {name: value for name, value in options.items() if value is not None and value is not False}
    body = {"edits": [{edits.edit_name(edit): edits.as_input(edit)} for edit in given], **body}
    try:
        text = canonical(body, WRAPPING)
    except BadInput:  # One of the edits is about to be refused for it.
        text = ascii(body)
    return sha256(text.encode()).hexdigest()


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
    return edits.BY_NAME[name](**parts | read)


def _rows(name: str, given: Iterable[dict[str, Any]]) -> list[Any]:
    return [_edit(name, row) for row in given]


_READERS: dict[str, Any] = {
    **dict.fromkeys(("valid_from", "valid_until", "name_from", "name_at"), parse_world_time),
    **dict.fromkeys(("occurred_at", "if_recorded_at"), parse_instant),
    **{"confidence": float, "value_type": ValueType, "missing": Missing},
    **{
        field: partial(_rows, name)
        for field, name in (
            ("facts", "factAssert"),
            ("entities", "entityUpsert"),
            ("corrections", "factCorrect"),
            ("ends", "factEnd"),
        )
    },
}
