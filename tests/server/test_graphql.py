"""GraphQL over HTTP. The graphql-http audit, in tests/clients, covers the rest of the specification."""

import dataclasses
import json
import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from decimal import Decimal
from urllib.parse import urlsplit

import pytest

from erstwhile.store.read.lens import Lens
from tests.support.graph import Graph, plain
from tests.support.streams import over_events, over_socket, own_server, socket_of

MODERN = {"accept": "application/graphql-response+json"}
JSON = {"content-type": "application/json"}


@pytest.fixture(scope="module")
def graph(new_graph):
    graph = new_graph()
    graph.commit("ada knows bob")
    return graph


def outcome(response):
    return response.status_code, response.json()["errors"][0]["extensions"]["code"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"null",
        b"1",
        b'[{"query": "{ head }"}]',
        b'{"query": 1}',
        b'{"query": "{ head }", "variables": []}',
        b'{"query": "{ head }", "operationName": {}}',
        b'{"query": "{ head }", "variables": {"a": NaN}}',
        b'{"query": "{ head }", "variables": {"a": -Infinity}}',
        b'{"query": "{ head }", "variables": {"a": ' + b"9" * 5_000 + b"}}",
        b'{"query": "{ head \xff}"}',
        '{"query": "{ head }"}'.encode("utf-16"),
    ],
    ids=lambda body: repr(body[:45]),
)
def test_what_is_no_request_gets_400(graph, body):
    assert outcome(graph.http.post(graph.path, content=body, headers=JSON)) == (400, "BAD_REQUEST")


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"query": ""}, "GRAPHQL_PARSE_FAILED"),
        ({"query": "{ \ud800 }"}, "GRAPHQL_PARSE_FAILED"),
        ({"query": "{ a" * 5_000}, "LIMIT_EXCEEDED"),
        ({"query": "{ nothing }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "type A { a: Int }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "{ ... on Edit { factAssert { subject } } }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "{ ...A } fragment A on Query { view { ...A } }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": '{ head(at: "soon") }'}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "{ facts(first: " + "9" * 5_000 + ") { totalCount } }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "query A { head } query B { head }"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "{ head }", "operationName": "\ud800"}, "GRAPHQL_VALIDATION_FAILED"),
        ({"query": "query ($a: WorldTime) { head(at: $a) }", "variables": {"a": "\ud800"}}, "BAD_USER_INPUT"),
        (
            {"query": "query ($n: Int) { facts(first: $n) { totalCount } }", "variables": {"n": 10**400}},
            "BAD_USER_INPUT",
        ),
        (
            {
                "query": "mutation ($input: FactAssertInput!) { factAssert(input: $input) { facts { key } } }",
                "variables": {"input": {"subject": "a", "predicate": "b", "value": 1, "confidence": 10**400}},
            },
            "BAD_USER_INPUT",
        ),
    ],
    ids=lambda value: ascii(value)[:45],
)
def test_a_refused_document_has_no_data_and_the_status_of_its_media_type(graph, request_, code):
    modern = graph.http.post(graph.path, content=json.dumps(request_), headers=JSON | MODERN)
    assert outcome(modern) == (400, code)
    assert modern.headers["content-type"] == "application/graphql-response+json; charset=utf-8"
    assert list(modern.json()) == ["errors"]
    assert len(modern.content) < 2_000 and "sys." not in modern.text
    legacy = graph.http.post(graph.path, content=json.dumps(request_), headers=JSON)
    assert (legacy.status_code, legacy.json()) == (200, modern.json())


def test_a_failed_field_is_200_beside_the_rest(graph):
    response = graph.http.post(graph.path, json={"query": '{ __typename head(asOf: "9999") }'}, headers=MODERN)
    assert outcome(response) == (200, "BAD_USER_INPUT")
    assert response.json()["data"] == {"__typename": "Query", "head": None}


def test_methods_and_media_types(graph):
    http, path = graph.http, graph.path
    by_get = {"query": "query ($key: String!) { entity(key: $key) { key } }", "variables": '{"key": "ada"}'}
    assert plain(http.get(path, params=by_get).json()["data"]) == "ada"
    assert "<html" in http.get(path, params=by_get, headers={"accept": "text/html"}).text
    assert outcome(http.get(f"{path}?query=%ff")) == (400, "BAD_REQUEST")
    assert outcome(http.get(path, params={"query": "mutation { __typename }"})) == (405, "BAD_REQUEST")
    assert http.put(path).headers["allow"] == "GET, POST"
    assert outcome(http.post(path, content='{"query": "{ head }"}', headers={"content-type": "text/plain"}))[0] == 415
    assert outcome(http.post(path, json={"query": "subscription { changes { kind } }"}))[0] == 406
    for accept, chosen in {
        "application/graphql-response+json;q=0.5, application/json": "application/json",
        "application/graphql-response+json, application/json;q=0.9": "application/graphql-response+json",
        "application/json, text/event-stream": "application/json",
        "text/event-stream": "text/event-stream",
    }.items():
        response = http.post(path, json={"query": "{ head }"}, headers={"accept": accept})
        assert response.headers["content-type"] == f"{chosen}; charset=utf-8"


