"""The order of a large batch's rows, which decides how full the pages of Neo4j's indexes get."""

from typing import TypeVar

T = TypeVar("T")

_WORTH_IT = 200
_LATER = (1, 3, 5, 7, 9, 11, 13)
_OF_EVERY = 15


def densely(rows: list[T]) -> list[T]:
    """A little over half of the rows, and then those between them.

    A full page is split in halves, so keys that come in order leave each page half empty. The second pass fills it.
    """
    if len(rows) < _WORTH_IT:
        return rows
    first = [row for place, row in enumerate(rows) if place % _OF_EVERY not in _LATER]
    return first + [row for place, row in enumerate(rows) if place % _OF_EVERY in _LATER]
