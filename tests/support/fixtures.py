"""A live server and a service on the tests' Neo4j, and a fresh workspace in either."""

import os
import secrets

import httpx
import pytest

from erstwhile.runtime.database import open_database
from erstwhile.runtime.listening import listen, url_of
from erstwhile.runtime.settings import Settings
from erstwhile.server.app import create_app
from erstwhile.server.hosting.serving import serving_in_background
from erstwhile.service.workspaces import Service
from erstwhile.store.database import Database
from tests.support.graph import Graph


@pytest.fixture(scope="session")
def guarded_folder(clean_environment, tmp_path_factory):
    """ERSTWHILE_TEST_GUARDED_DATA_DIR names one whose Neo4j is running already. The tests delete all that it holds."""
    return os.environ.get("ERSTWHILE_TEST_GUARDED_DATA_DIR") or tmp_path_factory.mktemp("guarded")


@pytest.fixture(scope="session")
def guarded_database(guarded_folder):
    """A second Neo4j, for tests of what concerns a whole store: tokens and upgrades."""
    with open_database(Settings(data_dir=guarded_folder, neo4j_heap="512m", neo4j_page_cache="128m")) as address:
        yield address


@pytest.fixture(scope="session")
def app(database):
    return create_app(Settings(), database)


@pytest.fixture(scope="session")
def server(app):
    """The URL of `app`, served on a thread."""
    with listen("127.0.0.1", 0) as listener, serving_in_background(app, listener):
        yield url_of(listener)


@pytest.fixture(scope="session")
def new_graph(server):
    """Makes a fresh workspace on the server."""
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as http:
        yield lambda: Graph.create(http)


@pytest.fixture
def graph(new_graph):
    return new_graph()


@pytest.fixture(scope="session")
async def service(database):
    """A service of its own, on the tests' event loop: to the server, it is another process."""
    connection = Database(database.uri, database.user, database.password, database.database)
    service = Service(connection)
    await service.start()
    yield service
    await connection.close()


@pytest.fixture
async def workspace(service):
    return await service.create_workspace(f"test{secrets.token_hex(6)}")
