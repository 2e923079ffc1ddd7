"""A commit in the making, of any size: it keeps one draft in memory, and hands each full one to the store."""

from collections.abc import Awaitable, Callable
from itertools import count

from erstwhile.domain.edits import Checked, Edit, FactAssert, FactCorrect, Unreadable, as_input
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, UserError
from erstwhile.domain.ids import make_id
from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.values import canonical
from erstwhile.service.requests import MAX_ERRORS_LISTED, CommitRequest, Tally
from erstwhile.service.write.calendars import Calendars
from erstwhile.service.write.disclosures import Disclosures
from erstwhile.service.write.draft import Draft, Numbering
from erstwhile.service.write.journal import Journal
from erstwhile.store.write.batch import Batch, Rejection
from erstwhile.store.write.snapshot import Snapshot

BATCH_SIZE = 2_000
BATCH_CHARACTERS = 2**22  # Neo4j holds a transaction in its heap, and each text there several times.
_WITH_A_VALUE = FactAssert | Checked | FactCorrect | Unreadable

Spill = Callable[[Batch], Awaitable[Snapshot]]
"""Writes a batch that readers cannot see yet, and gives a snapshot that can."""


class CalledOff(Exception):
    """Carries a refusal of the whole commit past the edit in hand, which is not at fault."""

    def __init__(self, refusal: Refusal) -> None:
        self.refusal = refusal


class Commit:
    def __init__(
        self,
        request: CommitRequest,
        workspace: str,
        stamp: int,
        tick: int,
        snapshot: Snapshot,
        spill: Spill | None,
        restrictions: Restrictions,
    ) -> None:
        """`tick` is the present, at which rejections are recorded; `stamp` is the same unless this is backfill."""
        self.request, self.stamp, self.tick = request, stamp, tick
        self.draft = Draft(snapshot, Numbering(stamp))
        self.tally = Tally()
        self.hidden = restrictions.hidden_from(request.caller)
        self.disclosures = Disclosures(stamp, restrictions)
        self.restricts = False
        """Whether it changes a restriction."""
        self.predicates: set[str] = set()
        """Those that its drafts have looked at."""
        self.journal = Journal(request, stamp, self.tally)
        self.errors: list[UserError] = []
        self.facts: list[str] = []
        self.followed: list[str] = []
        """Assertions of this draft, whose facts are to be named in the outcome."""
        self.refused = False
        self.uses_tick = False
        """Whether it leaves rows that are no part of a commit."""
        self.characters = 0
        """Those of the long texts that have gone into the draft."""
        self.calendars = Calendars()
        self.source: str | None = None
        """The last one to be upserted or replaced, whose rows follow."""
        self._workspace, self._spill = workspace, spill
        self._rejections: list[Rejection] = []
        self._rejection_ids = (make_id(tick, n) for n in count())

    @property
    def changed(self) -> bool:
        return not self.refused and self.tally.changes.total() > 0

    def refuse(self, refusal: Refusal, path: tuple[str, ...], edit: Edit | None = None) -> None:
        """Reports a bad edit. Without one, it is the commit as a whole that is refused."""
        error = UserError(refusal.code, (*path, *refusal.field), refusal.message)
        skipped = self.request.skip_invalid and edit is not None
        self.refused |= not skipped
        self.tally.refused += 1
        listed = len(self.errors) < MAX_ERRORS_LISTED
        if listed:
            self.errors.append(error)
        if self.request.on_error:
            self.request.on_error(error)
        ill_typed = refusal.code is ErrorCode.INVALID_VALUE and isinstance(edit, _WITH_A_VALUE)
        if edit and (skipped or (ill_typed and listed)) and not self.request.dry_run:
            source = self.source if isinstance(edit, Unreadable) or "facts" in path else None
            told = error.code, error.message, _as_json(edit)
            self._rejections.append(Rejection(next(self._rejection_ids), *told, source))
            self.uses_tick = True

    async def checkpoint(self) -> None:
        """Makes room, if the draft is full. Nothing read from the draft before this may be used after it."""
        skipped = len(self._rejections) if self.request.skip_invalid else 0
        if self._spill and (self.draft.size + skipped >= BATCH_SIZE or self.characters >= BATCH_CHARACTERS):
            self.characters = 0
            batch = await self._flush()
            if skipped:
                self._keep_rejections(batch)
            self.draft = Draft(await self._spill(batch), self.draft.numbering)
        self.report()

    def report(self) -> None:
        try:
            if self.request.on_progress:
                self.request.on_progress(self.tally)
        except Refusal as refusal:
            raise CalledOff(refusal) from None

    async def finish(self) -> Batch:
        """The last batch; or, if the commit is refused, its rejections alone."""
        batch = Batch(self._workspace) if self.refused else await self._flush()
        self._keep_rejections(batch)
        if not self.refused and not self.request.dry_run:
            self.uses_tick |= self.calendars.record(batch, self.tick)
        return batch

    async def _flush(self) -> Batch:
        await self.draft.settle()
        homes = self.draft.ledger.homes
        for id in self.followed:
            testimony = self.draft.ledger.testimony(id)
            if id in homes and (testimony is None or testimony.counts):
                self.facts.append(homes[id])
        self.followed = []
        batch = Batch(self._workspace)
        await self.journal.record(self.draft, batch)
        self.predicates.update(str(key) for kind, key in self.draft.catalog.read if kind == "predicates")
        if not self.tally.changes.total():
            return Batch(self._workspace)
        self.disclosures.record(self.draft, batch)
        return batch

    def _keep_rejections(self, batch: Batch) -> None:
        for rejection in self._rejections:
            batch.rejection(rejection)
        self._rejections = []


def _as_json(edit: Edit) -> str:
    written = as_input(edit) if isinstance(getattr(edit, "facts", []), list) else {"key": getattr(edit, "key", None)}
    try:
        return canonical(written, depth=-2)
    except BadInput:  # What made it bad also keeps it from being JSON.
        return canonical({name: ascii(value)[:1000] for name, value in written.items()})
