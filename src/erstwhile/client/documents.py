"""The GraphQL that the typed calls send. Every value travels as a variable."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

ENTITY_REF = "key name"
ENTITY = "key name type aliases formerNames { name validFrom validUntil }"
SOURCE_REF = "key title occurredAt"
SOURCE = f"{SOURCE_REF} uri text recordedAt"
EVIDENCE = f"kind source {{ {SOURCE_REF} }} quote quoteSpan {{ start end }} occurredAt recordedAt actor"
FACT = (
    f"key subject {{ {ENTITY_REF} }} predicate object {{ {ENTITY_REF} }} value qualifiers confidence "
    "validFrom validUntil holdsFrom holdsUntil endKind recordedAt invalidatedAt"
)
PREDICATE = "key functional inverseFunctional onePerPair timeless valueType"
CHANGE = (
    "kind recordedAt justBefore summary occurredAt actor acceptedBy reason backfilled cursor "
    f"before {{ {FACT} }} after {{ {FACT} }} entity {{ {ENTITY_REF} }} source {{ {SOURCE_REF} }}"
)
DIFFERENCE = f"reason before {{ {FACT} }} after {{ {FACT} }}"
SEARCH_HIT = f"score snippet occurredAt entity {{ {ENTITY} }} source {{ {SOURCE_REF} }} fact {{ {FACT} }}"
CONTEXT = f"text facts {{ {FACT} }} sources {{ {SOURCE_REF} }}"
PATHS = f"nodes {{ entities {{ {ENTITY_REF} }} facts {{ {FACT} }} validFrom validUntil }} truncated"
SUBGRAPH = f"entities {{ {ENTITY} }} facts {{ {FACT} }} truncated"
CONFLICT = f"predicate entity {{ {ENTITY_REF} }} facts {{ nodes {{ {FACT} }} }}"
SUGGESTION = f"predicate functional inverseFunctional onePerPair valueType wouldEnd examples {{ {FACT} }}"
REJECTION = "recordedAt code message input"
USER_ERRORS = "userErrors { code field message }"
PROPOSED_CHANGE = "kind summary subject predicate object factKey source quote occurredAt before after"
PROPOSAL = (
    "key status proposedBy proposedAt reason occurredAt decidedBy decidedAt decisionReason "
    f"changes {{ totalCount nodes {{ {PROPOSED_CHANGE} }} }}"
)
COMMIT_PAYLOAD = (
    f"proposal {{ {PROPOSAL} }} "
    f"commit {{ recordedAt justBefore changes {{ totalCount nodes {{ {CHANGE} }} }} }} facts {{ {FACT} }} {USER_ERRORS}"
)

# An argument has the same type wherever it appears. The exceptions are "field.argument".
_TYPES = {
    **dict.fromkeys(("key", "text", "from", "to", "name"), "String!"),
    **dict.fromkeys(("type", "subject", "predicate", "object", "entity", "source", "after"), "String"),
    **dict.fromkeys(("reason", "idempotencyKey"), "String"),
    **dict.fromkeys(("first", "maxChars", "maxHops", "depth", "limit"), "Int"),
    **dict.fromkeys(("newestFirst", "dryRun", "createMissing", "propose"), "Boolean"),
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
    "onInvalid": "OnInvalid",
    "status": "ProposalStatus",
    "input": "EraseInput!",
    "tokenCreate.input": "TokenCreateInput!",
    "diff.from": "ViewInput!",
    "search.kinds": "[SearchKind!]",
    "value.predicate": "String!",
}


@dataclass(frozen=True, slots=True)
class Field:
    """A field and its arguments, of which those that are None are left out."""

    name: str
    arguments: Mapping[str, Any]


def fact_with(evidence: int) -> str:
    return f"{FACT} evidence(first: {evidence:d}) {{ nodes {{ {EVIDENCE} }} }}" if evidence else FACT


def document(operation: str, path: tuple[Field, ...], selection: str) -> tuple[str, dict[str, Any]]:
    """The text and the variables of an operation that selects from the last of a chain of fields."""
    variables: dict[str, Any] = {}
    declared = []
    for field in reversed(path):
        given = {name: value for name, value in field.arguments.items() if value is not None}
        variables |= given
        declared += [f"${name}: {_TYPES.get(f'{field.name}.{name}') or _TYPES[name]}" for name in given]
        inside = f" {{ {selection} }}" if selection else ""
        selection = field.name + _in_brackets([f"{name}: ${name}" for name in given]) + inside
    return f"{operation}{_in_brackets(declared)} {{ {selection} }}", variables


def found_at(data: Any, path: tuple[Field, ...]) -> Any:
    """What a response holds at the end of the chain, or None where a link is null."""
    for field in path:
        data = data and data[field.name]
    return data


def _in_brackets(parts: list[str]) -> str:
    return f"({', '.join(parts)})" if parts else ""
