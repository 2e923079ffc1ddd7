"""The words in which the story is written. Each gives edits as the GraphQL API takes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

Edit = dict[str, dict[str, Any]]
Passage = tuple[str, *tuple[Edit, ...]]
"""A sentence of a document, and what it states."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """What reaches the record in one commit."""

    name: str
    stamp: str
    """When it arrived in the story. The demo is recorded at this time; the benchmark, whenever it is run."""
    reason: str
    edits: list[Edit]


@dataclass(frozen=True, slots=True)
class KeyOf:
    """Stands for the key of the one fact that matches, which only the server knows."""

    subject: str
    predicate: str
    object: str | None = None
    value: Any = None


def entities(type: str, names: dict[str, str]) -> list[Edit]:
    return [{"entityUpsert": {"key": key, "name": name, "type": type}} for key, name in names.items()]


def link(
    subject: str, predicate: str, object: str, start: str | None = None, end: str | None = None, **more: Any
) -> Edit:
    return _assertion(subject=subject, predicate=predicate, object=object, validFrom=start, validUntil=end, **more)


def value(subject: str, predicate: str, value: Any, start: str | None = None) -> Edit:
    return _assertion(subject=subject, predicate=predicate, value=value, validFrom=start)


def end(subject: str, predicate: str, object: str, on: str | None) -> Edit:
    when = {"validUntil": on} if on else {"endUnknown": True}
    return {"factEnd": {"subject": subject, "predicate": predicate, "object": object, **when}}


def correct(fact: KeyOf, **right: Any) -> Edit:
    return {"factCorrect": {"key": fact, **right}}


def document(key: str, title: str, occurred_at: str, passages: Iterable[Passage]) -> list[Edit]:
    """A source whose text is the passages, then their statements, each quoting its own."""
    passages = list(passages)
    text = "\n".join(passage[0] for passage in passages)
    edits: list[Edit] = [{"sourceUpsert": {"key": key, "title": title, "text": text, "occurredAt": occurred_at}}]
    for quote, *statements in passages:
        edits += [
            {kind: {**fields, "source": key, "quote": quote}} for each in statements for kind, fields in each.items()
        ]
    return edits


def _assertion(**fields: Any) -> Edit:
    return {"factAssert": {name: given for name, given in fields.items() if given is not None}}
