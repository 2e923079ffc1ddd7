"""Probes for whatever runs the server, and /whoami."""

from starlette.requests import Request
from starlette.responses import JSONResponse

from erstwhile.server.requests import principal_of


async def alive(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok"})


async def ready(request: Request) -> JSONResponse:
    """Answers 503, as every route does, while the database is away."""
    await request.app.state.service.probe()
    return JSONResponse({"status": "ready"})


async def whoami(request: Request) -> JSONResponse:
    principal = principal_of(request)
    answer = {
        "name": principal.name,
        "role": principal.role,
        "workspace": principal.workspace,
        "signedIn": principal.credential is not None,
        "grants": list(principal.grants),
        "workspaces": list(await request.app.state.service.workspaces(principal)),
    }
    return JSONResponse(answer, headers={"Cache-Control": "no-store"})
