"""The two clients: all that differs between them is how a step is run."""

import os
import ssl
import time
from collections.abc import AsyncIterator, Coroutine, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import Any, Self, TypeVar, Unpack

import anyio
import httpx
import truststore

from erstwhile.client import importing, writes
from erstwhile.client.batches import AsyncBatch, Batch
from erstwhile.client.endpoint import Endpoint, Response
from erstwhile.client.extracting import Extracting
from erstwhile.client.following import Feed
from erstwhile.client.importing import File, ImportOptions, ImportResult
from erstwhile.client.modelling import Modelling
from erstwhile.client.models import Change, WriteResult
from erstwhile.client.reads import Reads, Time
from erstwhile.client.steps import Awaiting, Blocking, Pause, Steps, call
from erstwhile.client.stewardship import Stewardship
from erstwhile.client.writes import Edit, WriteOptions, Writes
from erstwhile.domain.errors import BadInput

T = TypeVar("T")

DEFAULT_URL = "http://127.0.0.1:8000"


def _with_defaults(url: str | None, workspace: str | None, token: str | None) -> tuple[str, str | None, str | None]:
    # A client that is given a URL reads no variable, so a token that is meant for one server never goes to another.
    if url is not None:
        return url, workspace, token
    return (
        os.environ.get("ERSTWHILE_URL") or DEFAULT_URL,
        (os.environ.get("ERSTWHILE_WORKSPACE") or None) if workspace is None else workspace,
        os.environ.get("ERSTWHILE_TOKEN") if token is None else token,
    )


class _View(Reads):
    def __init__(self, endpoint: Endpoint, at: Time | None, as_of: Time | None) -> None:
        self._endpoint, self._at, self._as_of = endpoint, at, as_of

    def __repr__(self) -> str:
        return f"{type(self).__name__}(at={self._at!r}, as_of={self._as_of!r})"


class View(_View, Blocking):
    """A client's reads, with `at` and `as_of` filled in. A call may override either."""

    def __init__(self, client: "Client", at: Time | None, as_of: Time | None) -> None:
        super().__init__(client._endpoint, at, as_of)
        self._client = client

    def _run(self, steps: Steps[T]) -> T:
        return self._client._run(steps)


class AsyncView(_View, Awaiting):
    """`View`, of an AsyncClient."""

    def __init__(self, client: "AsyncClient", at: Time | None, as_of: Time | None) -> None:
        super().__init__(client._endpoint, at, as_of)
        self._client = client

    async def _run(self, steps: Steps[T]) -> T:
        return await self._client._run(steps)


class _Calls(Reads, Modelling, Stewardship, Extracting):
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
        self,
        query: str,
        variables: Mapping[str, Any] | None = None,
        *,
        operation_name: str | None = None,
        typed: bool = False,
    ) -> Steps[Response]:
        """Like `execute` or `typed`, but return the whole response: `data`, `errors` and `extensions`."""
        return self._endpoint.exchange(query, variables, operation_name, typed=typed)

    @call
    def commit(self, edits: Sequence[Edit], **options: Unpack[WriteOptions]) -> Steps[WriteResult]:
        """Apply edits written as in GraphQL, such as `{"factRetract": {"key": key}}`, as one commit."""
        return writes.commit(self._endpoint, edits, options)

    @call
    def create_workspace(self, name: str) -> Steps[None]:
        return writes.create_workspace(self._endpoint, name)

    def _http_options(self, token: str | None, headers: Mapping[str, str] | None) -> dict[str, Any]:
        sent = dict(headers or {})
        if token := (token or "").strip():
            if not (token.isascii() and token.isprintable()):
                raise BadInput("The token holds a character that no token has.")
            sent["Authorization"] = f"Bearer {token}"
        remote = httpx.URL(self.url).host not in ("127.0.0.1", "::1", "localhost")  # A proxy cannot reach these.
        certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # The system's, a company's own among them.
        auth = None if token else self._endpoint.basic_auth
        return {
            "base_url": self._endpoint.workspace_url,
            "headers": sent,
            "auth": auth,
            "trust_env": remote,
            "verify": certificates,
        }


