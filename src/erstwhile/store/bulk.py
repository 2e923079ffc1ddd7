"""A workspace as a whole: reading every row at one stamp, and filling an empty one."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

from erstwhile.domain.errors import ErrorCode, Refusal, StoreError, StoreUnavailable, UnknownWorkspace, quoted
from erstwhile.domain.ids import id_floor
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.store import workspaces
from erstwhile.store.database import Database, Transaction
from erstwhile.store.format import unless_outdated
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.queries import query
from erstwhile.store.search import text as search_rows
from erstwhile.store.write.clock import Clock, locked
from erstwhile.store.write.packing import for_creating

Write = Callable[[Kind, list[Row]], Coroutine[Any, Any, None]]

_PAGE, _PAGE_OF_LONG_ROWS = 1_000, 25
_DERIVED = ("workspace", "term_names", "terms", "latest", "latest_at", *search_rows.PROPERTIES)


async def row_pages(
    database: Database,
    workspace: str,
    kind: Kind,
    until: int,
    after: list[Any] | None = None,
    phrases: list[list[str]] | None = None,
    having: str | None = None,
) -> AsyncIterator[list[Row]]:
    """The rows as they stood at a published moment: one that was closed later is still open.

    With `phrases`, only those whose text may hold all the folded words of one. With `having`, only those that have
    that property.
    """
    text = query("transfer/rows", kind=kind, left_out=_DERIVED, by_words=phrases is not None, having=having)
    after, limit = after or [""] * len(kind.columns) + [BEGINNING], _PAGE_OF_LONG_ROWS if kind.long else _PAGE
    wanted = {"workspace": workspace, "until": until, "phrases": phrases, "limit": limit}
    while page := (await database.run(text, after=after, **wanted))[0]:
        after = position_of(kind, page[-1])
        for row in page:
            for closing in ("invalidated_at", "unsaid_at"):
                if row.get(closing, until) > until:
                    row[closing] = FOREVER
        yield [{name: value for name, value in row.items() if value is not None} for row in page]


def position_of(kind: Kind, row: Row) -> list[Any]:
    return [row[name] for name in (*kind.columns, "recorded_at")]


async def state_since(database: Database, workspace: str, head: int) -> tuple[str, bool]:
    """What tells the workspace from an earlier one of its name, and whether an erasure has begun since `head`."""
    found = await database.run_on_leader(query("transfer/state"), workspace=workspace, after=id_floor(head + 1))
    if not found:
        raise UnknownWorkspace(workspace)
    return found[0], found[1]


@asynccontextmanager
async def undisturbed(database: Database, workspace: str, head: int) -> AsyncIterator[None]:
    """Around a long read up to `head`. Only an erasure or a deletion changes the past, and then the read fails."""

    async def identity() -> str:
        found, erased = await state_since(database, workspace, head)
        if erased:
            raise StoreUnavailable("Something is being erased from this workspace. Try again in a moment.")
        return found

    before = await identity()
    yield
    if await identity() != before:
        raise StoreUnavailable(f"The workspace {quoted(workspace)} was deleted while it was being read.")


async def check_vacant(database: Database, workspace: str) -> None:
    """Also clears what a restore that was killed has left, and waits for one that is running."""
    await workspaces.clear(database, workspace)
    await _check_empty(database, workspace)


@asynccontextmanager
async def filling(database: Database, workspace: str, clock: Clock, language: str, now: int) -> AsyncIterator[Write]:
    """Gives the way to write rows to a new or empty workspace, which nobody finds until the block has ended well."""
    try:
        async with AsyncExitStack() as stack:
            lock = await _claim(database, workspace, now, stack)

            async def write(kind: Kind, rows: list[Row]) -> None:
                database.reserve.check()
                async with database.transaction() as batch:
                    text, packed = query("transfer/write", kind=kind), for_creating(kind, rows)
                    [count] = await batch.run(text, workspace=workspace, rows=packed)
                    await _check_held(lock, workspace)
                    if count != len(rows):
                        raise StoreError(f"Only {count} of {len(rows)} restored rows could be written.")
                    await batch.commit()

            yield write
            await database.run_on_leader(query("write/mark_strays", never_held=False), workspace=workspace)
            await lock.run(query("transfer/reveal"), workspace=workspace, language=language, **clock._asdict())
            await lock.commit()
    except BaseException:
        with suppress(StoreUnavailable):  # Then it is tidied away later.
            await asyncio.shield(workspaces.clear(database, workspace))
        raise


async def _claim(database: Database, workspace: str, now: int, stack: AsyncExitStack) -> Transaction:
    """Hides the workspace, and gives the transaction that holds its lock."""
    hide = query("transfer/hide", new=True)
    while unless_outdated(await database.run_on_leader(hide, workspace=workspace, id=secrets.token_hex(8), now=now))[0]:
        async with AsyncExitStack() as attempt:
            lock = await attempt.enter_async_context(database.transaction())
            # Until it is locked, it looks like the remains of a dead restore, and may be tidied away.
            if await lock.run(query("workspaces/lock_condemned"), workspace=workspace):
                await _check_empty(database, workspace)
                stack.push_async_exit(attempt.pop_all())
                return lock
    try:
        lock = (await stack.enter_async_context(locked(database, workspace))).transaction
    except UnknownWorkspace:
        message = f"The workspace {quoted(workspace)} is being restored or deleted. Pick another name."
        raise Refusal(ErrorCode.ALREADY_EXISTS, message) from None
    await _check_empty(database, workspace)
    await database.run_on_leader(query("transfer/hide", new=False), workspace=workspace)
    return lock


async def _check_held(lock: Transaction, workspace: str) -> None:
    if not await lock.run(query("workspaces/lock_condemned"), workspace=workspace):
        raise StoreUnavailable("The workspace's lock was lost during the restore, which was undone. Try again.")


async def _check_empty(database: Database, workspace: str) -> None:
    text = query("transfer/is_empty")
    if await database.run_on_leader(text, workspace=workspace) != [True]:
        message = f"The workspace {quoted(workspace)} is not empty. Restore into a new one, or delete it first."
        raise Refusal(ErrorCode.ALREADY_EXISTS, message)
