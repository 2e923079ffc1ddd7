"""A model behind an OpenAI-compatible endpoint."""

from collections.abc import Mapping, Sequence
from typing import Any

import anyio
import httpx
from pydantic import BaseModel, ValidationError

from erstwhile.client import BadInput, ErstwhileError, Unavailable
from erstwhile.client.wire import dumps
from erstwhile.client.wording import one_line

DEFAULT_PARAMETERS = {"temperature": 0, "max_tokens": 1024}
RETRY_PAUSES = (1, 5, 20)
TIMEOUT_SECONDS = 900  # A local model may take minutes over its first prompt.

_BUSY = (429, 502, 503, 504)
_HOPELESS = (401, 402, 403, 404, *_BUSY)


class BadTurn(ErstwhileError):
    """The endpoint could not go on with one conversation, as when it outgrows the model's context."""


class Function(BaseModel):
    name: str
    arguments: str | dict[str, Any] | None = None


class ToolCall(BaseModel):
    id: str | None = None
    function: Function


class Message(BaseModel):
    content: str | None = None
    tool_calls: list[ToolCall] | None = None


class Model:
    """`parameters` are added to each request; None leaves one out."""

    def __init__(self, url: str, name: str, api_key: str | None = None, parameters: Mapping[str, Any] = {}) -> None:
        self.name, self._address = name, _completions(url)
        self.parameters = {**DEFAULT_PARAMETERS, **parameters}
        self._headers = {"Content-Type": "application/json"}
        if key := (api_key or "").strip():
            if not (key.isascii() and key.isprintable()):
                raise BadInput("The API key holds a character that no key has.")
            self._headers["Authorization"] = f"Bearer {key}"
        self._shown = str(self._address.copy_with(userinfo=b"", query=None))
        self._has_answered = False

    async def complete(self, messages: Sequence[Any], tools: Sequence[Any], tool_choice: str) -> Message:
        body = {"model": self.name, "messages": messages, "tools": tools, "tool_choice": tool_choice, **self.parameters}
        response = await self._post({name: given for name, given in body.items() if given is not None})
        try:
            message = Message.model_validate(response.raise_for_status().json()["choices"][0]["message"])
        except (httpx.HTTPStatusError, ValidationError, ValueError, LookupError, TypeError):
            complaint = f"{self._shown} answered {response.status_code}: {one_line(response.text.strip(), 300)}"
            if self._has_answered and response.status_code not in _HOPELESS:
                raise BadTurn(complaint) from None
            raise ErstwhileError(f"The model gave no chat completion. {complaint}") from None
        self._has_answered = True
        return message

    async def _post(self, body: dict[str, Any]) -> httpx.Response:
        remote = self._address.host not in ("127.0.0.1", "::1", "localhost")  # A proxy cannot reach these.
        timeout = httpx.Timeout(TIMEOUT_SECONDS, connect=10)
        try:
            async with httpx.AsyncClient(headers=self._headers, timeout=timeout, trust_env=remote) as http:
                for pause in (*RETRY_PAUSES, None):
                    response = await http.post(self._address, content=dumps(body))
                    if pause is None or response.status_code not in _BUSY:
                        break
                    await anyio.sleep(pause)
                return response
        except httpx.RequestError as error:
            reason = str(error) or type(error).__name__
            raise Unavailable(f"No answer came from the model at {self._shown} ({reason}).") from error


def _completions(url: str) -> httpx.URL:
    try:
        address = httpx.URL(url)
    except httpx.InvalidURL:
        address = httpx.URL()
    if address.scheme not in ("http", "https") or not address.host or (address.port or 0) > 65535:
        raise BadInput("The model's URL must look like http://HOST:PORT/v1 or https://HOST/v1.")
    return address.copy_with(path=address.path.rstrip("/").removesuffix("/chat/completions") + "/chat/completions")
