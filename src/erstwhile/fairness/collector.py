"""How often Python's collector runs. Reads and large writes want the opposite of it."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# The driver leaves a few cycles for each statement. Until they are collected, each read has to use cold memory.
USUAL_THRESHOLD = 5_000
# More than the batches of a large write hold at once, which it would otherwise walk again and again.
BULK_THRESHOLD = 250_000

_thresholds_before: list[int] = []


def tune_for_serving() -> None:
    """What start-up made stays for good, so it is never walked again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(USUAL_THRESHOLD)


@contextmanager
def collecting_seldom() -> Iterator[None]:
    """Around work on batches of rows. Such work may overlap, and the last to end puts the threshold back."""
    _thresholds_before.append(gc.get_threshold()[0])
    gc.set_threshold(BULK_THRESHOLD)
    try:
        yield
    finally:
        gc.set_threshold(_thresholds_before.pop())