class Client(_Calls, Writes[WriteResult], Blocking):
    """A connection to one workspace of an Erstwhile server. Threads may share it.

    With no `url` it reads ERSTWHILE_URL, ERSTWHILE_WORKSPACE and ERSTWHILE_TOKEN, and defaults to a local server.
    `http` is the underlying httpx client, based at the workspace, for the routes beside GraphQL.
    """

    def __init__(
        self,
        url: str | None = None,
        *,
        workspace: str | None = None,
        token: str | None = None,
        timeout: float | None = 60,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        url, workspace, token = _with_defaults(url, workspace, token)
        self._endpoint = Endpoint(url, workspace, retries)
        self.http = httpx.Client(timeout=timeout, transport=transport, **self._http_options(token, headers))

    def view(self, *, at: Time | None = None, as_of: Time | None = None) -> View:
        """The reads, at one pair of times."""
        return View(self, at, as_of)

    def batch(self, **options: Unpack[WriteOptions]) -> Batch:
        """Make the edits of a `with` block one commit: all of them, or none."""
        writes.check_options(options)
        return Batch(lambda edits: self.commit(edits, **options))

    def follow(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        kinds: Sequence[str] | None = None,
        since: Time | None = None,
        after: str | None = None,
        at: Time | None = None,
    ) -> Iterator[Change]:
        """Each change from now on (or `since` a time, or `after` a change's cursor), in order, once, without end."""
        feed = Feed(self._endpoint, after, entity=entity, predicate=predicate, kinds=kinds, since=since, at=at)
        self._run(feed.start())
        return chain.from_iterable(self._run(feed.next_changes()) for _ in count())

    def import_file(self, file: File, **options: Unpack[ImportOptions]) -> ImportResult:
        """Load a file, given as its path or its bytes, as one commit. The options are those of `erstwhile import`."""
        body, request = importing.upload(file, options)
        try:
            with body:
                return importing.result(self.http.post("import", content=body, **request))
        except httpx.RequestError as error:
            raise importing.unanswered(error) from None

    def _write(self, edit: Edit, options: WriteOptions) -> WriteResult:
        return self.commit([edit], **options)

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
                answer = self.http.post(step.path, content=step.body, headers=step.headers)
            except httpx.RequestError as error:
                answer = error


class AsyncClient(_Calls, Writes[Coroutine[Any, Any, WriteResult]], Awaiting):
    """`Client` for asyncio and trio: await its calls, and read its listings with `async for`."""

    def __init__(
        self,
        url: str | None = None,
        *,
        workspace: str | None = None,
        token: str | None = None,
        timeout: float | None = 60,
        retries: int = 4,
        headers: Mapping[str, str] | None = None,
        transport: httpx.AsyncBaseTransport | None = None,
    ) -> None:
        url, workspace, token = _with_defaults(url, workspace, token)
        self._endpoint = Endpoint(url, workspace, retries)
        self.http = httpx.AsyncClient(timeout=timeout, transport=transport, **self._http_options(token, headers))

    def view(self, *, at: Time | None = None, as_of: Time | None = None) -> AsyncView:
        return AsyncView(self, at, as_of)

    def batch(self, **options: Unpack[WriteOptions]) -> AsyncBatch:
        writes.check_options(options)
        return AsyncBatch(lambda edits: self.commit(edits, **options))

    async def follow(
        self,
        entity: str | None = None,
        predicate: str | None = None,
        *,
        kinds: Sequence[str] | None = None,
        since: Time | None = None,
        after: str | None = None,
        at: Time | None = None,
    ) -> AsyncIterator[Change]:
        """As `Client.follow`, but "now" is the moment at which the iteration begins."""
        feed = Feed(self._endpoint, after, entity=entity, predicate=predicate, kinds=kinds, since=since, at=at)
        await self._run(feed.start())
        while True:
            for change in await self._run(feed.next_changes()):
                yield change

    async def import_file(self, file: File, **options: Unpack[ImportOptions]) -> ImportResult:
        body, request = importing.upload(file, options)
        try:
            with body:
                return importing.result(await self.http.post("import", content=importing.chunks(body), **request))
        except httpx.RequestError as error:
            raise importing.unanswered(error) from None

    def _write(self, edit: Edit, options: WriteOptions) -> Coroutine[Any, Any, WriteResult]:
        return self.commit([edit], **options)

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
                answer = await self.http.post(step.path, content=step.body, headers=step.headers)
            except httpx.RequestError as error:
                answer = error
