"""Applies a commit's edits in order. A refused edit leaves the draft as it was."""

from collections.abc import Sequence
from typing import assert_never

from erstwhile.domain import checks, edits
from erstwhile.domain.edits import Edit, edit_name
from erstwhile.domain.errors import Refusal
from erstwhile.domain.statements import Assertion, Words
from erstwhile.fairness.shares import give_way, mapped
from erstwhile.service.streams import weighed
from erstwhile.service.write import asserting, clearance, entity_edits, predicate_edits, source_edits
from erstwhile.service.write.amending import Amender
from erstwhile.service.write.commit import BATCH_CHARACTERS, BATCH_SIZE, CalledOff, Commit
from erstwhile.service.write.draft import Draft
from erstwhile.service.write.keys import with_composed_keys
from erstwhile.service.write.restating import restate_source

_EDITS_IN_A_TURN = 40  # More than a grouped commit has: those stay in step, to share their round trips.
_ASSERTION = edits.FactAssert | edits.Checked
_ON_ONE_FACT = edits.FactEnd | edits.FactCorrect | edits.FactRetract


async def apply_edits(commit: Commit) -> None:
    try:
        checks.check_text(commit.request.reason, "reason")
        done = 0
        for given, characters in weighed(commit.request.edits, BATCH_SIZE, edits.characters_of, BATCH_CHARACTERS):
            await commit.checkpoint()
            commit.characters += characters
            chunk = await with_composed_keys(commit.draft.catalog, given)
            await _apply_chunk(commit, list(enumerate(chunk, done)))
            done += len(given)
            await give_way()
        commit.report()
    except Refusal as refusal:
        commit.refuse(refusal, ())
    except CalledOff as called_off:
        commit.refuse(called_off.refusal, ())


async def _apply_chunk(commit: Commit, chunk: Sequence[tuple[int, Edit]]) -> None:
    if commit.hidden:
        await clearance.check(commit, chunk)
    assertions = {index: edit for index, edit in chunk if isinstance(edit, _ASSERTION)}
    read = dict(zip(assertions, await mapped(lambda edit: _read(edit, commit.stamp), assertions.values()), strict=True))
    prepared: Draft | None = None
    for place, (index, edit) in enumerate(chunk):
        if prepared is not commit.draft:
            prepared = commit.draft
            await _prepare(prepared, chunk[place:], read)
        if place % _EDITS_IN_A_TURN == _EDITS_IN_A_TURN - 1:
            await give_way()
        path = ("edits", str(index), edit_name(edit))
        try:
            await _apply(commit, edit, read.get(index), path)
        except Refusal as refusal:
            commit.refuse(refusal, path, edit)


def _read(edit: _ASSERTION, now: int) -> Words | Refusal:
    try:
        return checks.words_of(edit, now)
    except Refusal as refusal:
        return refusal


async def _prepare(draft: Draft, chunk: Sequence[tuple[int, Edit]], read: dict[int, Words | Refusal]) -> None:
    """Loads ahead for all the edits at once, so that each need not ask for itself."""
    assertions = [
        (edit.source, words)
        for index, edit in chunk
        if isinstance(edit, _ASSERTION) and isinstance(words := read[index], Words)
    ]
    keys = [edit.key for _, edit in chunk if isinstance(edit, _ON_ONE_FACT) and edit.key]
    entities = [edit.key for _, edit in chunk if isinstance(edit, edits.EntityUpsert) and checks.is_key(edit.key)]
    sources = [edit.key for _, edit in chunk if isinstance(edit, edits.SourceUpsert) and checks.is_key(edit.key)]
    draft.snapshot.want(entities=entities, sources=sources, texts=sources)
    await asserting.prepare(draft, assertions, keys)
    if keys:
        files = [draft.ledger.files[key] for key in keys if key in draft.ledger.files]
        await draft.catalog.need_for([each for file in files for each in file.testimonies.values()])


async def _apply(commit: Commit, edit: Edit, words: Words | Refusal | None, path: tuple[str, ...]) -> None:
    match edit:
        case edits.FactAssert() | edits.Checked():
            commit.tally.rows += 1
            if isinstance(words, Refusal):
                raise words
            if words:
                _follow(commit, _assert(commit, edit.source, words))
        case edits.Unreadable():
            commit.tally.rows += 1
            raise edit.refusal
        case edits.FactEnd():
            _follow(commit, await _amender(commit).end(edit))
        case edits.FactCorrect():
            _follow(commit, await _amender(commit).correct(edit))
        case edits.FactRetract():
            await _amender(commit).retract(edit)
        case edits.EntityUpsert():
            await entity_edits.upsert_entity(commit, edit)
        case edits.EntityMerge():
            await entity_edits.merge(commit, edit)
        case edits.EntityUnmerge():
            await entity_edits.unmerge(commit, edit)
        case edits.PredicateDeclare():
            await predicate_edits.declare(commit, edit)
        case edits.ModelApply():
            await predicate_edits.apply_model(commit, edit)
        case edits.SourceUpsert():
            await source_edits.upsert_source(commit, edit)
            commit.source = edit.key
        case edits.SourceRetract():
            await source_edits.retract_source(commit, edit)
        case edits.SourceRestate():
            await restate_source(commit, edit, path)
        case edits.SourceReplace():
            await source_edits.replace_source(commit, edit, path)
        case _:
            assert_never(edit)


def _assert(commit: Commit, source: str | None, words: Words) -> str:
    draft = commit.draft
    asserting.admit(draft.catalog, source, words, create=commit.request.create_missing)
    id, is_new = asserting.add(draft, Assertion(next(draft.numbering.statements), words, source, commit.request.actor))
    commit.tally.unchanged += not is_new
    return id


def _amender(commit: Commit) -> Amender:
    return Amender(commit.draft, commit.request.actor, create_missing=commit.request.create_missing)


def _follow(commit: Commit, assertion: str) -> None:
    if isinstance(commit.request.edits, Sequence):
        commit.followed.append(assertion)
