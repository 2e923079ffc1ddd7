"""The stored format: values of the domain to properties, and back. docs/storage.md describes it.

A property that a query filters on stands by itself. The rest travel in `detail`, one JSON string, which Neo4j and its
driver handle several times faster than as many properties. That of a fact repeats the others, to be read alone.
"""

from dataclasses import fields
from decimal import Decimal
from functools import lru_cache
from hashlib import blake2b
from operator import attrgetter
from typing import Any

from orjson import dumps, loads

from erstwhile.domain.changes import Change, ChangeKind, Trace
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.facts import Version
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import (
    Amendment,
    Assertion,
    Dating,
    Link,
    Standing,
    Statement,
    StatementKind,
    Thing,
    Words,
)
from erstwhile.domain.time import WorldTime, parse_world_time
from erstwhile.domain.values import ValueType, decoded, term

Row = dict[str, Any]

VALUE_TERM = ""
VERSION_COLUMNS = 2
_BOUNDS = ("valid_from", "valid_until")
_PLAIN_IN_CHANGE = [each.name for each in fields(Change) if each.name not in ("kind", "before", "after")]
_detail_of_version = attrgetter(
    *("key", "recorded_at", "subject", "predicate", "object", "value", "qualifiers", "confidence"),
    *("start", "end", "valid_from", "valid_until", "end_kind", "succeeded_by"),
)


@lru_cache(maxsize=8192)
def link_digest(link: Link) -> str:
    """Stands for a link in an index, which cannot hold a long value."""
    return _digest(list(link))


def words_digest(words: Words) -> str:
    return _digest(words_list(words))


def qualifier_term(name: str) -> str:
    return f".{name}"


def version_row(version: Version, change: str) -> Row:
    fact = version.fact
    subject, predicate, other, value, qualifiers = fact.thing
    stated, possible, certain = fact.readings
    row: Row = {
        "key": version.key,
        "subject": subject,
        "predicate": predicate,
        "object": other,
        "valid_from": stated.start,
        "valid_until": stated.end,
        "link": link_digest(fact.thing.link),
        "change": change,
        "detail": _json(_detail_of_version(version)),
    }
    for name, reading in (("possible", possible), ("certain", certain)):
        if reading.start != stated.start:
            row[f"{name}_from"] = reading.start
        if reading.end != stated.end:
            row[f"{name}_until"] = reading.end
    if value or qualifiers:
        named = {qualifier_term(name): each for name, each in decoded(qualifiers).items()} if qualifiers else {}
        if value:
            named[VALUE_TERM] = decoded(value)
            row["value"] = _native(named[VALUE_TERM], value)
        row["term_names"], row["terms"] = list(named), [term(each) for each in named.values()]
    return row


def version_of(row: list[Any]) -> Version:
    """From its `detail` and `invalidated_at`."""
    return Version(*loads(row[0]), row[1])  # type: ignore[call-arg]


def version_in(row: Row) -> Version:
    return version_of([row["detail"], row["invalidated_at"]])


def words_list(words: Words) -> list[Any]:
    return [*words.thing, _text(words.valid_from), _text(words.valid_until), *words[3:]]


def words_of(row: list[Any]) -> Words:
    return Words(Thing(*row[:5]), _time(row[5]), _time(row[6]), *row[7:])


def statement_row(statement: Statement, fact: str, *, evidence: bool) -> Row:
    row: Row = {"id": statement.id, "fact": fact, "source": statement.source, "evidence": evidence}
    if (occurred_at := statement.dating.occurred_at) is not None:
        row["occurred_at"] = occurred_at
    if isinstance(statement, Amendment):
        parts = {part: _text(new) if part in _BOUNDS else new for part, new in statement.parts.items()}
        detail = [sorted(statement.targets), parts, statement.quote, statement.occurred_at, statement.actor]
        detail = [*detail, statement.for_absence]
        return row | {"kind": statement.kind.value, "quote": statement.quote, "origin": "", "detail": _json(detail)}
    words = statement.words
    row |= {"kind": StatementKind.ASSERTION.value, "quote": words.quote}
    if statement.source:
        row["origin"] = link_digest(words.thing.link)
        row["words"] = words_digest(words) if statement.standing is Standing.SAID else None
    since = statement.since and list(statement.since)
    descent = [statement.succeeds, statement.heeds, statement.restated, statement.standing]
    row["detail"] = _json([words_list(words), statement.actor, statement.given_date, since, *descent])
    return row


