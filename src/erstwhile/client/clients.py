"""The two clients: all that differs between them is how a step is run."""

import time
from collections.abc import Mapping
from typing import Any, Self, TypeVar

import anyio
import httpx

from erstwhile.client.endpoint import Endpoint, Response
from erstwhile.client.steps import Awaiting, Blocking, Pause, Steps, call
from erstwhile.domain.errors import BadInput

T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:8000"
_GRAPHQL_HEADERS = {
    "Content-Type": "application/json",
    "Accept": "application/graphql-response+json, application/json;q=0.9",
}


class _Calls:
    _endpoint: Endpoint

    @property
    def url(self) -> str:
        """The server's address."""
        return self._endpoint.url

    @property
    def workspace(self) -> str:
        return self._endpoint.workspace

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.url!r}, workspace={self.workspace!r})"

    @call
    def execute(
        self, query: str, variables: Mapping[str, Any] | None = None, *, operation_name: str | None = None
    ) -> Steps[dict[str, Any]]:
        """Run any GraphQL document and return its `data`. Errors raise RequestError; `userErrors` are data."""
        return (yield from self._endpoint.exchange(query, variables, operation_name)).checked()

    @call
    def request(
        self, query: str, variables: Mapping[str, Any] | None = None, *, operation_name: str | None = None
    ) -> Steps[Response]:
        """Like `execute`, but return the whole response: `data`, `errors` and `extensions`."""
        return self._endpoint.exchange(query, variables, operation_name)

    def _http_options(self, token: str | None, headers: Mapping[str, str] | None) -> dict[str, Any]:
        sent = dict(headers or {})
        if token := (token or "").strip():
            if not (token.isascii() and token.isprintable()):
                raise BadInput("The token holds a character that no token has.")
            sent["Authorization"] = f"Bearer {token}"
        auth = None if token else self._endpoint.basic_auth
        return {"base_url": self._endpoint.workspace_url, "headers": sent, "auth": auth}


class Client(_Calls, Blocking):
    """A connection to one workspace of an Erstwhile server. Threads may share it.

    `http` is the underlying httpx client, based at the workspace, for the routes beside GraphQL.
    """

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        workspace: str | None = None,
        token: str | None = None,
        timeout: float | None = 60,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self._endpoint = Endpoint(url, workspace, retries)
        self.http = httpx.Client(timeout=timeout, transport=transport, **self._http_options(token, headers))

    def close(self) -> None:
        self.http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _run(self, steps: Steps[T]) -> T:
        answer: httpx.Response | httpx.RequestError | None = None
        while True:
            try:
                step = steps.send(answer)
            except StopIteration as done:
                result: T = done.value
                return result
            if isinstance(step, Pause):
                time.sleep(step.seconds)
                continue
            try:
                answer = self.http.post("graphql", content=step.body, headers=_GRAPHQL_HEADERS)
            except httpx.RequestError as error:
                answer = error


class AsyncClient(_Calls, Awaiting):
    """`Client` for asyncio and trio: await its calls, and read its listings with `async for`."""

    def __init__(
        self,
        url: str = DEFAULT_URL,
        *,
        workspace: str | None = None,
        token: str | None = None,
        timeout: float | None = 60,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        self._endpoint = Endpoint(url, workspace, retries)
        self.http = httpx.AsyncClient(timeout=timeout, transport=transport, **self._http_options(token, headers))

    async def aclose(self) -> None:
        await self.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _run(self, steps: Steps[T]) -> T:
        answer: httpx.Response | httpx.RequestError | None = None
        while True:
            try:
                step = steps.send(answer)
            except StopIteration as done:
                result: T = done.value
                return result
            if isinstance(step, Pause):
                await anyio.sleep(step.seconds)
                continue
            try:
                answer = await self.http.post("graphql", content=step.body, headers=_GRAPHQL_HEADERS)
            except httpx.RequestError as error:
                answer = error
