from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def batched(items: Iterable[T], size: int) -> Iterator[list[T]]:
    """`itertools.batched`, which Python 3.11 lacks."""
    rest = iter(items)
    while batch := list(islice(rest, size)):
        yield batch


def weighed(items: Iterable[T], size: int, weight_of: Callable[[T], int], most: int) -> Iterator[tuple[list[T], int]]:
    """Batches with their weights. One also ends once it weighs `most`."""
    batch, weight = [], 0
    for item in items:
        batch.append(item)
        weight += weight_of(item)
        if len(batch) >= size or weight >= most:
            yield batch, weight
            batch, weight = [], 0
    if batch:
        yield batch, weight
