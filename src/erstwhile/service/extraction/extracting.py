"""The one path by which any reader's findings reach the record: each is checked, and the rest are one proposal."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from erstwhile.domain import checks
from erstwhile.domain.access import Action
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.edits import Edit, FactAssert, FactCorrect, FactEnd, SourceRestate
from erstwhile.domain.errors import ErrorCode, Refusal, UserError, quoted
from erstwhile.domain.extraction.choosing import entities_in
from erstwhile.domain.extraction.findings import read_finding
from erstwhile.domain.quotes import Quotable
from erstwhile.domain.restrictions import predicate_named
from erstwhile.service.caller import Session
from erstwhile.service.extraction import texts
from erstwhile.service.extraction.briefing import vocabulary_of
from erstwhile.service.extraction.naming import Names
from erstwhile.service.extraction.rejecting import Rejected, keep_rejections
from erstwhile.service.extraction.reviewing import Review
from erstwhile.service.proposals import proposing
from erstwhile.service.proposals.effects import Effects
from erstwhile.service.read.view import View
from erstwhile.service.requests import CommitRequest, Outcome
from erstwhile.store.read import fact_reads

Statement = FactAssert | FactEnd | FactCorrect

_AMENDING = (ChangeKind.ENDED, ChangeKind.CORRECTED, ChangeKind.RETRACTED)
_STATEMENTS_READ = 100


class Reading(NamedTuple):
    source: str
    findings: Sequence[Any]


class Extracted(NamedTuple):
    outcome: Outcome
    """Its errors are the findings that were refused."""
    view: View
    review: Review
    """Of those that were not."""


@dataclass(slots=True)
class _Checked:
    reading: Reading
    restatement: SourceRestate
    """With no statements yet."""
    upsert: Edit | None
    passed: dict[int, Statement] = field(default_factory=dict)
    refused: dict[int, Refusal] = field(default_factory=dict)
    """Both by the finding's place."""


async def extract(session: Session, readings: Sequence[Reading], reason: str | None, *, apply: bool) -> Extracted:
    """Raises a Refusal of the whole."""
    session.principal.require(Action.WRITE if apply else Action.PROPOSE)
    _check_size(readings)
    before = await session.view()
    pending = await texts.waiting(before, [each.source for each in readings])
    names = Names(before, await vocabulary_of(before))
    checked = [await _check(before, each, place, pending, names) for place, each in enumerate(readings)]
    await _rehearse(session, checked, names)
    edits = _edits(checked, names)
    stamp = None
    if apply:
        unreviewed = _edits(await _within_bounds(session, before, checked, names), names, amending=False)
        stamp = (await _write(session, CommitRequest(unreviewed, reason))).stamp
    # After `apply`, these same edits change only what was held back, if anything was.
    proposal = await _propose(session, edits, reason, pending)
    rejected = [
        Rejected(
            each.reading.source, each.reading.findings[place], refusal, ("readings", str(n), "findings", str(place))
        )
        for n, each in enumerate(checked)
        for place, refusal in sorted(each.refused.items())
    ]
    outcome, view = await session.carry_out(keep_rejections(session.workspace.writer, rejected))
    errors = tuple(UserError(each.refusal.code, each.path, each.refusal.message) for each in rejected)
    return Extracted(replace(outcome, stamp=stamp, errors=errors, proposal=proposal), view, Review(before, edits))


def _check_size(readings: Sequence[Reading]) -> None:
    if len({each.source for each in readings}) < len(readings):
        raise checks.invalid("A source is read twice. Give all its findings together.", "readings")
    if (count := sum(len(each.findings) or 1 for each in readings)) > proposing.MAX_EDITS:
        message = f"There are {count:,} findings, and an extraction takes up to {proposing.MAX_EDITS:,}. Split it."
        raise Refusal(ErrorCode.TOO_LARGE, message, "readings")