@pytest.mark.parametrize("name", ["nowhere", "not a name"])
@pytest.mark.parametrize(
    "document",
    [
        "{ head }",
        'mutation { entityUpsert(input: {key: "a", name: "A"}) { commit { recordedAt } } }',
        "subscription { changes { kind } }",
    ],
)
def test_an_unknown_workspace_is_404(graph, name, document):
    response = graph.http.post(f"/w/{name}/graphql", json={"query": document}, headers={"accept": "text/event-stream"})
    assert outcome(response) == (404, "UNKNOWN_WORKSPACE")


def test_numbers_keep_every_digit_on_every_transport(new_graph):
    graph, numbers = new_graph(), "[0.1000000000000000000000000001,123456789012345678901234567890,1e+400]"
    document = """mutation ($value: JSON) {
      factAssert(input: {subject: "a", predicate: "n", value: $value}, createMissing: true) { facts { value } }
    }"""
    request = f'{{"query": {json.dumps(document)}, "variables": {{"value": {numbers}}}}}'
    for accept in ("application/json", "text/event-stream"):
        assert numbers in graph.http.post(graph.path, content=request, headers=JSON | {"accept": accept}).text
    with socket_of(graph) as socket:
        socket.connection.send(f'{{"type": "subscribe", "id": "1", "payload": {request}}}')
        assert numbers in socket.connection.recv()
    assert graph.ask("{ facts { nodes { value } } }") == [json.loads(numbers, parse_float=Decimal)]


def test_an_internal_error_is_logged_and_shown_to_no_client(graph, monkeypatch, caplog):
    ask = Lens.ask

    async def broken(lens, name, *arguments, **parameters):
        if name != "changes":
            raise KeyError("a secret")
        return await ask(lens, name, *arguments, **parameters)

    monkeypatch.setattr(Lens, "ask", broken)
    responses = [graph.request("{ head }")]
    for subscribe in (over_events, over_socket):
        for document in (
            "{ head }",
            'subscription { changes(recordedAfter: "2000") { entity { name } } }',
            'subscription { changes(recordedAfter: "2000", entity: "ada") { kind } }',
        ):
            with subscribe(graph, document) as each:
                responses.append(next(each))
    assert {each["errors"][0]["extensions"]["code"] for each in responses} == {"INTERNAL_SERVER_ERROR"}
    assert "secret" not in str(responses)
    assert "a secret" in caplog.text


class Relay(socketserver.ThreadingTCPServer):
    """Stands between a server and the tests' Neo4j, so that the one can lose the other."""

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), None)
        self.target, self.is_cut, self.ends = target, False, []

    def finish_request(self, near, _):
        if not self.is_cut:
            with socket.create_connection(self.target) as far:
                self.ends += [near, far]
                back = threading.Thread(target=self.copy, args=(far, near))
                back.start()
                self.copy(near, far)
                back.join()

    @staticmethod
    def copy(source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self.is_cut = True
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


@contextmanager
def behind_relay(database):
    address = urlsplit(database.uri)
    with Relay((address.hostname, address.port)) as relay:
        threading.Thread(target=relay.serve_forever, args=(0.05,)).start()
        try:
            with own_server(dataclasses.replace(database, uri=f"bolt://127.0.0.1:{relay.server_address[1]}")) as http:
                yield relay, http
        finally:
            relay.cut()
            relay.shutdown()


def test_while_the_database_is_away_requests_get_503_and_subscriptions_wait(new_graph, database, monkeypatch):
    graph = new_graph()
    write = 'mutation { entityUpsert(input: {key: "a", name: "A"}) { commit { recordedAt } } }'
    with behind_relay(database) as (relay, http):
        there = Graph(http, graph.name)
        with over_events(there, "subscription { changes { entity { key } } }") as responses:
            ask = Lens.ask

            async def lose_the_database(*arguments, **parameters):
                relay.cut()
                return await ask(*arguments, **parameters)

            with monkeypatch.context() as patch:
                patch.setattr(Lens, "ask", lose_the_database)
                for document in ("{ __typename head }", "{ __typename }", write):
                    response = http.post(there.path, json={"query": document})
                    assert outcome(response) == (503, "UNAVAILABLE")
                    assert response.headers["retry-after"] == "1"
            graph.commit({"entityUpsert": {"key": "meanwhile", "name": "M"}})
            relay.is_cut = False
            assert plain(next(responses)["data"]) == "meanwhile"
        assert there.ask(write)
