"""The store's tokens, kept in memory so that checking one costs no round trip."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextvars import Context
from hashlib import sha256

from erstwhile.domain import checks
from erstwhile.domain.access import Action, Principal, Role, Token
from erstwhile.domain.errors import ErrorCode, Refusal, StoreUnavailable, quoted
from erstwhile.domain.restrictions import check_grant
from erstwhile.domain.time import FOREVER
from erstwhile.service.wall_clock import now
from erstwhile.store import tokens
from erstwhile.store.database import Database

SECRET_PREFIX = "erst_"
MAX_NAME_LENGTH = 200
SILENCE_SECONDS = 10


def digest_of(secret: str) -> str:
    """A secret is 256 random bits, so a slow or salted hash would add nothing."""
    return sha256(secret.encode(errors="backslashreplace")).hexdigest()


class Keyring:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_digest: dict[str, Token] = {}
        self._seen: list[int] = []
        self._read_at = float("-inf")
        self._reading: asyncio.Task[None] | None = None
        self._asked_at = 0.0

    @property
    def is_empty(self) -> bool:
        """An expired token still counts: the passing of time never opens a server."""
        return not self._by_digest

    def find(self, secret: str) -> Token | None:
        return self._by_digest.get(digest_of(secret))

    async def refresh(self, max_age: float = 0) -> None:
        """Makes sure that what it holds was read no more than `max_age` seconds before this call."""
        since = time.perf_counter() - max_age
        while self._read_at < since:
            if self._reading is None or self._reading.done():
                # Everyone waits for it, so it is no part of the share of whoever asks first.
                self._reading, self._asked_at = (
                    asyncio.create_task(self._read(), context=Context()),
                    time.perf_counter(),
                )
                self._reading.add_done_callback(lambda task: task.cancelled() or task.exception())
            reading = self._reading
            if max_age:  # Every request asks this way, so none queues behind a database that has gone silent.
                await asyncio.wait([reading], timeout=max(0.1, self._asked_at + SILENCE_SECONDS - time.perf_counter()))
                if not reading.done():
                    raise StoreUnavailable("The database is not answering. Try again in a moment.")
            await asyncio.shield(reading)

    async def _read(self) -> None:
        began = time.perf_counter()
        self._seen, found = await tokens.changed_since(self._database, self._seen)
        if found is not None:
            self._by_digest = {token.digest: token for token in found}
        self._read_at = began

    async def tokens(self, caller: Principal) -> list[Token]:
        """Those that the caller may manage, oldest first."""
        caller.require(Action.MANAGE_TOKENS)
        await self.refresh()
        mine = (token for token in self._by_digest.values() if caller.reaches(token.workspace))
        return sorted(mine, key=lambda token: (token.created_at, token.key))

    async def create(
        self,
        caller: Principal,
        name: str,
        role: Role,
        workspace: str | None,
        expires_at: int | None = None,
        grants: Sequence[str] = (),
    ) -> tuple[Token, str]:
        """The token, and its secret. A `workspace` of None is all of them."""
        caller.require(Action.MANAGE_TOKENS)
        if not caller.reaches(workspace):
            message = "Only an admin of all workspaces can make a token that reaches past its own."
            raise Refusal(ErrorCode.FORBIDDEN, message, "allWorkspaces")
        if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH):
            raise checks.invalid(f"A token's name is 1 to {MAX_NAME_LENGTH} printable characters.", "name")
        if expires_at is not None and expires_at <= now():
            raise checks.invalid("That is in the past. Give a later time, or none.", "expiresAt")
        for grant in grants:
            check_grant(grant, "grants")
        secret = SECRET_PREFIX + secrets.token_hex(32)
        until = FOREVER if expires_at is None else expires_at
        token = Token(
            f"t{secrets.token_hex(6)}",
            name,
            role,
            workspace,
            digest_of(secret),
            now(),
            caller.name,
            until,
            tuple(sorted(set(grants))),
        )
        if not await tokens.create(self._database, token):
            raise Refusal(ErrorCode.NOT_FOUND, f"There is no workspace {quoted(str(workspace))}. Create it first.")
        await self.refresh()
        return token, secret

    async def revoke(self, caller: Principal, key: str) -> Token:
        for token in await self.tokens(caller):
            if token.key == key:
                await tokens.revoke(self._database, key, now())
                await self.refresh()
                return token
        raise Refusal(ErrorCode.NOT_FOUND, f"There is no token {quoted(key)}, or it has been revoked.", "key")
