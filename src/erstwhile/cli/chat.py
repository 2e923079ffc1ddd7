"""The options that name a chat model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from erstwhile.cli.options import Command, Pair, plain_errors

if TYPE_CHECKING:
    from erstwhile.llm.chat import ChatModel

CHAT_OPTIONS = ("chat_url", "model", "api_key", "parameters")


@dataclass(frozen=True)
class Chat:
    url: str | None
    name: str | None
    api_key: str | None = field(repr=False)
    parameters: Sequence[tuple[str, Any]]

    def model(self, needed_by: str, defaults: Mapping[str, Any] = {}, name: str | None = None) -> "ChatModel":
        from erstwhile.llm.chat import ChatModel

        if not (self.url and self.name):
            raise click.UsageError(f"{needed_by} needs --chat-url and --model.")
        with plain_errors():
            return ChatModel(self.url, name or self.name, self.api_key, {**defaults, **dict(self.parameters)})


def chat_options(command: Command) -> Command:
    """Add --chat-url, --model, --api-key and --param, which reach the command as `chat`."""

    @click.option(
        "--chat-url",
        metavar="URL",
        envvar="ERSTWHILE_CHAT_URL",
        help="An OpenAI-compatible endpoint, such as http://127.0.0.1:8080/v1; or ERSTWHILE_CHAT_URL.",
    )
    @click.option("--model", metavar="NAME", envvar="ERSTWHILE_CHAT_MODEL", help="Its model; or ERSTWHILE_CHAT_MODEL.")
    @click.option(
        "--api-key", metavar="KEY", envvar="ERSTWHILE_CHAT_API_KEY", help="Its key; or ERSTWHILE_CHAT_API_KEY."
    )
    @click.option("--param", "parameters", type=Pair(), multiple=True, help="Set in each request; null leaves one out.")
    @wraps(command)
    def with_chat(*args: Any, **kwargs: Any) -> Any:
        chat = Chat(*(kwargs.pop(name) for name in CHAT_OPTIONS))
        return command(*args, chat=chat, **kwargs)

    return with_chat


def given_flags() -> dict[str, str]:
    """The options on the command line: each as it is spelt there, by its name in Python."""
    context = click.get_current_context()
    return {
        parameter.name or "": parameter.opts[-1]
        for parameter in context.command.params
        if context.get_parameter_source(parameter.name or "") is click.core.ParameterSource.COMMANDLINE
    }
