"""The form and the order in which rows are sent to Neo4j."""

from typing import Any, TypeVar

from erstwhile.store.format.kinds import BULKY, FACT, Kind
from erstwhile.store.format.rows import Row

T = TypeVar("T")

_WORTH_IT = 200
_LATER = (1, 3, 5, 7, 9, 11, 13)
_OF_EVERY = 15


def for_creating(kind: Kind, rows: list[Row]) -> Any:
    """What the `create` fragment takes. Facts name their ends by place in a list, so that each is sought once."""
    ordered = densely(rows) if kind in BULKY else rows
    if kind != FACT:
        return ordered
    places: dict[str, int] = {}

    def place(key: str) -> int:
        return places.setdefault(key, len(places))

    placed = [(place(row["subject"]), place(row["object"] or row["subject"]), row) for row in ordered]
    return {"ends": list(places), "rows": placed}


def densely(rows: list[T]) -> list[T]:
    """A little over half of the rows, and then those between them.

    A full page is split in halves, so keys that come in order leave each page half empty. The second pass fills it.
    """
    if len(rows) < _WORTH_IT:
        return rows
    first = [row for place, row in enumerate(rows) if place % _OF_EVERY not in _LATER]
    return first + [row for place, row in enumerate(rows) if place % _OF_EVERY in _LATER]
