"""Who gets in, and what each may do there."""

import json
import time
from datetime import UTC, datetime, timedelta

import pytest
from starlette.routing import Mount, WebSocketRoute
from websockets.exceptions import ConnectionClosed, InvalidStatus

from erstwhile.api.schema.build import schema
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.auth import identity
from erstwhile.service.keyring import Keyring
from erstwhile.store.database import Database
from tests.access.conftest import CREATE
from tests.api.test_proposals import ACCEPT, DECLINE
from tests.support.graph import Graph
from tests.support.store import holding, stored_rows
from tests.support.streams import event_stream, own_server, socket_of

HEAD = {"query": "{ head }"}
REVOKE = "mutation ($key: String!) { tokenRevoke(key: $key) { userErrors { code } } }"
DELETE = "mutation ($name: String!) { workspaceDelete(name: $name) { userErrors { code } } }"
FEED = "subscription { changes(kinds: [ASSERTED]) { actor } }"
SHEET = b"subject,predicate,value,valid_from\nada,pay,5,2020\n"
ROLES = ["READER", "PROPOSER", "WRITER", "ADMIN"]


def eventually(holds):
    """Other processes learn of a token from their next look at the store."""
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_with_no_token_it_serves_its_own_machine_and_no_web_page(tokenless):
    with own_server(tokenless, cors_origins="http://localhost:3000, *") as http:

        def status(**headers):
            given = {name.replace("_", "-"): value for name, value in headers.items()}
            return http.post("/graphql", json=HEAD, headers=given).status_code

        assert Graph(http, "default").ask("{ me { name role signedIn } }") == ("local", "ADMIN", False)
        for headers in (
            {"host": "localhost:1"},
            {"host": "[::1]:1"},
            {"origin": str(http.base_url).rstrip("/")},
            {"origin": "http://localhost:3000"},
        ):
            assert status(**headers) == 200, headers
        for headers in (
            {"host": "rebound.test", "origin": "http://rebound.test"},
            {"host": "127.0.0.1.rebound.test"},
            {"host": "[bad"},
            {"origin": "https://site.test"},
            {"origin": "http://localhost:3001"},
            {"origin": "null"},
            {"sec_fetch_site": "cross-site"},
            {"x_forwarded_for": "127.0.0.1"},
        ):
            assert status(**headers) == 403, headers
        assert status(authorization="Bearer erst_made_up") == 401
        with pytest.raises(InvalidStatus), socket_of(Graph(http, "default"), origin="https://site.test"):
            pass


def test_the_first_token_closes_it_and_revoking_the_last_opens_only_loopback(tokenless):
    # `host` is what a server takes itself to listen on. These all listen on loopback.
    with pytest.raises(StartupError, match="erstwhile token create"), own_server(tokenless, host="0.0.0.0"):
        pass
    with own_server(tokenless) as local, own_server(tokenless, require_token=True) as proxied:
        assert proxied.get("/whoami").status_code == 401
        key, secret, _ = Graph(local, "default").ask(CREATE, input={"name": "first", "role": "ADMIN"})
        bearer = {"Authorization": f"Bearer {secret}"}
        assert local.get("/whoami").status_code == 401
        assert proxied.get("/whoami", headers=bearer).json()["name"] == "first"
        assert not holding(stored_rows(tokenless, "default"), secret[5:])
        with own_server(tokenless, host="0.0.0.0") as networked:
            local.post("/graphql", json={"query": REVOKE, "variables": {"key": key}}, headers=bearer)
            eventually(lambda: networked.get("/whoami", headers=bearer).status_code == 401)
            assert [each.get("/whoami").status_code for each in (local, proxied, networked)] == [200, 401, 401]


