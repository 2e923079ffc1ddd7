"""Takes commits to the store in turn, under the workspace's lock."""

import asyncio
from collections.abc import AsyncIterator, Collection, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from erstwhile.domain import checks, edits
from erstwhile.domain.errors import ErrorCode, Refusal, StoreUnavailable, UserError, quoted
from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.time import ANY, SECOND, format_instant
from erstwhile.domain.values import canonical
from erstwhile.fairness.collector import collecting_seldom
from erstwhile.service.requests import CommitRequest, Outcome
from erstwhile.service.wall_clock import now
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit, Spill
from erstwhile.service.write.editor import apply_edits
from erstwhile.store.database import Database, OnLeader
from erstwhile.store.format import edits as stored_edits
from erstwhile.store.read.lens import Lens
from erstwhile.store.write.batch import Batch, Receipt
from erstwhile.store.write.clock import Clock, Turn, locked
from erstwhile.store.write.snapshot import Snapshot, Underway

GROUP_SIZE = 128
EDITS_IN_A_GROUPED_COMMIT = 32
# Each commit takes a millisecond of its own, so a burst runs ahead of the wall clock; but no further than this.
MAX_LEAD = SECOND


@dataclass(slots=True)
class Result:
    outcome: Outcome
    batch: Batch
    clock: Clock
    read: set[Item]
    written: set[Item]
    refused: bool = False
    tick: int = 0
    predicates: Collection[str] = ()
    """Those that it had to look at."""


_Waiting = tuple[CommitRequest, asyncio.Future[Outcome]]


class Writer:
    """Small commits that arrive together share one transaction, each under its own stamp. The rest go alone."""

    def __init__(self, database: Database, workspace: str) -> None:
        self._database, self._workspace = database, workspace
        self._turn = asyncio.Lock()
        self._waiting: list[_Waiting] = []
        self._worker: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def committing(self, request: CommitRequest) -> AsyncIterator[Outcome]:
        """A dry run can be read, through `Outcome.rehearsal`, until the block ends; it holds the lock until then."""
        if _may_share(request):
            yield await self._in_group(request)
            return
        async with self.turn() as turn:
            outcome = await self._alone(request, turn)
            if outcome.rehearsal:
                yield outcome
                return
        yield outcome

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Turn]:
        """The lock. Whatever is left unfinished under it is taken back."""
        async with self._turn, locked(self._database, self._workspace) as turn:
            try:
                yield turn
            finally:
                with suppress(StoreUnavailable):  # Then the next writer will.
                    await asyncio.shield(turn.take_back())

    async def work_out(self, request: CommitRequest, turn: Turn) -> Result:
        """A commit of any size, all but published: that takes `turn.finish` with the result's batch and clock."""
        tick = await next_tick(turn.clock)
        stamp = tick if request.recorded_at is None else request.recorded_at
        # Not the lock's transaction: what it had read would stay locked against a new index, which the batches would
        # queue behind, and Neo4j cannot see that deadlock.
        reader = OnLeader(self._database)

        async def spill(batch: Batch) -> Snapshot:
            """The next draft is worked out while Neo4j writes this one, unless this one changes what was there."""
            if batch:
                written = await turn.spill(batch, stamp, tick)
                if additions := batch.additions():
                    return Snapshot(reader, self._workspace, stamp, Underway(additions, written))
            await turn.catch_up()
            return Snapshot(reader, self._workspace, stamp)

        snapshot = Snapshot(reader, self._workspace)
        with collecting_seldom():
            result = await self._work_out(request, turn, stamp, tick, snapshot, spill)
        await turn.catch_up()
        return replace(result, tick=tick)

    async def _alone(self, request: CommitRequest, turn: Turn) -> Outcome:
        result = await self.work_out(request, turn)
        if result.outcome.stamp is None:
            await turn.take_back(keep_rejections=request.skip_invalid and not request.dry_run)
        elif request.dry_run:
            await turn.rehearse(result.batch, result.outcome.stamp, result.tick)
            return replace(result.outcome, rehearsal=turn.transaction)
        await turn.finish(result.batch, result.clock)
        return result.outcome

    async def _in_group(self, request: CommitRequest) -> Outcome:
        future: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, future))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._drain())
        return await future

    async def _drain(self) -> None:
        while self._waiting:
            group: list[_Waiting] = []
            try:
                async with self._turn, locked(self._database, self._workspace) as turn, self._database.small_commits:
                    group, self._waiting = self._waiting[:GROUP_SIZE], self._waiting[GROUP_SIZE:]
                    self._waiting[:0] = await self._together([each for each in group if not each[1].done()], turn)
            except Exception as error:
                if not group:
                    group, self._waiting = self._waiting, []
                for _, future in group:
                    if not future.done():
                        future.set_exception(error)

    async def _together(self, group: list[_Waiting], turn: Turn) -> list[_Waiting]:
        """Works all out from one snapshot. Returns those that met an earlier one, and so must be worked out again."""
        first = await next_tick(turn.clock)
        snapshot = Snapshot(turn.transaction, self._workspace)
        results = await asyncio.gather(
            *(
                self._work_out(request, turn, tick, tick, snapshot, None)
                for tick, (request, _) in enumerate(group, first)
            ),
            return_exceptions=True,
        )
        batch, clock = Batch(self._workspace), turn.clock
        written: set[Item] = set()
        done, again = [], []
        for waiting, result in zip(group, results, strict=True):
            if isinstance(result, BaseException):
                if not waiting[1].done():
                    waiting[1].set_exception(result)
            elif not written.isdisjoint(result.read):
                again.append(waiting)
            else:
                written |= result.written
                batch.extend(result.batch)
                clock = clock.joined(result.clock)
                done.append((waiting[1], result.outcome))
        if done:
            await turn.finish(batch, clock)
        for future, outcome in done:
            if not future.done():
                future.set_result(outcome)
        return again

    async def _work_out(
        self, request: CommitRequest, turn: Turn, stamp: int, tick: int, snapshot: Snapshot, spill: Spill | None
    ) -> Result:
        key, fingerprint = request.idempotency_key, ""
        clock, hidden = turn.clock, turn.restrictions.hidden_from(request.caller)
        keyed = {Item("receipt", key)} if key else set()
        try:
            if key is not None:
                checks.check_key(key, "idempotencyKey")
                fingerprint = as_seen(request.fingerprint or fingerprint_of(request), hidden)
                await snapshot.need(receipts=[key])
                if receipt := snapshot.receipts.get(key):
                    return Result(replayed(receipt, fingerprint, hidden), Batch(self._workspace), clock, keyed, set())
            _check_backfill(request.recorded_at, clock, tick)
            lens = Lens(OnLeader(self._database), self._workspace, ANY, clock.head, hidden=hidden)
            request = await request.planned(lens, stamp)
        except Refusal as refusal:
            errors = (UserError(refusal.code, refusal.field, refusal.message),)
            return Result(Outcome(None, clock.head, errors=errors), Batch(self._workspace), clock, keyed, set())

        commit = Commit(request, self._workspace, stamp, tick, snapshot, spill, turn.restrictions)
        await apply_edits(commit)
        batch = await commit.finish()
        try:
            if request.on_finish and not commit.refused:
                request.on_finish()
        except Refusal as refusal:
            commit.refuse(refusal, ())
            batch = Batch(self._workspace)
        head, facts = stamp if commit.changed else clock.head, () if commit.refused else tuple(commit.facts)
        outcome = Outcome(stamp if commit.changed else None, head, facts, tuple(commit.errors), commit.tally)
        if not commit.restricts:
            outcome = replace(outcome, restrictions=turn.restrictions)
        if not request.dry_run:
            floor = tick if commit.uses_tick else clock.floor
            clock = Clock(head, floor, clock.live or (commit.changed and request.recorded_at is None))
            if key and not commit.refused:
                batch.receipt(stamp, Receipt(key, fingerprint, outcome.stamp, head, facts, outcome.errors))
        ledger, catalog = commit.draft.ledger, commit.draft.catalog
        written = keyed | ledger.touched | catalog.written
        return Result(
            outcome, batch, clock, written | catalog.read, written, commit.refused, predicates=commit.predicates
        )


