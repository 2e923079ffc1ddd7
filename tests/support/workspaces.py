"""Workspaces on a real HTTP server, for the tests of the Python client, the commands and the MCP tools."""

from dataclasses import dataclass
from uuid import uuid4

import pytest

from erstwhile.client import Client, Commit


def new_workspace(url):
    name = f"t-{uuid4().hex[:16]}"
    with Client(url) as root:
        root.create_workspace(name)
    return Client(url, workspace=name)


@dataclass(frozen=True)
class Company:
    """A fictional company, loaded in one commit; Ada's salary is corrected in a second, moments later."""

    client: Client
    loaded: Commit
    corrected: Commit


def load_company(client):
    with client.batch() as batch:
        batch.upsert_entity("ada", name="Ada Quill", type="person", aliases=["AQ"])
        batch.upsert_entity("zoe", name="Zoë Marsh", type="person")
        batch.upsert_entity("sam-1", name="Sam Reed", type="person")
        batch.upsert_entity("sam-2", name="Sam Reed", type="person")
        batch.upsert_entity("acme", name="Acme Kites", type="company")
        batch.upsert_entity("birch", name="Birch Sails", type="company")
        batch.upsert_source("memo", title="Payroll memo", text="Kestrel pay.", occurred_at="2024-03-05T09:30:00Z")
        batch.declare_predicate("works_at", functional=True)
        batch.assert_fact("ada", "works_at", "birch", valid_from="2019")
        batch.assert_fact("ada", "works_at", "acme", valid_from="2024-03")
        batch.assert_fact("zoe", "works_at", "acme", valid_from="2022-01-10")
        batch.assert_fact("ada", "salary", value=52000, valid_from="2024-03", source="memo", quote="Ada earns 52000")
    salary = batch.result.facts[-1]
    corrected = client.correct_fact(salary.key, value=53000, reason="typing error")
    return Company(client, batch.result.commit, corrected.commit)


@pytest.fixture
def blank(server):
    """A client of an empty workspace."""
    with new_workspace(server) as client:
        yield client


@pytest.fixture(scope="session")
def company(server):
    """Shared, so only for reading."""
    with new_workspace(server) as client:
        yield load_company(client)


@pytest.fixture
def own_company(blank):
    return load_company(blank)
