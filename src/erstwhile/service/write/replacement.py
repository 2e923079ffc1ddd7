"""Replacing a source: "these assertions are all that it says now"."""

import asyncio
from contextlib import closing
from dataclasses import replace

from erstwhile.domain import checks
from erstwhile.domain.edits import Checked, FactAssert, Missing, SourceReplace, Unreadable
from erstwhile.domain.errors import Refusal, quoted
from erstwhile.domain.intervals import EndKind, is_interval
from erstwhile.domain.sources import paired, replacing, withdrawing
from erstwhile.domain.statements import Amendment, Assertion, Dating, Standing, StatementKind, Testimony, Words
from erstwhile.domain.time import instant
from erstwhile.service.streams import batched
from erstwhile.service.write import asserting
from erstwhile.service.write.commit import BATCH_SIZE, Commit
from erstwhile.service.write.staging import Origin, Staging
from erstwhile.store.format.rows import link_digest, words_digest

Page = dict[Origin, dict[Words, int]]


async def replace_source(commit: Commit, edit: SourceReplace, path: tuple[str, ...]) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(sources=[edit.key])
    try:
        asserting.require(commit.draft.catalog, edit.key, create=commit.request.create_missing)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "key") from None
    commit.source = edit.key
    with closing(Staging()) as staging:
        await _Replacement(commit, edit, path, staging).run()


