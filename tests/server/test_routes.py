import asyncio

import pytest
from starlette.requests import ClientDisconnect, Request

from erstwhile.domain.access import Action
from erstwhile.server.requests import while_connected
from erstwhile.server.routes.route import GET, PUBLIC, Route, Table, Target
from erstwhile.server.routes.table import ROUTES


def target(routes, method, path):
    return routes.target({"type": "http", "method": method, "path": path, "headers": [], "query_string": b"query=1"})


@pytest.mark.parametrize(
    ("method", "path", "found"),
    [
        ("POST", "/w/hr/graphql", Target("/graphql", Action.READ, "hr")),
        ("POST", "/w/hr/mcp/", Target("/mcp", Action.READ, "hr")),
        ("GET", "/import", Target("/import", Action.PROPOSE, "default")),
        ("GET", "/w/hr", Target("/", PUBLIC, "hr")),
        ("POST", "/explorer/app.js", Target("/explorer", Action.ADMINISTER)),
        ("GET", "/w/hr/metrics", Target(None, Action.ADMINISTER)),
    ],
)
def test_a_request_needs_what_its_row_says(method, path, found):
    assert target(ROUTES, method, path) == found


def test_a_new_route_needs_an_admin_of_its_workspace():
    routes = Table([Route(GET, "/new", lambda request: None)])
    assert target(routes, "GET", "/w/hr/new") == Target("/new", Action.ADMINISTER, "hr")


async def test_work_whose_client_has_left_may_still_undo_itself():
    undone = []

    async def work():
        try:
            await asyncio.Event().wait()
        finally:
            await asyncio.sleep(0)
            undone.append(True)

    async def receive():
        return {"type": "http.disconnect"}

    with pytest.raises(ClientDisconnect):
        await while_connected(Request({"type": "http"}, receive), work())
    assert undone
