import gc

from erstwhile.fairness.collector import BULK_THRESHOLD, collecting_seldom


def test_the_threshold_is_put_back_when_the_last_of_overlapping_writes_ends():
    before = gc.get_threshold()
    first, second = collecting_seldom(), collecting_seldom()
    first.__enter__()
    second.__enter__()
    first.__exit__(None, None, None)
    assert gc.get_threshold()[0] == BULK_THRESHOLD
    second.__exit__(ValueError, ValueError(), None)
    assert gc.get_threshold() == before
