import re
from pathlib import Path
from typing import get_args

import pytest

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.jars import LOCKS
from erstwhile.runtime.settings import Settings, load_settings, variable

DOCS = Path(__file__).parents[2] / "docs" / "settings.md"


def test_the_docs_list_every_setting():
    documented = set(re.findall(r"^\| `(ERSTWHILE_\w+)`", DOCS.read_text(encoding="utf-8"), re.MULTILINE))
    assert {variable(name) for name in Settings.model_fields} <= documented


def test_every_version_on_offer_has_a_lock():
    offered = get_args(Settings.model_fields["neo4j_version"].annotation)
    assert {f"neo4j-{version}.txt" for version in offered} == {lock.name for lock in LOCKS.iterdir()}


def test_a_flag_beats_a_variable_which_beats_the_default(monkeypatch):
    monkeypatch.setenv("ERSTWHILE_PORT", "9000")
    monkeypatch.setenv("ERSTWHILE_HOST", "")
    assert load_settings(port=0).port == 0
    assert load_settings(port=None).port == 9000
    assert load_settings().host == "127.0.0.1"


def test_values_are_read_as_people_write_them():
    settings = load_settings(data_dir="~/graph", neo4j_heap="2 GB", url="http://localhost:8000/")
    assert settings.data_dir == (Path.home() / "graph").resolve()
    assert (settings.neo4j_heap, settings.url) == ("2g", "http://localhost:8000")


@pytest.mark.parametrize(
    ("name", "value", "reason"),
    [
        ("PORT", "eighty", "integer"),
        ("PORT", "70000", "65535"),
        ("DEMO", "perhaps", "boolean"),
        ("URL", "localhost:8000", "http://"),
        ("NEO4J_HEAP", "512", "512m"),
        ("NEO4J_VERSION", "4.4", "5.26.30"),
        ("NEO4J_URI", "http://localhost:7474", "neo4j://"),
        ("NEO4J_URI", "bolt://localhost:port", "neo4j://"),
        ("NEO4J_URI", "bolt://neo4j:hunter2@localhost", "ERSTWHILE_NEO4J_PASSWORD"),
        ("NEO4J_PASSWORD", "hunter2", "ERSTWHILE_NEO4J_URI is not"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it_and_shows_no_password(monkeypatch, name, value, reason):
    monkeypatch.setenv(f"ERSTWHILE_{name}", value)
    with pytest.raises(StartupError, match=f"^ERSTWHILE_{name}.*{reason}") as raised:
        load_settings()
    assert "\n" not in str(raised.value)
    assert "hunter2" not in str(raised.value)


def test_the_address_that_kubernetes_gives_a_service_is_not_taken_for_the_port(monkeypatch):
    monkeypatch.setenv("ERSTWHILE_PORT", "tcp://10.0.0.11:80")
    assert load_settings().port == 8000
