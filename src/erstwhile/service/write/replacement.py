"""Replacing a source: "these assertions are all that it says now"."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from erstwhile.domain import checks
from erstwhile.domain.edits import Checked, FactAssert, SourceReplace, Unreadable
from erstwhile.domain.errors import Refusal, quoted
from erstwhile.domain.intervals import Interval
from erstwhile.domain.snapshots.runs import is_bare
from erstwhile.domain.sources import paired, repeats, replacing, withdrawing
from erstwhile.domain.statements import Assertion, Dating, Standing, Testimony, Words
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.fairness.shares import give_way
from erstwhile.service.streams import batched
from erstwhile.service.write import asserting
from erstwhile.service.write.commit import BATCH_CHARACTERS, BATCH_SIZE, Commit
from erstwhile.service.write.keys import with_composed_keys
from erstwhile.service.write.staging import Origin, Staging, Unit
from erstwhile.store.format.rows import link_digest


class Replacement:
    """What the rows leave out is withdrawn."""

    def __init__(self, commit: Commit, edit: SourceReplace, path: tuple[str, ...], staging: Staging) -> None:
        self._commit, self._edit, self._path, self._staging = commit, edit, path, staging
        self._source = edit.key
        self._date = edit.date(commit.stamp)
        self._compared = Interval(FOREVER, FOREVER)
        """The rows are compared with what the source listed then."""

    async def run(self) -> None:
        commit = self._commit
        for number, given in enumerate(batched(self._edit.facts, BATCH_SIZE)):
            rows = enumerate(await with_composed_keys(commit.draft.catalog, given), number * BATCH_SIZE)
            self._staging.add_new([(line, words) for line, row in rows if (words := self._read(line, row))])
            await commit.checkpoint()
            await give_way()
        await self._stage_old()
        self._count_unchanged(self._staging.compare())
        for page, characters in self._staging.pages(BATCH_SIZE, BATCH_CHARACTERS):
            await commit.checkpoint()
            commit.characters += characters
            self._count_unchanged(sum(unit.repeated for unit in page.values()))
            await self._apply(page)
        await commit.draft.settle()

    def _read(self, line: int, row: FactAssert | Checked | Unreadable) -> Words | None:
        try:
            if isinstance(row, Unreadable):
                raise row.refusal
            if row.source not in (None, self._source):
                raise checks.invalid(f"A row of this replacement can cite only {quoted(self._source)}.", "source")
            return checks.words_of(row, self._commit.stamp)
        except Refusal as refusal:
            self._refuse(refusal, line, row)
            return None

    def _refuse(self, refusal: Refusal, line: int, row: FactAssert | Checked | Unreadable) -> None:
        self._commit.tally.rows += 1
        self._commit.refuse(refusal, (*self._path, "facts", str(line)), row)
        said = row.words.thing if isinstance(row, Checked) else row
        self._staging.spare(*(key if key and checks.is_key(key) else None for key in (said.subject, said.predicate)))

    def _count_unchanged(self, rows: int) -> None:
        self._commit.tally.rows += rows
        self._commit.tally.unchanged += rows

    async def _stage_old(self) -> None:
        draft = self._commit.draft
        await draft.settle()
        files = draft.ledger.files
        async for page in draft.snapshot.scan_source(self._source, self._compared):
            stored = (each for key, each in page if key not in files and isinstance(each, Assertion))
            self._staging.add_old(self._standing(stored))
        opened = (each.assertion for file in files.values() for each in file.testimonies.values())
        self._staging.add_old(self._standing(each for each in opened if each.source == self._source))

    def _standing(self, assertions: Iterable[Assertion]) -> Iterator[tuple[Words, int | None]]:
        """Those that the rows are compared with, as `Staging.add_old` takes them."""
        for assertion in assertions:
            if assertion.standing is Standing.SAID:
                self._commit.tally.stood += 1
                yield assertion.row, BEGINNING

    async def _open(self, rows: Mapping[Origin, Mapping[Words, int]]) -> None:
        draft = self._commit.draft
        await asserting.prepare(draft, ((self._source, words) for same in rows.values() for words in same))
        await draft.ledger.open(origins=[(self._source, origin) for origin in rows])
        await draft.catalog.need(sources=[self._source])

    def _admitted(self, rows: Mapping[Words, int], known: Iterable[Words]) -> list[Words]:
        """The rows that are new, and that the graph can take."""
        commit, new = self._commit, []
        known = {same for words in known for same in (words, words._replace(occurred_at=None))}
        for words, line in rows.items():
            if words in known:
                self._count_unchanged(not is_bare(words))
                continue
            if is_bare(words):
                new.append(words)
                continue
            try:
                asserting.admit(commit.draft.catalog, self._source, words, create=commit.request.create_missing)
            except Refusal as refusal:
                self._refuse(refusal, line, Checked(words))
            else:
                commit.tally.rows += 1
                new.append(words)
        return new

    async def _apply(self, page: Mapping[str, Unit]) -> None:
        commit, rows = self._commit, {origin: unit.rows[origin] for origin, unit in page.items()}
        await self._open(rows)
        new: list[tuple[int, Words, Testimony | None]] = []
        for origin, lines in rows.items():
            come = self._admitted(lines, (each.assertion.row for each in self._said(origin, Standing.SAID)))
            # A dated row that comes back is the fact it was, where an undated one starts anew.
            absent = [each for each in self._said(origin, Standing.ABSENT) if each.assertion.words.valid_from]
            for old in (self._gone(origin, lines), absent):
                pairs = paired([each.assertion.row for each in old], come) if old else {}
                new += [(lines[come[place]], come[place], old[other]) for place, other in pairs.items()]
                come = [words for place, words in enumerate(come) if place not in pairs]
            new += [(lines[words], words, None) for words in come]
        for _, words, replaced in sorted(new, key=lambda row: row[0]):
            id = next(commit.draft.numbering.statements)
            assertion = Assertion(id, words, self._source, commit.request.actor, self._edit.occurred_at)
            if replaced:
                self._swap(replaced, assertion)
            else:
                commit.tally.unchanged += not asserting.add(commit.draft, self._after_absence(assertion))[1]
        for origin, lines in rows.items():
            for gone in self._gone(origin, lines):
                if not self._is_spared(gone.assertion.words):
                    self._withdraw(gone)

    def _swap(self, old: Testimony, new: Assertion) -> None:
        draft = self._commit.draft
        corrects = old.assertion.words.details != new.words.details
        key = draft.ledger.homes[old.assertion.id]
        others = [
            each for each in draft.ledger.files[key].testimonies.values() if each.assertion.line != old.assertion.line
        ]
        action = draft.action(self._source, new.dating.occurred_at, corrects=corrects)
        draft.ledger.rewrite(key, [*others, replacing(old, new)], action)

    def _after_absence(self, assertion: Assertion) -> Assertion:
        """An undated row that comes back holds from its return, even if it, or its source, bears an older date."""
        dates = self._commit.draft.catalog.source_date
        absent = self._said(link_digest(assertion.words.thing.link), Standing.ABSENT)
        ends = [end.dating.date(self._source, dates) for each in absent for end in each.amendments if end.for_absence]
        if assertion.words.valid_from or not ends or assertion.dating.date(self._source, dates) > max(ends):
            return assertion
        return replace(assertion, since=Dating(self._date, self._commit.stamp))

    def _withdraw(self, gone: Testimony) -> None:
        draft, tally = self._commit.draft, self._commit.tally
        file = draft.ledger.files[key := draft.ledger.homes[gone.assertion.id]]
        tally.withdrawn += 1
        tally.withdrawn_past += bool(gone.counts and file.fact and file.fact.end <= self._date)
        left = withdrawing(file.testimonies.values(), {gone.assertion.id}, draft.catalog.source_date(self._source))
        draft.ledger.rewrite(key, left, draft.action(self._source, self._edit.occurred_at))

    def _is_spared(self, words: Words) -> bool:
        return self._staging.is_spared(words.thing.subject, words.thing.predicate)

    def _said(self, origin: Origin, standing: Standing) -> list[Testimony]:
        said = self._commit.draft.ledger.said(self._source, origin)
        return [each for each in said if each.assertion.standing is standing]

    def _gone(self, origin: Origin, rows: Mapping[Words, int]) -> list[Testimony]:
        return [each for each in self._said(origin, Standing.SAID) if not repeats(rows, each.assertion.row)]
