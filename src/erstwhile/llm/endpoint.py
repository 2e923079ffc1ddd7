"""One route of an OpenAI-compatible endpoint, with its retries."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import anyio
import httpx
from pydantic import BaseModel, ValidationError

from erstwhile.domain.errors import BadInput
from erstwhile.llm.errors import FailedRequest, ModelError, ModelUnavailable

Answer = TypeVar("Answer", bound=BaseModel)

RETRY_PAUSES: Sequence[float] = (1, 5, 20, 60)
LONGEST_PAUSE = 120
TIMEOUT_SECONDS = 900  # A local model may take minutes over its first prompt.

_BUSY = (429, 502, 503, 504)
_HOPELESS = (401, 402, 403, 404)


class Endpoint:
    """`url` ends in /v1 or in the `route`, such as "chat/completions". `pauses` come before each further attempt."""

    def __init__(
        self,
        url: str,
        route: str,
        api_key: str | None = None,
        *,
        timeout: float = TIMEOUT_SECONDS,
        pauses: Sequence[float] | None = None,
    ) -> None:
        self._address = _address(url, route)
        self.shown = str(self._address.copy_with(userinfo=b"", query=None))
        self._timeout = httpx.Timeout(timeout, connect=min(timeout, 10))
        self._pauses = RETRY_PAUSES if pauses is None else pauses
        self._headers = {"Content-Type": "application/json"}
        if key := (api_key or "").strip():
            if not (key.isascii() and key.isprintable()):
                raise BadInput("The API key holds a character that no key has.")
            self._headers["Authorization"] = f"Bearer {key}"
        self._has_answered = False

    async def post(self, body: Mapping[str, Any], shape: type[Answer]) -> Answer:
        response = await self._send(json.dumps(body, default=float))
        try:
            answer = shape.model_validate_json(response.raise_for_status().content)
        except (httpx.HTTPStatusError, ValidationError):
            raise self._failure(response) from None
        self._has_answered = True
        return answer

    async def _send(self, content: str) -> httpx.Response:
        remote = self._address.host not in ("127.0.0.1", "::1", "localhost")  # A proxy cannot reach these.
        pauses = iter(self._pauses)
        async with httpx.AsyncClient(headers=self._headers, timeout=self._timeout, trust_env=remote) as http:
            while True:
                pause = next(pauses, None)
                try:
                    response = await http.post(self._address, content=content)
                except httpx.RequestError as error:
                    # An address that never answered is more likely mistyped than restarting.
                    if pause is None or not self._has_answered or isinstance(error, httpx.ReadTimeout):
                        reason = str(error) or type(error).__name__
                        raise ModelUnavailable(f"No answer came from the model at {self.shown} ({reason}).") from error
                else:
                    if pause is None or not (response.status_code == 429 or response.is_server_error):
                        return response
                    if (asked := response.headers.get("Retry-After", "")).isdecimal():
                        pause = min(float(asked), LONGEST_PAUSE)
                await anyio.sleep(pause)

    def _failure(self, response: httpx.Response) -> ModelError:
        said = "".join(filter(str.isprintable, " ".join(response.text[:300].split())))
        complaint = f"The model gave no usable answer. {self.shown} answered {response.status_code}: {said}"
        if response.status_code in _BUSY:
            return ModelUnavailable(complaint)
        if self._has_answered and response.status_code not in _HOPELESS:
            return FailedRequest(complaint)
        return ModelError(complaint)


def _address(url: str, route: str) -> httpx.URL:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or (address.port or 0) > 65535:
        raise BadInput("The model's URL must look like http://HOST:PORT/v1 or https://HOST/v1.")
    return address.copy_with(path=f"{address.path.rstrip('/').removesuffix(f'/{route}')}/{route}")
