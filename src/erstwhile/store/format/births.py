"""How the row of a fact's first version stands for those of its assertion and its change. docs/storage.md says why."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.statements import StatementKind
from erstwhile.domain.values import canonical
from erstwhile.store.format.kinds import CHANGE, STATEMENT, Kind
from erstwhile.store.format.rows import Row, said_in


class _Place(NamedTuple):
    cypher: str
    """With @ for the relationship."""
    read: Callable[[Row], Any]


def _in(name: str) -> _Place:
    return _Place(f"@.{name}", lambda row: row.get(name))


def _always(value: object) -> _Place:
    return _Place(canonical(value), lambda _: value)


def _same(*names: str) -> dict[str, _Place]:
    return {name: _in(name) for name in ("workspace", "recorded_at", "source", *names)}


# Where the relationship has each property of the node that it spares. Any other is null.
_PLACES = {
    STATEMENT: {
        **_same("listed_from"),
        "id": _Place("coalesce(@.said, substring(@.key, 1))", said_in),
        "fact": _in("key"),
        "origin": _in("link"),
        "words": _in("source"),  # Only its presence is asked for.
        "occurred_at": _in("said_at"),
        "invalidated_at": _in("unsaid_at"),
        "detail": _Place("[@.detail, @.actor, @.told]", lambda row: list(map(row.get, ("detail", "actor", "told")))),
        "kind": _always(StatementKind.ASSERTION.value),
        "evidence": _always(value=True),
    },
    CHANGE: {
        **_same("subject", "predicate", "object", "occurred_at", "actor", "reason", "accepted_by", "backfilled"),
        "id": _in("born"),
        "fact": _in("key"),
        **{f"after_{name}": _in(name) for name in ("recorded_at", "valid_from", "valid_until")},
        "kind": _always(ChangeKind.ASSERTED.value),
    },
}
_INDEXES = {("fact", "id"): ("key", "recorded_at"), ("source", "origin", "fact"): ("source", "key")}


def spared(kind: Kind, page: list[Row]) -> list[Row]:
    """The statements or the changes among these rows of facts, as nodes would have them."""
    return [{name: place.read(row) for name, place in _PLACES[kind].items()} for row in page if "born" in row]


def index_for(columns: list[str]) -> tuple[str, ...]:
    """The index of facts that stands for this one of statements or of changes."""
    return _INDEXES.get(tuple(columns)) or (*columns[:-1], "born")


def reading_births(text: str, row: str, kind: Kind) -> str:
    """Cypher that reads the node `row`, by `row.name` or `row{.*`, made to read a birth."""

    places = {name: place.cypher.replace("@", row) for name, place in _PLACES[kind].items()}
    whole = "{" + ", ".join(f"{name}: {place}" for name, place in places.items())
    return re.sub(rf"\b{row}(?:\.(\w+)|\{{\.\*)", lambda read: places.get(read[1], "null") if read[1] else whole, text)
