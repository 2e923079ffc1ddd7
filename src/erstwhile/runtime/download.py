"""Fetches jars from a Maven repository: in parallel, checksummed, and carrying on from where it stopped."""

import hashlib
import ssl
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import httpx
import truststore
from jgo.constants import MAVEN_CENTRAL_URL
from rich.console import Console
from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn, TransferSpeedColumn

from erstwhile.runtime.console import say
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.jars import Jar

WORKERS = 8
RETRY_SECONDS = (0.0, 0.5, 2.0, 5.0)
WORTH_RETRYING = {408, 416, 429, 500, 502, 503, 504}


class _FetchError(Exception):
    def __init__(self, reason: str, *, retry: bool) -> None:
        super().__init__(reason)
        self.retry = retry


def download(jars: Sequence[Jar], folder: Path, mirror: str | None, title: str) -> None:
    """Put the jars in the folder. The caller keeps other processes out of it meanwhile."""
    total = sum(jar.size for jar in jars)
    say(f"Fetching {title} ({len(jars)} jars, {total / 1e6:.0f} MB), once, into {folder}")
    console = Console(stderr=True)
    columns = (BarColumn(), DownloadColumn(), TransferSpeedColumn(), TimeRemainingColumn())
    # The system's certificates, not certifi's: company proxies sign with their own.
    certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with (
        httpx.Client(
            base_url=mirror or MAVEN_CENTRAL_URL, verify=certificates, follow_redirects=True, timeout=20
        ) as http,
        Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress,
        ThreadPoolExecutor(WORKERS) as pool,
    ):
        fetcher = _Fetcher(http, folder, progress, total)
        try:
            # Largest first, so that one big jar does not finish alone.
            futures = [pool.submit(fetcher.fetch, jar) for jar in sorted(jars, key=lambda jar: -jar.size)]
            for future in as_completed(futures):
                future.result()
        finally:
            fetcher.cancelled.set()


class _Fetcher:
    def __init__(self, http: httpx.Client, folder: Path, progress: Progress, total: int) -> None:
        self.cancelled = threading.Event()
        self._http = http
        self._folder = folder
        self._progress = progress
        self._task = progress.add_task("", total=total)
        self._shown: dict[Jar, int] = {}

    def fetch(self, jar: Jar) -> None:
        reason = ""
        for delay in RETRY_SECONDS:
            if self.cancelled.wait(delay):
                return
            try:
                self._attempt(jar)
                return
            except httpx.HTTPError as error:
                reason = str(error).rstrip(".") or type(error).__name__
            except _FetchError as error:
                reason = str(error)
                if not error.retry:
                    break
        raise StartupError(
            f"Cannot fetch {jar.coordinate} from {self._http.base_url.netloc.decode()}: {reason}. "
            "Run again to carry on, or set ERSTWHILE_MAVEN_MIRROR to a Maven repository that you can reach."
        )

    def _attempt(self, jar: Jar) -> None:
        part = self._folder / f"{jar.file_name}.part"
        part.touch()
        if part.stat().st_size < jar.size:
            self._receive_rest(jar, part)
        if self.cancelled.is_set():
            return
        if hashlib.sha256(part.read_bytes()).hexdigest() != jar.sha256:
            part.unlink()
            raise _FetchError("its SHA-256 is not the pinned one", retry=True)
        part.replace(self._folder / jar.file_name)
        self._show(jar, jar.size)

    def _receive_rest(self, jar: Jar, part: Path) -> None:
        start = part.stat().st_size
        headers = {"Accept-Encoding": "identity"} | ({"Range": f"bytes={start}-"} if start else {})
        with self._http.stream("GET", jar.repository_path, headers=headers) as response:
            status = response.status_code
            if status == httpx.codes.REQUESTED_RANGE_NOT_SATISFIABLE:
                part.unlink()
            if not response.is_success:
                raise _FetchError(f"HTTP {status} {response.reason_phrase}", retry=status in WORTH_RETRYING)
            # A server may ignore the range and send everything.
            with part.open("ab" if status == httpx.codes.PARTIAL_CONTENT else "wb") as file:
                for chunk in response.iter_bytes():
                    file.write(chunk)
                    self._show(jar, file.tell())
                    if self.cancelled.is_set() or file.tell() > jar.size:
                        return

    def _show(self, jar: Jar, size: int) -> None:
        self._progress.advance(self._task, size - self._shown.get(jar, 0))
        self._shown[jar] = size
