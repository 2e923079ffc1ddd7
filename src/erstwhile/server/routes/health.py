"""Probes for whatever runs the server."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.server.workspace import workspace_of


async def alive(request: Request) -> JSONResponse:
    return JSONResponse({"status": "ok"})


async def ready(request: Request) -> JSONResponse:
    """Answers 503, as every route does, while the database is away."""
    with suppress(UnknownWorkspace):  # It is being restored.
        await workspace_of(request).clock()
    return JSONResponse({"status": "ready"})


health_routes = [Route("/healthz", alive), Route("/readyz", ready)]
