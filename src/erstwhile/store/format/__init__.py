"""The stored format. docs/storage.md describes it."""

from typing import TypeVar

from erstwhile.domain.errors import StoreUnavailable

T = TypeVar("T")

FORMAT_VERSION = 2


def unless_outdated(answer: T) -> T:
    """For the answer of a write that asks `format_is_ours`: it is empty if a newer release has upgraded the store."""
    if not answer:
        raise StoreUnavailable("A newer Erstwhile has upgraded the database, so this server cannot write. Upgrade it.")
    return answer
