"""An import from end to end: plan it in a thread, commit it through the one write path, and say what happened."""

from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from erstwhile.domain.access import Action
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.errors import ErrorCode, Refusal, UnknownWorkspace, quoted
from erstwhile.domain.readings import UNREAD, FileReading
from erstwhile.domain.time import FOREVER, format_instant, parse_instant
from erstwhile.fairness.collector import collecting_seldom
from erstwhile.service.caller import Session
from erstwhile.service.proposals.effects import Effects
from erstwhile.service.requests import MAX_ERRORS_LISTED, CommitRequest, Outcome, Tally
from erstwhile.service.streams import batched
from erstwhile.service.write.readings import remember
from erstwhile.store.read import catalog_reads, source_reads
from erstwhile.transfer.importing import memory, warnings
from erstwhile.transfer.importing.advice import Advised, said
from erstwhile.transfer.importing.known import Known
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.plan import Plan
from erstwhile.transfer.importing.preview import COUNTED, add_preview
from erstwhile.transfer.importing.report import ImportProblem, ImportProgress, ImportReport, ImportSummary, Stage
from erstwhile.transfer.importing.rows import BadFile
from erstwhile.transfer.importing.threads import in_thread

# Below this, losing "most" of a source is an ordinary edit.
GUARDED_SOURCE_SIZE = 10
_FORCE = ("force",)


