"""Subscribers over each transport, and a server with settings of its own."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from erstwhile.runtime.listening import listen, url_of
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.hosting.serving import serving_in_background
from tests.support.graph import Graph

PATIENCE = 60


@contextmanager
def own_server(database, **settings):
    """An HTTP client of another server on the same Neo4j."""
    app = create_app(Settings(**settings), database)
    with (
        listen("127.0.0.1", 0) as listener,
        serving_in_background(app, listener),
        httpx.Client(base_url=url_of(listener), timeout=120, trust_env=False) as http,
    ):
        yield http


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, type, **parts):
        self.connection.send(json.dumps({"type": type, **parts}))

    def receive(self):
        return json.loads(self.connection.recv(PATIENCE))

    def start(self, id, document, **variables):
        self.send("subscribe", id=id, payload={"query": document, "variables": variables})

    def sync(self):
        """Returns once the server has dealt with all that was sent, and fails if it had anything else to say."""
        self.send("ping")
        assert self.receive() == {"type": "pong"}


@contextmanager
def socket_of(graph: Graph, *, initialise=True, **options):
    url = str(graph.http.base_url.copy_with(scheme="ws", path=graph.path))
    with connect(url, **{"subprotocols": ["graphql-transport-ws"], "proxy": None, **options}) as connection:
        socket = Socket(connection)
        if initialise:
            socket.send("connection_init")
            assert socket.receive() == {"type": "connection_ack"}
        yield socket


def events_of(response):
    """Each server-sent event, as a dict of its fields."""
    event = {}
    for line in response.iter_lines():
        if line and not line.startswith(":"):
            name, _, value = line.partition(":")
            event[name] = value.strip()
        elif event:
            yield event
            event = {}


@contextmanager
def event_stream(graph, document, headers=None, **variables):
    request = {"json": {"query": document, "variables": variables}, "timeout": PATIENCE}
    with graph.http.stream(
        "POST", graph.path, headers={"accept": "text/event-stream", **(headers or {})}, **request
    ) as r:
        assert (r.status_code, r.headers["content-type"]) == (200, "text/event-stream; charset=utf-8")
        yield events_of(r)


@contextmanager
def over_events(graph, document, **variables):
    """The responses of a subscription that has begun, until it ends."""
    with event_stream(graph, document, **variables) as events:
        first = next(events)
        rest = (json.loads(event["data"]) for event in events if event["event"] == "next")
        yield iter([json.loads(first["data"])]) if "data" in first else rest


@contextmanager
def over_socket(graph, document, **variables):
    def responses(early):
        while (message := early.pop(0) if early else socket.receive())["type"] == "next":
            yield message["payload"]
        if message["type"] == "error":
            yield {"errors": message["payload"]}

    bearing = {name: value for name, value in graph.http.headers.items() if name == "authorization"}
    with socket_of(graph, additional_headers=bearing) as socket:
        socket.start("1", document, **variables)
        socket.send("ping")
        yield responses(list(iter(socket.receive, {"type": "pong"})))
