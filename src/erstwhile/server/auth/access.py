"""What the application takes to be guarded: its middleware, its upkeep, and /whoami."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from erstwhile.runtime.settings import Settings
from erstwhile.server.auth.gate import Gate, Guard
from erstwhile.server.workspace import principal_of
from erstwhile.service.workspaces import Service


def access_middleware(settings: Settings) -> list[Middleware]:
    """CORS comes first, since a preflight carries no token, and a page must be able to read a refusal."""
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("*",),
        expose_headers=("Retry-After", "Content-Disposition", "ETag", "X-Request-Id"),
    )
    return [*([cors] if settings.cors_origins else []), Middleware(Gate)]


@asynccontextmanager
async def guarded(app: Starlette) -> AsyncIterator[None]:
    """Raises StartupError if the server would be open to a network."""
    service: Service = app.state.service
    guard = app.state.guard = Guard(app.state.settings, service.keyring)
    await guard.identity.start()
    tasks = [asyncio.create_task(guard.watch()), asyncio.create_task(service.keep_tidy())]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def whoami(request: Request) -> JSONResponse:
    principal = principal_of(request)
    answer = {
        "name": principal.name,
        "role": principal.role,
        "workspace": principal.workspace,
        "signedIn": principal.credential is not None,
        "workspaces": list(await request.app.state.service.workspaces(principal)),
    }
    return JSONResponse(answer, headers={"Cache-Control": "no-store"})


access_routes = [Route("/whoami", whoami)]
