"""Restating a source: "this is all that was read in it", its ends and corrections too."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from erstwhile.domain import checks
from erstwhile.domain.edits import Checked, FactAssert, FactCorrect, FactEnd, SourceReplace, SourceRestate
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.extraction.restating import by_people, heeding_people
from erstwhile.domain.sources import withdrawing
from erstwhile.domain.statements import Amendment, Link, Standing, StatementKind, Testimony, Words
from erstwhile.service.write.amending import Amender
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.open_facts import File
from erstwhile.service.write.source_edits import replace_source
from erstwhile.service.write.sweeps import facts_citing


@dataclass(slots=True)
class _Before:
    """What the source has said so far."""

    assertions: dict[Link, list[Testimony]] = field(default_factory=lambda: defaultdict(list))
    amendments: dict[str, set[str]] = field(default_factory=dict)
    """The ids of those that were extracted, by their fact's key."""
    settled: set[str] = field(default_factory=set)
    """The facts that a person has corrected or retracted since the source spoke of them."""

    def note(self, source: str, key: str, file: File) -> None:
        testimonies = file.testimonies.values()
        own = [each for each in testimonies if each.assertion.source == source]
        for each in own:
            self.assertions[each.assertion.words.thing.link].append(each)
        extracted = {each.id for each in _amendments(file) if each.source == source and each.extracted}
        first = min([*extracted, *(each.assertion.line for each in own)], default=None)
        by_hand = [each.id for one in testimonies for each in by_people(one) if each.kind is not StatementKind.END]
        if first and by_hand and max(by_hand) > first:
            self.settled.add(key)
        elif extracted:
            self.amendments[key] = extracted


async def restate_source(commit: Commit, edit: SourceRestate, path: tuple[str, ...]) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(sources=[edit.key])
    source = commit.draft.catalog.stored_source(edit.key)
    if source and edit.if_recorded_at is not None and source.recorded_at > edit.if_recorded_at:
        raise Refusal(ErrorCode.STALE, f"The source {quoted(edit.key)} has changed since it was read.", "ifRecordedAt")
    before = _Before()
    async for keys in facts_citing(commit, edit.key):
        for key in await commit.draft.ledger.open(keys):
            before.note(edit.key, key, commit.draft.ledger.files[key])
        await commit.checkpoint()
    await replace_source(commit, SourceReplace(edit.key, _rows(commit, edit, before)), path)
    if edit.ends is not None or edit.corrections is not None:
        await _amend(commit, edit, before, path)


def _rows(commit: Commit, edit: SourceRestate, before: _Before) -> list[FactAssert | Checked]:
    """Each in its place, by which it is refused; then what was said before of those that are undecided."""
    rows: list[FactAssert | Checked] = [each for each in edit.facts if isinstance(each, FactAssert)]
    by_link: dict[Link, dict[int, Words]] = defaultdict(dict)
    for place, row in enumerate(rows):
        with suppress(Refusal):
            words = checks.words_of(row, commit.stamp)
            by_link[words.thing.link][place] = words
    undecided = {(each.subject, each.predicate) for each in edit.undecided if isinstance(each, FactAssert)}
    for link, old in before.assertions.items():
        if new := by_link.get(link):
            for place, words in zip(new, heeding_people(list(new.values()), old), strict=True):
                rows[place] = Checked(words, rows[place].source)
        if link[:2] in undecided:
            starts = {words.valid_from for words in (new or {}).values()}
            said = (each.assertion for each in old if each.assertion.standing is Standing.SAID)
            rows += [Checked(each.words) for each in said if each.words.valid_from not in starts]
    return rows


async def _amend(commit: Commit, edit: SourceRestate, before: _Before, path: tuple[str, ...]) -> None:
    draft = commit.draft
    given: dict[str, Sequence[FactEnd | FactCorrect] | None] = {"corrections": edit.corrections, "ends": edit.ends}
    wanted = {
        (name, str(place)): each
        for name, amendments in given.items()
        for place, each in enumerate(amendments or ())
        if each.key not in before.settled
    }
    undecided = {each.key for each in edit.undecided if not isinstance(each, FactAssert)}
    await draft.ledger.open(before.amendments)
    for key, ids in before.amendments.items():
        file, gone = draft.ledger.files[key], set(ids)
        for old in (each for each in _amendments(file) if each.id in ids):
            for place in [place for place, new in wanted.items() if new.key == key and _repeats(new, old, file)]:
                gone.discard(old.id)
                del wanted[place]
        if gone and key not in undecided:
            corrects = any(each.id in gone and each.kind is StatementKind.CORRECTION for each in _amendments(file))
            left = withdrawing(file.testimonies.values(), gone, None)
            draft.ledger.rewrite(key, left, draft.action(edit.key, None, corrects=corrects))
    await draft.settle()
    amender = Amender(draft, commit.request.actor, create_missing=commit.request.create_missing, extracted=True)
    for place, new in wanted.items():
        try:
            if new.source != edit.key:
                raise checks.invalid(f"It must cite {quoted(edit.key)}.", "source")
            await (amender.end(new) if isinstance(new, FactEnd) else amender.correct(new))
        except Refusal as refusal:
            commit.refuse(refusal, (*path, *place), new)


def _repeats(new: FactEnd | FactCorrect, old: Amendment, file: File) -> bool:
    if isinstance(new, FactEnd):
        return old.kind is StatementKind.END and old.parts.get("valid_until") == new.valid_until
    with suppress(Refusal):
        parts = file.fact and checks.correction_parts(new, file.fact, old.dating.recorded_at)
        return old.kind is StatementKind.CORRECTION and old.parts == parts
    return False


def _amendments(file: File) -> Iterable[Amendment]:
    return {each.id: each for one in file.testimonies.values() for each in one.amendments}.values()
