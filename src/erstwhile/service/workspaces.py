"""The service: a store, and the workspaces in it."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING

from erstwhile.domain.access import Principal
from erstwhile.domain.errors import ErrorCode, Refusal, StoreUnavailable, UnknownWorkspace, quoted
from erstwhile.domain.restrictions import UNRESTRICTED
from erstwhile.service.erasure.erasing import resume
from erstwhile.service.head import HeadWatch
from erstwhile.service.keyring import SILENCE_SECONDS, Keyring
from erstwhile.service.proposals.verdicts import Verdicts
from erstwhile.service.requests import CommitRequest, Outcome
from erstwhile.service.wall_clock import now
from erstwhile.service.write.writer import Writer
from erstwhile.store import workspaces
from erstwhile.store.database import Database
from erstwhile.store.editions import Edition, read_edition
from erstwhile.store.migrations.run import Tell, migrate
from erstwhile.store.write import clock
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.clock import Clock

if TYPE_CHECKING:
    from erstwhile.service.search.meaning import Meaning

DEFAULT_WORKSPACE = "default"
_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}")
TIDY_SECONDS = 30

logger = logging.getLogger(__name__)


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name):
        rule = "up to 64 ASCII letters, digits, hyphens and underscores, starting with a letter or a digit"
        raise Refusal(ErrorCode.INVALID_INPUT, f"{quoted(name)} cannot name a workspace. Use {rule}.", "name")


class Workspace:
    def __init__(self, service: "Service", name: str) -> None:
        self.service, self.name, self.database = service, name, service.database
        self.writer = Writer(self.database, name)
        self.verdicts = Verdicts(self.writer)
        self._sealing = asyncio.Lock()
        self.head = HeadWatch(self.clock)
        self.last_restrictions = UNRESTRICTED
        """Only a guess at today's, for a read that learns them as it goes."""

    @asynccontextmanager
    async def committing(self, request: CommitRequest) -> AsyncIterator[Outcome]:
        """The one write path. A dry run can be read until the block ends."""
        async with self.writer.committing(request) as outcome:
            if outcome.stamp is not None and not outcome.rehearsal:
                self.head.committed(outcome.stamp)
            yield outcome

    async def commit(self, request: CommitRequest) -> Outcome:
        async with self.committing(request) as outcome:
            return outcome

    async def clock(self) -> Clock:
        """The clock as it is published now, by whichever process."""
        return (await self._read_clock())[0]

    async def edition(self) -> tuple[Clock, Edition | None]:
        """The same, with the edition of its past."""
        try:
            return await read_edition(self.database, self.name)
        except UnknownWorkspace:
            self.service.forget(self.name)
            raise

    async def settled(self, moment: int) -> Clock:
        """A clock that is settled up to `moment`, which is not in the future: no commit will be stamped that early."""
        if published := await self._if_settled(moment):  # Before the queue, whose head may be waiting for an import.
            return published
        async with self._sealing:
            if published := await self._if_settled(moment):
                return published
            async with clock.locked(self.database, self.name) as turn:
                await turn.finish(Batch(self.name), turn.clock._replace(floor=max(turn.clock.floor, moment, now())))
                return turn.clock

    async def _if_settled(self, moment: int) -> Clock | None:
        published, pending = await self._read_clock()
        return published if moment <= published.settled or (pending is not None and moment < pending) else None

    async def _read_clock(self) -> tuple[Clock, int | None]:
        try:
            return await clock.read_clock(self.database, self.name)
        except UnknownWorkspace:
            self.service.forget(self.name)
            raise


class Service:
    def __init__(self, database: Database, aside: Database | None = None) -> None:
        """`aside` is the same store, for upkeep that must not queue behind requests for a connection."""
        self.database, self._aside = database, aside or database
        self.keyring = Keyring(self._aside)
        self.meaning: Meaning | None = None
        self._workspaces: dict[str, Workspace] = {}

    async def start(self, tell: Tell = logger.info) -> None:
        await migrate(self.database, tell)
        await clock.create_workspace(self.database, DEFAULT_WORKSPACE, now())

    async def probe(self) -> None:
        """Raises StoreUnavailable unless the database answers. It never queues behind requests."""
        try:
            async with asyncio.timeout(SILENCE_SECONDS):
                with suppress(UnknownWorkspace):  # It is being restored.
                    await clock.read_clock(self._aside, DEFAULT_WORKSPACE)
        except TimeoutError:
            raise StoreUnavailable("The database is not answering. Try again in a moment.") from None

    def workspace(self, name: str) -> Workspace:
        """A handle. If there is no such workspace, using it raises UnknownWorkspace."""
        if name not in self._workspaces:
            if not _NAME.fullmatch(name):
                raise UnknownWorkspace(name)
            self._workspaces[name] = Workspace(self, name)
        return self._workspaces[name]

    def forget(self, name: str) -> None:
        self._workspaces.pop(name, None)

    async def create_workspace(self, name: str) -> Workspace:
        check_name(name)
        self.database.reserve.check()
        if not await clock.create_workspace(self.database, name, now()):
            raise Refusal(
                ErrorCode.ALREADY_EXISTS, f"There is a workspace {quoted(name)} already. Pick another name.", "name"
            )
        return self.workspace(name)

    async def workspaces(self, caller: Principal) -> dict[str, int | None]:
        """Those that the caller reaches, each with the stamp of its last commit."""
        return await workspaces.heads(self.database, caller.workspaces)

    async def delete_workspace(self, name: str) -> None:
        if name == DEFAULT_WORKSPACE:
            message = f"The workspace {quoted(name)} is always there. Erase from it, or use another."
            raise Refusal(ErrorCode.INVALID_INPUT, message, "name")
        try:
            await workspaces.condemn(self.database, self.workspace(name).name, now())
        except UnknownWorkspace:
            raise Refusal(ErrorCode.NOT_FOUND, f"There is no workspace {quoted(name)}.", "name") from None
        finally:
            self.forget(name)
        await self.keyring.refresh()
        await workspaces.clear(self.database, name)

    async def tidy(self) -> None:
        """Finishes the deletions and erasures that a crash or an outage cut short."""
        deleting, erasing = await workspaces.unfinished(self._aside)
        for name in set(erasing) - set(deleting):
            await resume(self.database, self.workspace(name).writer)
        for name in deleting:
            await workspaces.clear(self.database, name)

    async def keep_tidy(self) -> None:
        while True:
            try:
                await self.tidy()
            except (StoreUnavailable, UnknownWorkspace):
                pass
            except Exception:
                logger.exception("Cannot finish a deletion or an erasure")
            await asyncio.sleep(TIDY_SECONDS)
