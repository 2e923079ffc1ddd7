import hashlib
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from erstwhile.runtime import download
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.jars import Jar, fetch_missing

SIZE = 50_000
CONTENT = {
    "/maven/org/example/core/1.0/core-1.0.jar": random.Random(1).randbytes(SIZE),
    "/maven/org/example/native/2.0/native-2.0-linux.jar": random.Random(2).randbytes(SIZE),
}
CORE_PATH = next(iter(CONTENT))
JARS = CORE, NATIVE = [
    Jar(coordinate, SIZE, hashlib.sha256(content).hexdigest())
    for coordinate, content in zip(
        ["org.example:core:1.0", "org.example:native:2.0:linux"], CONTENT.values(), strict=True
    )
]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        repository = self.server
        start = int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").removesuffix("-"))
        repository.requests.append((self.path, start))
        if self.path not in repository.content:
            self.send_error(404)
            return
        start = start if repository.honours_ranges else 0
        body = repository.content[self.path][start:]
        self.send_response(206 if start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: repository.hangs_up_after])

    def log_message(self, *_):
        pass


@pytest.fixture
def repository(monkeypatch):
    monkeypatch.setattr(download, "RETRY_SECONDS", (0, 0))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.content, server.requests, server.honours_ranges, server.hangs_up_after = dict(CONTENT), [], True, None
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(repository, tmp_path):
    def fetch(jars=JARS):
        fetch_missing(jars, tmp_path, f"http://127.0.0.1:{repository.server_port}/maven", "Example")
        return [(tmp_path / jar.file_name).read_bytes() for jar in jars]

    return fetch


def test_jars_are_fetched_once_however_many_ask_at_once(repository, fetch):
    with ThreadPoolExecutor(3) as pool:
        results = [pool.submit(fetch) for _ in range(3)]
    assert [result.result() for result in results] == [list(CONTENT.values())] * 3
    fetch()
    assert sorted(repository.requests) == [(path, 0) for path in CONTENT]


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_an_interrupted_download_carries_on(repository, fetch, tmp_path, honours_ranges):
    repository.hangs_up_after = 10_000
    with pytest.raises(StartupError, match="Run again"):
        fetch([CORE])
    assert not list(tmp_path.glob("*.jar"))

    repository.hangs_up_after, repository.honours_ranges = None, honours_ranges
    assert fetch([CORE]) == [CONTENT[CORE_PATH]]
    assert [start for _, start in repository.requests] == [0, 10_000, 20_000]


@pytest.mark.parametrize("suffix", ["", ".part"])
def test_a_damaged_file_is_fetched_again(fetch, tmp_path, suffix):
    (tmp_path / (CORE.file_name + suffix)).write_bytes(b"damaged")
    assert fetch([CORE]) == [CONTENT[CORE_PATH]]


def test_a_jar_with_another_checksum_is_refused_and_not_kept(repository, fetch, tmp_path):
    repository.content[CORE_PATH] = bytes(SIZE)
    with pytest.raises(StartupError, match=r"org\.example:core:1\.0.*SHA-256"):
        fetch([CORE])
    assert not list(tmp_path.glob("*.jar*"))


def test_a_missing_jar_is_named(repository, fetch):
    del repository.content[CORE_PATH]
    with pytest.raises(StartupError, match=r"org\.example:core:1\.0.*404.*ERSTWHILE_MAVEN_MIRROR"):
        fetch()
