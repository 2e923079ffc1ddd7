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

from erstwhile.domain.births import Birth
from erstwhile.domain.changes import Change, ChangeKind, Trace
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import fact_key, id_in, is_id, stamp_of
from erstwhile.domain.intervals import EndKind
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
_BRIEF_VERSION = Layout(Version, "key", *_LINK.names, "valid_from", "valid_until", "succeeded_by")
_OPEN, _STATED, _SUCCEEDED = EndKind.OPEN.value, EndKind.STATED.value, EndKind.SUCCEEDED.value
_LOGGED_OF_A_BIRTH = ("actor", "occurred_at", "reason", "accepted_by", "backfilled")
# What the last items of a list usually are. Neo4j keeps text in blocks of 120 bytes, so those are left off.
_END_OF_A_VERSION = (None, None, "OPEN", None)
_END_OF_WORDS = (False, None, None, None)
_END_OF_AN_ASSERTION: tuple[Any, ...] = (None, None, None, None, (), {}, "SAID", None)


@lru_cache(maxsize=8192)
def link_digest(link: Link) -> str:
    """Stands for a link in an index, which cannot hold a long value."""
    return _digest(_LINK.listed(link))


def words_digest(words: Words) -> str:
    return _digest(words_list(words))


def qualifier_term(name: str) -> str:
    return f".{name}"


def version_row(version: Version, change: str, birth: Birth | None = None) -> Row:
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
        "detail": _json(_briefly(version) or _shortened(_VERSION.listed(version), _END_OF_A_VERSION)),
        **(_birth_row(birth, version.key, change) if birth else {"change": change}),
    }
    if stated.is_empty:
        row["stray"] = row["link"]
    for name, reading in (("possible", fact.readings.possible), ("certain", fact.readings.certain)):
        if reading.start != stated.start:
            row[f"{name}_from"] = reading.start
        if reading.end != stated.end:
            row[f"{name}_until"] = reading.end
    if value:
        row["value"] = _native(exact := decoded(value), value)
        row |= terms.of_value(exact)
    if qualifiers:
        named = decoded(qualifiers)
        row["term_names"], row["terms"] = list(map(qualifier_term, named)), list(map(term, named.values()))
    return row


def version_of(row: list[Any]) -> Version:
    """From its `detail` and `invalidated_at`."""
    # Every read comes through here, and keywords would double its cost. A Version's fields are in the layout's order.
    items = loads(row[0])
    version = Version(*items) if isinstance(items[1], int) else _from_brief(*items)
    version.invalidated_at = row[1]
    return version


def _briefly(version: Version) -> Sequence[Any] | None:
    """A first version that holds between days, months or years, without what follows from those and from its key."""
    since, until = version.valid_from, version.valid_until
    if not since or "T" in since or "T" in (until or ""):  # Instants are too many for their parsing to be cached.
        return None
    brief = _BRIEF_VERSION.listed(version)
    return _shortened(brief, (None, None)) if is_id(id_in(version.key)) and _from_brief(*brief) == version else None


def _from_brief(
    key: str,
    subject: str,
    predicate: str,
    other: str | None,
    value: str | None,
    since: str,
    until: str | None = None,
    successor: str | None = None,
) -> Version:
    end_kind = _SUCCEEDED if successor else _STATED if until else _OPEN
    when = _start(since), _start(until) if until else FOREVER, since, until, end_kind, successor
    return Version(key, stamp_of(id_in(key)), subject, predicate, other, value, None, None, *when)


def _birth_row(birth: Birth, key: str, change: str) -> Row:
    said, source, actor, own_date, given_date, listing, occurred_at, reason, accepted_by, backfilled = birth
    row = {"born": change, "unsaid_at": FOREVER, "source": source}
    if fact_key(said) != key:
        row["said"] = said
    if told := _shortened((own_date, given_date, listing and _listing_list(listing)), (None, None, None)):
        said_at = given_date if own_date is None else own_date
        row |= {"told": _json(told), "said_at": said_at, "listed_from": listing and listing.since}
    logged = zip(_LOGGED_OF_A_BIRTH, (actor, occurred_at, reason, accepted_by, backfilled or None), strict=True)
    return row | {name: value for name, value in logged if value is not None}


