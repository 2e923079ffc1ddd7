"""`erstwhile serve`."""

import json
import shlex
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.signals import Terminated, unwind_on_termination

if TYPE_CHECKING:
    from erstwhile.runtime.settings import Settings

PLAIN_FIRST_QUERY = '{ facts(at: "now", first: 5) { nodes { subject { name } predicate object { name } value } } }'


@click.command()
@click.option("--demo/--no-demo", default=None, help="Load a small fictional company to explore.")
@click.option("--data-dir", type=click.Path(file_okay=False, path_type=Path), help="Where the data is kept.")
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=int, help="The port to listen on; 0 picks a free one.  [default: 8000]")
@click.option("--workers", type=int, help="How many processes answer requests.  [default: 1]")
def serve(demo: bool | None, data_dir: Path | None, host: str | None, port: int | None, workers: int | None) -> None:
    """Run the GraphQL API.

    Starts a Neo4j of its own in the data folder, unless ERSTWHILE_NEO4J_URI names yours. Each option is also an
    environment variable, such as ERSTWHILE_DATA_DIR.
    """
    from erstwhile.runtime.settings import load_settings

    try:
        with suppress(KeyboardInterrupt, Terminated):  # Being told to stop is how a server ends.
            _serve(load_settings(demo=demo, data_dir=data_dir, host=host, port=port, workers=workers))
    except StartupError as error:
        raise click.ClickException(str(error)) from error


def _serve(settings: "Settings") -> None:
    from erstwhile.runtime.listening import listen, url_of

    with unwind_on_termination(), listen(settings.host, settings.port) as listener, ExitStack() as stack:
        from erstwhile.runtime.console import say
        from erstwhile.runtime.database import open_database
        from erstwhile.runtime.local_server import announce
        from erstwhile.server.hosting.workers import run_here, supervise
        from erstwhile.server.telemetry.logs import logging_as

        stack.enter_context(logging_as(settings))
        url = url_of(listener)
        settings = settings.model_copy(update={"port": listener.getsockname()[1]})
        address = stack.enter_context(open_database(settings))

        def on_ready(has_demo: bool) -> None:
            # Beside the user's own Neo4j the data folder is not needed, and in a container it may be read-only.
            with suppress(OSError):
                stack.enter_context(announce(settings.data_dir, url, settings.own_neo4j))
            if settings.log_format == "json":
                say(f"Erstwhile is running at {url}")
            else:
                click.echo(welcome(url, settings, has_demo))

        run = run_here if settings.workers == 1 else supervise
        run(settings, address, listener, on_ready)


def welcome(url: str, settings: "Settings", has_demo: bool = False) -> str:
    query = PLAIN_FIRST_QUERY
    if has_demo:
        from erstwhile.demo import FIRST_QUERY

        query = FIRST_QUERY
    return f"""
Erstwhile is running at {url}

  Explorer   {url}/
  GraphiQL   {url}/graphql
  Typed      {url}/typed/graphql
  Data       {settings.own_neo4j or settings.data_dir}

A first query:

  {curl_line(f"{url}/graphql", query)}

Press Ctrl+C to stop."""


def curl_line(endpoint: str, query: str) -> str:
    one_line = " ".join(line.strip() for line in query.strip().splitlines() if not line.lstrip().startswith("#"))
    words = ["curl", endpoint, "-H", "Content-Type: application/json", "-d", json.dumps({"query": one_line})]
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