def test_every_route_but_the_probes_and_static_pages_needs_a_token(team, guarded_database):
    answered = set()
    for route in create_app(Settings(), guarded_database).routes:
        if not isinstance(route, WebSocketRoute):
            path = route.path.replace("{workspace}", "default") + ("/x" if isinstance(route, Mount) else "")
            for method in ("GET", "POST", "DELETE"):
                response = team.anonymous.request(method, path, params=HEAD)
                if response.status_code != 401:
                    answered.add((method, route.path))
    public = ("/healthz", "/readyz", "/openapi.json", "/", "/w/{workspace}/", "/explorer", "/graphiql")
    assert answered == {("GET", path) for path in (*public, "/.well-known/{name:path}")}
    refusal = team.anonymous.get("/not-a-route-yet")
    assert refusal.json()["errors"][0]["extensions"]["code"] == "UNAUTHENTICATED"
    assert refusal.headers["www-authenticate"].startswith("Bearer")
    assert "<html" in team.anonymous.get("/w/any/graphql", headers={"Accept": "text/html"}).text
    for header in ("Bearer", "Basic YTpi", "Bearer a.b.c", "Bearer erst_", b"Bearer erst_\xff"):
        assert team.anonymous.get("/whoami", headers={"Authorization": header}).status_code == 401


async def test_checking_a_token_costs_no_round_trip(team, guarded_database, monkeypatch):
    monkeypatch.setattr(identity, "MAX_KEYRING_AGE_SECONDS", 600)
    secret, address = team.member(team.workspace(), "READER").secret, guarded_database
    database = Database(address.uri, address.user, address.password, address.database)
    known = identity.Identity(Settings(), Keyring(database))
    await known.start()
    callers = [await known.identify(None, f"Bearer {secret}", reads_store=True) for _ in range(50)]
    await database.close()
    assert ({each.name for each in callers}, database.round_trips) == ({"reader"}, 1)


def least_role(members, allowed):
    """The first role that may, having checked that all above it may too."""
    answers = [allowed(member) for member in members]
    assert answers == sorted(answers)
    return ROLES[answers.index(True)] if True in answers else None


def test_what_each_role_may_do(team):
    graph = team.workspace()
    members = [team.member(graph, role) for role in ROLES]
    inputs = {
        "commit": "edits: []",
        "entityMerge": 'input: {key: "a", into: "b"}',
        "sourceReplace": 'input: {key: "a", facts: []}',
        "factAssert": 'input: {subject: "a", predicate: "b"}',
        "languageSet": 'language: "english"',
        "extract": "readings: []",
        "modelApply": 'input: {sdl: "type A { b: Int }"}, dryRun: true',
        "tokenCreate": 'input: {name: "a", role: READER}',
        **dict.fromkeys(("proposalAccept", "proposalDecline", "tokenRevoke"), 'key: "a"'),
        **dict.fromkeys(("workspaceCreate", "workspaceDelete"), 'name: "a"'),
    }

    def mutation(name, arguments=None):
        given = arguments or inputs.get(name, 'input: {key: "a"}')
        document = f"mutation {{ {name}({given}) {{ userErrors {{ code }} }} }}"
        return least_role(members, lambda member: "FORBIDDEN" not in member.ask(document))

    def route(method, path):
        url = f"/w/{graph.name}/{path}"
        return least_role(members, lambda member: member.http.request(method, url, content=SHEET).status_code != 403)

    needed = {name: mutation(name) for name in schema._schema.mutation_type.fields}
    assert {name: role for name, role in needed.items() if role != "PROPOSER"} == {
        "proposalAccept": "WRITER",
        **dict.fromkeys(("languageSet", "modelApply"), "ADMIN"),
        **dict.fromkeys(("entityErase", "factErase", "sourceErase", "tokenCreate", "tokenRevoke"), "ADMIN"),
        **dict.fromkeys(("workspaceCreate", "workspaceDelete")),
    }
    assert mutation("commit", "edits: [], dryRun: true") == "PROPOSER"
    assert mutation("commit", 'edits: [], recordedAt: "2020-01-01T00:00:00Z"') == "ADMIN"
    assert mutation("tokenCreate", 'input: {name: "a", role: READER, allWorkspaces: true}') is None
    assert least_role(members, lambda member: "errors" not in member.request("{ tokens { key } }")) == "ADMIN"
    assert route("GET", "export") == "READER"
    assert route("POST", "import") == "PROPOSER"
    assert route("POST", "import?recorded-at=2020-01-01T00:00:00Z") == "ADMIN"
    assert route("GET", "archive") == route("POST", "archive") == route("GET", "not-a-route-yet") == "ADMIN"
    assert members[-1].http.get("/metrics").status_code == 403
    assert set(graph.ask("{ changes { nodes { actor } } }")) == {"writer"}


