"""What one request does to a workspace, as its caller may: writes, and the views of their results."""

from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack
from dataclasses import replace

from erstwhile.domain.access import Action
from erstwhile.domain.edits import ModelApply
from erstwhile.domain.errors import Refusal, UserError
from erstwhile.domain.time import NOW, format_instant
from erstwhile.service import wall_clock
from erstwhile.service.proposals.proposing import propose
from erstwhile.service.read.view import Reader, View
from erstwhile.service.requests import CommitRequest, Outcome
from erstwhile.store.write.clock import Clock


class Session(Reader):
    async def commit(self, request: CommitRequest) -> tuple[Outcome, View]:
        """Writes, and gives the view in which to read the result. That of a dry run lasts until `close`."""
        await self.close()
        request = replace(request, actor=self.actor, caller=self.principal)
        try:
            self.principal.require(Action.PROPOSE)
            if request.recorded_at is not None:
                self.principal.require(Action.BACKFILL, "recordedAt")
            if isinstance(request.edits, Sequence) and any(isinstance(each, ModelApply) for each in request.edits):
                self.principal.require(Action.APPLY_MODEL)
        except Refusal as refusal:
            return await self.refused(refusal)
        if not request.dry_run and self.proposes(request.propose):
            return await self.carry_out(propose(self.workspace.writer, request))
        async with AsyncExitStack() as stack:
            outcome = await stack.enter_async_context(self.workspace.committing(request))
            self._clock, self.now = None, wall_clock.now()
            if outcome.rehearsal:
                self._dry_run = stack.pop_all()
                view = await self._view_of(outcome, format_instant(outcome.head))
                return outcome, view.changed(runner=outcome.rehearsal)
        if outcome.replayed:  # What it returns is not the graph of now, so its ids must not say so.
            return outcome, await self._view_of(outcome, format_instant(outcome.head))
        if outcome.stamp is not None and request.recorded_at is None:
            self.pin_to(Clock(outcome.stamp, outcome.stamp, True, outcome.restrictions))
        return outcome, await self._view_of(outcome, NOW.text)

    async def _view_of(self, outcome: Outcome, label: str) -> View:
        return await self._view(outcome.head, outcome.head, label, outcome.restrictions)

    def proposes(self, asked_to: bool) -> bool:
        return asked_to or not self.principal.may(Action.WRITE)

    async def carry_out(self, write: Awaitable[Outcome]) -> tuple[Outcome, View]:
        """As `commit`, for a write that takes its own turn at the lock."""
        await self.close()
        self._clock, self.now = None, wall_clock.now()
        try:
            outcome = await write
        except Refusal as refusal:
            return await self.refused(refusal)
        if outcome.stamp is not None:
            self.workspace.head.committed(outcome.stamp)
            self.pin_to(Clock(outcome.stamp, outcome.stamp, True, outcome.restrictions))
        return outcome, await self.view()

    async def refused(self, refusal: Refusal) -> tuple[Outcome, View]:
        view = await self.view()
        return Outcome(None, view.stamp, errors=(UserError(refusal.code, refusal.field, refusal.message),)), view

    async def close(self) -> None:
        if dry_run := self._dry_run:
            self._dry_run = None
            await dry_run.aclose()
