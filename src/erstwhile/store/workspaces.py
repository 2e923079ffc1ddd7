"""Listing and deleting workspaces."""

from erstwhile.domain.time import BEGINNING
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import KINDS
from erstwhile.store.queries import query
from erstwhile.store.write.clock import locked

DELETED_AT_ONCE = 5_000


async def heads(database: Database, only: list[str] | None) -> dict[str, int | None]:
    """The stamp of each workspace's last commit, by name."""
    [found] = await database.run_on_leader(query("workspaces/list"), only=only)
    return {name: None if head == BEGINNING else head for name, head in found}


async def condemn(database: Database, workspace: str, now: int) -> None:
    """Deletes a workspace, as far as anyone can see. `clear` does the rest."""
    async with locked(database, workspace) as turn:
        await turn.transaction.run(query("workspaces/condemn"), workspace=workspace, now=now)
        await turn.transaction.commit()


async def clear(database: Database, workspace: str) -> None:
    """Removes all that is left of a condemned workspace. Any other is left alone."""
    async with database.transaction() as lock:
        for kind in reversed(KINDS):
            deleted = DELETED_AT_ONCE
            while deleted == DELETED_AT_ONCE:
                async with database.transaction() as batch:
                    # Asked anew each time: with the lock lost, the name may be that of a new workspace by now.
                    if not await lock.run(query("workspaces/lock_condemned"), workspace=workspace):
                        return
                    text = query("workspaces/clear", kind=kind)
                    [deleted] = await batch.run(text, workspace=workspace, limit=DELETED_AT_ONCE)
                    await batch.commit()
        await lock.run(query("workspaces/remove"), workspace=workspace)
        await lock.commit()


async def unfinished(database: Database) -> tuple[list[str], list[str]]:
    """The workspaces that are being deleted, and those with an erasure under way."""
    deleting, erasing = await database.run_on_leader(query("workspaces/unfinished"))
    return deleting, erasing
