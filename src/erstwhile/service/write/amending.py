"""Ending, correcting and retracting facts in a draft."""

from typing import Any

from erstwhile.domain import checks
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.edits import FactCorrect, FactEnd, FactRetract
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.facts import Fact
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.statements import Amendment, Link, StatementKind, Testimony
from erstwhile.domain.time import FOREVER, format_instant
from erstwhile.service.write.asserting import canonical_link, require
from erstwhile.service.write.draft import Draft


class Amender:
    """`end` and `correct` return the id of an assertion by which to find the fact once the draft has settled."""

    def __init__(self, draft: Draft, actor: str | None, *, create_missing: bool, extracted: bool = False) -> None:
        self._extracted = extracted
        self._draft, self._actor, self._create = draft, actor, create_missing
        self._now = draft.numbering.stamp

    async def end(self, edit: FactEnd) -> str:
        key = await self._named(edit)
        fact = await self._current(key, edit.if_recorded_at)
        parts = checks.end_parts(edit, fact, self._now)
        await self._check_evidence(edit)
        said = (edit.source, edit.quote, edit.occurred_at)
        ends = (each for one in self._counting(key) for each in one.amendments if each.kind is StatementKind.END)
        if (
            parts
            or fact.end_kind is EndKind.OPEN
            or all((end.source, end.quote, end.occurred_at) != said for end in ends)
        ):
            self._amend(key, fact, self._amendment(key, StatementKind.END, parts, *said))
        return self._counting(key)[0].assertion.id

    async def correct(self, edit: FactCorrect) -> str:
        catalog = self._draft.catalog
        fact = await self._current(edit.key, edit.if_recorded_at)
        parts = checks.correction_parts(edit, fact, self._now)
        thing = fact.thing._replace(**{part: parts[part] for part in ("object", "value") if part in parts})
        catalog.predicate(thing.predicate).check_fit(thing)
        await self._check_evidence(edit, parts.get("object"))
        amendment = self._amendment(
            edit.key, StatementKind.CORRECTION, parts, edit.source, edit.quote, edit.occurred_at
        )
        before = self._counting(edit.key)
        if await self._own_facts(before) != await self._own_facts([each.amended(amendment) for each in before]):
            self._amend(edit.key, fact, amendment)
            self._draft.disturb(thing)
        return before[0].assertion.id

    async def retract(self, edit: FactRetract) -> None:
        fact = await self._current(edit.key, edit.if_recorded_at)
        self._amend(edit.key, fact, self._amendment(edit.key, StatementKind.RETRACTION, {}, None, None, None))

    async def _current(self, key: str, if_recorded_at: int | None) -> Fact:
        draft = self._draft
        checks.check_key(key, "key")
        await draft.ledger.open([key])
        if fact := draft.ledger.files[key].fact:
            await draft.catalog.need(filter(None, (fact.thing.subject, fact.thing.object)), (), [fact.thing.predicate])
            await draft.settle_near(fact.thing)
        if not (fact := draft.ledger.files[key].fact):
            raise Refusal(ErrorCode.NOT_FOUND, f"There is no fact {quoted(key)}, or it has been retracted.", "key")
        if if_recorded_at is not None and (dossier := draft.snapshot.dossiers.get(key)):
            seen = dossier.change.before if dossier.change else dossier.version
            if seen and seen.recorded_at > if_recorded_at:
                message = (
                    f"The fact has a newer version, of {format_instant(seen.recorded_at)}. Read it, and try again."
                )
                raise Refusal(ErrorCode.STALE, message, "ifRecordedAt")
        return fact

    async def _named(self, edit: FactEnd) -> str:
        if edit.key is not None:
            if (edit.subject, edit.predicate, edit.object) != (None, None, None):
                raise checks.invalid("Name the fact by `key`, or by `subject` and `predicate`, not both.", "key")
            return edit.key
        if edit.subject is None or edit.predicate is None:
            raise checks.invalid("Name the fact by `key`, or by `subject` and `predicate`.", "key")
        for field in ("subject", "predicate", "object"):
            checks.check_key(getattr(edit, field), field)
        found = await self._open_facts(Link(edit.subject, edit.predicate, edit.object, None))
        if len(found) == 1:
            return found[0]
        what = " ".join(filter(None, (edit.subject, edit.predicate, edit.object)))
        if found:
            message = f"Several open facts match {quoted(what)} ({', '.join(found[:5])}). Name one by `key`."
            raise checks.invalid(message, "object")
        message = f"No open fact matches {quoted(what)}. To change an end that is already stated, correct the fact."
        raise Refusal(ErrorCode.NOT_FOUND, message, "subject")

    async def _open_facts(self, link: Link) -> list[str]:
        draft = self._draft
        await draft.catalog.need(filter(None, (link.subject, link.object)), (), [link.predicate])
        await draft.settle()
        link = canonical_link(draft.catalog, link)
        facts: dict[str, Fact | None] = {}
        if link.object:
            await draft.ledger.open(links={link: FOREVER - 1})
        else:
            async for page in draft.snapshot.scan_facts(subject=link.subject, predicate=link.predicate, open_only=True):
                facts |= {each.key: each.fact for each in page if each.fact.end_kind is EndKind.OPEN}
                if len(facts.keys() - draft.ledger.files.keys()) > 1:
                    break
        facts |= {key: file.fact for key, file in draft.ledger.files.items()}
        return sorted(
            key
            for key, fact in facts.items()
            if fact
            and fact.end_kind is EndKind.OPEN
            and fact.thing[:2] == link[:2]
            and link.object in (None, fact.thing.object)
        )

    async def _check_evidence(self, edit: FactEnd | FactCorrect, other: str | None = None) -> None:
        checks.check_key(edit.source, "source")
        checks.check_text(edit.quote, "quote")
        await self._draft.catalog.need(filter(None, [other]), filter(None, [edit.source]))
        require(self._draft.catalog, edit.source, create=self._create, object=other)

    async def _own_facts(self, testimonies: list[Testimony]) -> list[Fact]:
        """What these alone amount to. A correction that leaves that as it was says nothing."""
        catalog = self._draft.catalog
        await catalog.need_for(testimonies)
        claims = [claim_of(each, catalog.canonical, catalog.source_date) for each in testimonies]
        return Derivation(claims, {}, catalog.predicate(claims[0].thing.predicate)).own_facts

    def _counting(self, key: str) -> list[Testimony]:
        testimonies = self._draft.ledger.files[key].testimonies.values()
        return sorted((each for each in testimonies if each.counts), key=lambda each: each.assertion.line)

    def _amendment(
        self,
        key: str,
        kind: StatementKind,
        parts: dict[str, Any],
        source: str | None,
        quote: str | None,
        occurred_at: int | None,
    ) -> Amendment:
        targets = frozenset(each.assertion.id for each in self._counting(key))
        id = next(self._draft.numbering.statements)
        return Amendment(id, kind, targets, parts, source, quote, occurred_at, self._actor, extracted=self._extracted)

    def _amend(self, key: str, fact: Fact, amendment: Amendment) -> None:
        draft = self._draft
        action = draft.action(
            amendment.source, amendment.occurred_at, corrects=amendment.kind is StatementKind.CORRECTION
        )
        testimonies = draft.ledger.files[key].testimonies
        amended = [each.amended(amendment) if id in amendment.targets else each for id, each in testimonies.items()]
        draft.ledger.rewrite(key, amended, action)
        draft.disturb(fact.thing)
