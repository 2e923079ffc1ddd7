from dataclasses import dataclass, field


@dataclass(frozen=True)
class DatabaseAddress:
    """Where a running Neo4j is, and how to sign in. A `database` of None is the user's home database."""

    uri: str
    user: str
    password: str = field(repr=False)
    database: str | None = None
    folder: str | None = None
    """Where the managed one keeps its files."""
