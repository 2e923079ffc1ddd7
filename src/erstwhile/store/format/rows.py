"""The stored format: values of the domain to properties, and back. docs/storage.md describes it.

A property that a query filters on stands by itself. The rest travel in `detail`, one JSON string, which Neo4j and its
driver handle several times faster than as many properties. That of a fact repeats the others, to be read alone.
"""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache
from hashlib import blake2b
from operator import attrgetter
from typing import Any, Generic, TypeVar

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
    Listing,
    Standing,
    Statement,
    StatementKind,
    Thing,
    Words,
)
from erstwhile.domain.time import FOREVER, WorldTime, parse_world_time
from erstwhile.domain.values import ValueType, decoded, term
from erstwhile.store.format import terms

Row = dict[str, Any]
T = TypeVar("T")

VALUE_TERM = ""
VERSION_COLUMNS = 2
_BOUNDS = ("valid_from", "valid_until")
_PLAIN_IN_CHANGE = (
    *("id", "subject", "predicate", "object", "former", "fact", "source", "occurred_at"),
    *("actor", "reason", "cause", "backfilled", "accepted_by"),
)


class Layout(Generic[T]):
    """A value as a list, in the order that is named here. A new field goes last: older rows give it its default."""

    def __init__(self, make: Callable[..., T], *names: str) -> None:
        self._make, self.names = make, names
        self.listed: Callable[[T], tuple[Any, ...]] = attrgetter(*names)

    def read(self, values: Sequence[Any], **others: Any) -> T:
        return self._make(**dict(zip(self.names, values, strict=False), **others))


_LINK = Layout(Link, "subject", "predicate", "object", "value")
_THING = Layout(Thing, *_LINK.names, "qualifiers")
_REST_OF_WORDS = Layout(Words, "end_unknown", "confidence", "quote", "occurred_at")
_DATING = Layout(Dating, "occurred_at", "recorded_at")
_LISTING = Layout(Listing, "since", "until", "away_since")
_TRACE = Layout(Trace, "recorded_at", "valid_from", "valid_until")
_SOURCE = Layout(Source, "key", "title", "uri", "occurred_at", "recorded_at", "thread", "first_written")
_VERSION = Layout(
    Version,
    *("key", "recorded_at", *_THING.names, "confidence"),
    *("start", "end", "valid_from", "valid_until", "end_kind", "succeeded_by"),
)


@lru_cache(maxsize=8192)
def link_digest(link: Link) -> str:
    """Stands for a link in an index, which cannot hold a long value."""
    return _digest(_LINK.listed(link))


def words_digest(words: Words) -> str:
    return _digest(words_list(words))


def qualifier_term(name: str) -> str:
    return f".{name}"


def version_row(version: Version, change: str) -> Row:
    fact = version.fact
    value, qualifiers, stated = version.value, version.qualifiers, fact.readings.stated
    row: Row = {
        "key": version.key,
        "subject": version.subject,
        "predicate": version.predicate,
        "object": version.object,
        "valid_from": stated.start,
        "valid_until": stated.end,
        "link": link_digest(fact.thing.link),
        "change": change,
        "detail": _json(_VERSION.listed(version)),
    }
    for name, reading in (("possible", fact.readings.possible), ("certain", fact.readings.certain)):
        if reading.start != stated.start:
            row[f"{name}_from"] = reading.start
        if reading.end != stated.end:
            row[f"{name}_until"] = reading.end
    if value or qualifiers:
        named = {qualifier_term(name): each for name, each in decoded(qualifiers).items()} if qualifiers else {}
        if value:
            named[VALUE_TERM] = decoded(value)
            row["value"] = _native(named[VALUE_TERM], value)
            row |= terms.of_value(named[VALUE_TERM])
        row["term_names"], row["terms"] = list(named), [term(each) for each in named.values()]
    return row


def version_of(row: list[Any]) -> Version:
    """From its `detail` and `invalidated_at`."""
    # Every read comes through here, and keywords would double its cost. A Version's fields are in the layout's order.
    version = Version(*loads(row[0]))
    version.invalidated_at = row[1]
    return version


def version_in(row: Row) -> Version:
    return version_of([row["detail"], row["invalidated_at"]])


def words_list(words: Words) -> list[Any]:
    return [
        *_THING.listed(words.thing),
        _text(words.valid_from),
        _text(words.valid_until),
        *_REST_OF_WORDS.listed(words),
    ]


def words_of(row: list[Any]) -> Words:
    return _REST_OF_WORDS.read(row[7:], thing=_THING.read(row), valid_from=_time(row[5]), valid_until=_time(row[6]))


def statement_row(statement: Statement, fact: str, *, evidence: bool) -> Row:
    row: Row = {"id": statement.id, "fact": fact, "source": statement.source, "evidence": evidence}
    if (occurred_at := statement.dating.occurred_at) is not None:
        row["occurred_at"] = occurred_at
    if isinstance(statement, Amendment):
        parts = {part: _text(new) if part in _BOUNDS else new for part, new in statement.parts.items()}
        detail = [sorted(statement.targets), parts, statement.quote, statement.occurred_at, statement.actor]
        detail = [*detail, statement.for_absence, *([True] if statement.extracted else [])]
        return row | {"kind": statement.kind.value, "quote": statement.quote, "origin": "", "detail": _json(detail)}
    words = statement.words
    row |= {"kind": StatementKind.ASSERTION.value, "quote": words.quote}
    if statement.source:
        row["origin"] = link_digest(words.thing.link)
        row["words"] = words_digest(words) if statement.standing is Standing.SAID else None
    since = statement.since and _DATING.listed(statement.since)
    descent: list[Any] = [statement.succeeds, statement.heeds, statement.restated, statement.standing]
    if listing := statement.listing:
        descent.append([_text(listing.start), *_LISTING.listed(listing)])
        if not statement.withdrawn:
            row["listed_from"], row["listed_until"] = listing.since, None if listing.until == FOREVER else listing.until
    row["detail"] = _json([words_list(words), statement.actor, statement.given_date, since, *descent])
    return row


