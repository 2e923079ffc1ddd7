"""Declaring a predicate, by itself or as a part of a model."""

import asyncio

from erstwhile.domain import checks
from erstwhile.domain.access import Action
from erstwhile.domain.edits import ModelApply, PredicateDeclare
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.predicates import Predicate, declared
from erstwhile.domain.restrictions import check_grant
from erstwhile.domain.typed.declarations import contradicted_field, declarations, named_fields
from erstwhile.domain.values import fits
from erstwhile.service.modelling.sdl import read_model
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.sweeps import facts_with, sweep

MISFITS_NAMED = 10


async def declare(commit: Commit, edit: PredicateDeclare) -> None:
    checks.check_key(edit.key, "key")
    check_grant(edit.restricted_to, "restrictedTo")
    catalog = commit.draft.catalog
    await catalog.need(predicates=[edit.key])
    new = declared(catalog.predicate(edit.key), edit)
    if new.restricted_to != catalog.predicate(edit.key).restricted_to:
        commit.request.caller.require(Action.RESTRICT, "restrictedTo")
    sdl = await catalog.model_sdl()
    if sdl and (field := contradicted_field(read_model(sdl), new)):
        problem = f"The model's field {field} needs {quoted(edit.key)} to stay declared as it is."
        raise checks.invalid(f"{problem} Change the model first, with modelApply.", "key")
    if misfits := await _misfits(commit, new):
        raise Refusal(ErrorCode.INVALID_VALUE, misfits, "valueType")
    await _put(commit, new)


async def apply_model(commit: Commit, edit: ModelApply) -> None:
    """Every declaration is checked before any is made, so that a model which is skipped leaves none behind."""
    model = await asyncio.to_thread(read_model, edit.sdl)
    catalog, wanted = commit.draft.catalog, declarations(model)
    await catalog.need(predicates=[each.key for each in wanted])
    predicates = [declared(catalog.predicate(each.key), each) for each in wanted]
    for predicate in predicates:
        if misfits := await _misfits(commit, predicate):
            name, field = next(each for each in named_fields(model) if each[1].predicate == predicate.key)
            raise Refusal(ErrorCode.INVALID_VALUE, f"Line {field.line}: {name} does not fit. {misfits}", "sdl")
    await catalog.put_model(edit.sdl)
    for predicate in predicates:
        await _put(commit, predicate)


async def _put(commit: Commit, new: Predicate) -> None:
    await commit.draft.catalog.need(predicates=[new.key])
    await commit.draft.settle()
    old = commit.draft.catalog.predicate(new.key)
    commit.draft.catalog.put_predicate(new)
    if old.restricted_to != new.restricted_to:
        commit.restricts = True
        if not old.restricted_to:
            commit.disclosures.restrict(new.key, await commit.draft.snapshot.sources_stating(new.key))
    if (old.sides, old.timeless) != (new.sides, new.timeless):
        await sweep(commit, Item("predicates", new.key), facts_with(commit, predicate=new.key))


async def _misfits(commit: Commit, new: Predicate) -> str | None:
    """Names the standing facts that do not fit a new value type, if there are any."""
    if new.value_type in (None, commit.draft.catalog.predicate(new.key).value_type):
        return None
    await commit.draft.settle()
    misfits: list[str] = []
    async for page in facts_with(commit, predicate=new.key):
        misfits += [key for key, fact in page.items() if not fits(fact.thing.value, new.value_type)]
        if len(misfits) > MISFITS_NAMED:
            break
    if not misfits:
        return None
    named = ", ".join(misfits[:MISFITS_NAMED]) + (" and more" if len(misfits) > MISFITS_NAMED else "")
    return f"These facts of {quoted(new.key)} are not {new.value_type}: {named}. Correct or retract them first."
