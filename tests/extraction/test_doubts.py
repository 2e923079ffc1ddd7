import pytest

from erstwhile.domain.edits import FactAssert
from erstwhile.domain.extraction.doubts import unspelt
from erstwhile.domain.names import are_near
from erstwhile.domain.time import parse_instant, parse_world_time

SAID_AT = parse_instant("2024-07-12T15:30:00Z")


def doubted(quote, names=(), **parts):
    return [each.field for each in unspelt(FactAssert("ada", "has", quote=quote, **parts), names, SAID_AT)]


@pytest.mark.parametrize(
    ("date", "spelling", "not_spelling"),
    [
        ("2021", ["in 2021.", "FY2021"], ["in 2012", "12021", "last year"]),
        ("2023", ["last year"], ["this year", "a year ago"]),
        ("2021-03", ["March 2021", "Mar. 2021", "03/2021", "2021-03-05", "5 March 2021", "March 5, 2021"], ["March"]),
        ("2024-06", ["last month", "in June"], ["June 2023", "June 5, 2023", "in 2024", "Juneau"]),
        ("2024-07-15", ["Monday 15 July,", "July 15th", "15th of July 2024", "15/07/24", "2024-07-15"], ["July 2024"]),
        ("2024-07-01", ["1 July", "01.07.2024", "7/1/2024", "1-Jul-2024"], ["11 July", "July 12", "1 July 2023"]),
        ("2024-07-11", ["Yesterday"], ["today"]),
        ("2021-01-01", ["1 January 2021"], ["in 2021", "1 January"]),
    ],
)
def test_a_quote_spells_a_date_only_if_it_is_as_precise(date, spelling, not_spelling):
    spelt = [each for each in spelling + not_spelling if not doubted(each, valid_from=parse_world_time(date))]
    assert spelt == spelling


@pytest.mark.parametrize(
    ("value", "spelling", "not_spelling"),
    [
        (52000, ["€52,000.", "52 000 kr", "52.000", "52k", "52000"], ["152,000", "5,200", "52"]),
        (1_500_000, ["$1.5 million", "1,500,000"], ["1.5"]),
        (2.5, ["2.5%", "2,5"], ["25"]),
        (3, ["three", "(3)"], ["30", "threesome"]),
        ("Chief Engineer", ["as chief\nengineer."], ["Chief Engineering Officer", "Engineer"]),
        ("2016-04-12", ["12 April 2016"], ["April 2016"]),
        ("東京", ["東京へ移った"], ["京都へ移った"]),
    ],
)
def test_a_quote_spells_a_value_as_people_write_it(value, spelling, not_spelling):
    assert [each for each in spelling + not_spelling if not doubted(each, value=value)] == spelling


def test_an_object_is_spelt_by_a_name_or_a_capitalised_part_of_one():
    quotes = ["leads project aurora", "leads Aurora's crew", "leads the PA", "leads Project Borealis", "the project"]
    assert [doubted(each, ["Project Aurora", "PA"]) for each in quotes] == [[], [], [], ["object"], ["object"]]
    assert doubted("owns 20%", qualifiers={"percent": 30, "currency": "EUR"}) == ["qualifiers"]


def test_names_are_near_by_a_part_an_initial_or_a_slip():
    others = ["Okafor", "T. Okafor", "Tomas Okafo", "Ngozi Okafor", "T. O.", "Tomás Berg"]
    assert [each for each in others if are_near("Tomás Okafor", each)] == others[:3]