async def _check(view: View, reading: Reading, number: int, pending: list[texts.Waiting], names: Names) -> _Checked:
    try:
        source, text, upsert, _ = await texts.text_of(view, reading.source, pending)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "readings", str(number), "source") from None
    restatement = SourceRestate(source.key, (), if_recorded_at=None if upsert else source.recorded_at)
    checked, quotable = _Checked(reading, restatement, upsert), Quotable(text)
    for place, written in enumerate(reading.findings):
        try:
            finding = read_finding(written, source.key, source.occurred_at)
            await asyncio.to_thread(_check_quote, quotable, finding.edit.quote or "")
            statement = await names.resolved(finding)
            view.hidden.refuse(predicate_named(statement), "predicate")
            checked.passed[place] = statement
        except Refusal as refusal:
            checked.refused[place] = refusal
    return checked


def _check_quote(text: Quotable, quote: str) -> None:
    if not text.find(quote):
        nearest = text.nearest(quote)
        hint = f"The nearest passage is: {quoted(nearest, len(nearest))}" if nearest else "No passage is near it."
        raise checks.invalid(f"The quote {quoted(quote)} is not in the text. {hint}", "quote")


async def _rehearse(session: Session, checked: list[_Checked], names: Names) -> None:
    """Has the write path refuse what it would, such as a value of the wrong type."""
    edits = _edits(checked, names)
    outcome, _ = await session.commit(CommitRequest(edits, dry_run=True, skip_invalid=True))
    await session.close()
    by_source = {each.reading.source: each for each in checked}
    refused = []
    for error in outcome.errors:
        edit = edits[int(error.field[1])] if len(error.field) > 4 else None
        if not isinstance(edit, SourceRestate):
            raise Refusal(error.code, error.message, "readings")
        statement, reading = getattr(edit, error.field[3])[int(error.field[4])], by_source[edit.key]
        refused += [(reading, place, error) for place, each in reading.passed.items() if each is statement]
    for reading, place, error in refused:
        del reading.passed[place]
        reading.refused[place] = Refusal(error.code, error.message)


def _edits(checked: Sequence[_Checked], names: Names, *, amending: bool = True) -> list[Edit]:
    """A reading of which nothing passed says nothing of its source, where an empty one says that it states nothing."""
    restated = [each.restatement.stating(each.passed.values()) for each in checked if each.passed or not each.refused]
    if not amending:
        restated = [replace(each, ends=None, corrections=None) for each in restated]
    upserts = [each.upsert for each in checked if each.upsert]
    return [*upserts, *names.creations(entities_in(restated)), *restated]


async def _within_bounds(session: Session, view: View, checked: list[_Checked], names: Names) -> list[_Checked]:
    """The assertions, less any that would end or correct another source's fact by joining it."""
    effects = Effects()
    await session.commit(CommitRequest(_edits(checked, names, amending=False), dry_run=True, on_change=effects.note))
    await session.close()
    amending = [each for each in effects.found if each.fact and each.kind in _AMENDING]
    wanted = [(each.fact or "", view.stamp) for each in amending]
    evidence = await fact_reads.evidence_pages(view, wanted, "", _STATEMENTS_READ) if wanted else []

    def within_bounds(reading: _Checked) -> _Checked:
        reached = {
            (effect.subject, effect.predicate, effect.object)
            for effect, statements in zip(amending, evidence, strict=True)
            if any(each.source != reading.reading.source for each in statements)
        }
        asserted = {place: each for place, each in reading.passed.items() if isinstance(each, FactAssert)}
        held = [each for each in asserted.values() if (each.subject, each.predicate, each.object) in reached]
        passed: dict[int, Statement] = {place: each for place, each in asserted.items() if each not in held}
        return replace(reading, passed=passed, restatement=replace(reading.restatement, undecided=held))

    return list(map(within_bounds, checked))


async def _propose(session: Session, edits: list[Edit], reason: str | None, pending: list[texts.Waiting]) -> str | None:
    """The proposal takes the place of the caller's earlier ones about the same sources."""
    writer, sources = session.workspace.writer, texts.sources_in(edits)
    earlier = [each for each in pending if texts.sources_in(each.edits) <= sources]
    key = (await _write(session, CommitRequest(edits, reason, propose=True))).proposal
    for each in earlier:
        await session.carry_out(proposing.decline(writer, each.key, session.principal, "Its sources were read again."))
    return key


async def _write(session: Session, request: CommitRequest) -> Outcome:
    outcome, _ = await session.commit(request)
    if outcome.errors:
        raise Refusal(outcome.errors[0].code, outcome.errors[0].message, "readings")
    return outcome
