"""The whole story, and how one arrival of it is sent to a workspace."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from erstwhile.demo.first_wave import FIRST_WAVE
from erstwhile.demo.later_waves import SECOND_WAVE, THIRD_WAVE
from erstwhile.demo.script import Edit, KeyOf

Execute = Callable[[str, dict[str, Any]], dict[str, Any]]
"""Runs a GraphQL document with variables and gives its data, as `Client.execute` does."""


class Character(NamedTuple):
    name: str
    type: str


WAVES = (FIRST_WAVE, SECOND_WAVE, THIRD_WAVE)
ARRIVALS = tuple(arrival for wave in WAVES for arrival in wave)
ENTITIES = {
    fields["key"]: Character(fields["name"], fields["type"])
    for arrival in ARRIVALS
    for edit in arrival.edits
    if "type" in (fields := edit.get("entityUpsert", {}))
}

PREDICATES: dict[str, dict[str, Any]] = {
    "leads": {"inverseFunctional": True, "valueType": "ENTITY"},
    "owns": {"onePerPair": True, "valueType": "ENTITY"},
    **{
        key: {"functional": True, "valueType": "ENTITY"}
        for key in ("works_at", "member_of", "reports_to", "lives_in", "based_in", "audited_by")
    },
    **{key: {"functional": True, "valueType": "STRING"} for key in ("title", "status")},
    **{key: {"functional": True, "valueType": "NUMBER"} for key in ("salary", "budget")},
    **{key: {"valueType": "ENTITY"} for key in ("works_on", "supplies", "makes", "improves")},
    "founded": {"timeless": True, "valueType": "DATE"},
    "description": {"timeless": True, "valueType": "STRING"},
}

_COMMIT = """
mutation ($edits: [Edit!]!, $reason: String, $idempotencyKey: String, $recordedAt: Instant) {
  commit(edits: $edits, reason: $reason, idempotencyKey: $idempotencyKey, recordedAt: $recordedAt, onInvalid: SKIP) {
    commit { recordedAt }
    userErrors { code message }
  }
}"""

_FIND = """
query ($subject: String, $predicate: String, $object: String, $value: JSON, $asOf: RecordTime) {
  facts(subject: $subject, predicate: $predicate, object: $object, value: $value, asOf: $asOf) { nodes { key } }
}"""


class Recorded(NamedTuple):
    stamp: str | None
    """None if nothing was committed."""
    faults: list[str]
    """Why edits were left out. The refusal of a value is no fault: one in the story is dirty on purpose."""


def declarations(without: Collection[str] = ()) -> list[Edit]:
    return [{"predicateDeclare": {"key": key, **rules}} for key, rules in PREDICATES.items() if key not in without]


def record(
    execute: Execute, edits: list[Edit], *, name: str, reason: str, after: str | None, recorded_at: str | None = None
) -> Recorded:
    """Commit the edits. `after` is the stamp of the commit before, if there is one.

    Facts are looked up as of `after`, so a second sender makes the very same request, and it is recorded once.
    """
    sent, faults = [], []
    for edit in edits:
        [(kind, fields)] = edit.items()
        if not isinstance(fact := fields.get("key"), KeyOf):
            sent.append(edit)
        elif len(keys := _keys(execute, fact, after)) == 1:
            sent.append({kind: {**fields, "key": keys[0]}})
        else:
            faults.append(f"Expected one {fact.predicate} fact of {fact.subject} to correct, and found {len(keys)}.")
    if not sent:
        return Recorded(None, faults)
    variables = {"edits": sent, "reason": reason, "idempotencyKey": f"tern-and-tide-{name}", "recordedAt": recorded_at}
    payload = execute(_COMMIT, variables)["commit"]
    faults += [error["message"] for error in payload["userErrors"] if error["code"] != "INVALID_VALUE"]
    return Recorded(payload["commit"] and payload["commit"]["recordedAt"], faults)


def _keys(execute: Execute, fact: KeyOf, as_of: str | None) -> list[str]:
    other_end = {"object": fact.object} if fact.object else {"value": fact.value}
    variables = {"subject": fact.subject, "predicate": fact.predicate, **other_end, "asOf": as_of}
    return [found["key"] for found in execute(_FIND, variables)["facts"]["nodes"]]
