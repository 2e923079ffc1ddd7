"""The application: its routes, and its connection to the store."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse

from erstwhile.api.engine.errors import failure
from erstwhile.domain.errors import StoreUnavailable, UnknownWorkspace
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.settings import Settings
from erstwhile.server.auth.access import access_middleware, access_routes, guarded
from erstwhile.server.demo import ensure_demo
from erstwhile.server.graphql.graphiql import graphiql_assets
from erstwhile.server.graphql.http import graphql_routes
from erstwhile.server.routes.check import check_routes
from erstwhile.server.routes.explorer import explorer_routes
from erstwhile.server.routes.health import health_routes
from erstwhile.server.routes.imports import import_routes
from erstwhile.server.routes.mcp import mcp_routes
from erstwhile.server.routes.openapi import openapi_routes
from erstwhile.server.routes.transfers import transfer_routes
from erstwhile.server.telemetry.metrics import metrics_routes
from erstwhile.server.telemetry.observer import Observer
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, Service
from erstwhile.store.database import Database


def create_app(settings: Settings, address: DatabaseAddress) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        database, aside = (Database(address.uri, address.user, address.password, address.database) for _ in range(2))
        try:
            app.state.service = Service(database, aside)
            await app.state.service.start()
            async with guarded(app):
                app.state.has_demo = settings.demo and await ensure_demo(app.state.service.workspace(DEFAULT_WORKSPACE))
                yield
        finally:
            await database.close()
            await aside.close()

    routes = [
        *graphql_routes(settings),
        *import_routes,
        *transfer_routes,
        *check_routes,
        *health_routes,
        *metrics_routes,
        *access_routes,
        *openapi_routes,
        *mcp_routes,
        graphiql_assets,
        *explorer_routes,
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Observer), *access_middleware(settings)],
        lifespan=lifespan,
        exception_handlers={UnknownWorkspace: _failed, StoreUnavailable: _failed},
    )
    app.state.settings = settings
    return app


async def _failed(request: Request, error: Exception) -> JSONResponse:
    status, headers = (404, {}) if isinstance(error, UnknownWorkspace) else (503, {"Retry-After": "1"})
    return JSONResponse(failure(error), status, headers)
