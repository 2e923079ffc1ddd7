"""The server's log, as text or JSON. Nothing that a client sent may reach it: no token, query or value."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from typing import Any

import orjson

from erstwhile.domain.errors import StoreError
from erstwhile.runtime import console
from erstwhile.runtime.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
requests = logging.getLogger("erstwhile.requests")

_driver = logging.getLogger("neo4j.io")
_MAX_CAUSES = 10


@contextmanager
def logging_as(settings: Settings) -> Iterator[None]:
    is_json = settings.log_format == "json"
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter() if is_json else TextFormatter())
    every_request = is_json if settings.log_requests is None else settings.log_requests
    logging.root.addHandler(handler)
    _driver.addFilter(_as_warning)
    requests.setLevel(logging.INFO if every_request else logging.WARNING)
    console.logger.setLevel(logging.INFO if is_json else logging.NOTSET)
    logging.captureWarnings(is_json)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        console.logger.setLevel(logging.NOTSET)
        requests.setLevel(logging.NOTSET)
        _driver.removeFilter(_as_warning)
        logging.root.removeHandler(handler)


def _as_warning(record: logging.LogRecord) -> bool:
    """The driver reports each lost connection as an error, though it is none of ours."""
    if record.levelno == logging.ERROR:
        record.levelno, record.levelname = logging.WARNING, "WARNING"
        record.name, record.msg, record.args = "erstwhile.store", "A connection to the database failed", ()
    return True


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return orjson.dumps(_entry(record)).decode()


class TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = _entry(record)
        words = [entry.pop("time"), entry.pop("level").upper(), entry.pop("message")]
        errors = entry.pop("errors", ())
        lines = [" ".join([*words, *(f"{name}={value}" for name, value in entry.items() if name != "logger")])]
        for error in errors:
            frames = error.pop("frames")
            lines += [f"  {' '.join(map(str, error.values()))}", *(f"    at {frame}" for frame in frames)]
        return "\n".join(lines)


def _entry(record: logging.LogRecord) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z"),
        "level": record.levelname.lower(),
        "logger": record.name,
        "message": _message(record).encode(errors="backslashreplace").decode(),
        "pid": record.process,
    }
    if id := request_id.get():
        entry["requestId"] = id
    entry |= getattr(record, "fields", {})
    if record.exc_info and record.exc_info[1]:
        entry["errors"] = [_described(error) for error in _chain(record.exc_info[1])]
    return entry


def _message(record: logging.LogRecord) -> str:
    package = record.name.partition(".")[0]
    if package == "erstwhile":
        return record.getMessage()
    if package == "uvicorn":  # Its words are fixed, and its arguments may be a client's.
        return str(record.msg).partition("\n")[0]
    return f"Reported by {record.name} at {record.filename}:{record.lineno}"


def _chain(first: BaseException) -> list[BaseException]:
    found = [first]
    for error in found:
        causes = [error.__cause__ or error.__context__, *getattr(error, "exceptions", ())]
        found += [each for each in causes if isinstance(each, BaseException)][: _MAX_CAUSES - len(found)]
    return found


def _described(error: BaseException) -> dict[str, Any]:
    """Its kind and its place. Its text is left out, since that may quote a value."""
    kind = type(error)
    described: dict[str, Any] = {"type": f"{kind.__module__}.{kind.__qualname__}".removeprefix("builtins.")}
    if isinstance(error, StoreError):
        described["message"] = str(error)
    elif isinstance(error, OSError):
        described["code"] = error.errno
    elif kind.__module__.startswith("neo4j.") and (code := getattr(error, "code", None)):
        described["code"] = code
    frames = traceback.walk_tb(error.__traceback__)
    return described | {"frames": [f"{at.f_code.co_filename}:{line} {at.f_code.co_name}" for at, line in frames][::-1]}
