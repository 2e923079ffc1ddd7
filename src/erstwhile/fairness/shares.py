"""A request's share: its admission, its deadline, and its turns on the event loop."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from itertools import islice
from time import perf_counter
from typing import TypeVar

from erstwhile.domain.errors import TooMuch, quoted
from erstwhile.fairness.seats import Seats

T = TypeVar("T")
R = TypeVar("R")

STATEMENTS_OF_A_REQUEST = 3
FIRST_TURN_SECONDS = 0.02
TURN_SECONDS = 0.002
# While short requests keep coming, long ones still have a quarter of the time.
PAUSE_SECONDS = 3 * TURN_SECONDS
SHORT_SECONDS = 0.1
ITEMS_IN_A_TURN = 100
COMPANY_SECONDS = 10

read_deadline: ContextVar[float | None] = ContextVar("read_deadline", default=None)
"""When, on the event loop's clock, the caller will have stopped waiting. Neo4j then stops a read too; never a write."""


@dataclass(frozen=True, slots=True)
class Quota:
    """Each is the setting of the same name."""

    max_workspace_requests: int
    max_workspace_statements: int
    max_wait_seconds: float


class Crowded(TooMuch):
    code = "RATE_LIMITED"

    def __init__(self, workspace: str, allowed: int) -> None:
        limit = "ERSTWHILE_MAX_WORKSPACE_REQUESTS"
        problem = f"The workspace {quoted(workspace)} has too many requests under way: {limit} is {allowed:,}."
        super().__init__(f"{problem} Send fewer at once.", limit, allowed)


class Share:
    def __init__(self, shares: "Shares", workspace: str) -> None:
        self.shares, self.workspace, self.began = shares, workspace, perf_counter()
        self.turn_ends = self.began + FIRST_TURN_SECONDS
        self.statements = asyncio.Semaphore(STATEMENTS_OF_A_REQUEST)
        self.width = STATEMENTS_OF_A_REQUEST
        """How many statements it may run at once."""
        self.is_counted = True


current_share: ContextVar[Share | None] = ContextVar("current_share", default=None)
"""That of the request being answered. The server's own upkeep has none."""


class Shares:
    """Those of one process."""

    def __init__(self, quota: Quota) -> None:
        self.quota = quota
        self._under_way: Counter[str] = Counter()
        self._in_first_turn: dict[Share, None] = {}
        self._latest: dict[str, float] = {}
        """The last two workspaces to be asked, and when."""
        self._loop = Seats(1)
        self._next_pause = 0.0

    @contextmanager
    def admitted(self, workspace: str) -> Iterator[None]:
        """What runs within is one request. Raises Crowded at once if the workspace has no room for it."""
        if self._under_way[workspace] >= self.quota.max_workspace_requests:
            raise Crowded(workspace, self.quota.max_workspace_requests)
        share = Share(self, workspace)
        self._under_way[workspace] += 1
        self._in_first_turn[share] = None
        self._latest.pop(workspace, None)
        self._latest = {**dict(list(self._latest.items())[-1:]), workspace: share.began}
        token = current_share.set(share)
        try:
            yield
        finally:
            self.count_out(share)
            current_share.reset(token)

    def has_company(self, workspace: str) -> bool:
        """Whether another workspace is in use."""
        return any(name != workspace and perf_counter() - at < COMPANY_SECONDS for name, at in self._latest.items())

    def count_out(self, share: Share) -> None:
        self._in_first_turn.pop(share, None)
        if share.is_counted:
            share.is_counted = False
            self._under_way[share.workspace] -= 1
            if not self._under_way[share.workspace]:
                del self._under_way[share.workspace]

    async def next_turn(self, share: Share) -> None:
        self._in_first_turn.pop(share, None)
        await self._loop.take(share.workspace)
        try:
            if perf_counter() > share.turn_ends:  # Another of its tasks may have begun a turn meanwhile.
                await self._pause(share.workspace)
                share.turn_ends = perf_counter() + TURN_SECONDS
        finally:
            self._loop.give_back(share.workspace)

    async def _pause(self, workspace: str) -> None:
        for _ in range(2):  # One pass of the loop reads a new request, and the next admits it.
            await asyncio.sleep(0)
        if (now := perf_counter()) >= self._next_pause:
            while self._has_short_request(but_of=workspace) and perf_counter() < now + PAUSE_SECONDS:  # noqa: ASYNC110
                await asyncio.sleep(0.001)
            self._next_pause = perf_counter() + TURN_SECONDS

    def _has_short_request(self, but_of: str) -> bool:
        latest = next((each for each in reversed(self._in_first_turn) if each.workspace != but_of), None)
        return latest is not None and perf_counter() - latest.began < SHORT_SECONDS


async def give_way() -> None:
    """For any long loop. Once the request's turn is over, lets others run, and lets its time limit stop it."""
    if (share := current_share.get()) and perf_counter() > share.turn_ends:
        await share.shares.next_turn(share)


async def mapped(work: Callable[[T], R], items: Iterable[T], at_once: int = ITEMS_IN_A_TURN) -> list[R]:
    """`list(map(work, items))`, giving way as it goes."""
    results = map(work, items)
    done = list(islice(results, at_once))
    while len(done) >= at_once and (more := list(islice(results, at_once))):
        done += more
        await give_way()
    return done


def stand_by() -> None:
    """For a subscription, which mostly waits: it stops counting among its workspace's requests."""
    if share := current_share.get():
        share.shares.count_out(share)
