from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.intervals import EndKind, Interval, Readings
from erstwhile.domain.questions.conflicts import clusters
from erstwhile.domain.statements import Thing


def version(key, value, start, length):
    readings = Readings(*[Interval(start, start + length)] * 3)
    return Version.of(str(key), Fact(Thing("a", "p", None, value, None), None, None, EndKind.STATED, None, readings), 0)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.sampled_from("123"), st.integers(-6, 12), st.integers(-1, 6)), max_size=9))
def test_clusters_are_the_connected_overlaps_of_different_things(rows):
    line, groups = [version(key, *row) for key, row in enumerate(rows)], []
    for one, other in combinations(line, 2):
        overlap = one.fact.readings.stated.overlap(other.fact.readings.stated)
        if one.fact.thing != other.fact.thing and not overlap.is_empty:
            joined = {one.key, other.key}.union(*(group for group in groups if group & {one.key, other.key}))
            groups = [*(group for group in groups if not group & joined), joined]
    found = clusters(line)
    assert sorted(sorted(each.key for each in cluster) for cluster in found) == sorted(map(sorted, groups))
    places = [[(each.fact.start, each.key) for each in cluster] for cluster in found]
    assert places == sorted(map(sorted, places))
