"""How the row of a fact's first version stands for those of its assertion and its change. docs/storage.md says why."""

import re
from typing import Any, NamedTuple

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.statements import StatementKind
from erstwhile.domain.values import canonical
from erstwhile.store.format.kinds import CHANGE, STATEMENT, Kind
from erstwhile.store.format.rows import Row


class _Always(NamedTuple):
    value: Any


def _same(*names: str) -> dict[str, str]:
    return {name: name for name in ("workspace", "recorded_at", "source", *names)}


# Where the relationship has each property of the node that it spares. Any other is null.
_PLACES: dict[Kind, dict[str, str | list[str] | _Always]] = {
    STATEMENT: {
        **_same("listed_from"),
        "id": "said",
        "fact": "key",
        "origin": "link",
        "words": "source",  # Only its presence is asked for.
        "occurred_at": "said_at",
        "invalidated_at": "unsaid_at",
        "detail": ["detail", "actor", "told"],
        "kind": _Always(StatementKind.ASSERTION.value),
        "evidence": _Always(value=True),
    },
    CHANGE: {
        **_same("subject", "predicate", "object", "occurred_at", "actor", "reason", "accepted_by", "backfilled"),
        "id": "born",
        "fact": "key",
        "after_recorded_at": "recorded_at",
        "after_valid_from": "valid_from",
        "after_valid_until": "valid_until",
        "kind": _Always(ChangeKind.ASSERTED.value),
    },
}
_INDEXES = {("fact", "id"): ("key", "recorded_at"), ("source", "origin", "fact"): ("source", "link")}


def spared(kind: Kind, page: list[Row]) -> list[Row]:
    """The statements or the changes among these rows of facts, as nodes would have them."""

    def value(row: Row, place: str | list[str] | _Always) -> Any:
        if isinstance(place, _Always):
            return place.value
        return row.get(place) if isinstance(place, str) else list(map(row.get, place))

    return [{name: value(row, place) for name, place in _PLACES[kind].items()} for row in page if "born" in row]


def index_for(columns: list[str]) -> tuple[str, ...]:
    """The index of facts that stands for this one of statements or of changes."""
    return _INDEXES.get(tuple(columns)) or (*columns[:-1], "born")


def reading_births(text: str, row: str, kind: Kind) -> str:
    """Cypher that reads the node `row`, by `row.name` or `row{.*`, made to read a birth."""

    def cypher(name: str) -> str:
        place = _PLACES[kind].get(name, _Always(None))
        if isinstance(place, _Always):
            return canonical(place.value)
        return f"{row}.{place}" if isinstance(place, str) else f"[{', '.join(f'{row}.{each}' for each in place)}]"

    whole = "{" + ", ".join(f"{name}: {cypher(name)}" for name in _PLACES[kind])
    return re.sub(rf"\b{row}(?:\.(\w+)|\{{\.\*)", lambda found: cypher(found[1]) if found[1] else whole, text)
