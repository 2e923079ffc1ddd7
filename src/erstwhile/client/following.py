"""Changes as they are written. Asking again from a cursor passes any proxy, and outlasts a server's restart."""

from typing import Any

from erstwhile.client.documents import Field
from erstwhile.client.endpoint import Endpoint
from erstwhile.client.errors import Unavailable
from erstwhile.client.listings import PAGE_SIZE, Connection
from erstwhile.client.models import Change
from erstwhile.client.steps import Pause, Steps

POLL_SECONDS = 0.5


class Feed:
    def __init__(self, endpoint: Endpoint, after: str | None, **filters: Any) -> None:
        self._endpoint, self._filters, self._after = endpoint, filters, after
        self._reached = False

    def start(self) -> Steps[None]:
        """Fix what "from now on" means."""
        if self._filters.get("since") in (None, "now"):
            self._filters["since"] = None
            if self._after is None:
                head = (yield from self._endpoint.exchange("{ head }")).checked()["head"]
                self._filters["recordedAfter"] = head
                self._reached = True

    def next_changes(self) -> Steps[list[Change]]:
        """Wait for some. Once the server has been reached, its absence is waited out."""
        changes = Connection(self._endpoint, (Field("changes", self._filters),), Change)
        while True:
            try:
                page = yield from changes.page(PAGE_SIZE, self._after)
            except Unavailable:
                if not self._reached:
                    raise
            else:
                self._reached = True
                if page.items:
                    self._after = page.items[-1].cursor
                    return page.items
            yield Pause(POLL_SECONDS)
