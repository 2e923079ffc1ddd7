"""What the commands that call a server share: their options, their connection, and how they fail.

A command takes `@target_options`, which gives it `target: Target`, and works inside `with target.connect() as client`.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from functools import wraps
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click

from erstwhile.cli.target import server_url
from erstwhile.domain.errors import BadInput, ErstwhileError, UnknownWorkspace
from erstwhile.domain.time import parse_instant, parse_record_time, parse_world_time
from erstwhile.runtime.signals import unwind_on_termination

if TYPE_CHECKING:
    from erstwhile.client import Client

Command = Callable[..., Any]

FAILED = 1
MISUSED = 2  # What click gives a bad flag.
UNAVAILABLE = 3

# How the names in the API's messages are written on the command line.
FLAGS = {
    "at": "--at",
    "asOf": "--as-of",
    "after": "--after",
    "first": "--limit",
    "endCursor": "cursor",
    "validFrom": "--from",
    "validUntil": "--until",
    "endUnknown": "--end-unknown",
    "occurredAt": "--occurred-at",
    "nameFrom": "--name-from",
    "nameAt": "--name-at",
    "maxHops": "--max-hops",
    "maxChars": "--max-chars",
    "createMissing": "--create",
    "entityUpsert": "`erstwhile entity --create`",
    "sourceUpsert": "`erstwhile source KEY --title`",
    "factCorrect": "`erstwhile correct`",
    "modelApply": "`erstwhile model apply`",
    "workspaceCreate": "`erstwhile workspace create`",
}


class Failure(click.ClickException):
    def __init__(self, message: str, exit_code: int = FAILED) -> None:
        super().__init__(message)
        self.exit_code = exit_code  # type: ignore[misc]


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turn an error that is not a bug into one line and an exit code."""
    import httpx

    from erstwhile.client.errors import Unavailable
    from erstwhile.client.wording import plain_message
    from erstwhile.llm.errors import ModelUnavailable

    try:
        yield
    except (Unavailable, ModelUnavailable) as error:
        raise Failure(str(error), UNAVAILABLE) from error
    except httpx.RequestError as error:
        raise Failure(f"No answer came from the server ({str(error) or type(error).__name__}).", UNAVAILABLE) from error
    except ErstwhileError as error:
        raise Failure(plain_message(str(error), FLAGS), MISUSED if isinstance(error, BadInput) else FAILED) from error


def confirm(warning: str) -> None:
    """Ask before what cannot be undone. A script has nobody to ask, and must say --yes."""
    if not sys.stdin.isatty():
        raise Failure(f"{warning} Add --yes to go ahead.", MISUSED)
    click.confirm(f"{warning} Go ahead?", abort=True, err=True)


@dataclass(frozen=True)
class Target:
    """The server and the workspace that a command was pointed at."""

    url: str | None
    data_dir: Path | None
    workspace: str | None
    token: str | None = field(repr=False)

    @contextmanager
    def server(self) -> Iterator[str]:
        """The server's URL, with `plain_errors` in force. A private server lasts as long as the block."""
        with unwind_on_termination(), plain_errors(), server_url(self.url, self.data_dir) as url:
            yield url

    @contextmanager
    def connect(self, timeout: float | None = 300) -> Iterator["Client"]:
        """A client of the workspace, with `plain_errors` in force."""
        from erstwhile.client import Client

        with (
            self.server() as url,
            Client(url, workspace=self.workspace, token=self.token, timeout=timeout, retries=2) as client,
        ):
            yield client


def ensure_workspace(client: "Client") -> None:
    from erstwhile.client.errors import Refused, RequestError

    try:
        client.execute("{ head }")
    except RequestError as error:
        if error.status != 404 and str(error) != str(UnknownWorkspace(client.workspace)):
            raise
        try:
            client.create_workspace(client.workspace)
        except Refused as refusal:
            if refusal.code != "ALREADY_EXISTS":
                raise
        else:
            click.echo(f'Created the workspace "{client.workspace}".', err=True)