def test_a_proposer_s_writes_and_imports_wait_for_a_writer(team):
    graph = team.workspace()
    agent, rival = (team.member(graph, "PROPOSER", name) for name in ("agent", "rival"))
    reader, writer = team.member(graph, "READER", "agent"), team.member(graph, "WRITER", "wren")

    assert agent.commit("bo pay 1", idempotencyKey="k").stamp is None
    report = agent.http.post(f"/w/{graph.name}/import?source=sheet&replace=true", content=SHEET).json()

    assert (report["ok"], report["recordedAt"], report["summary"]["added"]) == (True, None, 1)
    listing = "{ head proposals { nodes { key } } }"
    _, (written, imported) = writer.ask(listing)
    assert imported == report["proposal"]
    assert [each.ask(listing) for each in (agent, rival, reader)] == [
        (None, [written, imported]),
        (None, []),
        (None, []),
    ]
    assert rival.ask(DECLINE, key=written) == (None, ["NOT_FOUND"])
    assert rival.attempt("bo pay 1", idempotencyKey="k").errors[0]["code"] == "IDEMPOTENCY_MISMATCH"
    assert agent.ask(ACCEPT, key=imported) == (None, ["FORBIDDEN"])
    assert agent.ask(DECLINE, key=written)[1] == []
    assert writer.ask(ACCEPT, key=imported)[1] == []
    assert set(reader.ask("{ changes { nodes { actor acceptedBy } } }")) == {("agent", "wren")}


def test_a_revoked_token_s_streams_end_on_every_server(team, new_team):
    graph = team.workspace()
    reader, other = team.member(graph, "READER"), new_team()
    with (
        socket_of(Graph(other.anonymous, graph.name), initialise=False) as socket,
        event_stream(Graph(other.bearing(reader.secret), graph.name), FEED) as events,
    ):
        socket.send("connection_init", payload={"Authorization": f"Bearer {reader.secret}"})
        assert socket.receive() == {"type": "connection_ack"}
        socket.start("1", FEED)
        socket.sync()
        graph.commit("ada pay 1")
        assert socket.receive()["payload"]["data"] == {"changes": {"actor": "admin"}}
        assert "admin" in next(event for event in events if "data" in event)["data"]

        assert graph.ask(REVOKE, key=reader.token) == []

        assert reader.http.post(reader.path, json=HEAD).status_code == 401
        assert list(events) == []
        with pytest.raises(ConnectionClosed, match=r"4403.*revoked"):
            socket.receive()


def test_a_socket_is_held_to_its_token(team):
    graph = team.workspace()
    reader = team.member(graph, "READER")
    bearer = {"Authorization": f"Bearer {reader.secret}"}
    for name, payload, code in [
        (graph.name, None, 4403),
        (graph.name, {"authorization": "Bearer erst_0"}, 4403),
        (graph.name, {"authorization": 7, "headers": []}, 4403),
        ("default", {"headers": bearer}, 4404),
    ]:
        with socket_of(Graph(team.anonymous, name), initialise=False) as socket:
            socket.send("connection_init", payload=payload)
            with pytest.raises(ConnectionClosed, match=str(code)):
                socket.receive()
    with socket_of(reader, additional_headers=bearer) as socket:
        socket.start("1", 'mutation { entityUpsert(input: {key: "a"}) { userErrors { code } } }')
        assert "FORBIDDEN" in json.dumps(socket.receive())


