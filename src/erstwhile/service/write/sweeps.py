"""Sweeps through all the facts that an edit of an entity, a source or a predicate reaches."""

from collections.abc import AsyncIterator, Callable, Iterable

from erstwhile.domain.facts import Fact
from erstwhile.domain.statements import Statement, StatementKind
from erstwhile.service.write.catalog import Item
from erstwhile.service.write.commit import Commit
from erstwhile.service.write.open_facts import File


async def sweep(
    commit: Commit, cause: Item, pages: AsyncIterator[Iterable[str]], edit: Callable[[File], None] | None = None
) -> None:
    """Has the facts with these keys worked out again, a page at a time."""
    commit.journal.causes.setdefault(cause, None)
    source = str(cause.key) if cause.kind == "sources" else None
    date = commit.draft.catalog.source_date(source) if source else None  # A later draft may not load the source.
    async for keys in pages:
        draft = commit.draft
        while keys:
            for key in sorted(await draft.ledger.open(keys)):
                file = draft.ledger.files[key]
                corrected = _corrections(file)
                if edit:
                    edit(file)
                draft.ledger.touch(
                    key, draft.action(source, date, corrects=corrected != _corrections(file), cause=cause)
                )
            await draft.settle()
            # Settling may have moved statements that are yet to be withdrawn to where no later page will find them.
            keys = _open_facts_citing(commit, source) if edit and source else set()
        await commit.checkpoint()


async def facts_with(commit: Commit, **value: str) -> AsyncIterator[dict[str, Fact]]:
    """Those in the draft first, and then those in the store."""
    [(part, key)] = value.items()
    files = commit.draft.ledger.files
    yield {name: file.fact for name, file in files.items() if file.fact and getattr(file.fact.thing, part) == key}
    async for page in commit.draft.snapshot.scan_facts(**value):  # type: ignore[arg-type]
        # A stored fact that has been opened since, as a neighbour, is as the draft has it.
        now = commit.draft.ledger.files
        found = {each.key: now[each.key].fact if each.key in now else each.fact for each in page}
        yield {name: fact for name, fact in found.items() if fact}


async def facts_citing(commit: Commit, source: str) -> AsyncIterator[set[str]]:
    await commit.draft.settle()
    yield _open_facts_citing(commit, source)
    async for page in commit.draft.snapshot.scan_source(source):
        yield {key for key, _ in page}


def _open_facts_citing(commit: Commit, source: str) -> set[str]:
    return {key for key, file in commit.draft.ledger.files.items() if statements_of(file, source)}


def statements_of(file: File, source: str) -> set[str]:
    said: list[Statement] = [one.assertion for one in file.testimonies.values() if not one.assertion.withdrawn]
    said += [each for one in file.testimonies.values() for each in one.amendments]
    return {each.id for each in said if each.source == source}


def _corrections(file: File) -> set[str]:
    return {
        each.id for one in file.testimonies.values() for each in one.amendments if each.kind is StatementKind.CORRECTION
    }
