"""Declaring a predicate."""

from erstwhile.domain import checks, predicates
from erstwhile.domain.edits import (
    PredicateDeclare,
)
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.values import fits
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.sweeps import facts_with, sweep

MISFITS_NAMED = 10


async def declare(commit: Commit, edit: PredicateDeclare) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(predicates=[edit.key])
    await commit.draft.settle()
    old = commit.draft.catalog.predicate(edit.key)
    new = predicates.declared(old, edit)
    if new.value_type not in (None, old.value_type):
        await _check_standing_facts(commit, new)
    commit.draft.catalog.put_predicate(new)
    if (old.sides, old.timeless) != (new.sides, new.timeless):
        await sweep(commit, Item("predicates", edit.key), facts_with(commit, predicate=edit.key))


async def _check_standing_facts(commit: Commit, predicate: predicates.Predicate) -> None:
    misfits: list[str] = []
    async for page in facts_with(commit, predicate=predicate.key):
        misfits += [key for key, fact in page.items() if not fits(fact.thing.value, predicate.value_type)]
        if len(misfits) > MISFITS_NAMED:
            break
    if misfits:
        named = ", ".join(misfits[:MISFITS_NAMED]) + (" and more" if len(misfits) > MISFITS_NAMED else "")
        problem = f"These facts of {quoted(predicate.key)} are not {predicate.value_type}: {named}."
        raise Refusal(ErrorCode.INVALID_VALUE, f"{problem} Correct or retract them first.", "valueType")
