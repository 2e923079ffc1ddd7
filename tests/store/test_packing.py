from itertools import pairwise

from erstwhile.store.write.packing import densely


def test_a_large_batch_is_written_in_two_passes_of_which_the_first_is_the_longer():
    rows = densely(list(range(2_000)))
    [turn] = [place for place in range(1, len(rows)) if rows[place] < rows[place - 1]]
    assert sorted(rows) == list(range(2_000))
    assert 1_000 < turn < 1_100
    assert max(later - earlier for earlier, later in pairwise(rows[:turn])) == 2
