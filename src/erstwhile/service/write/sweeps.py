"""Edits of an entity, a source or a predicate, and the sweeps through all the facts that they reach."""

from collections.abc import AsyncIterator, Callable, Iterable
from dataclasses import replace

from erstwhile.domain import checks, entities, predicates, sources
from erstwhile.domain.edits import (
    EntityMerge,
    EntityUnmerge,
    EntityUpsert,
    Keep,
    PredicateDeclare,
    SourceRetract,
    SourceUpsert,
)
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.facts import Fact
from erstwhile.domain.statements import Statement, StatementKind
from erstwhile.domain.values import fits
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.open_facts import File

MAX_ALIASES = 1_000
MISFITS_NAMED = 10


async def upsert_entity(commit: Commit, edit: EntityUpsert) -> None:
    checks.check_key(edit.key, "key")
    checks.check_key(edit.type, "type")
    checks.check_text(edit.name, "name")
    aliases = () if isinstance(edit.aliases, Keep) else edit.aliases or ()
    if len(aliases) > MAX_ALIASES:
        raise Refusal(ErrorCode.TOO_LARGE, f"An entity may have up to {MAX_ALIASES:,} aliases.", "aliases")
    for alias in aliases:
        checks.check_text(alias, "aliases")
    if edit.name_from:
        if not isinstance(edit.name, str):
            raise checks.invalid("`nameFrom` says when a `name` was taken. Give the name too.", "nameFrom")
        edit = replace(edit, name_from=checks.bound(edit.name_from, "nameFrom", commit.stamp))
    catalog = commit.draft.catalog
    await catalog.need([edit.key])
    catalog.put_entity(entities.upserted(catalog.entity(edit.key), edit))


async def merge(commit: Commit, edit: EntityMerge) -> None:
    entity, target = await _entity(commit, edit.key, "key"), await _entity(commit, edit.into, "into")
    if entity.merged_into:
        if entity.canonical != target.canonical:
            raise checks.invalid(
                f"{quoted(edit.key)} is merged into {quoted(entity.canonical)}. Unmerge it first.", "key"
            )
    elif target.canonical == entity.key:
        raise checks.invalid(
            f"{quoted(edit.into)} already finds {quoted(edit.key)}, which cannot be merged into itself.", "into"
        )
    else:
        await _reroot(commit, replace(entity, merged_into=edit.into), [entity.key, target.canonical])


async def unmerge(commit: Commit, edit: EntityUnmerge) -> None:
    entity = await _entity(commit, edit.key, "key")
    if not entity.merged_into:
        raise checks.invalid(f"{quoted(edit.key)} is not merged into anything. Give the key that was merged.", "key")
    await _reroot(commit, replace(entity, merged_into=None), [entity.canonical])


async def _entity(commit: Commit, key: str, field: str) -> Entity:
    checks.check_key(key, field)
    await commit.draft.catalog.need([key])
    if entity := commit.draft.catalog.entity(key):
        return entity
    raise Refusal(ErrorCode.NOT_FOUND, f"There is no entity {quoted(key)}. Check the key, or create it first.", field)


async def _reroot(commit: Commit, edited: Entity, roots: list[str]) -> None:
    """The facts that may move are those of the first root."""
    await commit.draft.settle()
    catalog = commit.draft.catalog
    keys = [key for root in roots for key in (root, *(await _entity(commit, root, "key")).members)]
    await catalog.need(keys)
    family = {key: entity for key in keys if (entity := catalog.entity(key))} | {edited.key: edited}
    for entity in entities.rerooted(family):
        catalog.put_entity(entity, "merges")
    cause = Item("merges", edited.key)
    await _sweep(commit, cause, _facts_with(commit, subject=roots[0]))
    await _sweep(commit, cause, _facts_with(commit, object=roots[0]))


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
        await _sweep(commit, Item("predicates", edit.key), _facts_with(commit, predicate=edit.key))


