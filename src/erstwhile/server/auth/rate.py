"""Rate per token: a bucket each, in this process."""

import time
from collections.abc import Callable

BURST_SECONDS = 10
_FIRST_SWEEP = 1_024


class RateLimit:
    def __init__(self, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.per_second, self._clock = per_second, clock
        self._paid_until: dict[str, float] = {}
        self._sweep_at = _FIRST_SWEEP

    def wait(self, credential: str | None) -> float:
        """Counts a request and returns 0; or else returns the seconds until there will be room for it."""
        if credential is None or not self.per_second:
            return 0
        now, cost = self._clock(), 1 / self.per_second
        paid_until = max(self._paid_until.get(credential, now), now) + cost
        if (over := paid_until - now - max(BURST_SECONDS, cost)) > cost / 1e6:
            return over
        self._paid_until[credential] = paid_until
        if len(self._paid_until) >= self._sweep_at:
            self._paid_until = {key: until for key, until in self._paid_until.items() if until > now}
            self._sweep_at = max(_FIRST_SWEEP, 2 * len(self._paid_until))
        return 0
