"""A row of the route table, and the finding of a request's row."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from starlette import routing
from starlette.routing import BaseRoute, Match
from starlette.types import Scope

from erstwhile.domain.access import Action
from erstwhile.service.workspaces import DEFAULT_WORKSPACE

PUBLIC = None
"""What a route needs if it holds no data. Even so, only GET and HEAD are open to all."""
GET, POST, ANY, SOCKET, FOLDER = "GET", "POST", "ANY", "SOCKET", "FOLDER"


@dataclass(frozen=True, slots=True)
class Route:
    method: str
    path: str
    endpoint: Callable[..., Any]
    """A function from a request to a response, or an ASGI application. That of a SOCKET must ask the guard itself."""
    needs: Action | None = Action.ADMINISTER
    """To get in. What a request then asks for is checked again where it is done."""
    about: dict[str, Any] | None = None
    """Its operation in OpenAPI."""
    in_workspace: bool = True
    """Whether it is also at /w/NAME/PATH, and at PATH is for the default workspace."""
    only_if: Callable[[Scope], bool] | None = None

    @property
    def paths(self) -> list[str]:
        return [self.path, f"/w/{{workspace}}{self.path}"] if self.in_workspace else [self.path]

    def served(self) -> Iterator[BaseRoute]:
        for path in self.paths:
            if self.method == SOCKET:
                yield routing.WebSocketRoute(path, self.endpoint)
            elif self.method == FOLDER:
                yield routing.Mount(path, self.endpoint)
            else:
                yield _HttpRoute(path, self)


class _HttpRoute(routing.Route):
    def __init__(self, path: str, row: Route) -> None:
        super().__init__(path, row.endpoint, methods=None if row.method == ANY else [row.method])
        self._only_if = row.only_if

    def matches(self, scope: Scope) -> tuple[Match, Scope]:
        match, more = super().matches(scope)
        return (match, more) if match is Match.NONE or not self._only_if or self._only_if(scope) else (Match.NONE, {})


class Target(NamedTuple):
    """Where a request is going. By default, to no route."""

    path: str | None = None
    needs: Action | None = Action.ADMINISTER
    workspace: str | None = None
    is_socket: bool = False


class Table:
    def __init__(self, rows: Iterable[Route]) -> None:
        self.rows = list(rows)
        self._served = [(served, row) for row in self.rows for served in row.served()]
        self.served = [served for served, _ in self._served]

    def target(self, scope: Scope) -> Target:
        """Found as the router will find it, so that the two cannot disagree. It redirects for a missing or extra /."""
        path: str = scope["path"]
        redirected = path.rstrip("/") if path.endswith("/") else f"{path}/"
        return self._find(scope) or self._find({**scope, "path": redirected}) or Target()

    def _find(self, scope: Scope) -> Target | None:
        by_another_method = None
        for served, row in self._served:
            match, more = served.matches(scope)
            if match is not Match.NONE:
                workspace = more["path_params"].get("workspace", DEFAULT_WORKSPACE) if row.in_workspace else None
                needs = row.needs if scope.get("method") in ("GET", "HEAD") else row.needs or Action.ADMINISTER
                target = Target(row.path, needs, workspace, row.method == SOCKET)
                if match is Match.FULL:
                    return target
                by_another_method = by_another_method or target
        return by_another_method
