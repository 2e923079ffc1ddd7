"""`server.json`: how commands find the server that is running on a data folder."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psutil

from erstwhile.runtime.files import write_private

FILE_NAME = "server.json"
CLOCK_SLACK_SECONDS = 2  # A process's start time is derived from the clock, which drifts.


def find_server(data_dir: Path, neo4j: str | None = None) -> str | None:
    """Return the URL of the folder's running server. Given `neo4j`, only of one that was announced with the same."""
    record = _live_record(data_dir)
    if record is None or neo4j not in (None, record.get("neo4j")):
        return None
    return str(record["url"])


@contextmanager
def announce(data_dir: Path, url: str, neo4j: str | None = None) -> Iterator[None]:
    """Name this process as the folder's server for the length of the block, unless another already is."""
    if _live_record(data_dir) is None:
        record = {"url": url, "pid": os.getpid(), "started": psutil.Process().create_time(), "neo4j": neo4j}
        record["folder"] = str(data_dir.resolve())
        write_private(data_dir / FILE_NAME, json.dumps(record) + "\n")
    try:
        yield
    finally:
        current = _live_record(data_dir)
        if current and (current["pid"], current["url"]) == (os.getpid(), url):
            (data_dir / FILE_NAME).unlink(missing_ok=True)


def _live_record(data_dir: Path) -> dict[str, Any] | None:
    try:
        record: dict[str, Any] = json.loads((data_dir / FILE_NAME).read_text(encoding="utf-8"))
        process = psutil.Process(record["pid"])
        same_process = abs(process.create_time() - record["started"]) < CLOCK_SLACK_SECONDS
        same_folder = data_dir.samefile(record["folder"])  # A copy of the folder has a copy of the file.
        if same_process and same_folder and process.status() != psutil.STATUS_ZOMBIE and record["url"]:
            return record
    except (OSError, ValueError, KeyError, TypeError, psutil.Error):
        pass
    return None
