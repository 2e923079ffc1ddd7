"""Brings a store up to the numbered migrations in cypher/migrations."""

import asyncio

from erstwhile.domain.errors import StoreError
from erstwhile.store.database import Database
from erstwhile.store.queries import CYPHER, query

MIGRATIONS = {int(path.name.split("_")[0]): path.stem for path in sorted(CYPHER.glob("migrations/*.cypher"))}
FORMAT_VERSION = max(MIGRATIONS)


async def migrate(database: Database) -> None:
    await database.run_on_leader(query("schema/prepare"))
    [version] = await database.run_on_leader(query("schema/version"))
    while version < FORMAT_VERSION:
        # Neo4j cannot change the schema in the transaction that holds the lock, so each statement must be safe to
        # repeat: a crash may leave a migration half done.
        async with database.transaction() as lock:
            [version] = await lock.run(query("schema/lock"))
            if version < FORMAT_VERSION:
                version += 1
                for statement in query(f"migrations/{MIGRATIONS[version]}").split(";"):
                    if statement.strip():
                        await database.run_on_leader(statement)
                await lock.run(query("schema/advance"), version=version)
                await lock.commit()
    if version > FORMAT_VERSION:
        raise StoreError(
            f"This database was written by a newer Erstwhile (store format {version}; this one reads up to "
            f"{FORMAT_VERSION}). Upgrade Erstwhile to open it."
        )
    await _await_indexes(database)


async def _await_indexes(database: Database) -> None:
    while building := (await database.run_on_leader(query("schema/building")))[0]:
        for name, state, failure in building:
            if state == "FAILED":
                raise StoreError(f"Neo4j could not build the index {name}: {failure[:300]}")
        await asyncio.sleep(0.1)