def statement_of(row: list[Any]) -> Statement:
    id, kind, source, _, detail = row
    if kind == StatementKind.ASSERTION:
        words, actor, given_date, since, succeeds, heeds, restated, standing = loads(detail)
        since = since and Dating(*since)
        return Assertion(
            id, words_of(words), source, actor, given_date, since, succeeds, tuple(heeds), restated, Standing(standing)
        )
    targets, parts, quote, occurred_at, actor, for_absence = loads(detail)
    parts = {part: _time(new) if part in _BOUNDS else new for part, new in parts.items()}
    return Amendment(id, StatementKind(kind), frozenset(targets), parts, source, quote, occurred_at, actor, for_absence)


def entity_row(entity: Entity) -> Row:
    names = [[name.text, _text(name.since)] for name in entity.names]
    return {
        "key": entity.key,
        "name": entity.names[-1].text if entity.names else None,
        "type": entity.type,
        "root": entity.root,
        "detail": _json([names, entity.type, entity.aliases, entity.merged_into, entity.root, entity.members]),
    }


def entity_of(row: list[Any]) -> Entity:
    key, recorded_at, detail = row
    return entity_of_copy(key, f"[{recorded_at},{detail}]")


def entity_of_copy(key: str, copy: str) -> Entity:
    recorded_at, (named, type, aliases, merged_into, root, members) = loads(copy)
    names: tuple[Name, ...] = ()
    for text, since in named:
        names += (tuple.__new__(Name, (text, since and _time(since))),)  # Spares the call to Name.__new__.
    return Entity(key, names, type, tuple(aliases), merged_into, root, tuple(members), recorded_at)


def source_row(source: Source) -> Row:
    return {name: getattr(source, name) for name in ("key", "title", "uri", "text", "occurred_at")}


def source_of(row: list[Any]) -> Source:
    key, title, uri, occurred_at, recorded_at = row
    return Source(key, title, uri, None, occurred_at, recorded_at)


_FLAGS = ("declared", "functional", "inverse_functional", "one_per_pair", "timeless")


def predicate_row(predicate: Predicate) -> Row:
    flags = {name: getattr(predicate, name) for name in _FLAGS}
    return {"key": predicate.key, "value_type": predicate.value_type and predicate.value_type.value, **flags}


def predicate_of(row: Row) -> Predicate:
    value_type = ValueType(row["value_type"]) if "value_type" in row else None
    flags = {name: row[name] for name in _FLAGS}
    return Predicate(row["key"], value_type=value_type, recorded_at=row["recorded_at"], **flags)


def change_row(change: Change) -> Row:
    row = {name: value for name in _PLAIN_IN_CHANGE if (value := getattr(change, name)) is not None}
    row["kind"] = change.kind.value
    if not change.backfilled:
        del row["backfilled"]
    if change.before:
        row["before_recorded_at"], row["before_valid_from"], row["before_valid_until"] = change.before
    if change.after:
        row["after_recorded_at"], row["after_valid_from"], row["after_valid_until"] = change.after
    return row


def change_of(row: Row) -> Change:
    before, after = (
        Trace(*(row[f"{side}_{name}"] for name in Trace._fields)) if f"{side}_recorded_at" in row else None
        for side in ("before", "after")
    )
    plain = {name: row[name] for name in _PLAIN_IN_CHANGE if name in row}
    return Change(kind=ChangeKind(row["kind"]), before=before, after=after, **plain)


def _native(value: Any, text: str) -> str | bool | int | float:
    """The value as plain Cypher would like it: a long number is rounded, and a list or an object is JSON text."""
    if isinstance(value, str | bool) or (isinstance(value, int) and abs(value) < 2**63):
        return value
    return float(text) if isinstance(value, int | Decimal) else text


def _digest(parts: list[Any]) -> str:
    return blake2b(dumps(parts), digest_size=12).hexdigest()


def _json(value: Any) -> str:
    return dumps(value).decode()


def _text(time: WorldTime | None) -> str | None:
    return time.text if time else None


@lru_cache(maxsize=16_384)
def _time(text: str | None) -> WorldTime | None:
    return parse_world_time(text) if text else None