def test_a_token_keeps_its_grants(team):
    graph = team.workspace()
    graph.commit({"predicateDeclare": {"key": "salary", "restrictedTo": "pay"}}, "ada salary 5")
    asked = "{ me { grants } facts { totalCount } }"
    assert team.member(graph, "READER", "payroll", grants=["pay", "audit", "pay"]).ask(asked) == (["audit", "pay"], 1)
    assert team.member(graph, "WRITER").ask(asked) == ([], 0)
    assert ("payroll", ["audit", "pay"]) in graph.ask("{ tokens { name grants } }")
    assert graph.ask(CREATE, input={"name": "x", "role": "READER", "grants": [""]}) == (None, None, ["INVALID_INPUT"])


def test_a_token_expires(team):
    graph, soon = team.workspace(), datetime.now(UTC) + timedelta(seconds=2)
    while (made := graph.ask(CREATE, input={"name": "a", "role": "READER", "expiresAt": soon.isoformat()}))[2]:
        soon = datetime.now(UTC) + timedelta(seconds=5)
    http = team.bearing(made[1])
    eventually(lambda: "expired" in http.get("/whoami").text)
    assert graph.ask(CREATE, input={"name": "a", "role": "READER", "expiresAt": soon.isoformat()})[2] == [
        "INVALID_INPUT"
    ]
    assert graph.ask(CREATE, input={"name": "\n", "role": "READER"})[2] == ["INVALID_INPUT"]


def test_rate_is_counted_for_each_token(team, new_team):
    graph, slow = team.workspace(), new_team(max_requests_per_second=0.01)
    one, two = (slow.bearing(team.member(graph, "READER").secret) for _ in range(2))
    assert [each.get("/whoami").status_code for each in (one, one, two)] == [200, 429, 200]
    refusal = one.get("/whoami")
    assert "ERSTWHILE_MAX_REQUESTS_PER_SECOND" in refusal.text
    assert 0 < int(refusal.headers["retry-after"]) <= 100


def test_only_a_listed_origin_may_read_answers_and_refusals(team):
    def allowed(origin, method, **headers):
        response = team.anonymous.request(method, "/graphql", headers={"Origin": origin, **headers})
        return response.status_code, response.headers.get("access-control-allow-origin")

    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    assert allowed("https://app.test", "OPTIONS", **asking) == (200, "https://app.test")
    assert allowed("https://app.test", "POST") == (401, "https://app.test")
    assert allowed("https://site.test", "OPTIONS", **asking) == (400, None)


def test_a_deleted_workspace_leaves_nothing_to_a_new_one_of_its_name(team, guarded_database):
    graph, root = team.workspace(), Graph(team.operator, "default")
    admin = team.member(graph, "ADMIN")
    stamp = admin.commit("ada pay 1", idempotencyKey="k").stamp
    assert admin.ask("{ workspaces { name head } }") == [(graph.name, stamp)]
    assert {"default", graph.name} <= set(root.ask("{ workspaces { name } }"))

    assert graph.ask(DELETE, name=graph.name) == []

    assert {kind for kind, _ in stored_rows(guarded_database, graph.name)} == {"ErstwhileBearerToken"}
    assert graph.name not in team.operator.get("/whoami").json()["workspaces"]
    assert [root.ask(DELETE, name=name) for name in (graph.name, "default")] == [["NOT_FOUND"], ["INVALID_INPUT"]]
    root.query("mutation ($name: String!) { workspaceCreate(name: $name) { name } }", name=graph.name)
    assert graph.ask("{ head facts { totalCount } }") == (None, 0)
    assert admin.http.post(admin.path, json=HEAD).status_code == 401
