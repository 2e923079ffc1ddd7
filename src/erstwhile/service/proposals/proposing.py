"""Making, accepting and declining proposals. Each takes one turn at the workspace's lock."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import islice

from erstwhile.domain import checks
from erstwhile.domain.access import Action, Principal
from erstwhile.domain.edits import KEEP, Edit, ModelApply, PredicateDeclare, SourceReplace, SourceRestate, Unreadable
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, quoted
from erstwhile.domain.extraction import choosing
from erstwhile.domain.ids import make_id
from erstwhile.domain.proposals import Proposal, ProposalStatus, Reach, staleness
from erstwhile.domain.restrictions import parts_of, predicate_named, source_read
from erstwhile.domain.time import ANY, FOREVER, format_instant
from erstwhile.service.proposals.effects import MAX_EFFECTS, Effects
from erstwhile.service.requests import CommitRequest, Outcome
from erstwhile.service.write.writer import Result, Writer, as_seen, fingerprint_of, next_tick, replayed
from erstwhile.store import proposals
from erstwhile.store.read import proposal_reads
from erstwhile.store.read.lens import Lens
from erstwhile.store.write.batch import Batch, Receipt
from erstwhile.store.write.clock import Turn
from erstwhile.store.write.snapshot import Snapshot

MAX_EDITS = 10_000
MAX_STORED_LENGTH = 32 * 2**20
_SPLIT_IT = "Split it, or have a writer commit it."


async def propose(writer: Writer, request: CommitRequest) -> Outcome:
    """Like these others, it raises a Refusal of the whole, and returns those of single edits."""
    if request.recorded_at is not None:
        message = "A proposal is recorded at the moment that it is accepted. Leave `recordedAt` out."
        raise Refusal(ErrorCode.BACKFILL_REFUSED, message, "recordedAt")
    key, edits = request.idempotency_key, _whole(request.edits)
    checks.check_key(key, "idempotencyKey")
    request = replace(request, edits=edits, idempotency_key=None)
    body = request.fingerprint if request.plan else key and fingerprint_of(request)
    async with writer.turn() as turn:
        batch, lens = Batch(turn.workspace), _lens(turn, request.caller)
        # With the name in it, one proposer's key never fetches another's proposal.
        fingerprint = as_seen(f"{body} proposed by {request.actor}", lens.hidden) if key else ""
        if key:
            snapshot = Snapshot(turn.transaction, turn.workspace)
            await snapshot.need(receipts=[key])
            if receipt := snapshot.receipts.get(key):
                await turn.finish(batch, turn.clock)
                return replayed(receipt, fingerprint, lens.hidden)
        if request.plan:
            request = await request.planned(lens, await next_tick(turn.clock))
            edits = _whole(request.edits)
        effects = Effects()
        result = await writer.work_out(effects.watching(replace(request, dry_run=True)), turn)
        await turn.take_back()
        outcome = replace(result.outcome, stamp=None, head=turn.clock.head, facts=())
        if result.refused:
            return outcome
        if effects.overflowed:
            raise Refusal(ErrorCode.TOO_LARGE, f"A proposal may make up to {MAX_EFFECTS:,} changes. {_SPLIT_IT}")
        tick = await next_tick(turn.clock)
        if result.outcome.stamp is not None:
            dates = [each.occurred_at for each in effects.found if each.occurred_at is not None]
            proposal = Proposal(make_id(tick), request.actor, request.reason, min(dates, default=None))
            contents = proposals.Contents(edits, effects.found, request.create_missing, request.skip_invalid)
            _add(batch, proposal, contents, _reach(contents, result.predicates))
            outcome = replace(outcome, proposal=proposal.key)
        if key:
            batch.receipt(tick, Receipt(key, fingerprint, None, outcome.head, (), outcome.errors, outcome.proposal))
        await turn.finish(batch, turn.clock._replace(floor=tick) if batch else turn.clock)
        return outcome


async def accept(writer: Writer, key: str, reviewer: Principal, only: Collection[int] | None = None) -> Outcome:
    """`only` has the numbers of the statements to accept, if not all."""
    reviewer.require(Action.REVIEW)
    async with writer.turn() as turn:
        proposal = await _pending(turn, key, reviewer)
        result, why = await _work_out_again(writer, turn, proposal, reviewer)
        for error in result.outcome.errors if result.refused else ():
            if error.code is ErrorCode.FORBIDDEN:
                raise Refusal(error.code, error.message, "key")
        if why or (stamp := result.outcome.stamp) is None:
            raise Refusal(ErrorCode.STALE, f"The proposal has gone stale: {why}. Decline it, and propose anew.", "key")
        note = None
        if only is not None:
            await turn.take_back()
            result, stamp, note = await _work_out_part(writer, turn, proposal, reviewer, set(only))
        proposals.decide(result.batch, stamp, proposal.id, ProposalStatus.ACCEPTED, reviewer.name, note)
        await turn.finish(result.batch, result.clock)
        return replace(result.outcome, errors=(), proposal=key)


async def decline(writer: Writer, key: str, reviewer: Principal, reason: str | None) -> Outcome:
    """A proposer may decline its own."""
    reviewer.require(Action.PROPOSE)
    checks.check_text(reason, "reason")
    async with writer.turn() as turn:
        proposal = await _pending(turn, key, reviewer)
        batch, tick = Batch(turn.workspace), await next_tick(turn.clock)
        proposals.decide(batch, tick, proposal.id, ProposalStatus.DECLINED, reviewer.name, reason)
        await turn.finish(batch, turn.clock._replace(floor=tick))
        return Outcome(None, turn.clock.head, proposal=key)


async def is_stale(writer: Writer, turn: Turn, proposal: Proposal) -> bool:
    """A dry run, which leaves the turn as it found it."""
    _, why = await _work_out_again(writer, turn, proposal, Principal(None))
    await turn.take_back()
    return why is not None


def may_see(caller: Principal, proposal: Proposal) -> bool:
    return caller.may(Action.REVIEW) or (caller.may(Action.PROPOSE) and proposal.actor == caller.name)


async def _pending(turn: Turn, key: str, reviewer: Principal) -> Proposal:
    proposal = (await proposal_reads.by_keys(_lens(turn, reviewer), FOREVER - 1, [key])).get(key)
    if proposal is None or not may_see(reviewer, proposal):
        raise Refusal(ErrorCode.NOT_FOUND, f"There is no proposal {quoted(key)}.", "key")
    if proposal.status is ProposalStatus.PENDING:
        return proposal
    # Whoever decided it may have died before publishing that.
    await turn.finish(Batch(turn.workspace), turn.clock)
    message = "The proposal spoke of something that has been erased, and went with it."
    if proposal.status is not ProposalStatus.ERASED and proposal.decided_at is not None:
        decided = f"{proposal.status.lower()} by {proposal.decided_by} at {format_instant(proposal.decided_at)}"
        message = f"The proposal was {decided}."
    raise Refusal(ErrorCode.ALREADY_DECIDED, message, "key")


async def _work_out_again(
    writer: Writer, turn: Turn, proposal: Proposal, reviewer: Principal
) -> tuple[Result, str | None]:
    """The commit that it would make now, and why that is stale, if it is."""
    contents, effects = await proposal_reads.contents(_lens(turn, reviewer), proposal.id), Effects()
    result = await writer.work_out(replace(_request(proposal, contents, reviewer), on_change=effects.note), turn)
    if result.refused:
        return result, f"it would be refused ({result.outcome.errors[0].message.rstrip('.')})"
    if effects.overflowed:
        return result, f"it would now make over {MAX_EFFECTS:,} changes"
    return result, staleness(contents.effects, effects.found if result.outcome.stamp is not None else ())


async def _work_out_part(
    writer: Writer, turn: Turn, proposal: Proposal, reviewer: Principal, chosen: set[int]
) -> tuple[Result, int, str | None]:
    """The commit of some of its statements, with its stamp, and a note of the others."""
    contents = await proposal_reads.contents(_lens(turn, reviewer), proposal.id)
    numbers = {number for number, _ in enumerate(choosing.statements_in(contents.edits), 1)}
    if not (chosen and chosen <= numbers):
        wanted = f"numbers from 1 to {len(numbers):,}" if numbers else "the numbers of statements, and it has none"
        raise checks.invalid(f"`only` takes {wanted}.", "only")
    part = replace(contents, edits=choosing.only(contents.edits, chosen))
    result = await writer.work_out(_request(proposal, part, reviewer), turn)
    if result.outcome.stamp is None:
        why = f"are refused: {result.outcome.errors[0].message}" if result.refused else "change nothing."
        raise checks.invalid(f"Without the others, these statements {why}", "only")
    left_out = ", ".join(map(str, sorted(numbers - chosen)))
    return result, result.outcome.stamp, f"Left out: {left_out}." if left_out else None


def _request(proposal: Proposal, contents: proposals.Contents, reviewer: Principal) -> CommitRequest:
    return CommitRequest(
        contents.edits,
        proposal.reason,
        proposal.actor,
        create_missing=contents.create_missing,
        skip_invalid=contents.skip_invalid,
        accepted_by=reviewer.name,
        caller=reviewer,
    )


def _whole(edits: Iterable[Edit]) -> list[Edit]:
    """An import's edits are a stream, and so are a replacement's rows."""
    whole: list[Edit] = []
    size = 0
    for edit in edits:
        if isinstance(edit, ModelApply):  # A writer could accept it.
            raise checks.invalid("A model cannot be proposed. Apply it, or try it with dryRun.", "propose")
        if isinstance(edit, PredicateDeclare) and edit.restricted_to is not KEEP:
            raise checks.invalid("A restriction cannot be proposed. Have an admin declare it.", "propose")
        if isinstance(edit, SourceReplace):
            rows, entities = list(islice(edit.facts, MAX_EDITS + 1)), tuple(islice(edit.entities, MAX_EDITS + 1))
            edit = replace(edit, facts=rows, entities=entities)
            size += max(0, len(rows) - 1) + len(entities)
        elif isinstance(edit, SourceRestate):
            size += max(0, len(edit.statements) - 1)
        whole.append(edit)
        if (size := size + 1) > MAX_EDITS:
            raise Refusal(ErrorCode.TOO_LARGE, f"A proposal may hold up to {MAX_EDITS:,} edits. {_SPLIT_IT}")
    return whole


def _reach(contents: proposals.Contents, looked_at: Collection[str]) -> Reach | None:
    """None if there is no telling: a skipped row of a file may hold any column."""
    parts = [part for edit in contents.edits for part in parts_of(edit)]
    if any(isinstance(part, Unreadable) for part in parts):
        return None
    predicates = {*looked_at, *map(predicate_named, parts), *(effect.predicate for effect in contents.effects)}
    return Reach(
        *(sorted(filter(checks.is_key, filter(None, keys))) for keys in (predicates, set(map(source_read, parts))))
    )


def _add(batch: Batch, proposal: Proposal, contents: proposals.Contents, reach: Reach | None) -> None:
    try:
        length = proposals.add(batch, proposal, contents, reach)
    except BadInput as error:
        raise checks.invalid(f"A proposal keeps its skipped edits too, and one cannot be kept: {error}") from None
    if length > MAX_STORED_LENGTH:
        raise Refusal(ErrorCode.TOO_LARGE, f"A proposal may take {MAX_STORED_LENGTH:,} characters. {_SPLIT_IT}")


def _lens(turn: Turn, caller: Principal) -> Lens:
    return Lens(turn.transaction, turn.workspace, ANY, turn.clock.head, hidden=turn.restrictions.hidden_from(caller))
