"""A queue for something scarce, in which workspaces take turns."""

import asyncio
from collections import Counter, deque
from collections.abc import Hashable


class Seats:
    """A free seat goes to the party that holds fewest, so nobody waits behind another's queue."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._held: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, deque[tuple[asyncio.Future[None], float]]] = {}

    async def take(self, party: Hashable, most: float = float("inf"), patience: float | None = None) -> None:
        """Waits until one is free and the party holds fewer than `most`. TimeoutError after `patience` seconds."""
        if self._free and self._held[party] < most and party not in self._waiting:
            self._seat(party)
            return
        seated = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(party, deque()).append((seated, most))
        try:
            async with asyncio.timeout(patience):
                await seated
        except BaseException:
            if seated.cancelled():
                self._leave_queue(party, (seated, most))
            else:
                self.give_back(party)
            raise

    def give_back(self, party: Hashable) -> None:
        self._free += 1
        self._held[party] -= 1
        if not self._held[party]:
            del self._held[party]
        while self._free and (ready := [each for each, line in self._waiting.items() if self._held[each] < line[0][1]]):
            self._call_up(min(ready, key=self._held.__getitem__))

    def _call_up(self, party: Hashable) -> None:
        line = self._waiting.pop(party)
        seated, _ = line.popleft()
        if line:
            self._waiting[party] = line  # Behind the other parties.
        if not seated.cancelled():
            self._seat(party)
            seated.set_result(None)

    def _seat(self, party: Hashable) -> None:
        self._free -= 1
        self._held[party] += 1

    def _leave_queue(self, party: Hashable, place: tuple[asyncio.Future[None], float]) -> None:
        if place in (line := self._waiting.get(party, deque())):
            line.remove(place)
            if not line:
                del self._waiting[party]
