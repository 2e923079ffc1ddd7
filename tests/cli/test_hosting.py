from contextlib import asynccontextmanager

import httpx
import pytest
from starlette.applications import Starlette

from erstwhile.domain.errors import StoreError
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.listening import listen, url_of
from erstwhile.server.hosting.serving import serving_in_background


def test_the_application_runs_for_the_length_of_the_block():
    events = []

    @asynccontextmanager
    async def lifespan(_):
        events.append("started")
        yield
        events.append("stopped")

    with listen("127.0.0.1", 0) as listener, serving_in_background(Starlette(lifespan=lifespan), listener):
        assert events == ["started"]
        assert httpx.get(url_of(listener), trust_env=False).status_code == 404
    assert events == ["started", "stopped"]


@pytest.mark.parametrize(("raised", "seen"), [(StoreError, StartupError), (ZeroDivisionError, ZeroDivisionError)])
def test_a_failed_start_is_raised_and_not_logged(capfd, raised, seen):
    @asynccontextmanager
    async def lifespan(_):
        raise raised("The store is newer.")
        yield

    with (
        pytest.raises(seen, match="The store is newer"),
        listen("127.0.0.1", 0) as listener,
        serving_in_background(Starlette(lifespan=lifespan), listener),
    ):
        pass
    assert capfd.readouterr().err == ""
