"""Deriving the words of stored rows again: after an upgrade, or for another language."""

import asyncio
from collections import defaultdict
from contextlib import suppress
from functools import partial

from erstwhile.domain.search.words import ENGLISH
from erstwhile.domain.time import FOREVER
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import PASSAGE, SOURCE, Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.queries import query
from erstwhile.store.search.text import INDEXED, WORDS_IN, in_pages, searchable
from erstwhile.store.write.clock import Turn


async def reindex(database: Database, workspace: str, page: list[Row], *, kind: Kind, language: str = ENGLISH) -> None:
    """It is safe to repeat."""
    run = partial(database.run_on_leader, workspace=workspace)
    parts = await asyncio.to_thread(_derived, workspace, kind, page, language)
    for passages in in_pages(parts[PASSAGE.part]):
        await run(query("search/put_passages"), rows=passages)
    # A source has no words of its own, and so loses those that format 1 gave it.
    names = (*kind.columns, "recorded_at", "search")
    rows = [{name: row.get(name) for name in names} for row in parts[kind.part] if "search" in row or kind == SOURCE]
    if rows:
        await run(query("search/put_words", kind=kind), rows=rows)


def _derived(workspace: str, kind: Kind, page: list[Row], language: str) -> dict[str, list[Row]]:
    parts: dict[str, list[Row]] = defaultdict(list)
    for row in page:
        with suppress(ValueError, LookupError, TypeError):  # A damaged row is for `check`, and stops no upgrade.
            for part, made in searchable({kind.part: [row | {"workspace": workspace}]}, language).items():
                parts[part] += made
    return parts


async def set_language(database: Database, turn: Turn, language: str) -> None:
    """The language is set last, so a change that was cut short is seen not to have been made."""
    for kind in INDEXED:
        async for page in bulk.row_pages(database, turn.workspace, kind, FOREVER - 1, having=WORDS_IN.get(kind)):
            database.reserve.check()
            await turn.transaction.run(query("clock/lock"), workspace=turn.workspace)  # Raises if it has been lost.
            await reindex(database, turn.workspace, page, kind=kind, language=language)
    await turn.transaction.run(query("search/set_language"), workspace=turn.workspace, language=language)
    await turn.transaction.commit()
