import json
import shlex
import subprocess
import sys

import click
import httpx
import pytest
from click.testing import CliRunner

from erstwhile.cli.main import main
from erstwhile.cli.serve import curl_line
from erstwhile.cli.target import server_url
from erstwhile.runtime.listening import listen
from erstwhile.runtime.local_server import announce, find_server

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals and quoting")


@pytest.fixture
def own_database(database, monkeypatch):
    monkeypatch.setenv("ERSTWHILE_NEO4J_URI", database.uri)
    monkeypatch.setenv("ERSTWHILE_NEO4J_USER", database.user)
    monkeypatch.setenv("ERSTWHILE_NEO4J_PASSWORD", database.password)


@posix_only
def test_serve_prints_a_query_that_works_and_can_be_found_until_it_stops(own_database, tmp_path):
    command = [sys.executable, "-c", "from erstwhile.cli.main import main; main()", "serve"]
    with subprocess.Popen([*command, "--port=0", f"--data-dir={tmp_path}"], stdout=subprocess.PIPE, text=True) as serve:
        try:
            _, endpoint, *_, body = shlex.split(next(line for line in serve.stdout if "curl" in line))
            assert httpx.post(endpoint, json=json.loads(body), timeout=60).json()["data"]["facts"]
            with server_url(None, tmp_path) as url:
                assert endpoint == f"{url}/graphql"
        finally:
            serve.terminate()
            serve.communicate()
    assert serve.returncode == 0
    assert not (tmp_path / "server.json").exists()


def test_a_taken_port_is_reported_before_neo4j_starts(tmp_path):
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(main, ["serve", f"--port={port}", f"--data-dir={tmp_path}"])
    assert result.exit_code == 1
    assert f"Port {port} on 127.0.0.1 is already in use" in result.stderr
    assert not list(tmp_path.iterdir())


@posix_only
def test_the_first_query_survives_the_shell():
    line = curl_line("http://localhost/graphql", '# Who?\n{\n  entity(key: "o\'hara") { name }\n}\n')
    assert json.loads(shlex.split(line)[-1]) == {"query": '{ entity(key: "o\'hara") { name } }'}


def test_with_no_server_running_a_command_gets_a_private_one(own_database, tmp_path):
    with server_url(None, tmp_path) as url:
        assert httpx.get(f"{url}/readyz", timeout=60).status_code == 200
        assert find_server(tmp_path) is None


def test_flags_beat_the_url_variable(monkeypatch, tmp_path):
    monkeypatch.setenv("ERSTWHILE_URL", "http://variable")
    with announce(tmp_path, "http://folder"):
        for url, data_dir, expected in [
            ("http://flag/", tmp_path, "http://flag"),
            (None, tmp_path, "http://folder"),
            (None, None, "http://variable"),
        ]:
            with server_url(url, data_dir) as found:
                assert found == expected


def test_a_malformed_url_is_named():
    with pytest.raises(click.ClickException, match=r"--url: .*http://"), server_url("localhost:8000", None):
        pass
