"""These tests use the second Neo4j: one stored token closes a whole store."""

import secrets
from contextlib import ExitStack

import httpx
import neo4j
import pytest

from tests.support.graph import Graph
from tests.support.streams import own_server

ADMIN_TOKEN = secrets.token_hex(32)
CREATE = """mutation ($input: TokenCreateInput!) {
  tokenCreate(input: $input) { token { key } secret userErrors { code } } }"""


@pytest.fixture
def tokenless(guarded_database):
    """The same, with no token set up."""
    address = guarded_database
    with neo4j.GraphDatabase.driver(address.uri, auth=(address.user, address.password)) as driver:
        driver.execute_query("MATCH (t:ErstwhileBearerToken) SET t.revoked_at = 0")
    return address


class Team:
    """A server that needs tokens, and a way to be anyone on it."""

    def __init__(self, http, clients):
        self.anonymous, self.url, self._clients = http, str(http.base_url).rstrip("/"), clients
        self.operator = self.bearing(ADMIN_TOKEN)

    def bearing(self, secret):
        headers = {"Authorization": f"Bearer {secret}"}
        client = httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False, verify=False)
        return self._clients.enter_context(client)

    def workspace(self):
        """A new one, as its operator sees it."""
        return Graph.create(self.operator)

    def member(self, graph, role, name=None, **more):
        """The workspace as the holder of a new token sees it."""
        key, secret, _ = graph.ask(CREATE, input={"name": name or role.lower(), "role": role, **more})
        member = Graph(self.bearing(secret), graph.name)
        member.token, member.secret = key, secret
        return member


@pytest.fixture(scope="session")
def new_team(guarded_database):
    with ExitStack() as stack:

        def start(**settings):
            return Team(stack.enter_context(own_server(guarded_database, admin_token=ADMIN_TOKEN, **settings)), stack)

        yield start


@pytest.fixture(scope="session")
def team(new_team):
    # The walk of every field is the first thing that a cold Neo4j has to plan.
    return new_team(cors_origins="https://app.test", max_query_seconds=120)
