import socket

import pytest

from erstwhile.runtime.database import StartupError, open_database
from erstwhile.runtime.own_database import check_version
from erstwhile.runtime.settings import Settings


@pytest.fixture
def connect(database, tmp_path):
    def connect(**changes):
        given = {"neo4j_uri": database.uri, "neo4j_user": database.user, "neo4j_password": database.password}
        with open_database(Settings(data_dir=tmp_path, **given | changes)) as address:
            return address

    return connect


def test_an_own_database_is_used_and_nothing_is_started(connect, database, tmp_path):
    address = connect()
    assert (address.uri, address.password) == (database.uri, database.password)
    assert database.password not in repr(address)
    assert not list(tmp_path.iterdir())


def test_a_wrong_password_is_named(connect):
    with pytest.raises(StartupError, match="ERSTWHILE_NEO4J_PASSWORD"):
        connect(neo4j_password="not-the-password")


def test_an_unknown_database_is_named(connect):
    with pytest.raises(StartupError, match="no database named 'nowhere'"):
        connect(neo4j_database="nowhere")


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_an_unreachable_server_is_named(connect, scheme):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        uri = f"{scheme}://127.0.0.1:{not_listening.getsockname()[1]}"
        with pytest.raises(StartupError, match=f"Cannot reach Neo4j at {uri}"):
            connect(neo4j_uri=uri)


def test_only_versions_before_5_26_are_refused():
    for version in ("5.26.0", "5.27-aura", "2025.01.0"):
        check_version(f"Neo4j/{version}", "neo4j://example")
    for version in ("4.4.40", "5.9.0", "5.25.1"):
        with pytest.raises(StartupError, match=f"Neo4j {version}; Erstwhile needs 5.26"):
            check_version(f"Neo4j/{version}", "neo4j://example")
