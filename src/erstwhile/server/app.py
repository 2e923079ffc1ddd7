"""The application: its routes, what stands in front of them, and what lives as long as it runs."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import fields

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware

from erstwhile.api.engine.answering import Engine
from erstwhile.api.engine.limits import Limits
from erstwhile.api.schema.build import API
from erstwhile.api.typed.schema import Schemas
from erstwhile.domain.errors import ErstwhileError
from erstwhile.extraction.files.confined import ConfinedReader
from erstwhile.fairness.shares import Quota, Shares
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.console import say
from erstwhile.runtime.settings import Settings
from erstwhile.server.auth.gate import Gate
from erstwhile.server.auth.guard import Guard
from erstwhile.server.demo import ensure_demo
from erstwhile.server.errors import refusal
from erstwhile.server.graphql.tags import release
from erstwhile.server.routes.table import ROUTES
from erstwhile.server.routes.uploads import sweep_uploads
from erstwhile.server.searching import meaning_of
from erstwhile.server.telemetry.observer import Observer
from erstwhile.service.search.warming import warm
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, Service
from erstwhile.store.database import Database
from erstwhile.store.disk import Reserve


def create_app(settings: Settings, address: DatabaseAddress, *, lasting: bool = False) -> Starlette:
    """One that is `lasting` serves more than a single command, and so gets ready for searches as it starts."""

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            reserve = Reserve(address.folder, settings.min_free_bytes)
            database, aside = (
                Database(address.uri, address.user, address.password, address.database, reserve) for _ in range(2)
            )
            stack.push_async_callback(aside.close)
            stack.push_async_callback(database.close)
            service = app.state.service = Service(database, aside)
            service.meaning = meaning_of(settings, database)
            await asyncio.to_thread(sweep_uploads)
            await service.start(say)
            guard = app.state.guard = Guard(settings, service.keyring)
            await guard.identity.start()
            for upkeep in (guard.watch, service.keep_tidy):
                stack.push_async_callback(_stop, asyncio.create_task(upkeep()))
            app.state.has_demo = settings.demo and await ensure_demo(service.workspace(DEFAULT_WORKSPACE))
            if meaning := service.meaning:
                stack.push_async_callback(meaning.close)
                if lasting:
                    stack.push_async_callback(_stop, asyncio.create_task(meaning.follow()))
            if lasting:
                await warm(service.workspace(DEFAULT_WORKSPACE))
            yield

    # CORS comes before the gate, since a preflight carries no token, and a page must be able to read a refusal.
    cors = Middleware(
        CORSMiddleware,
        allow_origins=settings.cors_origins,
        allow_methods=("GET", "POST", "DELETE"),
        allow_headers=("*",),
        expose_headers=("Retry-After", "Content-Disposition", "ETag", "X-Request-Id"),
    )
    app = Starlette(
        routes=ROUTES.served,
        middleware=[Middleware(Observer, ROUTES), *([cors] if settings.cors_origins else []), Middleware(Gate)],
        lifespan=lifespan,
        exception_handlers={ErstwhileError: refusal},
    )
    app.state.settings, app.state.routes = settings, ROUTES
    app.state.schemas = Schemas()
    release()  # Now, before an upgrade can replace the files.
    app.state.engine = Engine(API, Limits(**{each.name: getattr(settings, each.name) for each in fields(Limits)}))
    app.state.document_reader = ConfinedReader(settings.max_document_seconds, settings.max_document_memory)
    app.state.shares = Shares(Quota(**{each.name: getattr(settings, each.name) for each in fields(Quota)}))
    return app


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.gather(task, return_exceptions=True)
