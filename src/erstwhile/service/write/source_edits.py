"""Upserting, replacing and retracting a source."""

from contextlib import closing

from erstwhile.domain import checks, sources
from erstwhile.domain.edits import Missing, SourceReplace, SourceRetract, SourceUpsert
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.service.write import asserting
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.open_facts import File
from erstwhile.service.write.replacement import Replacement
from erstwhile.service.write.snapshots import SnapshotLoad
from erstwhile.service.write.staging import Staging
from erstwhile.service.write.sweeps import facts_citing, statements_of, sweep


async def upsert_source(commit: Commit, edit: SourceUpsert) -> None:
    checks.check_key(edit.key, "key")
    checks.check_text(edit.title, "title")
    checks.check_text(edit.uri, "uri")
    checks.check_text(edit.text, "text", checks.MAX_SOURCE_TEXT_LENGTH)
    if isinstance(edit.thread, str):
        checks.check_key(edit.thread, "thread")
    draft = commit.draft
    await draft.snapshot.need(sources=[edit.key], texts=[edit.key])
    old = draft.catalog.source(edit.key)
    new = sources.upserted(old, edit)
    draft.catalog.put_source(edit.key, new)
    if old and old.occurred_at != new.occurred_at:
        await sweep(commit, Item("sources", edit.key), facts_citing(commit, edit.key))


async def replace_source(commit: Commit, edit: SourceReplace, path: tuple[str, ...]) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(sources=[edit.key])
    try:
        asserting.require(commit.draft.catalog, edit.key, create=commit.request.create_missing)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, "key") from None
    commit.source, is_snapshot = edit.key, edit.missing is Missing.END
    with closing(Staging(by_subject=is_snapshot and edit.by_entity)) as staging:
        if is_snapshot:
            calendar, adopts = await commit.calendars.remember(commit.draft.snapshot, edit, commit.stamp)
            await SnapshotLoad(commit, edit, path, staging, calendar, adopts=adopts).run()
        else:
            await Replacement(commit, edit, path, staging).run()


async def retract_source(commit: Commit, edit: SourceRetract) -> None:
    checks.check_key(edit.key, "key")
    await commit.draft.catalog.need(sources=[edit.key])
    source = commit.draft.catalog.source(edit.key)
    if not source:
        raise Refusal(ErrorCode.NOT_FOUND, f"There is no source {quoted(edit.key)}, or it has been retracted.", "key")
    await commit.draft.settle()
    commit.draft.catalog.put_source(edit.key, None)
    await commit.calendars.forget(commit.draft.snapshot, edit.key)

    def withdraw(file: File) -> None:
        left = sources.withdrawing(file.testimonies.values(), statements_of(file, edit.key), source.occurred_at)
        file.testimonies = {each.assertion.id: each for each in left}

    await sweep(commit, Item("sources", edit.key), facts_citing(commit, edit.key), withdraw)
