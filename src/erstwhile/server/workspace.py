"""Which workspace a request is for, and whom the gate let in."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from erstwhile.domain.access import Principal
from erstwhile.service.workspaces import DEFAULT_WORKSPACE, Service, Workspace

T = TypeVar("T")


def in_every_workspace(path: str, route: Callable[[str], T]) -> list[T]:
    """A route at PATH, for the default workspace, and at /w/NAME/PATH."""
    return [route(path), route(f"/w/{{workspace}}{path}")]


def principal_of(request: HTTPConnection) -> Principal:
    principal: Principal = request.state.principal
    return principal


def workspace_of(request: HTTPConnection) -> Workspace:
    service: Service = request.app.state.service
    return service.workspace(request.path_params.get("workspace", DEFAULT_WORKSPACE))
