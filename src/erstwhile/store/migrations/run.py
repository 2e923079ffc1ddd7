"""Takes the steps that a store has not taken. One process does so at a time; another finishes what a dead one began."""

from collections.abc import Callable
from time import monotonic

import orjson

from erstwhile.domain.errors import DiskFull, StoreError
from erstwhile.store.database import Database, Transaction
from erstwhile.store.format import FORMAT_VERSION
from erstwhile.store.migrations.fencing import await_older_writers
from erstwhile.store.migrations.steps import STEPS, Step
from erstwhile.store.migrations.work import Progress
from erstwhile.store.queries import query

Tell = Callable[[str], None]
TELL_EVERY_SECONDS = 3


async def migrate(database: Database, tell: Tell) -> None:
    await database.run_on_leader(query("schema/prepare"))
    version, in_use = await database.run_on_leader(query("schema/version"))
    _refuse_newer(version)
    if version == FORMAT_VERSION and not await _left(database):
        return
    tell = tell if in_use else lambda _: None
    tell(f"Upgrading the store to format {FORMAT_VERSION}. It is safe to stop: the next start goes on from there.")
    # The format comes first: from here on, no older server starts, or begins a write.
    await database.run_on_leader(query("schema/advance"))
    async with database.transaction() as lock:
        await _hold(lock)
        if version > 1:
            await await_older_writers(database)
        for step, saved in await _left(database):
            await _take(database, lock, step, saved, tell)
    tell("The store is upgraded.")


async def _left(database: Database) -> list[tuple[Step, Progress]]:
    finished, begun = await database.run_on_leader(query("schema/steps"))
    saved = {name: Progress(*orjson.loads(progress)) for name, progress in begun}
    return [(step, saved.get(step.name, Progress([]))) for step in STEPS if step.name not in finished]


async def _take(database: Database, lock: Transaction, step: Step, saved: Progress, tell: Tell) -> None:
    tell(f"  {step.doing}{', from where it stopped' if saved.position else ''} ...")
    save, told_at = query("schema/save_step"), monotonic()
    async for progress in step.work(database, saved):
        await _hold(lock)
        await database.run_on_leader(save, name=step.name, progress=orjson.dumps(list(progress)).decode())
        if progress.total and (shortage := database.reserve.shortage()):
            raise DiskFull(f"The upgrade has stopped, and the next start goes on from there. {shortage}")
        if monotonic() - told_at >= TELL_EVERY_SECONDS:
            tell(f"  {step.doing}: {progress.done / max(progress.total, progress.done, 1):.0%}")
            told_at = monotonic()
    await database.run_on_leader(save, name=step.name, progress=None)


async def _hold(lock: Transaction) -> None:
    """Takes the lock, or raises if it has been lost."""
    _refuse_newer(*await lock.run(query("schema/lock")))


def _refuse_newer(version: int) -> None:
    if version > FORMAT_VERSION:
        raise StoreError(
            f"This database was written by a newer Erstwhile (store format {version}; this one reads up to "
            f"{FORMAT_VERSION}). Upgrade Erstwhile to open it."
        )