class Import:
    """Cancelling `run` leaves nothing written. `folder` is scratch space, which the caller removes."""

    def __init__(self, session: Session, options: ImportOptions, folder: Path, max_bytes: int) -> None:
        self._session, self._options, self._max_bytes = session, options, max_bytes
        self._folder, self._plan = folder, Plan(options, folder)
        self._progress: tuple[Stage, int, int | None] = ("reading", 0, None)

    @property
    def progress(self) -> ImportProgress:
        stage, done, total = self._progress
        return ImportProgress(stage=stage, done=done, total=total)

    async def run(self, file: Path, save_refused: Callable[[str], Awaitable[None]] | None = None) -> ImportReport:
        known = await self._known()
        report = ImportReport(ok=False, dry_run=self._options.dry_run)
        try:
            await self._read_as_before(file, known or Known({}))
        except BadFile as fault:
            report.notes = self._plan.notes
            report.errors = [ImportProblem.of(fault.code, said(fault), fault.line)]
            return report
        options, plan = self._options, self._plan
        report.source, report.notes, report.errors = plan.source, plan.notes, _in_order(plan.problems)
        report.summary = ImportSummary(rows=plan.rows, refused=plan.refused)
        if plan.refused and not options.skip_bad:
            return report
        if options.replaces and plan.source is not None:
            report.notes += await warnings.first_snapshot(
                await self._session.view() if known else None, plan.source, plan.predicates
            )
        if known is None:
            report.notes.append("The workspace does not exist yet, so every fact is counted as new.")
            report.summary.added, report.summary.entities_created = plan.size - plan.refused, plan.entities
            report.ok = True
            return report
        if save_refused and not options.dry_run:
            for lines in batched(plan.refused_rows, 200):
                await save_refused("".join(lines))
        try:
            effects = Effects()
            outcome, view = await self._session.commit(self._request(effects))
            self._account(report, outcome)
            report.digest = effects.digest if options.dry_run and report.ok else None
            await add_preview(report, view, outcome)
        finally:
            await self._session.close()
        if report.ok and plan.source and not options.dry_run and self._session.principal.may(Action.WRITE):
            before = await self._reading_of(plan.source)
            if (reading := memory.to_remember(options, plan.found, before, file)) != before:
                await remember(self._session.workspace.writer, plan.source, reading)
        return report

    async def _known(self) -> Known | None:
        """None for a dry run into a workspace that is yet to be made."""
        try:
            view = await self._session.view()
            wanted = [(key, view.stamp) for key in filter(None, [self._options.source])]
            source = next(iter(await catalog_reads.sources(view, wanted)), None)
            return Known(await catalog_reads.predicates(view), source, view)
        except UnknownWorkspace:
            if self._options.dry_run:
                return None
            raise

    async def _reading_of(self, source: str) -> FileReading:
        return (await source_reads.readings(await self._session.view(), FOREVER - 1, [source]))[0]

    async def _read_as_before(self, file: Path, known: Known) -> None:
        """As the source's last file was read; or, if this one is of another kind, by itself."""
        given = self._options
        before = memory.applicable(given, await self._reading_of(known.source.key)) if known.source else UNREAD
        more = memory.recalled(given, before, file)
        options = memory.with_recalled(given, more)
        plan = self._plan = Plan(options, self._folder, before.found)
        if more:
            plan.notes.append(f"Read as the source's last file was (--fresh forgets that): {memory.as_flags(more)}")
        try:
            await self._read(plan, file, known)
            self._options = options
        except BadFile as fault:
            if not more:
                raise
            plan = Plan(given, Path(mkdtemp(dir=self._folder)))
            plan.notes.append(f"The file cannot be read as the source's last one was, and was read by itself. {fault}")
            try:
                await self._read(plan, file, known)
            except BadFile:
                raise fault from None
            self._plan = plan

    async def _read(self, plan: Plan, file: Path, known: Known) -> None:
        def read(check: Callable[[], None]) -> None:
            def tell(stage: Stage, done: int, total: int | None) -> None:
                check()
                self._progress = stage, done, total

            plan.read(file, known, self._max_bytes, tell)

        with collecting_seldom():
            await in_thread(read)

    def _request(self, effects: Effects) -> CommitRequest:
        options, plan = self._options, self._plan
        self._progress = "writing", 0, plan.size

        def on_progress(tally: Tally) -> None:
            self._progress = "writing", tally.rows, plan.size
            if not options.dry_run and (loss := self._loss(tally)):
                raise Refusal(ErrorCode.INVALID_INPUT, loss, *_FORCE)

        request = CommitRequest(
            plan.edits(),
            reason=options.reason,
            dry_run=options.dry_run,
            create_missing=True,
            skip_invalid=options.skip_bad,
            recorded_at=None if options.recorded_at is None else parse_instant(options.recorded_at),
            on_progress=on_progress,
            on_finish=None if options.if_digest is None else partial(effects.require, options.if_digest),
        )
        return effects.watching(request) if options.dry_run or options.if_digest is not None else request

    def _loss(self, tally: Tally) -> str | None:
        """Why a replacement looks like a failed export, or like the wrong file."""
        size = self._plan.size
        if self._options.force or not tally.stood or (size and tally.stood < GUARDED_SOURCE_SIZE):
            return None
        ends = self._options.missing == "end"
        if 2 * (tally.stood - size if ends else tally.withdrawn) <= tally.stood:
            return None
        return Advised.of(
            f"This would {'end' if ends else 'withdraw'} most of what {quoted(str(self._plan.source))} says: it has "
            f"{tally.stood:,} assertions, and the file repeats {tally.unchanged:,}.",
            "force",
            "If that is meant, add --force.",
        )

    def _account(self, report: ImportReport, outcome: Outcome) -> None:
        tally, summary, plan = outcome.tally, report.summary, self._plan
        late = list(plan.located(outcome.errors))
        summary.refused += sum(problem.line is not None for problem in late)
        report.ok = not late or (self._options.skip_bad and all(problem.line is not None for problem in late))
        report.ok &= outcome.stamp is not None or outcome.proposal is not None or not tally.changes.total()
        report.ok &= all(error.code is not ErrorCode.FORBIDDEN for error in outcome.errors)
        report.proposal = outcome.proposal
        if report.ok:
            for kind, name in COUNTED.items():
                setattr(summary, name, tally.changes[kind])
            summary.unchanged = tally.unchanged
            summary.entities_created = tally.changes[ChangeKind.ENTITY_CREATED]
            summary.entities_updated = tally.changes[ChangeKind.ENTITY_UPDATED]
            if self._options.missing != "end":
                report.notes += warnings.withdrawn_past(tally)
            if moved := tally.changes[ChangeKind.SUCCESSION]:
                report.notes.append(f"Facts whose end moved with a successor on their timeline: {moved:,}.")
            if backed := tally.changes[ChangeKind.EVIDENCE_CHANGED]:
                report.notes.append(f"Facts that were known already, and only gained or lost evidence: {backed:,}.")
        if loss := self._loss(tally):
            report.ok = False
            if all(error.field != _FORCE for error in outcome.errors):
                late.append(ImportProblem.of(ErrorCode.INVALID_INPUT, loss))
        report.errors = _in_order([*late, *plan.problems])
        if outcome.stamp is not None and not self._options.dry_run:
            report.recorded_at = format_instant(outcome.stamp)


def _in_order(problems: list[ImportProblem]) -> list[ImportProblem]:
    return sorted(problems, key=lambda problem: problem.line or 0)[:MAX_ERRORS_LISTED]
