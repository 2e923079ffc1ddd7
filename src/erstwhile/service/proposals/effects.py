"""What a commit would change, told so that it can be shown to a reviewer and compared with a later working-out."""

from dataclasses import replace
from hashlib import sha256

from erstwhile.domain.changes import Change, ChangeKind, combined, describe, describe_interval
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import ErrorCode, Refusal
from erstwhile.domain.facts import Fact
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.proposals import Effect, State
from erstwhile.domain.sources import Source
from erstwhile.domain.time import WORLD, format_instant
from erstwhile.domain.values import canonical, decoded
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write.draft import Draft
from erstwhile.service.write.open_facts import File
from erstwhile.store.write.snapshot import NOTHING_FILED

MAX_EFFECTS = 50_000
_SHOWN = 80


class Effects:
    """Pass `note` as a request's `on_change`."""

    def __init__(self) -> None:
        self._effects: dict[object, Effect] = {}
        self.overflowed = False
        self._unheard = 0

    @property
    def found(self) -> list[Effect]:
        return list(self._effects.values())

    @property
    def digest(self) -> str:
        """The same for the same changes. Of those past MAX_EFFECTS, it holds only their number."""
        told = sorted(canonical(list(effect._replace(summary="")), depth=-4) for effect in self._effects.values())
        return sha256(ascii([told, self._unheard]).encode()).hexdigest()[:32]

    def require(self, digest: str) -> None:
        if digest != self.digest:
            message = "The record has changed, and these edits would no longer do what their dry run showed."
            raise Refusal(ErrorCode.STALE, f"{message} Make another dry run.", "ifDigest")

    def watching(self, request: CommitRequest) -> CommitRequest:
        """The request, with these effects noted beside whatever else hears of its changes."""

        def on_change(change: Change, draft: Draft) -> None:
            self.note(change, draft)
            if request.on_change:
                request.on_change(change, draft)

        return replace(request, on_change=on_change)

    def note(self, change: Change, draft: Draft) -> None:
        self.overflowed |= len(self._effects) >= MAX_EFFECTS
        if self.overflowed:
            self._unheard += 1
            return
        effect = _of_fact(change, change.fact, draft) if change.fact else _of_catalog(change, draft)
        place = change.fact or len(self._effects)
        if earlier := self._effects.get(place):  # An earlier batch of the commit changed the same fact.
            if (kind := combined(earlier.kind, effect.kind)) is None:
                del self._effects[place]
                return
            effect = effect._replace(kind=kind, fact=earlier.fact, before=earlier.before)
        self._effects[place if change.fact else change.id] = effect


def _of_fact(change: Change, key: str, draft: Draft) -> Effect:
    stored, file = draft.snapshot.dossiers.get(key, NOTHING_FILED).version, draft.ledger.files[key]
    before, after, stamp = stored.fact if stored else None, file.fact, draft.numbering.stamp
    what = describe(next(fact for fact in (after, before) if fact))
    if before and after and describe(before) != what:
        what += f" (was {describe_interval(before) if before.thing == after.thing else describe(before)})"
    return Effect(
        change.kind,
        f"{change.kind} {what}".replace(format_instant(stamp), "now"),
        *(change.subject, change.predicate, change.object),
        fact=key if before else None,
        source=change.source,
        quote=_new_quote(file, stamp),
        occurred_at=change.occurred_at,
        before=_fact(before, stamp) if before else None,
        after=_fact(after, stamp) if after else None,
    )


def _new_quote(file: File, stamp: int) -> str | None:
    for assertion, amendments in file.testimonies.values():
        for id, quote in ((assertion.id, assertion.words.quote), *((each.id, each.quote) for each in amendments)):
            if quote and stamp_of(id) == stamp:
                return quote
    return None


def _fact(fact: Fact, stamp: int) -> State:
    subject, predicate, other, value, qualifiers = fact.thing
    bounds = {
        "validFrom": fact.valid_from.text if fact.valid_from else None,
        "validUntil": fact.valid_until.text if fact.valid_until else None,
        "holdsFrom": format_instant(fact.start) if not fact.valid_from and fact.start in WORLD else None,
        "holdsUntil": format_instant(fact.end) if fact.end_kind is EndKind.UNKNOWN and fact.end in WORLD else None,
    }
    return _stated(
        subject=subject,
        predicate=predicate,
        object=other,
        value=decoded(value) if value else None,
        qualifiers=decoded(qualifiers) if qualifiers else None,
        **fact.details,
        endKind=fact.end_kind.value,
        **{name: _unstamped(text, stamp) for name, text in bounds.items()},
    )


def _of_catalog(change: Change, draft: Draft) -> Effect:
    catalog, stored, stamp = draft.catalog, draft.snapshot, draft.numbering.stamp
    key = change.subject or change.predicate or change.source or ""
    before: State | None
    after: State | None
    if change.kind in (ChangeKind.MERGED, ChangeKind.UNMERGED):
        merged: State = {"mergedInto": change.object}
        before, after = ({}, merged) if change.kind is ChangeKind.MERGED else (merged, {})
    elif change.subject:
        before, after = _entity(stored.entities.get(key), stamp), _entity(catalog.entity(key), stamp)
    elif change.predicate:
        before, after = _predicate(stored.predicates.get(key)), _predicate(catalog.predicate(key))
    else:
        before, after = _source(catalog.stored_source(key)), _source(catalog.source(key))
    old, new = before or {}, after or {}
    differing = [name for name in {**old, **new} if name != "key" and old.get(name) != new.get(name)] if after else []
    told = ", ".join(f"{name} {_shown(new.get(name))}" for name in differing)
    summary = f"{change.kind} {key}: {told}" if told else f"{change.kind} {key}"
    about = (change.subject, change.predicate, change.object, None, change.source, None, change.occurred_at)
    return Effect(change.kind, summary, *about, before, after)


def _entity(entity: Entity | None, stamp: int) -> State | None:
    if entity is None:
        return None
    names = [
        _stated(name=each.text, nameFrom=_unstamped(each.since and each.since.text, stamp)) for each in entity.names
    ]
    latest = names.pop() if names else {}
    return _stated(
        key=entity.key, **latest, earlierNames=names or None, type=entity.type, aliases=list(entity.aliases) or None
    )


def _predicate(predicate: Predicate | None) -> State | None:
    if predicate is None or not predicate.declared:
        return None
    return _stated(
        key=predicate.key,
        functional=predicate.functional or None,
        inverseFunctional=predicate.inverse_functional or None,
        onePerPair=predicate.one_per_pair or None,
        timeless=predicate.timeless or None,
        valueType=predicate.value_type and predicate.value_type.value,
        restrictedTo=predicate.restricted_to,
    )


def _source(source: Source | None) -> State | None:
    if source is None:
        return None
    occurred_at = None if source.occurred_at is None else format_instant(source.occurred_at)
    return _stated(
        key=source.key,
        title=source.title,
        uri=source.uri,
        text=source.text,
        occurredAt=occurred_at,
        thread=source.thread,
    )


def _stated(**fields: object) -> State:
    return {name: value for name, value in fields.items() if value is not None}


def _unstamped(time: str | None, stamp: int) -> str | None:
    return "now" if time == format_instant(stamp) else time


def _shown(value: object) -> str:
    text = canonical(value)
    return text if len(text) <= _SHOWN else f"{text[:_SHOWN]}…"
