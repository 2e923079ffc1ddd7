import json
import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from tests.support.graph import Graph
from tests.support.streams import event_stream

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")


@contextmanager
def serving(database, folder):
    """`serve --workers 2`, its log, and a client."""
    settings = {"URI": database.uri, "USER": database.user, "PASSWORD": database.password}
    environment = os.environ | {f"ERSTWHILE_NEO4J_{name}": value for name, value in settings.items()}
    command = [sys.executable, "-c", "from erstwhile.cli.main import main; main()", "serve", "--workers=2", "--port=0"]
    environment |= {"ERSTWHILE_LOG_FORMAT": "json", "ERSTWHILE_DATA_DIR": str(folder), "TMPDIR": str(folder)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True) as serve:
        try:
            url = json.loads(serve.stderr.readline())["message"].removeprefix("Erstwhile is running at ")
            fresh = httpx.Limits(max_keepalive_connections=0)
            with httpx.Client(base_url=url, timeout=120, trust_env=False, limits=fresh) as http:
                yield serve, http
        finally:
            serve.kill()


def workers_of(serve):
    found = []
    for child in psutil.Process(serve.pid).children():
        with suppress(psutil.Error):
            found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


def metric(http, name):
    return float(re.search(rf"^erstwhile_{re.escape(name)} (\S+)", http.get("/metrics").text, re.MULTILINE)[1])


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.5)


def test_a_dead_worker_is_replaced_with_its_counts_kept_and_all_stop_gracefully(database, tmp_path):
    probes = 'http_requests_total{method="GET",route="/healthz",status="200"}'
    with serving(database, tmp_path) as (serve, http):
        for _ in range(30):
            http.get("/healthz")
        until(lambda: metric(http, probes) == 30)
        assert metric(http, "workers") == 2

        for worker in (first := workers_of(serve)):
            worker.kill()
        until(lambda: len(set(workers_of(serve)) - set(first)) == 2 and metric(http, "workers") == 2)
        assert metric(http, probes) == 30

        graph, workers = Graph.create(http), workers_of(serve)
        with event_stream(graph, "subscription { changes { kind } }") as events:
            next(events)
            graph.commit('ada diagnosis "xeroderma"')
            next(events)
            serve.terminate()
            assert "complete" not in [event.get("event") for event in events]  # It ends whole, and is to be resumed.
        log = serve.stderr.read()
        assert serve.wait() == 0
    assert not any(worker.is_running() for worker in workers)
    assert not list(tmp_path.iterdir())
    entries = [json.loads(line) for line in log.splitlines()]
    assert [each["level"] for each in entries if each["level"] != "info"] == ["warning", "warning"]
    assert graph.name in [each.get("workspace") for each in entries]
    assert "xeroderma" not in log


def test_no_worker_outlives_a_supervisor_that_is_killed(database, tmp_path):
    with serving(database, tmp_path) as (serve, http):
        serve.kill()
        serve.stderr.read()  # It ends when the last process that holds it does.
        with pytest.raises(httpx.ConnectError):
            http.get("/healthz")
