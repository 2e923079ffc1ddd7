"""GET /metrics, for Prometheus. Every label has a few fixed values, and none tells anything of a workspace."""

import logging
import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector
from starlette.requests import Request
from starlette.responses import Response

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 300)

_own = CollectorRegistry()
_requests = Counter(
    "erstwhile_http_requests", "HTTP requests that have ended.", ("route", "method", "status"), registry=_own
)
_seconds = Histogram(
    "erstwhile_http_response_seconds", "Time until a response began.", ("route",), buckets=_BUCKETS, registry=_own
)
_errors = Counter("erstwhile_internal_errors", "Errors that were the server's own, and were logged.", registry=_own)
open_requests = Gauge(
    "erstwhile_http_requests_open", "HTTP requests and event streams.", multiprocess_mode="livesum", registry=_own
)
open_sockets = Gauge("erstwhile_websockets_open", "WebSockets.", multiprocess_mode="livesum", registry=_own)
Gauge("erstwhile_workers", "Processes of this server.", multiprocess_mode="livesum", registry=_own).set(1)


@cache
def series(route: str, method: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(route, method, status), _seconds.labels(route)


class ErrorCounter(logging.Handler):
    """GraphQL answers most errors with 200, so the status does not tell."""

    def __init__(self) -> None:
        super().__init__(logging.ERROR)

    def emit(self, record: logging.LogRecord) -> None:
        _errors.inc()


def metrics(request: Request) -> Response:
    registry = _own
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:  # Each worker keeps its counts in a file there.
        registry = CollectorRegistry()
        MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    media_type = "text/plain; version=0.0.4"
    return Response(generate_latest(registry), media_type=media_type, headers={"Cache-Control": "no-store"})
