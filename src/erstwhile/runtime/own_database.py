"""Checks the user's own Neo4j before anything relies on it."""

import re

import neo4j
from neo4j.exceptions import AuthError, DriverError, Neo4jError

from erstwhile.runtime.address import DatabaseAddress
from erstwhile.runtime.errors import StartupError

OLDEST_VERSION = (5, 26)
CONNECT_SECONDS = 15


def ping(address: DatabaseAddress) -> str:
    """Run a trivial query in the database and return the server's agent, such as `Neo4j/5.26.30`."""
    with _driver(address) as driver, driver.session(database=address.database) as session:
        return session.run("RETURN 1").consume().server.agent


def why_it_failed(address: DatabaseAddress) -> str | None:
    """What has put a database out of action, in a server that still runs. None too if the server does not answer."""
    try:
        with _driver(address) as driver, driver.session(database="system") as session:
            return next(filter(None, session.run("SHOW DATABASES YIELD statusMessage").value()), None)
    except Neo4jError as error:
        return error.message if error.code.endswith("TransactionStartFailed") else None
    except (DriverError, OSError):
        return None


def _driver(address: DatabaseAddress) -> neo4j.Driver:
    return neo4j.GraphDatabase.driver(
        address.uri,
        auth=(address.user, address.password),
        connection_timeout=CONNECT_SECONDS,
        connection_acquisition_timeout=CONNECT_SECONDS,
    )


def check_version(agent: str, uri: str) -> None:
    # Aura reports `Neo4j/5.27-aura`, and releases since 2025 are named after their year.
    match = re.match(r"Neo4j/(\d+)\.(\d+)", agent)
    if match and (int(match[1]), int(match[2])) < OLDEST_VERSION:
        oldest = ".".join(map(str, OLDEST_VERSION))
        raise StartupError(f"The server at {uri} is {agent.replace('/', ' ')}; Erstwhile needs {oldest} or later.")


def check(address: DatabaseAddress) -> None:
    """Raise a StartupError that says what to change, unless the database is ready for use."""
    try:
        agent = ping(address)
    except AuthError as error:
        raise StartupError(
            f"Neo4j at {address.uri} refused the user {address.user!r} with this password. "
            "Check ERSTWHILE_NEO4J_USER and ERSTWHILE_NEO4J_PASSWORD."
        ) from error
    except Neo4jError as error:
        if error.code == "Neo.ClientError.Database.DatabaseNotFound":
            raise StartupError(
                f"Neo4j at {address.uri} has no database named {address.database!r}. "
                "Check ERSTWHILE_NEO4J_DATABASE; Community Edition has only 'neo4j'."
            ) from error
        raise StartupError(f"Neo4j at {address.uri} refused the connection: {error.message}") from error
    except (DriverError, OSError, ValueError) as error:
        raise StartupError(
            f"Cannot reach Neo4j at {address.uri}: {_root_cause(error)}. Check that it runs, and ERSTWHILE_NEO4J_URI."
        ) from error
    check_version(agent, address.uri)


def _root_cause(error: BaseException) -> str:
    while True:
        if isinstance(error, BaseExceptionGroup):
            error = error.exceptions[-1]
        elif error.__cause__ is not None:
            error = error.__cause__
        else:
            return " ".join(str(error).split()).rstrip(".") or type(error).__name__
