"""Sets of moments, as intervals that are in order, and neither empty nor touching."""

from collections import Counter
from collections.abc import Callable, Iterable

from erstwhile.domain.intervals import ALWAYS, Interval

Spans = tuple[Interval, ...]


def united(intervals: Iterable[Interval]) -> Spans:
    spans: list[Interval] = []
    for start, end in sorted(intervals):
        if spans and start <= spans[-1].end:
            spans[-1] = Interval(spans[-1].start, max(end, spans[-1].end))
        elif start < end:
            spans.append(Interval(start, end))
    return tuple(spans)


def shared(some: Spans, others: Spans) -> Spans:
    spans, i, j = [], 0, 0
    while i < len(some) and j < len(others):
        if not (overlap := some[i].overlap(others[j])).is_empty:
            spans.append(overlap)
        if some[i].end < others[j].end:
            i += 1
        else:
            j += 1
    return tuple(spans)


def without(some: Spans, others: Spans) -> Spans:
    bounds = [ALWAYS.start, *(bound for span in others for bound in span), ALWAYS.end]
    return shared(some, tuple(map(Interval, bounds[::2], bounds[1::2])))


def counted(sets: Iterable[Spans], wanted: Callable[[int], bool]) -> Spans:
    """When the number of the sets that hold is a wanted one."""
    steps: Counter[int] = Counter({ALWAYS.end: 0})
    for spans in sets:
        for start, end in spans:
            steps[start] += 1
            steps[end] -= 1
    found, count, since = [], 0, ALWAYS.start
    for moment, step in sorted(steps.items()):
        if wanted(count):
            found.append(Interval(since, moment))
        count, since = count + step, moment
    return united(found)
