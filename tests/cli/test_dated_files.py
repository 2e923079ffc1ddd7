import pytest

from erstwhile.cli.dated_files import dated_files
from erstwhile.cli.options import Failure
from erstwhile.transfer.importing.cells.dates import DateStyle


def dates(folder, *names, **style):
    for name in names:
        (folder / name).touch()
    return [(each.path.name, each.occurred_at) for each in dated_files(folder, DateStyle(**style))[0]]


@pytest.mark.parametrize(
    ("name", "moment"),
    [
        ("staff-2024-03-05.csv", "2024-03-05T00:00"),
        ("v2_staff_2024_03_05.csv.gz", "2024-03-05T00:00"),
        ("top2000_20240305.xlsx", "2024-03-05T00:00"),
        ("staff 05.03.2024.csv", "2024-03-05T00:00"),
        ("2024-03-05T093015Z.csv", "2024-03-05T09:30"),
        ("20240305_0930+0100.csv", "2024-03-05T08:30"),
        ("staff-2024-03.csv", "2024-03-01T00:00"),
        ("staff202403.csv", "2024-03-01T00:00"),
        ("Staff March 2024.csv", "2024-03-01T00:00"),
        ("staff_5-Mar-2024.csv", "2024-03-05T00:00"),
        ("staff Mar 5, 2024.csv", "2024-03-05T00:00"),
        ("census 2021.json", "2021-01-01T00:00"),
    ],
)
def test_the_date_in_a_name(tmp_path, name, moment):
    [(_, found)] = dates(tmp_path, name)
    assert found.startswith(moment)


def test_files_are_in_order_of_date_and_one_name_settles_the_rest(tmp_path):
    found = dates(tmp_path, "01-04-2024.csv", "25-03-2024.csv", "README.md", ".hidden.csv", "25-03-2024.refused.csv")
    assert [name for name, _ in found] == ["25-03-2024.csv", "01-04-2024.csv"]


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["staff.csv"], "No file of the folder has a date"),
        (["2024-03-05.csv", "latest.csv"], '"latest.csv" has no date'),
        (["2024-03-05.csv", "20240305 (copy).csv"], "the same date"),
        (["2024-03-01_to_2024-03-31.csv"], "more than one date"),
        (["01-04-2024.csv"], "--date-order"),
        (["2024-03-05_0930.csv"], "--timezone"),
        (["2024-02-30.csv"], "not on the calendar"),
    ],
)
def test_a_folder_in_doubt_is_refused(tmp_path, names, cause):
    with pytest.raises(Failure, match=cause):
        dates(tmp_path, *names)
