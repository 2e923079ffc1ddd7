import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erstwhile.domain.errors import BadInput
from erstwhile.domain.time import parse_world_time
from erstwhile.transfer.importing.cells.dates import DateStyle, read_time

PLAIN = DateStyle()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        *(
            (text, "2024-03-05")
            for text in ("2024-3-5", "2024/03/05", "20240305", "05.03.2024", "45356", "2024年3月5日")
        ),
        *((text, "2024-03-05") for text in ("5 March 2024", "Mar. 5th, 2024", "05-MAR-2024", "Tue, 5 Mar 2024")),
        *((text, "2024-03-05") for text in ("5. März 2024", "2024-03-05 00:00:00", "2024–03–05")),
        *((text, "2024-03") for text in ("March 2024", "03/2024", "2024-03-##", "2024-03-00")),
        *((text, "1985") for text in ("1985", "1985.0", "1985-##-##", "1985-XX-XX", "+1985-00-00T00:00:00Z")),
        ("97-##-##", "0097"),
        ("-0753", "-0753"),
        ("753 BC", "-0752"),
        ("25/12/2024", "2024-12-25"),
        ("12/25/2024", "2024-12-25"),
        ("2024-03-05T09:30Z[UTC]", "2024-03-05T09:30:00.000Z"),
        ("2024-03-05 09:30:00.123456+01", "2024-03-05T08:30:00.123Z"),
        ("5 Mar 2024 12:30 AM GMT", "2024-03-05T00:30:00.000Z"),
    ],
)
def test_spellings(text, meant):
    assert read_time(text, PLAIN).text == meant


@pytest.mark.parametrize(
    ("text", "flag", "style", "meant"),
    [
        ("03/04/2024", "--date-order", DateStyle("dmy"), "2024-04-03"),
        ("03/04/2024", "--date-order", DateStyle("mdy"), "2024-03-04"),
        ("5-Mar-49", "--first-year", DateStyle(first_year=1950), "2049-03-05"),
        ("5-Mar-50", "--first-year", DateStyle(first_year=1950), "1950-03-05"),
        ("24/03/05", "--first-year", DateStyle("ymd", 2000), "2024-03-05"),
        ("2024-07-05 09:30", "--timezone", DateStyle(timezone="Europe/Paris"), "2024-07-05T07:30:00.000Z"),
        ("45356.5", "--timezone", DateStyle(timezone="UTC"), "2024-03-05T12:00:00.000Z"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(text, flag, style, meant):
    with pytest.raises(BadInput, match=flag):
        read_time(text, PLAIN)
    assert read_time(text, style).text == meant


@pytest.mark.parametrize("text", ["soon", "now", "any", "24", "2023-02-29", "31/31/2024", "March 5", "1709631000"])
def test_what_is_no_date_is_refused(text):
    with pytest.raises(BadInput, match=text):
        read_time(text, PLAIN)


def test_words_for_no_bound():
    assert read_time("####-##-##", PLAIN) is read_time("N/A", PLAIN) is read_time("Present", PLAIN, True) is None


@given(st.dates().filter(lambda day: day.year >= 1000))
def test_every_day_is_read_back(day):
    spellings = {"%d/%m/%Y": "dmy", "%m/%d/%Y": "mdy", "%d %B %Y": None, "%a, %b %d, %Y": None, "%Y%m%d": None}
    assert {read_time(day.strftime(form), DateStyle(order)).text for form, order in spellings.items()} == {str(day)}


@given(st.text("0123456789-/.: TZ+#mar²٣", max_size=24))
def test_any_text_is_a_time_or_a_clear_refusal(text):
    try:
        time = read_time(text, DateStyle(timezone="Asia/Tokyo", first_year=1950))
    except BadInput as error:
        assert text in str(error)
    else:
        assert time is None or parse_world_time(time.text) == time


@pytest.mark.parametrize("name", ["date", "date-time"])
def test_the_valid_json_schema_cases_mean_what_they_do_in_the_api(shared, name):
    groups = json.loads((shared / f"data/formats/json-schema/{name}.json").read_text(encoding="utf-8"))
    cases = [case for group in groups for case in group["tests"] if isinstance(case["data"], str)]
    valid = [case["data"] for case in cases if case["valid"]]
    assert valid
    assert [read_time(text, PLAIN) for text in valid] == [parse_world_time(text) for text in valid]
    # Of the invalid ones, other spellings of a real time are welcome here. Times that do not exist are not.
    impossible = [case["data"] for case in cases if not case["valid"] and _is_in_rfc_form(case["data"])]
    assert impossible
    for text in impossible:
        with pytest.raises(BadInput):
            read_time(text, PLAIN)


def _is_in_rfc_form(text):
    try:
        parse_world_time(text)
    except BadInput as error:
        return "not on the calendar" in str(error) and not text.endswith("-00")
    return False