def target_options(command: Command) -> Command:
    """Add --url, --data-dir, --workspace and --token, which reach the command as `target`."""

    # ERSTWHILE_URL and ERSTWHILE_DATA_DIR are left to `server_url`, so that either flag beats both variables.
    @click.option("--url", metavar="URL", help="The server to call.  [default: the data folder's]")
    @click.option("--data-dir", type=click.Path(file_okay=False, path_type=Path), help="The local data folder.")
    @click.option("-w", "--workspace", metavar="NAME", envvar="ERSTWHILE_WORKSPACE", help="[default: default]")
    @click.option("--token", metavar="TOKEN", envvar="ERSTWHILE_TOKEN", help="A bearer token; or ERSTWHILE_TOKEN.")
    @wraps(command)
    def with_target(
        *args: Any, url: str | None, data_dir: Path | None, workspace: str | None, token: str | None, **kwargs: Any
    ) -> Any:
        if url is not None and data_dir is not None:
            raise click.UsageError("Give --url or --data-dir, not both.")
        return command(*args, target=Target(url, data_dir, workspace, token), **kwargs)

    return with_target


json_option = click.option("--json", "as_json", is_flag=True, envvar="ERSTWHILE_JSON", help="Print JSON, for programs.")


class Time(click.ParamType[str]):
    """A time that is checked before any server is started, and passed on as it was written."""

    def __init__(self, name: str, parse: Callable[[str], object]) -> None:
        self.name, self._parse = name, parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        try:
            self._parse(value)
        except BadInput as error:
            self.fail(str(error), param, ctx)
        return str(value)


WORLD_TIME = Time("time", parse_world_time)
RECORD_TIME = Time("time", parse_record_time)
INSTANT = Time("instant", parse_instant)


def view_options(command: Command) -> Command:
    """Add --at and --as-of."""
    at = click.option(
        "--at", type=WORLD_TIME, help="The world then: 2024, 2024-08, a day, an instant or now.  [default: any time]"
    )
    as_of = click.option("--as-of", type=RECORD_TIME, help="What was on record then.  [default: now]")
    return at(as_of(command))


def page_options(command: Command) -> Command:
    """Add --limit, --all and --after, which reach the command as `limit` (None for all) and `after`."""

    @click.option("-n", "--limit", type=click.IntRange(min=1), metavar="N", default=50, help="[default: 50]")
    @click.option("--all", "everything", is_flag=True, help="List every one.")
    @click.option("--after", metavar="CURSOR", help="Go on from an earlier page.")
    @wraps(command)
    def with_limit(*args: Any, limit: int, everything: bool, **kwargs: Any) -> Any:
        return command(*args, limit=None if everything else limit, **kwargs)

    return with_limit


def read_options(command: Command) -> Command:
    """The view, --json and the target."""
    return view_options(json_option(target_options(command)))


def write_options(command: Command) -> Command:
    """Add --reason, --dry-run, --propose and --idempotency-key, as `options`; then --json and the target."""
    command = json_option(target_options(command))

    @click.option("--reason", help="Why; kept with the change.")
    @click.option("--dry-run", is_flag=True, help="Show what would change, and write nothing.")
    @click.option("--propose", is_flag=True, help="Keep it as a proposal, for a writer to accept.")
    @click.option("--idempotency-key", metavar="KEY", help="Running it again with this key writes nothing more.")
    @wraps(command)
    def with_options(*args: Any, **kwargs: Any) -> Any:
        options = {name: kwargs.pop(name) for name in ("reason", "dry_run", "propose", "idempotency_key")}
        return command(*args, options=options, **kwargs)

    return with_options


def read_text(file: IO[str]) -> str:
    try:
        return file.read()
    except UnicodeError:
        raise click.UsageError(f"{file.name} is not UTF-8 text. Save it as UTF-8.") from None


def read_json(text: str) -> Any:
    """JSON with every digit kept. Raises ValueError, also for NaN and Infinity, which are not JSON."""

    def refuse(word: str) -> None:
        raise ValueError(f"{word} is not JSON")

    try:
        return json.loads(text, parse_float=Decimal, parse_constant=refuse)
    except (RecursionError, ArithmeticError):
        raise ValueError("it is too deep or too large") from None


def json_or_text(text: str) -> Any:
    try:
        return read_json(text)
    except ValueError:
        return text


class Pair(click.ParamType[tuple[str, Any]]):
    """NAME=VALUE, where the value is JSON if it can be, and otherwise text."""

    name = "name=value"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[str, Any]:
        name, equals, text = value.partition("=")
        if not (name and equals):
            self.fail(f"{value!r} is not NAME=VALUE.", param, ctx)
        return name, json_or_text(text)