async def _check_standing_facts(commit: Commit, predicate: predicates.Predicate) -> None:
    misfits: list[str] = []
    async for page in _facts_with(commit, predicate=predicate.key):
        misfits += [key for key, fact in page.items() if not fits(fact.thing.value, predicate.value_type)]
        if len(misfits) > MISFITS_NAMED:
            break
    if misfits:
        named = ", ".join(misfits[:MISFITS_NAMED]) + (" and more" if len(misfits) > MISFITS_NAMED else "")
        problem = f"These facts of {quoted(predicate.key)} are not {predicate.value_type}: {named}."
        raise Refusal(ErrorCode.INVALID_VALUE, f"{problem} Correct or retract them first.", "valueType")


async def upsert_source(commit: Commit, edit: SourceUpsert) -> None:
    checks.check_key(edit.key, "key")
    checks.check_text(edit.title, "title")
    checks.check_text(edit.uri, "uri")
    checks.check_text(edit.text, "text", checks.MAX_SOURCE_TEXT_LENGTH)
    draft = commit.draft
    await draft.snapshot.need(sources=[edit.key], texts=[edit.key])
    old = draft.catalog.source(edit.key)
    new = sources.upserted(old, edit)
    draft.catalog.put_source(edit.key, new)
    if old and old.occurred_at != new.occurred_at:
        await _sweep(commit, Item("sources", edit.key), _facts_citing(commit, edit.key))


async def retract_source(commit: Commit, edit: SourceRetract) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(sources=[edit.key])
    source = commit.draft.catalog.source(edit.key)
    if not source:
        raise Refusal(ErrorCode.NOT_FOUND, f"There is no source {quoted(edit.key)}, or it has been retracted.", "key")
    await commit.draft.settle()
    commit.draft.catalog.put_source(edit.key, None)

    def withdraw(file: File) -> None:
        left = sources.withdrawing(file.testimonies.values(), _statements_of(file, edit.key), source.occurred_at)
        file.testimonies = {each.assertion.id: each for each in left}

    await _sweep(commit, Item("sources", edit.key), _facts_citing(commit, edit.key), withdraw)


async def _sweep(
    commit: Commit, cause: Item, pages: AsyncIterator[Iterable[str]], edit: Callable[[File], None] | None = None
) -> None:
    """Has the facts with these keys worked out again, a page at a time."""
    commit.journal.causes.setdefault(cause, None)
    source = str(cause.key) if cause.kind == "sources" else None
    async for keys in pages:
        draft = commit.draft
        while keys:
            for key in sorted(await draft.ledger.open(keys)):
                file = draft.ledger.files[key]
                corrected = _corrections(file)
                if edit:
                    edit(file)
                draft.ledger.touch(
                    key, draft.action(source, None, corrects=corrected != _corrections(file), cause=cause)
                )
            await draft.settle()
            # Settling may have moved statements that are yet to be withdrawn to where no later page will find them.
            keys = _open_facts_citing(commit, source) if edit and source else set()
        await commit.checkpoint()


async def _facts_with(commit: Commit, **value: str) -> AsyncIterator[dict[str, Fact]]:
    """Those in the draft first, and then those in the store."""
    [(part, key)] = value.items()
    files = commit.draft.ledger.files
    yield {name: file.fact for name, file in files.items() if file.fact and getattr(file.fact.thing, part) == key}
    async for page in commit.draft.snapshot.scan_facts(**value):  # type: ignore[arg-type]
        # A stored fact that has been opened since, as a neighbour, is as the draft has it.
        now = commit.draft.ledger.files
        found = {each.key: now[each.key].fact if each.key in now else each.fact for each in page}
        yield {name: fact for name, fact in found.items() if fact}


async def _facts_citing(commit: Commit, source: str) -> AsyncIterator[set[str]]:
    await commit.draft.settle()
    yield _open_facts_citing(commit, source)
    async for page in commit.draft.snapshot.scan_source(source):
        yield {key for _, key, _ in page}


def _open_facts_citing(commit: Commit, source: str) -> set[str]:
    return {key for key, file in commit.draft.ledger.files.items() if _statements_of(file, source)}


def _statements_of(file: File, source: str) -> set[str]:
    said: list[Statement] = [one.assertion for one in file.testimonies.values() if not one.assertion.withdrawn]
    said += [each for one in file.testimonies.values() for each in one.amendments]
    return {each.id for each in said if each.source == source}


def _corrections(file: File) -> set[str]:
    return {
        each.id for one in file.testimonies.values() for each in one.amendments if each.kind is StatementKind.CORRECTION
    }
