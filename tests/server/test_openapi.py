import jsonschema
import pytest
from openapi_spec_validator import validate
from starlette.routing import Route

from erstwhile.server.routes.openapi import document
from erstwhile.server.routes.table import ROUTES


def test_the_served_document_is_valid(graph):
    served = graph.http.get("/openapi.json").json()
    validate(served)
    assert served == document(ROUTES)


def test_it_describes_every_route_beside_graphql_mcp_and_the_pages(app):
    routes = [each for each in app.routes if isinstance(each, Route) and not each.path.endswith("/")]
    served = {
        (each.path, method.lower())
        for each in routes
        if not each.path.endswith(("/graphql", "/mcp")) and not each.path.startswith("/.well-known/")
        for method in each.methods - {"HEAD"}
    }
    paths = document(ROUTES)["paths"]
    assert {(path, method) for path, methods in paths.items() for method in methods if method != "parameters"} == served


@pytest.mark.parametrize(
    ("method", "path", "query", "body", "status"),
    [
        ("get", "/healthz", "", None, 200),
        ("get", "/whoami", "", None, 200),
        ("post", "/w/{workspace}/import", "source=s&dry-run=true", "subject,predicate,value\nada,age,3\n", 200),
        ("post", "/w/{workspace}/import/outline", "filename=s.csv", "id,age\nada,3\n", 200),
        ("post", "/w/{workspace}/import/outline", "", " ", 422),
        ("post", "/w/{workspace}/import", "source=s", "subject,predicate,value,from\nada,age,3,never\n", 422),
        ("post", "/w/{workspace}/documents", "filename=a.txt", "Words.", 200),
        ("post", "/w/{workspace}/documents", "filename=a.pdf", "Words.", 422),
        ("get", "/w/{workspace}/export", "format=pdf", None, 400),
        ("post", "/w/{workspace}/archive", "", "not an archive", 422),
    ],
)
def test_answers_are_as_described(graph, method, path, query, body, status):
    url = f"{path.format(workspace=graph.name)}?{query}"
    response = graph.http.request(method, url, content=body, headers={"Content-Type": "application/octet-stream"})
    assert response.status_code == status
    schema = document(ROUTES)["paths"][path][method]["responses"][str(status)]["content"]["application/json"]["schema"]
    jsonschema.validate(response.json(), schema | {"components": document(ROUTES)["components"]})
