"""A workspace's lock and clock: how commits are stamped, published and taken back. docs/storage.md tells the story."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from erstwhile.domain.errors import StoreUnavailable, UnknownWorkspace
from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.search.words import ENGLISH
from erstwhile.domain.time import BEGINNING
from erstwhile.store.database import Database, Once, Transaction
from erstwhile.store.format import unless_outdated
from erstwhile.store.format.kinds import KINDS
from erstwhile.store.queries import query
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.footprint import Footprint


class Clock(NamedTuple):
    head: int
    """The stamp of the last commit."""
    floor: int
    """No ordinary commit is stamped at or before this: it has been answered as an `asOf`, or holds a rejection
    or a proposal."""
    live: bool
    """Whether there has been an ordinary commit, which ends backfill."""
    restrictions: Restrictions | None = None
    """Those in force at the head, if they were read with it."""

    @classmethod
    def as_published(cls, head: int, floor: int, live: bool, restrictions: list[list[str]]) -> "Clock":
        return cls(head, floor, live, Restrictions.of(restrictions))

    @property
    def settled(self) -> int:
        """The record up to here will never change."""
        return max(self.head, self.floor)

    def joined(self, other: "Clock") -> "Clock":
        return Clock(max(self.head, other.head), max(self.floor, other.floor), self.live or other.live)


async def create_workspace(database: Database, name: str, now: int) -> bool:
    text = query("clock/create_workspace")
    [new] = unless_outdated(await database.run_on_leader(text, workspace=name, id=secrets.token_hex(8), now=now))
    return bool(new)


async def read_clock(database: Database, workspace: str) -> tuple[Clock, int | None]:
    """The published clock, and the stamp of a commit that is being written in several transactions."""
    row = await database.run_on_leader(query("clock/read"), workspace=workspace)
    if not row:
        raise UnknownWorkspace(workspace)
    return Clock.as_published(*row[:4]), row[4]


class _Mark(NamedTuple):
    """Says that a commit is being written in several transactions. By default, that none is."""

    stamp: int | None = None
    tick: int | None = None
    token: str | None = None


_LOCK_LOST = "The workspace's lock was lost during a long commit, which was undone. Try again."


class Turn:
    """The right to write to a workspace, for as long as its lock is held."""

    def __init__(
        self,
        database: Database,
        workspace: str,
        lock: Transaction,
        written: Clock,
        published: Clock,
        language: str,
        restrictions: Restrictions,
    ) -> None:
        self.workspace, self.transaction, self.language = workspace, lock, language
        self.clock, self.restrictions = written.joined(published), restrictions
        self._database, self._published = database, published
        self._pending: tuple[int, int] | None = None
        self._token = secrets.token_hex(8)
        self._spilling: asyncio.Task[None] | None = None
        self._footprint = Footprint()
        self.may_use_reserve = False
        """Whether it writes even when the disk is nearly full."""

    async def spill(self, batch: Batch, stamp: int, tick: int) -> asyncio.Task[None]:
        """Starts to write part of a commit, in a transaction of its own. No reader sees it before `finish`."""
        await self.catch_up()
        self._check_room(batch)
        if not self._pending:
            await self._publish(self.clock)
            self._pending, self._footprint = (stamp, tick), Footprint()
            if not await self._move_mark(_Mark(), _Mark(stamp, tick, self._token)):
                raise StoreUnavailable(_LOCK_LOST)
            # From here on, whoever gets the lock finds the mark. This shows that nobody had it in between.
            await self.transaction.run(query("clock/lock"), workspace=self.workspace)
        self._footprint.add(batch)
        self._spilling = asyncio.create_task(self._write(batch))
        return self._spilling

    async def catch_up(self) -> None:
        """Waits for what has been spilled to be written."""
        if self._spilling:
            await self._spilling

    async def _write(self, batch: Batch) -> None:
        if not await batch.write(Once(self._database), self.language, self._token):
            raise StoreUnavailable(_LOCK_LOST)

    async def rehearse(self, batch: Batch, stamp: int, tick: int) -> None:
        """Writes the rest of a dry run, for `transaction` alone to see."""
        if self._pending:
            await self.spill(batch, stamp, tick)
            await self.catch_up()
        elif batch:
            await batch.write(self.transaction, self.language)

    async def finish(self, batch: Batch, clock: Clock) -> None:
        """Writes the rest, and publishes it."""
        if self._pending:
            await self.spill(batch, *self._pending)
            await self.catch_up()
            async with self._fenced() as transaction:
                await transaction.run(query("clock/publish"), workspace=self.workspace, **self._head_of(clock))
                await self._move_mark(_Mark(*self._pending), _Mark(), transaction)
            self._pending, self._published = None, clock._replace(floor=self._published.floor)
        elif batch or clock != self.clock:
            self._check_room(batch)
            await batch.write(self.transaction, self.language, clock=list(clock[:3]))
            await self.transaction.commit()
        self.clock = clock
        await self._publish(clock)

    async def take_back(self, *, keep_rejections: bool = False) -> None:
        """Undoes what was spilled, unless it was published after all, with only the answer lost."""
        if spilling := self._spilling:
            self._spilling = None
            await asyncio.gather(spilling, return_exceptions=True)
        if self._pending:
            stamp, tick = self._pending
            await self.undo(stamp, BEGINNING if keep_rejections else tick, self._token)
            self._pending = None

    async def undo(self, stamp: int, tick: int, token: str | None = None) -> None:
        if not await self._move_mark(_Mark(stamp, tick, token), _Mark(stamp, tick)):
            return
        listed = token is not None  # A dead writer's footprint died with it, so its rows have to be looked for.
        for kind in reversed(KINDS):
            text, moment = query("write/undo", kind=kind, listed=listed), stamp if kind.in_commit else tick
            for keys in self._footprint.pages(kind) if listed else [[]]:
                await self._database.run_on_leader(text, workspace=self.workspace, stamp=moment, keys=keys)
        await self._move_mark(_Mark(stamp), _Mark())

    def _check_room(self, batch: Batch) -> None:
        if batch and not self.may_use_reserve:
            self._database.reserve.check()

    async def _publish(self, clock: Clock) -> None:
        # Whoever sees the floor must see every commit below it, so the head goes first, by itself.
        text = query("clock/publish")
        if clock.head > self._published.head:
            await self._database.run_on_leader(text, workspace=self.workspace, **self._head_of(clock))
        if clock.floor > max(self._published.floor, clock.head):
            await self._database.run_on_leader(text, workspace=self.workspace, **clock._asdict())
        self._published = clock

    @staticmethod
    def _head_of(clock: Clock) -> dict[str, int]:
        return {"head": clock.head, "floor": BEGINNING, "live": clock.live}

    async def _move_mark(self, was: _Mark, new: _Mark, within: Transaction | None = None) -> bool:
        run = within.run if within else self._database.run_on_leader
        expected = {"was_stamp": was.stamp, "was_token": was.token}
        return bool(await run(query("clock/set_pending"), workspace=self.workspace, **expected, **new._asdict()))

    @asynccontextmanager
    async def _fenced(self) -> AsyncIterator[Transaction]:
        async with self._database.transaction() as transaction:
            if await transaction.run(query("clock/fence"), workspace=self.workspace, token=self._token) != [True]:
                raise StoreUnavailable(_LOCK_LOST)
            yield transaction
            await transaction.commit()


@asynccontextmanager
async def locked(database: Database, workspace: str) -> AsyncIterator[Turn]:
    """Waits for the commit in flight, and undoes one that a dead writer left half made."""
    async with database.transaction() as lock:
        while True:
            row = await lock.run(query("clock/lock"), workspace=workspace)
            if not row:
                raise UnknownWorkspace(workspace)
            written, published, stamp, tick, language, is_ours, restricted = row
            unless_outdated(is_ours)
            clocks = Clock(*written), Clock(*published)
            turn = Turn(database, workspace, lock, *clocks, language or ENGLISH, Restrictions.of(restricted))
            if stamp is None:
                break
            await turn.undo(stamp, tick)  # Its writer may publish it first, so the clock is read again.
        yield turn
