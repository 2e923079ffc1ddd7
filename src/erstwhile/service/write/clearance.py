"""What a writer who lacks a grant may not do. It is checked before anything that could tell of a hidden fact."""

from collections.abc import Sequence
from typing import assert_never

from erstwhile.domain import checks, edits
from erstwhile.domain.edits import Edit, edit_name
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.restrictions import parts_of, predicate_named, source_read
from erstwhile.service.write.commit import CalledOff, Commit

_ON_ONE_FACT = edits.FactEnd | edits.FactCorrect | edits.FactRetract


async def check(commit: Commit, chunk: Sequence[tuple[int, Edit]]) -> None:
    """Calls the whole commit off, even one that skips bad edits: what is skipped is kept."""
    parts = [
        (index, edit, part) for index, edit in chunk for part in ([edit] if _reaches_far(edit) else parts_of(edit))
    ]
    keys = [part.key for *_, part in parts if isinstance(part, _ON_ONE_FACT) and part.key and checks.is_key(part.key)]
    sources = {key for *_, part in parts if (key := source_read(part)) and checks.is_key(key)}
    await commit.draft.ledger.open(keys)
    withheld = await commit.draft.snapshot.withheld(sources, commit.hidden) if sources else set()
    for index, edit, part in parts:
        try:
            _check(commit, part, withheld)
        except Refusal as refusal:
            path = ("edits", str(index), edit_name(edit), *(refusal.field if part is edit else ()))
            raise CalledOff(Refusal(refusal.code, refusal.message, *path)) from None


def _check(commit: Commit, edit: Edit, withheld: set[str]) -> None:
    if _reaches_far(edit):
        grants = ", ".join(sorted({quoted(grant) for _, grant in commit.hidden.pairs}))
        message = f"{edit_name(edit)} may change restricted facts, so it needs every grant. This token lacks {grants}."
        raise Refusal(ErrorCode.FORBIDDEN, message)
    commit.hidden.refuse(predicate_named(edit), "key" if isinstance(edit, edits.PredicateDeclare) else "predicate")
    if isinstance(edit, _ON_ONE_FACT) and (file := commit.draft.ledger.files.get(edit.key or "")):
        for testimony in file.testimonies.values():
            if testimony.assertion.words.thing.predicate in commit.hidden:
                raise Refusal(ErrorCode.FORBIDDEN, "This fact is restricted to a grant which this token lacks.", "key")
    if (source := source_read(edit)) in withheld:
        message = (
            f"The source {quoted(source)} has stated something restricted. Changing or quoting it needs the grant."
        )
        raise Refusal(ErrorCode.FORBIDDEN, message)


def _reaches_far(edit: Edit) -> bool:
    """Whether it can change facts that it does not name."""
    match edit:
        case edits.EntityMerge() | edits.EntityUnmerge() | edits.SourceReplace() | edits.SourceRetract():
            return True
        case edits.ModelApply():
            return True
        case edits.FactAssert() | edits.Checked() | edits.Unreadable() | edits.EntityUpsert():
            return False
        case edits.FactEnd() | edits.FactCorrect() | edits.FactRetract() | edits.PredicateDeclare():
            return False
        case edits.SourceUpsert() | edits.SourceRestate():  # A source that is not withheld has stated nothing hidden.
            return False
        case _:
            assert_never(edit)