class _Replacement:
    def __init__(self, commit: Commit, edit: SourceReplace, path: tuple[str, ...], staging: Staging) -> None:
        self._commit, self._edit, self._path, self._staging = commit, edit, path, staging
        self._source = edit.key

    async def run(self) -> None:
        commit = self._commit
        await self._stage_new()
        await self._stage_old()
        unchanged, before = self._staging.compare()
        commit.tally.unchanged += unchanged
        commit.tally.rows += unchanged
        commit.tally.stood += before
        for page in self._staging.gained(BATCH_SIZE):
            await commit.checkpoint()
            await self._gain(page)
        for page in self._staging.lost(BATCH_SIZE):
            await commit.checkpoint()
            await self._lose(page)
        await commit.draft.settle()

    async def _stage_new(self) -> None:
        for rows in batched(enumerate(self._edit.facts), BATCH_SIZE):
            self._staging.add_new([(line, words) for line, row in rows if (words := self._read(line, row))])
            await self._commit.checkpoint()
            await asyncio.sleep(0)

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

    async def _stage_old(self) -> None:
        draft = self._commit.draft
        await draft.settle()
        files = draft.ledger.files
        async for page in draft.snapshot.scan_source(self._source):
            self._staging.add_old((origin, words) for origin, key, words in page if words and key not in files)
        assertions = (each.assertion for file in files.values() for each in file.testimonies.values())
        said = (each.words for each in assertions if each.source == self._source and each.standing is Standing.SAID)
        self._staging.add_old((link_digest(words.thing.link), words_digest(words)) for words in said)

    async def _gain(self, page: Page) -> None:
        commit, draft = self._commit, self._commit.draft
        await asserting.prepare(draft, ((self._source, words) for rows in page.values() for words in rows))
        new: list[tuple[int, Words, Testimony | None]] = []
        for origin, rows in page.items():
            gone, absent = self._gone(origin, rows), self._said(origin, Standing.ABSENT)
            known = {each.assertion.words for each in self._said(origin, Standing.SAID)}
            come = [words for words in rows if words not in known]
            pairs = paired(gone, come) if gone else {}
            # A dated row that comes back is the fact it was, where an undated one starts anew.
            if dated := [each for each in absent if each.assertion.words.valid_from]:
                pairs |= paired(dated, [words for words in come if words not in pairs])
            new += [(rows[words], words, pairs.get(words)) for words in come]
        for line, words, old in sorted(new, key=lambda row: row[0]):
            try:
                asserting.admit(draft.catalog, self._source, words, create=commit.request.create_missing)
            except Refusal as refusal:
                self._refuse(refusal, line, Checked(words))
                continue
            commit.tally.rows += 1
            id = next(draft.numbering.statements)
            assertion = Assertion(id, words, self._source, commit.request.actor, self._edit.occurred_at)
            if old:
                self._swap(old, assertion)
            else:
                commit.tally.unchanged += not asserting.add(draft, self._after_absence(assertion))[1]

    def _swap(self, old: Testimony, new: Assertion) -> None:
        draft = self._commit.draft
        corrects = old.assertion.words.details != new.words.details
        key = draft.ledger.homes[old.assertion.id]
        others = [each for each in draft.ledger.files[key].testimonies.values() if each.assertion is not old.assertion]
        action = draft.action(self._source, new.dating.occurred_at, corrects=corrects)
        draft.ledger.rewrite(key, [*others, replacing(old, new)], action)

    def _after_absence(self, assertion: Assertion) -> Assertion:
        """An undated row that comes back holds from its return, even if it, or its source, bears an older date."""
        dates = self._commit.draft.catalog.source_date
        absent = self._said(link_digest(assertion.words.thing.link), Standing.ABSENT)
        ends = [end.dating.date(self._source, dates) for each in absent for end in each.amendments if end.for_absence]
        if assertion.words.valid_from or not ends or assertion.dating.date(self._source, dates) > max(ends):
            return assertion
        return replace(assertion, since=Dating(self._date_after(max(ends)), self._commit.stamp))

    async def _lose(self, page: Page) -> None:
        draft = self._commit.draft
        await draft.ledger.open(origins=[(self._source, origin) for origin in page])
        await draft.catalog.need(sources=[self._source])
        if self._edit.missing is Missing.END:
            await draft.settle()  # A new row may have succeeded a missing one already.
        for origin, rows in page.items():
            for gone in self._gone(origin, rows):
                thing = gone.assertion.words.thing
                if not self._staging.is_spared(thing.subject, thing.predicate):
                    (self._end if self._edit.missing is Missing.END else self._withdraw)(gone)

    def _withdraw(self, gone: Testimony) -> None:
        draft = self._commit.draft
        key = draft.ledger.homes[gone.assertion.id]
        left = withdrawing(
            draft.ledger.files[key].testimonies.values(), {gone.assertion.id}, draft.catalog.source_date(self._source)
        )
        draft.ledger.rewrite(key, left, draft.action(self._source, self._edit.occurred_at))
        self._commit.tally.withdrawn += 1

    def _end(self, gone: Testimony) -> None:
        draft = self._commit.draft
        key = draft.ledger.homes[gone.assertion.id]
        fact = draft.ledger.files[key].fact
        if not fact or not gone.counts or fact.end_kind in (EndKind.STATED, EndKind.UNKNOWN):
            return
        date = self._date_after(fact.start)
        if not is_interval(fact.valid_from, instant(date)):
            self._withdraw(gone)  # It was to start later, and now never will.
            return
        # If it was succeeded before, that end stands: all that its absence adds is that it is over by now.
        parts = {} if fact.end < date else {"valid_until": instant(date)}
        id, targets = next(draft.numbering.statements), frozenset([gone.assertion.id])
        actor = self._commit.request.actor
        end = Amendment(id, StatementKind.END, targets, parts, self._source, None, date, actor, for_absence=True)
        draft.ledger.file(key, Testimony(replace(gone.assertion, standing=Standing.ABSENT), (*gone.amendments, end)))
        draft.ledger.touch(key, draft.action(self._source, self._edit.occurred_at))

    def _date_after(self, moment: int) -> int:
        """The replacement's date. Its source's will do only if it is later than what the replacement follows."""
        borrowed = self._commit.draft.catalog.source_date(self._source)
        fallback = borrowed if borrowed is not None and borrowed > moment else self._commit.stamp
        return fallback if self._edit.occurred_at is None else self._edit.occurred_at

    def _said(self, origin: Origin, standing: Standing) -> list[Testimony]:
        return [
            each for each in self._commit.draft.ledger.said(self._source, origin) if each.assertion.standing is standing
        ]

    def _gone(self, origin: Origin, rows: dict[Words, int]) -> list[Testimony]:
        return [each for each in self._said(origin, Standing.SAID) if each.assertion.words not in rows]
