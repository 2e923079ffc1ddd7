"""The one way to get a running Neo4j."""

from collections.abc import Iterator
from contextlib import contextmanager

from erstwhile.runtime import own_database
from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.errors import StartupError
from erstwhile.runtime.settings import Settings

__all__ = ["DatabaseAddress", "StartupError", "open_database"]


@contextmanager
def open_database(settings: Settings) -> Iterator[DatabaseAddress]:
    """Give the user's own Neo4j if the settings name one, or else the data folder's, for the length of the block."""
    if settings.neo4j_uri is None:
        from erstwhile.runtime.managed import managed_database

        with managed_database(settings) as address:
            yield address
    else:
        password = settings.neo4j_password.get_secret_value() if settings.neo4j_password else ""
        address = DatabaseAddress(settings.neo4j_uri, settings.neo4j_user, password, settings.neo4j_database)
        own_database.check(address)
        yield address
