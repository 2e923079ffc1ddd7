"""ETags for answers about the past. No answer is kept: a tag is a digest of all that its answer depends on."""

import asyncio
from functools import cache
from hashlib import blake2b
from pathlib import Path

from starlette.requests import Request as HTTPRequest

import erstwhile
from erstwhile.api.engine.lasting import may_last
from erstwhile.api.engine.limits import Limits
from erstwhile.api.engine.operation import Request
from erstwhile.service.caller import Session
from erstwhile.store.queries import CYPHER

# An erasure or a revoked token can end any answer, so a cache must ask each time.
CACHING = [(b"cache-control", b"private, no-cache"), (b"vary", b"Accept, Authorization")]


@cache
def release() -> str:
    """A digest of the source, since two builds may have one version number."""
    digest = blake2b(digest_size=16)
    for folder, pattern in ((Path(erstwhile.__file__).parent, "*.py"), (CYPHER, "*.cypher")):
        for path in sorted(folder.rglob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()


async def tag_for(http: HTTPRequest, media_type: str, request: Request, session: Session, limits: Limits) -> str | None:
    """The tag that the answer has if it turns out to last. It pins the session, and reads nothing of the graph."""
    if http.method not in ("GET", "HEAD") or not may_last(request):
        return None
    try:
        async with asyncio.timeout(limits.max_query_seconds):
            past = await session.pin_past()
    except TimeoutError:
        raise limits.exceeded("max_query_seconds", "The query took too long", "Try again.") from None
    if past is None:
        return None
    who = session.principal
    caller = who.name, who.credential, who.role, who.workspaces, sorted(who.grants)
    asked = http.scope["query_string"], media_type, dict(request.api.extensions)
    digest = blake2b(repr((release(), past, caller, asked)).encode(), digest_size=16)
    # Weak, since `extensions.asOf` and cursors differ between answers that mean the same.
    return f'W/"{digest.hexdigest()}"'


def is_held(http: HTTPRequest, tag: str) -> bool:
    held = (each.strip() for line in http.headers.getlist("if-none-match") for each in line.split(","))
    return any(tag in (each, f"W/{each}") for each in held)
