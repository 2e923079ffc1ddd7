"""Bearer tokens. They belong to the store as a whole, and to no workspace's record."""

from typing import Any

from erstwhile.domain.access import Role, Token
from erstwhile.store.database import Database
from erstwhile.store.format import unless_outdated
from erstwhile.store.queries import query

_FIELDS = ("key", "name", "workspace", "digest", "created_at", "created_by", "expires_at")


async def changed_since(database: Database, seen: list[int]) -> tuple[list[int], list[Token] | None]:
    """What to pass as `seen` next, and the tokens that are not revoked; None if they are as they were."""
    counts, found = await database.run_on_leader(query("access/tokens"), seen=seen)
    if found is None:
        return counts, None
    absent: dict[str, Any] = {"workspace": None, "created_by": None}
    rows = (absent | row | {"role": Role(row["role"]), "grants": tuple(row.get("grants", ()))} for row in found)
    return counts, [Token(**row) for row in rows]


async def create(database: Database, token: Token) -> bool:
    """False if there is no such workspace."""
    row = {name: getattr(token, name) for name in _FIELDS} | {
        "role": token.role.value,
        "grants": list(token.grants) or None,
    }
    [created] = unless_outdated(await database.run_on_leader(query("access/create_token"), token=row))
    return bool(created)


async def revoke(database: Database, key: str, now: int) -> None:
    unless_outdated(await database.run_on_leader(query("access/revoke_token"), key=key, now=now))
