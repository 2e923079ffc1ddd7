"""Lets a caller in to a route, and ends its streams once it would no longer be."""

import asyncio
import logging
import math
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

from starlette.requests import HTTPConnection

from erstwhile.domain.access import Action, Principal
from erstwhile.domain.errors import Refusal, StoreUnavailable, quoted
from erstwhile.runtime.settings import Settings
from erstwhile.server.auth.identity import Identity
from erstwhile.server.auth.rate import RateLimit
from erstwhile.server.errors import Denial
from erstwhile.server.routes.route import Target
from erstwhile.service.keyring import Keyring

WATCH_SECONDS = 1

logger = logging.getLogger(__name__)


@dataclass(slots=True, eq=False)
class Visit:
    principal: Principal
    authorization: str | None
    deadline: asyncio.Timeout
    is_stream: bool = False
    """An answer that has begun. A request still being worked on is left to finish, since it may be a write."""


class Guard:
    def __init__(self, settings: Settings, keyring: Keyring) -> None:
        self.identity = Identity(settings, keyring)
        self.rate = RateLimit(settings.max_requests_per_second)
        self._visits: set[Visit] = set()

    @asynccontextmanager
    async def visit(self, connection: HTTPConnection, authorization: str | None) -> AsyncIterator[Visit]:
        """Raises Denial if the caller may not come in, or if it has been cut short."""
        visit = Visit(await self._admit(connection, authorization), authorization, asyncio.timeout(None))
        try:
            async with visit.deadline:
                self._visits.add(visit)
                yield visit
        except TimeoutError:
            if not visit.deadline.expired():
                raise
        finally:
            self._visits.discard(visit)
        if visit.deadline.expired():
            lapsed = "The token has been revoked, or has expired."
            raise Denial(401, lapsed if authorization else "This server needs a token from now on.")

    async def _admit(self, connection: HTTPConnection, authorization: str | None) -> Principal:
        target: Target = connection.state.target
        principal = await self.identity.identify(
            connection, authorization, reads_store=target.needs is not Action.MONITOR
        )
        # An MCP tool calls the API within its own request, which has been counted.
        if "principal" not in connection.scope["state"] and (wait := self.rate.wait(principal.credential)):
            limit = f"{self.rate.per_second:g} requests a second (ERSTWHILE_MAX_REQUESTS_PER_SECOND)"
            raise Denial(429, f"This token is past its limit of {limit}. Slow down.", math.ceil(wait))
        # Said without a look at the store, so it tells nothing of it.
        if target.workspace is not None and not principal.reaches(target.workspace):
            own = f"It is for {quoted(str(principal.workspace))}: use /w/NAME/, or --workspace."
            raise Denial(404, f"There is no workspace {quoted(target.workspace)} for this token. {own}")
        try:
            principal.require(target.needs or Action.ADMINISTER)
        except Refusal as refusal:
            raise Denial(403, refusal.message) from None
        connection.state.principal = principal
        return principal

    async def watch(self) -> None:
        """Keeps the keyring fresh, and ends the streams of those who would no longer be let in."""
        while True:
            await asyncio.sleep(WATCH_SECONDS)
            try:
                with suppress(StoreUnavailable):
                    await self.identity.keyring.refresh()
            except Exception:
                logger.exception("Cannot read the tokens")
            for visit in self._visits:
                lapsed = visit.is_stream and not self.identity.still_holds(visit.principal, visit.authorization)
                if lapsed and not visit.deadline.expired():
                    visit.deadline.reschedule(0)


def guard_of(connection: HTTPConnection) -> Guard:
    guard: Guard = connection.app.state.guard
    return guard
