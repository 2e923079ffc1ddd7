"""Upserting, merging and unmerging entities."""

from dataclasses import replace

from erstwhile.domain import checks, entities
from erstwhile.domain.edits import (
    EntityMerge,
    EntityUnmerge,
    EntityUpsert,
    Keep,
)
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.sweeps import facts_with, sweep

MAX_ALIASES = 1_000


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
        if isinstance(edit.name, Keep):
            raise checks.invalid("`nameFrom` says when a `name` was taken. Give the name too.", "nameFrom")
        edit = replace(edit, name_from=checks.bound(edit.name_from, "nameFrom", commit.stamp))
    if edit.name_at:
        if edit.name_from or isinstance(edit.name, Keep):
            raise checks.invalid("`nameAt` says which name `name` corrects. Give a name, and no `nameFrom`.", "nameAt")
        edit = replace(edit, name_at=edit.name_at.resolved(commit.stamp))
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
    await sweep(commit, cause, facts_with(commit, subject=roots[0]))
    await sweep(commit, cause, facts_with(commit, object=roots[0]))
