"""What every test shares: a clean environment, one real Neo4j, and the data beside the repository."""

import os
from pathlib import Path

import hypothesis
import pytest

from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings

pytest_plugins = ["tests.support.fixtures", "tests.support.profiling", "tests.support.workspaces"]

hypothesis.settings.register_profile("erstwhile", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("erstwhile")

# These say where Neo4j's jars come from; they lead to nobody's data.
KEPT_VARIABLES = ("ERSTWHILE_TEST_", "ERSTWHILE_CACHE_DIR", "ERSTWHILE_MAVEN_MIRROR")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """Keep the tests, and the processes they start, away from the user's own server, database and data folder."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.upper().startswith("ERSTWHILE_") and not name.upper().startswith(KEPT_VARIABLES):
                patch.delenv(name)
        patch.setenv("ERSTWHILE_DATA_DIR", str(tmp_path_factory.mktemp("default-data")))
        if version := os.environ.get("ERSTWHILE_TEST_NEO4J_VERSION"):
            patch.setenv("ERSTWHILE_NEO4J_VERSION", version)
        yield


@pytest.fixture(scope="session")
def database(clean_environment, tmp_path_factory):
    """The address of the Neo4j that ERSTWHILE_TEST_NEO4J_* name, or else of one started for this run."""
    given = {
        name: value
        for name in ("neo4j_uri", "neo4j_user", "neo4j_password", "neo4j_database")
        if (value := os.environ.get(f"ERSTWHILE_TEST_{name.upper()}"))
    }
    with open_database(Settings(data_dir=tmp_path_factory.mktemp("database"), **given)) as address:
        yield address


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and acceptance scenarios that is kept beside the repository."""
    path = Path(__file__).resolve().parents[2] / "shared"
    if not path.is_dir():
        if os.environ.get("CI"):
            pytest.fail(f"{path} is missing, and CI must not skip the tests that read it")
        pytest.skip(f"{path} is missing")
    return path
