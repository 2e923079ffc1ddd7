"""What a route needs of its request: the workspace, whom the gate let in, and whether the client is still there."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request

from erstwhile.domain.access import Principal
from erstwhile.fairness.shares import Shares
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, Service, Workspace

T = TypeVar("T")


def principal_of(request: HTTPConnection) -> Principal:
    principal: Principal = request.state.principal
    return principal


def workspace_of(request: HTTPConnection) -> Workspace:
    service: Service = request.app.state.service
    return service.workspace(request.path_params.get("workspace", DEFAULT_WORKSPACE))


def shares_of(request: HTTPConnection) -> Shares:
    shares: Shares = request.app.state.shares
    return shares


async def while_connected(request: Request, work: Coroutine[Any, Any, T], *beside: Coroutine[Any, Any, object]) -> T:
    """The result of `work`. If the client leaves first, or anything that runs beside it ends, ClientDisconnect.

    Not an anyio task group, which would also cancel each await with which the work undoes itself.
    """

    async def until_gone() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working = asyncio.create_task(work)
    tasks: list[asyncio.Task[Any]] = [working, *map(asyncio.create_task, (until_gone(), *beside))]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
    if working in done:
        return working.result()
    raise done.pop().exception() or ClientDisconnect()
