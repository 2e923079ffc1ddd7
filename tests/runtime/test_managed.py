"""These boot real servers, so each test follows one through several events."""

import json
import shutil
import stat
import subprocess
import sys
from contextlib import contextmanager

import neo4j
import psutil
import pytest

from erstwhile.runtime.database import DatabaseAddress, StartupError, open_database
from erstwhile.runtime.home import Home
from erstwhile.runtime.process import Neo4jProcess
from erstwhile.runtime.settings import Settings

HOLDER = """
import dataclasses, json, sys
from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings

with open_database(Settings(data_dir=sys.argv[1])) as address:
    print(json.dumps(dataclasses.asdict(address)), flush=True)
    sys.stdin.read()
"""


@contextmanager
def another_process(data_dir):
    command = [sys.executable, "-c", HOLDER, str(data_dir)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        yield process


def address_from(process):
    return DatabaseAddress(**json.loads(process.stdout.readline()))


def run(address, query):
    auth = (address.user, address.password)
    with neo4j.GraphDatabase.driver(address.uri, auth=auth, max_transaction_retry_time=180) as driver:
        return [record[0] for record in driver.execute_query(query).records]


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "dätä folder" / "neo4j")
    yield home
    if left_behind := Neo4jProcess.find(home):
        left_behind.stop()


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_one_database_is_shared_adopted_stopped_and_restarted(home, tmp_path):
    data_dir = home.path.parent
    with another_process(data_dir) as first, another_process(data_dir) as second:
        address = address_from(first)
        assert address_from(second) == address
        server = Neo4jProcess.find(home)
        listening = [link.laddr for link in server.process.net_connections() if link.status != psutil.CONN_ESTABLISHED]
        assert {ip.removeprefix("::ffff:") for ip, _ in listening} == {"127.0.0.1"}
        assert stat.S_IMODE((home.path / "password").stat().st_mode) == 0o600

        first.communicate()
        run(address, "CREATE (:Note {text: 'kept'})")  # One user has left, and the other still has a database.
        second.kill()
    assert server.is_running()

    copy = Home(tmp_path / "copy")
    copy.path.mkdir()
    shutil.copy(home.path / "process.json", copy.path)
    assert Neo4jProcess.find(copy) is None

    with another_process(data_dir) as adopter:
        assert address_from(adopter) == address
        adopter.terminate()
        adopter.wait()
    assert not server.is_running()
    assert "Stopped." in home.console_log.read_text(encoding="utf-8")

    with open_database(Settings(data_dir=data_dir)) as restarted:
        assert run(restarted, "MATCH (n:Note) RETURN n.text") == ["kept"]
        run(restarted, "MATCH (n:Note) SET n.text = 'recovered'")
        Neo4jProcess.find(home).process.kill()
        assert run(restarted, "MATCH (n:Note) RETURN n.text") == ["recovered"]
        server = Neo4jProcess.find(home)
    assert not server.is_running()


def test_a_failed_boot_names_its_cause(home):
    with pytest.raises(StartupError, match="heap"), open_database(Settings(data_dir=home.path.parent, neo4j_heap="1m")):
        pass


def test_a_folder_cannot_go_back_to_an_older_neo4j(home):
    home.prepare("2026.08.1", 7687, "64m")
    older = Settings(data_dir=home.path.parent, neo4j_version="5.26.30")
    with pytest.raises(StartupError, match=r"ERSTWHILE_NEO4J_VERSION=2026\.08\.1"), open_database(older):
        pass


def test_a_lost_password_is_not_replaced(home):
    (home.path / "data" / "databases" / "system").mkdir(parents=True)
    with pytest.raises(StartupError, match="password is missing"), open_database(Settings(data_dir=home.path.parent)):
        pass


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StartupError, match="Cannot use the data"), open_database(Settings(data_dir=tmp_path / "file")):
        pass
