"""Which server a command talks to."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from erstwhile.runtime.errors import StartupError

if TYPE_CHECKING:
    from erstwhile.runtime.settings import Settings


@contextmanager
def server_url(url: str | None, data_dir: Path | None) -> Iterator[str]:
    """Give a server's URL for the length of the block. A failure to get one is a ClickException.

    It is the URL that was asked for, or else that of the data folder's running server, or else that of a private one.
    """
    from erstwhile.runtime.local_server import find_server
    from erstwhile.runtime.settings import load_settings

    with ExitStack() as stack:
        try:
            settings = load_settings(url=url, data_dir=data_dir)
            # As everywhere, a flag beats a variable: --data-dir is not overruled by ERSTWHILE_URL.
            asked_for = settings.url if url is not None or data_dir is None else None
            found = (
                asked_for
                or find_server(settings.data_dir, settings.own_neo4j)
                or stack.enter_context(private_server(settings))
            )
        except StartupError as error:
            raise click.ClickException(str(error)) from error
        yield found


@contextmanager
def private_server(settings: "Settings") -> Iterator[str]:
    from erstwhile.runtime.database import open_database
    from erstwhile.runtime.listening import listen, url_of
    from erstwhile.server.app import create_app
    from erstwhile.server.hosting.serving import serving_in_background

    with open_database(settings) as address, listen("127.0.0.1", 0) as listener:
        host, port = listener.getsockname()
        private = settings.model_copy(update={"host": host, "port": port, "demo": False})
        with serving_in_background(create_app(private, address), listener):
            yield url_of(listener)