def birth_in(row: Row) -> Birth | None:
    if "born" not in row:
        return None
    logged = {name: row[name] for name in _LOGGED_OF_A_BIRTH if name in row}
    return _told(said_in(row), row.get("source"), None, row.get("told"))._replace(**logged)


def said_in(row: Row) -> str:
    """The id of a birth's assertion, after which the fact is usually named."""
    return str(row.get("said", id_in(row["key"])))


def _told(said: str, source: str | None, actor: str | None, told: str | None) -> Birth:
    own_date, given_date, listed = [*loads(told), None, None][:3] if told else (None, None, None)
    return Birth(said, source, actor, own_date, given_date, listed and _listing_of(listed))


def _listing_list(listing: Listing) -> list[Any]:
    return [_text(listing.start), *_LISTING.listed(listing)]


def _listing_of(listed: list[Any]) -> Listing:
    return _LISTING.read(listed[1:], start=_time(listed[0]))


def change_id_in(row: Row) -> str:
    """That of the change which made a version."""
    return str(row["born"] if "born" in row else row["change"])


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
        row["words"] = statement.standing is Standing.SAID or None  # Format 1 has a digest, which nothing reads.
    since = statement.since and _DATING.listed(statement.since)
    descent = statement.succeeds, statement.heeds, statement.restated, statement.standing
    if (listing := statement.listing) and not statement.withdrawn:
        row["listed_from"], row["listed_until"] = listing.since, None if listing.until == FOREVER else listing.until
    listed = listing and _listing_list(listing)
    said = _shortened(words_list(words), _END_OF_WORDS), statement.actor, statement.given_date, since
    row["detail"] = _json(_shortened((*said, *descent, listed), _END_OF_AN_ASSERTION))
    return row


def statement_of(row: list[Any]) -> Statement:
    id, kind, source, _, detail, *is_quote_withheld = row
    if isinstance(detail, list):
        version, actor, told = detail
        return _told(id, source, actor, told).assertion(version_of([version, FOREVER]).fact)
    if kind == StatementKind.ASSERTION:
        words, *rest = loads(detail)
        rest += _END_OF_AN_ASSERTION[len(rest) :]
        actor, given_date, since, succeeds, heeds, restated, standing, listed = rest
        listing = listed and _listing_of(listed)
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
    # A read comes through here for each of its facts, and keywords would double its cost.
    names = tuple([tuple.__new__(Name, (text, since and _time(since))) for text, since in named])
    return Entity(key, names, type, tuple(aliases), merged_into, root, tuple(members), recorded_at)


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
    plain = {name: value for name in _PLAIN_IN_CHANGE if (value := row.get(name)) is not None}
    return Change(kind=ChangeKind(row["kind"]), before=before, after=after, **plain)


def _native(value: Any, text: str) -> str | bool | int | float:
    """The value as plain Cypher would like it: a long number is rounded, and a list or an object is JSON text."""
    if isinstance(value, str | bool) or (isinstance(value, int) and abs(value) < 2**63):
        return value
    return float(text) if isinstance(value, int | Decimal) else text


def _shortened(items: Sequence[Any], usual_end: Sequence[Any]) -> Sequence[Any]:
    length = len(items)
    for usual in reversed(usual_end):
        if items[length - 1] != usual:
            break
        length -= 1
    return items[:length]


def _digest(parts: Sequence[Any]) -> str:
    return blake2b(dumps(parts), digest_size=12).hexdigest()


def _json(value: Any) -> str:
    return dumps(value).decode()


def _text(time: WorldTime | None) -> str | None:
    return time.text if time else None


@lru_cache(maxsize=16_384)
def _time(text: str | None) -> WorldTime | None:
    return parse_world_time(text) if text else None


@lru_cache(maxsize=65_536)
def _start(text: str) -> int:
    return parse_world_time(text).start