def statement_of(row: list[Any]) -> Statement:
    id, kind, source, _, detail, *is_quote_withheld = row
    if kind == StatementKind.ASSERTION:
        words, actor, given_date, since, succeeds, heeds, restated, standing, *more = loads(detail)
        listing = _LISTING.read(more[0][1:], start=_time(more[0][0])) if more else None
        said = words_of(words)._replace(quote=None) if any(is_quote_withheld) else words_of(words)
        return Assertion(
            id=id, words=said, source=source, actor=actor, given_date=given_date,
            since=since and _DATING.read(since), succeeds=succeeds, heeds=tuple(heeds), restated=restated,
            standing=Standing(standing), listing=listing,
        )  # fmt: skip
    targets, parts, quote, occurred_at, actor, for_absence, *extracted = loads(detail)
    quote = None if any(is_quote_withheld) else quote
    parts = {part: _time(new) if part in _BOUNDS else new for part, new in parts.items()}
    return Amendment(
        id=id, kind=StatementKind(kind), targets=frozenset(targets), parts=parts, source=source, quote=quote,
        occurred_at=occurred_at, actor=actor, for_absence=for_absence, extracted=any(extracted),
    )  # fmt: skip


def statement_in(row: Row) -> Statement:
    return statement_of([row["id"], row["kind"], row.get("source"), row["evidence"], row["detail"]])


def entity_row(entity: Entity) -> Row:
    names = [[name.text, _text(name.since)] for name in entity.names]
    return {
        "key": entity.key,
        "name": entity.names[-1].text if entity.names else None,
        "type": entity.type,
        "root": entity.root,
        "detail": _json([names, entity.type, entity.aliases, entity.merged_into, entity.root, entity.members]),
        **terms.of_entity(entity),
    }


def entity_of(row: list[Any]) -> Entity:
    key, recorded_at, detail = row
    return entity_of_copy(key, f"[{recorded_at},{detail}]")


def entity_in(row: Row) -> Entity:
    return entity_of([row["key"], row["recorded_at"], row["detail"]])


def entity_of_copy(key: str, copy: str) -> Entity:
    recorded_at, (named, type, aliases, merged_into, root, members) = loads(copy)
    names = tuple([Name(text=text, since=since and _time(since)) for text, since in named])
    return Entity(
        key=key, names=names, type=type, aliases=tuple(aliases), merged_into=merged_into, root=root,
        members=tuple(members), recorded_at=recorded_at,
    )  # fmt: skip


def source_row(source: Source) -> Row:
    names = ("key", "title", "uri", "text", "occurred_at", "thread", "first_written")
    return {name: getattr(source, name) for name in names}


def source_of(row: list[Any]) -> Source:
    return _SOURCE.read(row)


_FLAGS = ("declared", "functional", "inverse_functional", "one_per_pair", "timeless")


def predicate_row(predicate: Predicate) -> Row:
    flags = {name: getattr(predicate, name) for name in _FLAGS}
    flags |= {"restricted_to": predicate.restricted_to} if predicate.restricted_to else {}
    return {"key": predicate.key, "value_type": predicate.value_type and predicate.value_type.value, **flags}


def predicate_of(row: Row) -> Predicate:
    value_type = ValueType(row["value_type"]) if "value_type" in row else None
    flags = {name: row[name] for name in _FLAGS}
    flags["restricted_to"] = row.get("restricted_to")
    return Predicate(key=row["key"], value_type=value_type, recorded_at=row["recorded_at"], **flags)


def change_row(change: Change) -> Row:
    row = {name: value for name in _PLAIN_IN_CHANGE if (value := getattr(change, name)) is not None}
    row["kind"] = change.kind.value
    if not change.backfilled:
        del row["backfilled"]
    if change.before:
        row["before_recorded_at"], row["before_valid_from"], row["before_valid_until"] = _TRACE.listed(change.before)
    if change.after:
        row["after_recorded_at"], row["after_valid_from"], row["after_valid_until"] = _TRACE.listed(change.after)
    return row


def change_of(row: Row) -> Change:
    before, after = (
        _TRACE.read([row[f"{side}_{name}"] for name in _TRACE.names]) if f"{side}_recorded_at" in row else None
        for side in ("before", "after")
    )
    plain = {name: row[name] for name in _PLAIN_IN_CHANGE if name in row}
    return Change(kind=ChangeKind(row["kind"]), before=before, after=after, **plain)


def _native(value: Any, text: str) -> str | bool | int | float:
    """The value as plain Cypher would like it: a long number is rounded, and a list or an object is JSON text."""
    if isinstance(value, str | bool) or (isinstance(value, int) and abs(value) < 2**63):
        return value
    return float(text) if isinstance(value, int | Decimal) else text


def _digest(parts: Sequence[Any]) -> str:
    return blake2b(dumps(parts), digest_size=12).hexdigest()


def _json(value: Any) -> str:
    return dumps(value).decode()


def _text(time: WorldTime | None) -> str | None:
    return time.text if time else None


@lru_cache(maxsize=16_384)
def _time(text: str | None) -> WorldTime | None:
    return parse_world_time(text) if text else None
