"""Whether proposals have gone stale. Each answer takes a dry run under the lock, so they are remembered."""

import asyncio
from collections.abc import Sequence

from erstwhile.domain.proposals import ProposalStatus
from erstwhile.domain.time import FOREVER, SECOND
from erstwhile.service.proposals.proposing import is_stale
from erstwhile.service.wall_clock import now
from erstwhile.service.write.writer import Writer
from erstwhile.store.read import proposal_reads
from erstwhile.store.read.lens import Lens

# What an undated edit would do also depends on when it is accepted.
_KEPT_FOR = 60 * SECOND


class Verdicts:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._turn = asyncio.Lock()
        self._stale: dict[str, bool] = {}
        self._head = self._expiry = 0

    async def of(self, latest: Lens, keys: Sequence[str]) -> list[bool | None]:
        """None for one that is no longer pending. It takes the workspace's lock at most once."""
        found = await proposal_reads.by_keys(latest, FOREVER - 1, keys)
        pending = {key: each for key, each in found.items() if each.status is ProposalStatus.PENDING}
        async with self._turn:
            if pending and (latest.stamp > self._head or now() > self._expiry or pending.keys() - self._stale.keys()):
                async with self._writer.turn() as turn:
                    if turn.clock.head != self._head or now() > self._expiry:
                        self._stale, self._head, self._expiry = {}, turn.clock.head, now() + _KEPT_FOR
                    for key in pending.keys() - self._stale.keys():
                        self._stale[key] = await is_stale(self._writer, turn, pending[key])
            return [self._stale[key] if key in pending else None for key in keys]
