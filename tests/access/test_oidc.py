"""JWTs, from an issuer on loopback."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import load_settings
from erstwhile.server.auth import oidc
from tests.support.graph import Graph


class Issuer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Documents)
        self.url, self.fetches, self.is_down = f"http://127.0.0.1:{self.server_port}/realm", 0, False
        self.keys = {"one": ("RS256", rsa.generate_private_key(65537, 2048))}

    def token(self, kid="one", signed_with=None, **given):
        usual = {"iss": self.url, "aud": "erstwhile", "sub": "ada", "exp": time.time() + 600}
        claims = usual | {"erstwhile_role": "writer", "erstwhile_workspace": "*"} | given
        algorithm, key = signed_with or self.keys[kid]
        return jwt.encode({k: v for k, v in claims.items() if v is not None}, key, algorithm, {"kid": kid})


class Documents(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer = self.server
        document = {"issuer": issuer.url, "jwks_uri": f"{issuer.url}/keys"}
        if self.path == "/realm/keys":
            issuer.fetches += 1
            public = {
                kid: jwt.get_algorithm_by_name(alg).to_jwk(key.public_key(), as_dict=True)
                for kid, (alg, key) in issuer.keys.items()
            }
            document = {"keys": [key | {"kid": kid} for kid, key in public.items()]}
        self.send_response(500 if issuer.is_down else 200)
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_message(self, *given):
        pass


@pytest.fixture(scope="module")
def issuer():
    with Issuer() as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def company(new_team, issuer):
    return new_team(oidc_issuer=issuer.url, oidc_audience="erstwhile")


def whoami(team, token):
    return team.anonymous.get("/whoami", headers={"Authorization": f"Bearer {token}"})


def test_a_jwt_names_its_actor_role_and_workspace(company, issuer):
    graph = company.workspace()
    http = company.bearing(issuer.token(erstwhile_workspace=graph.name, erstwhile_role=["staff", "Writer", "reader"]))
    Graph(http, graph.name).commit("bo pay 1")
    assert set(graph.ask("{ changes { nodes { actor } } }")) == {"ada"}
    assert http.post("/graphql", json={"query": "{ head }"}).status_code == 404
    assert whoami(company, issuer.token()).json()["workspace"] is None


def test_any_other_is_refused_without_a_fetch_for_each(company, issuer):
    stranger = ("RS256", rsa.generate_private_key(65537, 2048))
    assert whoami(company, issuer.token()).status_code == 200
    fetches = issuer.fetches
    invalid = [
        *({"exp": time.time() - 60}, {"exp": None}, {"exp": "soon"}, {"nbf": time.time() + 600}, {"sub": None}),
        *({"aud": "another-app"}, {"aud": None}, {"iss": f"{issuer.url}2"}, {"signed_with": stranger}),
        *({"kid": f"other{n}", "signed_with": stranger} for n in range(5)),
        *({"signed_with": pair} for pair in [("none", None), ("HS256", "s" * 32)]),
        {"signed_with": ("ES256", ec.generate_private_key(ec.SECP256R1()))},
    ]
    for given in invalid:
        assert whoami(company, issuer.token(**given)).status_code == 401, given
    for given in ({"erstwhile_role": None}, {"erstwhile_role": "root"}, {"erstwhile_workspace": None}):
        assert whoami(company, issuer.token(**given)).status_code == 403, given
    assert issuer.fetches - fetches < 3


def test_a_jwt_may_list_its_workspaces(company, issuer):
    one, two, other = (company.workspace().name for _ in range(3))
    token = issuer.token(erstwhile_workspace=[one, "staff", two], erstwhile_role="admin")
    http = company.bearing(token)
    statuses = [http.post(f"/w/{name}/graphql", json={"query": "{ head }"}).status_code for name in (one, two, other)]
    assert statuses == [200, 200, 404]
    assert whoami(company, token).json()["workspaces"] == sorted([one, two])
    assert http.get("/metrics").status_code == 403
    assert whoami(company, issuer.token(erstwhile_workspace=[])).status_code == 403


def test_a_plain_jwt_gets_the_defaults_and_may_name_its_audience_in_another_claim(new_team, issuer):
    defaults = {"oidc_default_role": "reader", "oidc_default_workspace": "default", "oidc_audience_claim": "client_id"}
    team = new_team(oidc_issuer=issuer.url, oidc_audience="erstwhile", **defaults)
    plain = {"aud": None, "erstwhile_role": None, "erstwhile_workspace": None}
    caller = whoami(team, issuer.token(client_id="erstwhile", **plain)).json()
    assert (caller["role"], caller["workspace"]) == ("READER", "default")
    assert whoami(team, issuer.token(client_id="erstwhile")).json()["role"] == "WRITER"
    assert [whoami(team, issuer.token(client_id=id)).status_code for id in (None, "erstwhile2")] == [401, 401]


def test_an_issuer_that_differs_by_a_slash_is_named_beside_ours(company, issuer):
    [error] = whoami(company, issuer.token(iss=f"{issuer.url}/")).json()["errors"]
    assert f"iss is {issuer.url}/, and ERSTWHILE_OIDC_ISSUER is {issuer.url}" in error["message"]


@pytest.mark.parametrize("path", ["/mcp", "/w/sales/mcp"])
def test_an_mcp_client_finds_the_issuer_from_a_refusal(company, issuer, path):
    refused = company.anonymous.post(path, json={})
    address = refused.headers["www-authenticate"].partition('resource_metadata="')[2].rstrip('"')
    metadata = company.anonymous.get(address).json()
    assert (metadata["resource"], metadata["authorization_servers"]) == (str(refused.url), [issuer.url])
    assert company.anonymous.get("/.well-known/oauth-authorization-server").status_code == 404


def test_without_an_issuer_there_is_none_to_find(graph):
    assert graph.http.get("/.well-known/oauth-protected-resource/mcp").status_code == 404


def test_keys_rotate_and_outlast_an_outage(new_team, issuer, monkeypatch):
    monkeypatch.setattr(oidc, "FETCH_INTERVAL_SECONDS", 0)
    claims = {"oidc_role_claim": "realm_access.roles", "oidc_name_claim": "email"}
    team = new_team(oidc_issuer=issuer.url, oidc_audience="erstwhile", **claims)

    def answer(kid):
        return whoami(team, issuer.token(kid, realm_access={"roles": ["reader"]}, email="ada@example.test"))

    monkeypatch.setattr(issuer, "is_down", True)
    assert answer("one").status_code == 503
    issuer.is_down = False
    assert [answer("one").json()[name] for name in ("name", "role")] == ["ada@example.test", "READER"]
    issuer.keys["two"] = ("ES256", ec.generate_private_key(ec.SECP256R1()))
    assert answer("two").status_code == 200
    issuer.is_down = True
    monkeypatch.setattr(oidc, "KEYS_KEPT_SECONDS", 0)
    assert answer("two").status_code == 200


@pytest.mark.parametrize(
    ("given", "named"),
    [
        ({"oidc_issuer": "https://id.test"}, "ERSTWHILE_OIDC_AUDIENCE"),
        ({"oidc_issuer": "http://id.test", "oidc_audience": "a"}, "https://"),
        ({"admin_token": "short"}, "32 or more"),
        ({"cors_origins": "https://app.test/page"}, "expected origins"),
    ],
)
def test_an_unsafe_setting_stops_the_start(given, named):
    with pytest.raises(StartupError, match=named):
        load_settings(**given)
