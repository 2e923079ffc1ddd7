"""The processes under test: a Neo4j, Erstwhile on it, and the peer beside it."""

import http.client
import os
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import neo4j
import orjson
import psutil

from erstwhile.runtime.database import DatabaseAddress, open_database
from erstwhile.runtime.local_server import find_server
from erstwhile.runtime.settings import Settings

PEER = Path(__file__).parents[1] / "peer"
ERSTWHILE = [sys.executable, "-c", "from erstwhile.cli.main import main; main()"]


class Endpoint:
    """A GraphQL server, through the leanest client there is, with a connection for each thread."""

    def __init__(self, url: str, process: psutil.Process, token: str | None = None) -> None:
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        self.process, self.address, self._local = process, urlsplit(url).netloc, threading.local()

    def post(self, path: str, body: Any, content_type: str) -> bytes:
        if time.monotonic() - getattr(self._local, "used", 0) > 3:  # The server may have closed it by now.
            self._local.connection = http.client.HTTPConnection(self.address)
        self._local.connection.request("POST", path, body, {"Content-Type": content_type, **self._headers})
        response = self._local.connection.getresponse()
        content, self._local.used = response.read(), time.monotonic()
        if response.status != 200:
            sys.exit(f"{path} answered {response.status}: {content[:1000]!r}")
        return content

    def ask(self, workspace: str | None, query: str, **variables: Any) -> Any:
        path = f"/w/{workspace}/graphql" if workspace else "/graphql"
        answer = orjson.loads(
            self.post(path, orjson.dumps({"query": query, "variables": variables}), "application/json")
        )
        if answer.get("errors"):
            sys.exit(f"{query} failed: {answer['errors']}")
        return answer["data"]

    def create(self, workspace: str) -> None:
        self.ask(None, "mutation ($name: String!) { workspaceCreate(name: $name) { name } }", name=workspace)

    def load(self, workspace: str, file: Path, **options: str) -> dict[str, int]:
        """Imports a file. Returns its summary."""
        query = urlencode({"source": "bench", **{name.replace("_", "-"): value for name, value in options.items()}})
        report = orjson.loads(self.post(f"/w/{workspace}/import?{query}", file.read_bytes(), "text/csv"))
        return report["summary"]


@dataclass
class Stack:
    address: DatabaseAddress
    java: psutil.Process
    driver: neo4j.Driver
    api: Endpoint

    @property
    def processes(self) -> list[psutil.Process]:
        return [self.api.process, self.java]


@contextmanager
def serving(settings: Settings, time_limit: float = 600) -> Iterator[Endpoint]:
    """Mostly it is CPU that is measured, so by default a busy machine does not end the run."""
    environment = os.environ | {
        "ERSTWHILE_NEO4J_HEAP": settings.neo4j_heap,
        "ERSTWHILE_NEO4J_PAGE_CACHE": settings.neo4j_page_cache,
        "ERSTWHILE_MAX_QUERY_SECONDS": str(time_limit),
    }
    command = [*ERSTWHILE, "serve", "--port", "0", "--data-dir", settings.data_dir]
    with _ended(psutil.Popen(command, env=environment, stdout=subprocess.DEVNULL)) as process:
        while (url := find_server(settings.data_dir)) is None:
            if process.poll() is not None:
                sys.exit("The server did not start.")
            time.sleep(0.02)
        yield Endpoint(url, process)


@contextmanager
def stack(settings: Settings) -> Iterator[Stack]:
    with (
        open_database(settings) as address,
        neo4j.GraphDatabase.driver(address.uri, auth=(address.user, address.password)) as driver,
        serving(settings) as api,
    ):
        port = urlsplit(address.uri).port
        listeners = (each for each in psutil.Process().children(recursive=True) if _listens(each, port))
        yield Stack(address, next(listeners), driver, api)


def forget_own_settings() -> None:
    """The user's own server and database must stay out of it."""
    for name in [name for name in os.environ if name.startswith("ERSTWHILE_")]:
        if name not in ("ERSTWHILE_CACHE_DIR", "ERSTWHILE_MAVEN_MIRROR", "ERSTWHILE_NEO4J_VERSION"):
            del os.environ[name]


def install_peer() -> None:
    npm = shutil.which("npm") or sys.exit("The peer needs Node and npm.")
    if not (PEER / "node_modules").is_dir():
        subprocess.run([npm, "ci", "--silent"], cwd=PEER, check=True)


@contextmanager
def peer(address: DatabaseAddress, *, jit: bool) -> Iterator[Endpoint]:
    given = {"URI": address.uri, "USER": address.user, "PASSWORD": address.password, "JIT": str(int(jit))}
    environment = os.environ | given | {"NODE_ENV": "production"}
    with _ended(psutil.Popen(["node", PEER / "server.js"], env=environment, stdout=subprocess.PIPE)) as process:
        yield Endpoint(f"http://127.0.0.1:{int(process.stdout.readline())}", process)


@contextmanager
def _ended(process: psutil.Popen) -> Iterator[psutil.Popen]:
    with process:
        try:
            yield process
        finally:
            process.terminate()


def _listens(process: psutil.Process, port: int | None) -> bool:
    return any(each.status == psutil.CONN_LISTEN and each.laddr.port == port for each in process.net_connections())
