import json
import logging

import httpx
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Route

from erstwhile.runtime.settings import Settings
from erstwhile.server.routes.table import ROUTES
from erstwhile.server.telemetry.logs import logging_as
from erstwhile.server.telemetry.observer import Observer


def test_each_response_has_an_id_and_a_proxys_own_is_kept(graph):
    ids = [
        graph.http.get("/healthz", headers={"X-Request-Id": given}).headers["X-Request-Id"]
        for given in ("a-1", "a b", "")
    ]
    assert ids[0] == "a-1"
    assert len(ids[1]) == len(ids[2]) == 16
    assert ids[1] != ids[2]


def test_metrics_have_no_label_that_a_client_chose(graph):
    graph.query("{ head }")
    graph.http.request("BREW", f"/{graph.name}")
    graph.http.request("PROPFIND", f"/w/{graph.name}/{graph.name}")
    text = graph.http.get("/metrics").raise_for_status().text
    assert 'erstwhile_http_requests_total{method="POST",route="/graphql",status="200"}' in text
    assert 'erstwhile_http_requests_total{method="other",route="other",status="404"}' in text
    assert graph.name not in text


async def test_an_error_is_logged_by_kind_and_place_and_never_by_its_text(capsys):
    async def broken(request):
        secret = request.query_params["query"]
        logging.getLogger("some.library").warning(f"Saw {secret}")
        try:
            int(secret)
        except ValueError as error:
            raise ExceptionGroup(secret, [KeyError(secret)]) from error

    app = Starlette(routes=[Route("/graphql", broken)], middleware=[Middleware(Observer, ROUTES)])
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as http:
        for form in ("text", "json"):
            with logging_as(Settings(log_format=form)):
                answer = await http.get("/graphql?query=xeroderma", headers={"Authorization": "Bearer xeroderma"})
            log = capsys.readouterr().err
            assert "xeroderma" not in log + answer.text
            assert answer.headers["X-Request-Id"] in log
    _, failed, request = map(json.loads, log.splitlines())
    assert [error["type"] for error in failed["errors"]] == ["ExceptionGroup", "ValueError", "KeyError"]
    assert failed["errors"][0]["frames"][0].endswith(" broken")
    assert (request["route"], request["status"], answer.status_code) == ("/graphql", 500, 500)


def test_a_lost_connection_to_the_database_is_only_a_warning(capsys):
    with logging_as(Settings(log_format="json")):
        logging.getLogger("neo4j.io").error("Failed to read from defunct connection %s", "somewhere")
    entry = json.loads(capsys.readouterr().err)
    assert (entry["level"], entry["message"]) == ("warning", "A connection to the database failed")
