"""What a step of a migration is made of."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from typing import Any, NamedTuple

from erstwhile.domain.errors import StoreError
from erstwhile.domain.time import FOREVER
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.queries import query


class Progress(NamedTuple):
    position: list[Any]
    """Where to go on from. It is stored as JSON."""
    done: int = 0
    total: int = 0


Work = Callable[[Database, Progress], AsyncIterator[Progress]]
"""Goes on from the last progress that was saved. What it did after that is done again, so it must be safe to repeat."""


def schema(name: str) -> Work:
    """Runs the statements of cypher/migrations/NAME.cypher, and waits for the indexes that they make."""

    async def work(database: Database, _: Progress) -> AsyncIterator[Progress]:
        for statement in query(f"migrations/{name}").split(";"):
            if statement.strip():
                await database.run_on_leader(statement)
        while building := (await database.run_on_leader(query("schema/building")))[0]:
            for index, state, failure, _percent in building:
                if state == "FAILED":
                    raise StoreError(f"Neo4j could not build the index {index}: {failure[:300]}")
            yield Progress([], int(min(percent for *_, percent in building)), 100)
            await asyncio.sleep(0.1)

    return work


def each_workspace(name: str, **shape: Hashable) -> Work:
    """Runs cypher/NAME.cypher for one workspace after another."""

    async def work(database: Database, saved: Progress) -> AsyncIterator[Progress]:
        [names] = await database.run_on_leader(query("schema/extent", kind=None))
        for done, workspace in enumerate(sorted(names), 1):
            if [workspace] > saved.position:
                await database.run_on_leader(query(name, **shape), workspace=workspace)
                yield Progress([workspace], done, len(names))

    return work


def each_page(
    kind: Kind, change: Callable[[Database, str, list[Row]], Awaitable[None]], having: str | None = None
) -> Work:
    """Hands the stored rows of a kind to `change`, a page of one workspace at a time: all, or those with a property."""

    async def work(database: Database, saved: Progress) -> AsyncIterator[Progress]:
        names, total = await database.run_on_leader(query("schema/extent", kind=kind, having=having))
        resumed, *after = saved.position or [""]
        done = saved.done
        for name in sorted(name for name in names if name >= resumed):
            start = after if name == resumed else None
            async for page in bulk.row_pages(database, name, kind, FOREVER - 1, start, having=having):
                await change(database, name, page)
                done += len(page)
                yield Progress([name, *bulk.position_of(kind, page[-1])], done, total)

    return work
