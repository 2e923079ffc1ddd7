import sqlite3
from contextlib import closing

from erstwhile.domain.time import DAY, instant
from erstwhile.transfer.importing.meaning.neighbours import Seams
from erstwhile.transfer.importing.meaning.reading import Reading


def steps_to_compare(rows):
    """SQLite's own count, in hundreds."""
    steps = []
    with closing(sqlite3.connect(":memory:")) as db:
        seams = Seams(db)
        for number in range(rows):
            seams.add(number, Reading(number, "hub", start=instant(number * DAY)))
        db.set_progress_handler(lambda: steps.append(None), 100)
        assert list(seams.notes()) == []
    return len(steps)


def test_the_rows_of_one_subject_are_not_each_compared_with_all_the_others():
    assert 0 < steps_to_compare(2_000) <= 12 * steps_to_compare(200)
