"""The GraphQL that the typed calls send. Every value travels as a variable."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from erstwhile.client.models import Change, Evidence, Fact, Proposal, UserError, selection

USER_ERRORS = f"userErrors {{ {selection(UserError)} }}"
PROPOSAL = f"{selection(Proposal)} changes {{ totalCount }}"
COMMIT_PAYLOAD = (
    f"proposal {{ {PROPOSAL} }} facts {{ {selection(Fact)} }} {USER_ERRORS} digest "
    f"commit {{ recordedAt justBefore changes {{ totalCount nodes {{ {selection(Change)} }} }} }}"
)

# An argument has the same type wherever it appears. The exceptions are "field.argument".
_TYPES = {
    **dict.fromkeys(("key", "text", "from", "to", "name", "language"), "String!"),
    **dict.fromkeys(("type", "subject", "predicate", "object", "entity", "source", "after"), "String"),
    **dict.fromkeys(("reason", "idempotencyKey", "ifDigest"), "String"),
    **dict.fromkeys(("first", "maxChars", "maxHops", "depth", "limit"), "Int"),
    **dict.fromkeys(("newestFirst", "dryRun", "createMissing", "propose", "apply"), "Boolean"),
    **dict.fromkeys(("asOf", "since", "until", "recordedAfter"), "RecordTime"),
    **dict.fromkeys(("occurredAfter", "occurredBefore", "recordedAt"), "Instant"),
    **dict.fromkeys(("about", "keys", "predicates"), "[String!]"),
    "at": "WorldTime",
    "value": "JSON",
    "where": "[Condition!]",
    "certainty": "Certainty",
    "direction": "Direction",
    "kinds": "[ChangeKind!]",
    "edits": "[Edit!]!",
    "readings": "[ReadingInput!]!",
    "only": "[Int!]",
    "onInvalid": "OnInvalid",
    "status": "ProposalStatus",
    "input": "EraseInput!",
    "tokenCreate.input": "TokenCreateInput!",
    "briefs.source": "String!",
    "diff.from": "ViewInput!",
    "search.kinds": "[SearchKind!]",
    "value.predicate": "String!",
}


@dataclass(frozen=True, slots=True)
class Field:
    """A field and its arguments, of which those that are None are left out."""

    name: str
    arguments: Mapping[str, Any]


def evidence_of_fact(first: int) -> str:
    return f"evidence(first: {first:d}) {{ nodes {{ {selection(Evidence)} }} }}" if first else ""


def document(operation: str, path: tuple[Field, ...], selected: str) -> tuple[str, dict[str, Any]]:
    """The text and the variables of an operation that selects from the last of a chain of fields."""
    variables: dict[str, Any] = {}
    declared = []
    for field in reversed(path):
        given = {name: value for name, value in field.arguments.items() if value is not None}
        variables |= given
        declared += [f"${name}: {_TYPES.get(f'{field.name}.{name}') or _TYPES[name]}" for name in given]
        inside = f" {{ {selected} }}" if selected else ""
        selected = field.name + _in_brackets([f"{name}: ${name}" for name in given]) + inside
    return f"{operation}{_in_brackets(declared)} {{ {selected} }}", variables


def found_at(data: Any, path: tuple[Field, ...]) -> Any:
    """What a response holds at the end of the chain, or None where a link is null."""
    for field in path:
        data = data and data[field.name]
    return data


def _in_brackets(parts: list[str]) -> str:
    return f"({', '.join(parts)})" if parts else ""
