import subprocess
import sys
from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erstwhile.client import BadInput, Client
from erstwhile.client.wire import decoded, dumps, encoded, instant_text
from erstwhile.domain.time import format_instant, parse_instant

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.decimals(-(10**30), 10**30, places=25),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@given(VALUES)
def test_json_keeps_every_digit_in_both_directions(value):
    assert decoded(encoded({"value": value}).decode()) == {"value": value}
    assert decoded(dumps(value)) == value
    assert decoded(dumps(value, "  ")) == value


@given(st.datetimes(timezones=st.just(UTC)))
def test_an_instant_is_written_as_the_server_writes_it(moment):
    text = instant_text(moment)
    assert format_instant(parse_instant(text)) == text


def test_a_date_stays_a_day_and_a_datetime_becomes_utc():
    tokyo = datetime(2024, 1, 1, 3, tzinfo=timezone(timedelta(hours=9)))
    assert encoded({"a": date(753, 4, 21), "b": tokyo}) == b'{"a":"0753-04-21","b":"2023-12-31T18:00:00.000Z"}'


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (datetime.fromisoformat("2024-01-01T00:00"), "no time zone"),
        (float("nan"), "not a JSON number"),
        (Decimal("Infinity"), "not a JSON number"),
        ({1, 2}, "set is not a JSON value"),
    ],
)
def test_what_json_would_distort_is_refused(value, cause):
    with pytest.raises(BadInput, match=cause):
        encoded({"value": [value]})


@pytest.mark.parametrize(
    ("url", "root", "workspace"),
    [
        ("http://host.test:8000/", "http://host.test:8000", "default"),
        ("http://host.test/graphql", "http://host.test", "default"),
        ("https://me:secret@host.test/kg/w/hr/graphql", "https://host.test/kg", "hr"),
    ],
)
def test_any_address_that_a_user_may_copy_will_do(url, root, workspace):
    with Client(url) as client:
        assert (client.url, client.workspace) == (root, workspace)


@pytest.mark.parametrize(
    ("url", "workspace"),
    [
        ("host.test:8000", None),
        ("http://host.test/w/hr", "sales"),
        ("http://host.test", ""),
        ("http://host.test", ".."),
    ],
)
def test_a_doubtful_address_is_refused(url, workspace):
    with pytest.raises(BadInput):
        Client(url, workspace=workspace)


def test_the_environment_is_read_only_when_no_url_is_given(monkeypatch):
    monkeypatch.setenv("ERSTWHILE_URL", "http://host.test")
    monkeypatch.setenv("ERSTWHILE_WORKSPACE", "hr")
    monkeypatch.setenv("ERSTWHILE_TOKEN", "sample")
    with Client() as usual, Client("http://other.test") as other:
        assert (usual.url, usual.workspace) == ("http://host.test", "hr")
        assert usual.http.headers["authorization"] == "Bearer sample"
        assert (other.workspace, other.http.headers.get("authorization")) == ("default", None)


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from erstwhile import AsyncClient, Client", "neo4j strawberry starlette uvicorn graphql"),
        (
            "from erstwhile.cli.main import main; main(['--help'], standalone_mode=False)",
            "httpx pydantic neo4j mcp rich",
        ),
    ],
)
def test_nothing_heavy_is_imported(code, unwanted):
    script = f"{code}\nimport sys; print('loaded', sorted(set({unwanted.split()}) & set(sys.modules)))"
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert output.splitlines()[-1] == "loaded []"