async def next_tick(clock: Clock) -> int:
    if (lead := clock.settled - now()) > MAX_LEAD:
        await asyncio.sleep(min(lead - MAX_LEAD, GROUP_SIZE) / SECOND)
    return max(now(), clock.settled + 1)


def _may_share(request: CommitRequest) -> bool:
    """Whether all that the commit depends on can be listed, so that it can be checked against the others of a group."""
    return (
        not request.dry_run
        and request.recorded_at is None
        and not (request.plan or request.on_error or request.on_progress or request.on_change)
        and isinstance(request.edits, Sequence)
        and len(request.edits) <= EDITS_IN_A_GROUPED_COMMIT
        and all(
            isinstance(edit, edits.FactAssert | edits.FactCorrect | edits.FactRetract | edits.EntityUpsert)
            or (isinstance(edit, edits.FactEnd) and edit.key is not None)
            for edit in request.edits
        )
    )


def fingerprint_of(request: CommitRequest) -> str:
    options = {"createMissing": request.create_missing, "skip": request.skip_invalid}
    return stored_edits.fingerprint(
        request.edits, {"reason": request.reason, "recordedAt": request.recorded_at, **options}
    )


def as_seen(fingerprint: str, hidden: Restrictions) -> str:
    """Or else one who lacks a grant could test guesses at a hidden value against another's idempotency key."""
    return f"{fingerprint} without {canonical(hidden.predicates)}" if hidden else fingerprint


def replayed(receipt: Receipt, fingerprint: str, hidden: Restrictions) -> Outcome:
    if receipt.fingerprint not in (fingerprint, ""):
        message = f"The idempotency key {quoted(receipt.key)} was used for another request. Give this one a new key."
        raise Refusal(ErrorCode.IDEMPOTENCY_MISMATCH, message, "idempotencyKey")
    errors = () if hidden and not receipt.fingerprint else receipt.errors  # They may have been anyone's.
    return Outcome(receipt.stamp, receipt.head, receipt.facts, errors, replayed=True, proposal=receipt.proposal)


def _check_backfill(recorded_at: int | None, clock: Clock, tick: int) -> None:
    if recorded_at is None:
        return
    if clock.live:
        reason = "this workspace has had an ordinary commit. Backfill into a new workspace, or leave `recordedAt` out"
    elif recorded_at <= clock.head:
        reason = f"the last commit is at {format_instant(clock.head)}, and each must be later than the one before"
    elif recorded_at > tick:
        reason = "that is in the future"
    else:
        return
    raise Refusal(
        ErrorCode.BACKFILL_REFUSED, f"Cannot record at {format_instant(recorded_at)}: {reason}.", "recordedAt"
    )
