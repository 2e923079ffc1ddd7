"""A chat model."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel, Field

from erstwhile.llm.endpoint import Endpoint
from erstwhile.llm.errors import CutShort, ModelError

DEFAULT_PARAMETERS = {"temperature": 0, "max_tokens": 1024}


class Function(BaseModel):
    name: str
    arguments: str | dict[str, Any] | None = None


class ToolCall(BaseModel):
    id: str | None = None
    function: Function


class Message(BaseModel):
    content: str | None = None
    tool_calls: list[ToolCall] | None = None


class _Choice(BaseModel):
    message: Message
    finish_reason: str | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class ChatModel:
    """`parameters` are added to each request; None leaves one out."""

    def __init__(self, url: str, name: str, api_key: str | None = None, parameters: Mapping[str, Any] = {}) -> None:
        self.name, self._endpoint = name, Endpoint(url, "chat/completions", api_key)
        self.parameters = {**DEFAULT_PARAMETERS, **parameters}
        if "max_completion_tokens" in parameters and "max_tokens" not in parameters:
            del self.parameters["max_tokens"]

    async def complete(self, messages: Sequence[Any], **options: Any) -> Message:
        """`options` are further fields of the request, such as `tools` or `response_format`."""
        body = {"model": self.name, "messages": messages, **options, **self.parameters}
        body = {name: given for name, given in body.items() if given is not None}
        try:
            choice = (await self._endpoint.post(body, _Completion)).choices[0]
        except ModelError as error:
            # Reasoning models refuse the older name, which is the only one that many servers know.
            if "max_tokens" not in body or "max_completion_tokens" not in str(error):
                raise
            self.parameters.pop("max_tokens", None)
            self.parameters["max_completion_tokens"] = body["max_tokens"]
            return await self.complete(messages, **options)
        if choice.finish_reason == "length":
            limit = "max_completion_tokens" if "max_completion_tokens" in body else "max_tokens"
            raise CutShort(f"The model's reply was cut short. Raise {limit}, or the model's context.")
        return choice.message
