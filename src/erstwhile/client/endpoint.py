"""One GraphQL exchange with a workspace: its address, its retries, and the reading of its answer."""

import logging
import random
import re
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any
from urllib.parse import quote, unquote

import httpx

from erstwhile.client.errors import RequestError, Unavailable
from erstwhile.client.steps import Pause, Post, Steps
from erstwhile.client.wire import decoded, encoded, plain
from erstwhile.domain.errors import BadInput, quoted

DEFAULT_WORKSPACE = "default"
FIRST_PAUSE_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 30.0

_ENDPOINT_PATH = re.compile(r"(?P<root>.*?)(?:/w/(?P<workspace>[^/]+))?(?:(?:/typed)?/graphql)?/*")
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)
AWAY = (429, 502, 503, 504)

logger = logging.getLogger(__name__)
heard_warnings: ContextVar[list[str] | None] = ContextVar("heard_warnings", default=None)
"""Where it is set, it gathers the server's warnings for a caller who cannot see the log."""


@dataclass(frozen=True, slots=True)
class Response:
    """A GraphQL response as it came."""

    data: dict[str, Any] | None
    errors: list[dict[str, Any]] = field(default_factory=list)
    extensions: dict[str, Any] = field(default_factory=dict)
    status: int = 200

    def checked(self) -> dict[str, Any]:
        """The data, or a RequestError if there are errors. The server's warnings are logged."""
        if self.errors or self.data is None:
            messages = dict.fromkeys(str(error.get("message")) for error in self.errors)
            raise RequestError(" ".join(messages) or "The server sent no data.", self.status, self.errors)
        for warning in self.extensions.get("warnings", ()):
            logger.warning("%s", warning["message"])
            if (heard := heard_warnings.get()) is not None:
                heard.append(warning["message"])
        return self.data


class Endpoint:
    def __init__(self, url: str, workspace: str | None, retries: int) -> None:
        address = _address(url)
        path = _ENDPOINT_PATH.fullmatch(address.raw_path.decode())
        assert path is not None
        named = path["workspace"] and unquote(path["workspace"])
        if named and workspace not in (None, named):
            raise BadInput(f"The URL names the workspace {quoted(named)}, but {quoted(workspace)} was asked for.")
        if workspace is not None and (not workspace.strip(".") or "/" in workspace):
            raise BadInput(f"{quoted(workspace)} is not the name of a workspace.")
        if retries < 0:
            raise BadInput("retries cannot be negative.")
        self.retries = retries
        self.workspace: str = workspace or named or DEFAULT_WORKSPACE
        # Without any user and password, so that it may be shown.
        self.url = f"{address.scheme}://{address.netloc.decode()}{path['root']}"
        self.basic_auth = (address.username, address.password) if address.userinfo else None
        inside = "" if self.workspace == DEFAULT_WORKSPACE else f"/w/{quote(self.workspace, safe='')}"
        self.workspace_url = self.url + inside

    def exchange(
        self,
        query: str,
        variables: Mapping[str, Any] | None = None,
        operation_name: str | None = None,
        *,
        typed: bool | datetime | str = False,
        draft: datetime | str | None = None,
    ) -> Steps[Response]:
        """`typed` may be the version of a model. With it, `draft` is that of a suggested one."""
        versions = {"model": None if isinstance(typed, bool) else typed, "draft": draft}
        version = "&".join(f"{name}={quote(plain(stamp))}" for name, stamp in versions.items() if stamp)
        path = ("typed/graphql" if typed else "graphql") + (version and f"?{version}")
        parts = {"query": query, "variables": variables, "operationName": operation_name}
        post = Post(path, encoded({name: part for name, part in parts.items() if part is not None}))
        repeatable = not re.search(r"\bmutation\b", query) or _has_idempotency_key(query, variables)
        return self.read((yield from self.send(post, repeatable=repeatable)), path)

    def send(self, post: Post, *, repeatable: bool) -> Steps[httpx.Response]:
        attempt = 0
        while True:
            answer: httpx.Response | httpx.RequestError = yield post
            if isinstance(answer, httpx.Response) and answer.status_code not in AWAY:
                return answer
            untouched = answer.status_code == 429 if isinstance(answer, httpx.Response) else _never_sent(answer)
            if attempt == self.retries or not (repeatable or untouched):
                raise Unavailable(self._absence(answer))
            yield Pause(_pause(answer, attempt))
            attempt += 1

    def read(self, answer: httpx.Response, path: str) -> Response:
        if response := _graphql_response(answer):
            return response
        status = f"{answer.status_code} {answer.reason_phrase}".strip()
        if answer.is_redirect:
            detail = f"It points to {answer.headers.get('location')}: use that address."
        elif answer.is_error and answer.headers.get("content-type", "").startswith("text/plain"):
            detail = " ".join(answer.text.split())[:300]
        else:
            detail = "That is not a GraphQL response: is this an Erstwhile server?"
        raise RequestError(f"{self.workspace_url}/{path} answered {status}. {detail}", answer.status_code)

    def _absence(self, answer: httpx.Response | httpx.RequestError) -> str:
        if isinstance(answer, httpx.Response):
            response = _graphql_response(answer)
            reason = response.errors[0].get("message") if response and response.errors else answer.reason_phrase
            return f"{self.url} cannot answer for now ({answer.status_code}): {reason}"
        if _never_sent(answer):
            return f"Cannot reach {self.url} ({str(answer) or 'timed out'}). Is `erstwhile serve` running there?"
        return f"No answer came from {self.url} ({str(answer) or type(answer).__name__})."


def _address(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or address.query or (address.port or 0) > 65535:
        raise BadInput("The server's URL must look like http://HOST:PORT or https://HOST.")
    return address


def _has_idempotency_key(query: str, variables: Mapping[str, Any] | None) -> bool:
    return bool(variables and variables.get("idempotencyKey")) and "$idempotencyKey" in query


def _never_sent(error: httpx.RequestError) -> bool:
    return isinstance(error, _NEVER_SENT)


def _pause(answer: httpx.Response | httpx.RequestError, attempt: int) -> float:
    asked = answer.headers.get("retry-after", "") if isinstance(answer, httpx.Response) else ""
    backoff = FIRST_PAUSE_SECONDS * 2 ** min(attempt, 10) * random.uniform(0.5, 1)
    return min(LONGEST_PAUSE_SECONDS, max(float(backoff), float(asked) if asked.isdecimal() else 0))


def _graphql_response(answer: httpx.Response) -> Response | None:
    try:
        body = decoded(answer.content.decode())
    except ValueError:
        return None
    if not isinstance(body, dict) or not ("data" in body or "errors" in body):
        return None
    data, errors = body.get("data"), body.get("errors") or []
    if not isinstance(data, dict | None) or not all(isinstance(error, dict) for error in errors):
        return None
    return Response(data, errors, body.get("extensions") or {}, answer.status_code)
