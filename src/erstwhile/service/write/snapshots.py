"""Fits a snapshot into its source's history, reading no more of that than the differences reach."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

from erstwhile.domain.edits import SourceReplace
from erstwhile.domain.ids import fact_key
from erstwhile.domain.intervals import ALWAYS, Interval
from erstwhile.domain.snapshots.calendar import Calendar
from erstwhile.domain.snapshots.fitting import Fitting
from erstwhile.domain.snapshots.runs import Run, bare_row, is_bare, runs_of, with_entries, with_snapshot
from erstwhile.domain.sources import repeats
from erstwhile.domain.statements import Assertion, Standing, Testimony, Words
from erstwhile.domain.time import FOREVER
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.open_facts import File
from erstwhile.service.write.replacement import Replacement
from erstwhile.service.write.snapshot_names import name_entities
from erstwhile.service.write.staging import Origin, Staging, Unit
from erstwhile.store.format.rows import link_digest


class SnapshotLoad(Replacement):
    """What the rows leave out has ended."""

    def __init__(
        self,
        commit: Commit,
        edit: SourceReplace,
        path: tuple[str, ...],
        staging: Staging,
        calendar: Calendar,
        *,
        adopts: bool,
    ) -> None:
        """`calendar` has this snapshot's date too. `adopts` says that the others were read off the statements."""
        super().__init__(commit, edit, path, staging)
        self._calendar, self._until = calendar, calendar.after(self._date)
        self._is_only = len(calendar.dates) == 1
        # An earlier release let a row's start date every value, and its assertions have to be looked at once.
        self._mends = adopts and edit.by_entity and not self._is_only
        self._compared = ALWAYS if self._mends else Interval(self._date, self._date)

    async def run(self) -> None:
        await name_entities(self._commit, self._edit, self._calendar)
        await super().run()

    def _standing(self, assertions: Iterable[Assertion]) -> Iterator[tuple[Words, int | None]]:
        for assertion in assertions:
            since, until, *_ = self._calendar.listing(Testimony(assertion))
            is_listed = since <= self._date < until and not assertion.withdrawn
            if not assertion.listing and not assertion.withdrawn:
                may_be_changed_value = self._mends and assertion.words.valid_from and since > self._calendar.dates[0]
                if assertion.standing is Standing.ABSENT:  # Only its end can tell until when it was listed.
                    yield assertion.row, None
                    continue
                if may_be_changed_value:
                    yield assertion.row, None
            if is_listed:
                self._commit.tally.stood += not is_bare(assertion.words)
                yield assertion.row, since

    async def _apply(self, page: Mapping[str, Unit]) -> None:
        draft = self._commit.draft
        whole = [key for key, unit in page.items() if self._edit.by_entity and not self._is_steady(unit)]
        reached = {key: set(unit.differing) for key, unit in page.items()}
        for key, origins in zip(whole, await self._origins_about(whole), strict=True):
            reached[key].update(page[key].rows, origins, [link_digest(bare_row(key).thing.link)])
        await self._open({origin: page[key].rows.get(origin, {}) for key in page for origin in reached[key]})
        fitting, whole_subjects = self._fitting(), set(whole)
        for key, unit in page.items():
            passed = (row for origin, rows in unit.rows.items() if origin not in reached[key] for row in rows)
            self._count_unchanged(sum(not is_bare(row) for row in passed))
            in_order = (each for each in (*unit.rows, *sorted(reached[key])) if each in reached[key])
            old = {origin: draft.ledger.said(self._source, origin) for origin in in_order}
            if key in whole_subjects:  # The facts of a merged entity have led to the rows of its other keys too.
                old = {o: said for o, said in old.items() if all(e.assertion.words.thing.subject == key for e in said)}
            runs = self._runs(old, unit, whole=key in whole_subjects)
            for origin, said in old.items():
                if said or runs[origin]:
                    self._refile(said, *fitting.fit(said, runs[origin]))

    async def _origins_about(self, subjects: list[str]) -> list[list[Origin]]:
        draft = self._commit.draft
        if not subjects or (self._is_only and not self._commit.tally.stood):
            return [[] for _ in subjects]
        await draft.catalog.need(subjects)
        return await draft.snapshot.origins_about(self._source, list(map(draft.catalog.canonical, subjects)))

    def _fitting(self) -> Fitting:
        draft = self._commit.draft
        # The source's own date would put what a later snapshot begins before the earlier ones.
        may_borrow = self._is_only or draft.catalog.source_date(self._source) is None
        unstated = self._date if self._edit.occurred_at is None and may_borrow else None
        return Fitting(self._source, self._commit.request.actor, self._calendar, draft.numbering.statements, unstated)

    def _is_steady(self, unit: Unit) -> bool:
        """Whether each entry of a subject was there before, and none leaves a gap before a later snapshot."""
        new = {words.valid_from.text for rows in unit.rows.values() for words in rows if words.valid_from}
        older = {start for start, since in unit.starts.items() if since is not None and since < self._date}
        is_last = self._until == FOREVER and None not in unit.starts.values()
        return new <= older and (is_last or new == unit.starts.keys())

    def _runs(self, old: Mapping[Origin, list[Testimony]], unit: Unit, *, whole: bool) -> dict[Origin, list[Run]]:
        """With `whole`, `old` is all that the source ever listed of a subject."""
        before = {origin: runs_of(said, self._calendar) for origin, said in old.items()}
        listed = {origin: [run.row for run in runs if run.covers(self._date)] for origin, runs in before.items()}
        new = {origin: self._admitted(unit.rows.get(origin, {}), listed[origin]) for origin in old}
        runs: list[Run] = []
        for origin in old:
            kept = (row for row in listed[origin] if repeats(unit.rows.get(origin, ()), row) or self._is_spared(row))
            rows = dict.fromkeys((*kept, *new[origin]))
            runs += with_snapshot(before[origin], rows, self._date, self._until, by_entity=self._edit.by_entity)
        after: dict[Origin, list[Run]] = defaultdict(list)
        for run in with_entries(runs, self._calendar) if whole else runs:
            after[link_digest(run.row.thing.link)].append(run)
        return after

    def _refile(self, old: list[Testimony], kept: list[Testimony], withdrawn: list[Testimony]) -> None:
        draft = self._commit.draft
        ledger, was = draft.ledger, {each.assertion.id: each for each in old}
        details = {each.assertion.line: each.assertion.words.details for each in old if each.counts}
        stay = {each.assertion.id for each in (*kept, *withdrawn)}
        if {each.assertion.id: each for each in kept} != was and is_bare((kept or old)[0].assertion.words):
            self._commit.journal.relisted = self._source
        for id in was.keys() - stay:
            del ledger.files[ledger.homes[id]].testimonies[id]
            ledger.touch(ledger.homes[id], draft.action(self._source, self._edit.occurred_at))
        for testimony in kept:
            assertion = testimony.assertion
            if testimony == was.get(assertion.id):
                continue
            corrects = (
                testimony.counts and details.get(assertion.line, assertion.words.details) != assertion.words.details
            )
            own = assertion.words.occurred_at if assertion.id not in was else None
            action = draft.action(self._source, self._edit.occurred_at if own is None else own, corrects=corrects)
            if assertion.id not in was and testimony.counts:
                ledger.add(testimony, action)
                continue
            key = self._home(assertion, old)
            ledger.file(key, testimony)
            ledger.touch(key, action)
        for testimony in withdrawn:
            self._withdraw(testimony)

    def _home(self, assertion: Assertion, old: list[Testimony]) -> str:
        """What is part of no fact needs a file all the same. Settling moves it to that of its line."""
        draft = self._commit.draft
        kin = (each.assertion.id for each in old if each.assertion.line == assertion.line)
        for id in (assertion.id, *kin, *(each.assertion.id for each in old)):
            if id in draft.ledger.homes:
                return draft.ledger.homes[id]
        draft.ledger.files[key := fact_key(next(draft.numbering.statements))] = File(None)
        return key
