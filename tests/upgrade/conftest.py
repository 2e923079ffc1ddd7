import json
import os
import subprocess

import pytest

from tests.upgrade import dumps, releases
from tests.upgrade.make_golden import ADMIN


class Golden:
    def __init__(self, commit):
        self.commit, self.folder = commit, releases.GOLDEN / commit

    def read(self, name):
        with (self.folder / f"{name}.jsonl").open(encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]


@pytest.fixture(scope="session", params=releases.RELEASES)
def golden(request):
    return Golden(request.param)


@pytest.fixture
def released_store(golden, guarded_database):
    """A Neo4j that holds just what the release left in its own."""
    dumps.load(guarded_database, golden.read("store"))
    yield guarded_database
    dumps.load(guarded_database, [])


@pytest.fixture(scope="session")
def released_code(golden, tmp_path_factory):
    try:
        return releases.unpack(golden.commit, tmp_path_factory.mktemp("release"))
    except (OSError, subprocess.CalledProcessError):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"This copy lacks the commit {golden.commit}")


@pytest.fixture
def upgraded(released_store):
    """An admin's HTTP client of today's server, started on that store."""
    with releases.serving(releases.ROOT, released_store, ADMIN) as http:
        yield http
