"""A queue for something scarce, in which workspaces take turns."""

import asyncio
from collections import Counter, OrderedDict
from collections.abc import Hashable


class Seats:
    """A free seat goes to the party that holds fewest, so nobody waits behind another's queue."""

    def __init__(self, count: int) -> None:
        self._free = count
        self._held: Counter[Hashable] = Counter()
        self._waiting: dict[Hashable, OrderedDict[asyncio.Future[None], float]] = {}
        """Each party's line, with the most that each in it may hold."""

    async def take(self, party: Hashable, most: float = float("inf"), patience: float | None = None) -> None:
        """Waits until one is free and the party holds fewer than `most`. TimeoutError after `patience` seconds."""
        if self._free and self._held[party] < most and party not in self._waiting:
            self._seat(party)
            return
        seated = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(party, OrderedDict())[seated] = most
        try:
            async with asyncio.timeout(patience):
                await seated
        except BaseException:
            if seated.cancelled():
                self._leave_queue(party, seated)
            else:
                self.give_back(party)
            raise

    def give_back(self, party: Hashable) -> None:
        self._free += 1
        self._held[party] -= 1
        if not self._held[party]:
            del self._held[party]
        while self._free and (ready := list(filter(self._has_room, self._waiting))):
            self._call_up(min(ready, key=self._held.__getitem__))

    def _has_room(self, party: Hashable) -> bool:
        return self._held[party] < next(iter(self._waiting[party].values()))

    def _call_up(self, party: Hashable) -> None:
        line = self._waiting.pop(party)
        seated, _ = line.popitem(last=False)
        if line:
            self._waiting[party] = line  # Behind the other parties.
        if not seated.cancelled():
            self._seat(party)
            seated.set_result(None)

    def _seat(self, party: Hashable) -> None:
        self._free -= 1
        self._held[party] += 1

    def _leave_queue(self, party: Hashable, place: asyncio.Future[None]) -> None:
        if (line := self._waiting.get(party)) and place in line:
            del line[place]
            if not line:
                del self._waiting[party]
