import json
import shutil

import pytest

from erstwhile.runtime.local_server import announce, find_server

URL = "http://127.0.0.1:8000"


def test_a_server_is_found_only_while_it_serves(tmp_path):
    with announce(tmp_path, URL):
        assert find_server(tmp_path) == URL
    assert find_server(tmp_path) is None


def test_a_second_server_leaves_the_first_in_place(tmp_path):
    with announce(tmp_path, URL):
        with announce(tmp_path, "http://127.0.0.1:8001"):
            assert find_server(tmp_path) == URL
        assert find_server(tmp_path) == URL


def test_a_server_of_another_database_or_folder_is_not_offered(tmp_path):
    with announce(tmp_path / "data", URL, "neo4j://staging"):
        assert find_server(tmp_path / "data", "neo4j://staging") == URL
        assert find_server(tmp_path / "data", "neo4j://production") is None
        assert find_server(shutil.copytree(tmp_path / "data", tmp_path / "copy")) is None


@pytest.mark.parametrize("change", [{"started": 1.0}, {"pid": 2**30}, {"pid": "?"}, {"url": None}])
def test_a_stale_or_damaged_file_is_ignored(tmp_path, change):
    with announce(tmp_path, URL):
        file = tmp_path / "server.json"
        file.write_text(json.dumps(json.loads(file.read_text()) | change))
        assert find_server(tmp_path) is None
