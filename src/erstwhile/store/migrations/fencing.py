"""Keeps running servers of an older release from writing to a newer store."""

from collections.abc import AsyncIterator

from neo4j.exceptions import Neo4jError

from erstwhile.domain.access import Role
from erstwhile.store.database import Database
from erstwhile.store.migrations.work import Progress
from erstwhile.store.queries import query

_ONE_MORE_WAS_MADE = ("ConstraintCreationFailed", "ConstraintValidationFailed")


async def await_older_writers(database: Database) -> None:
    """From format 2 on, a writer reads the store's format under its lock. So only those that hold one are left."""
    for workspace in await _workspaces(database):
        await database.run_on_leader(query("schema/await_writer"), workspace=workspace)


async def shut_out_format_1(database: Database, _: Progress) -> AsyncIterator[Progress]:
    """Format 1 reads the store's format only at start-up. So its locks and tokens are taken from it, and decoys under
    a constraint keep it from making new ones."""
    while workspaces := await _workspaces(database):
        for done, workspace in enumerate(workspaces):
            yield Progress([], done, len(workspaces))
            await database.run_on_leader(query("migrations/002_move_lock"), workspace=workspace)
        await database.run_on_leader(query("migrations/002_move_tokens"))
        try:
            if await _set_decoys(database):
                return
        except Neo4jError as error:
            if not error.code.endswith(_ONE_MORE_WAS_MADE):
                raise


async def _set_decoys(database: Database) -> bool:
    for label, name in (("ErstwhileLock", "live"), ("ErstwhileToken", "role")):
        await database.run_on_leader(query("migrations/002_one_of_each", label=label, name=name))
    return await database.run_on_leader(query("migrations/002_decoys"), roles=[role.value for role in Role]) == [True]


async def _workspaces(database: Database) -> list[str]:
    return list((await database.run_on_leader(query("schema/extent", kind=None)))[0])
