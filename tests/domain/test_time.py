import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from erstwhile.domain import time
from erstwhile.domain.errors import BadInput
from erstwhile.domain.ids import id_floor, make_id, stamp_of

moments = st.integers(time.WORLD.start, time.WORLD.stop - 1)
stamps = st.integers(time.FIRST_INSTANT, time.WORLD.stop - 1)


@given(moments)
def test_an_instant_parses_back_to_itself(moment):
    assert time.parse_world_time(time.format_instant(moment)) == time.instant(moment)


@given(stamps)
def test_instants_print_as_the_standard_library_prints_them(moment):
    expected = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=moment)
    assert time.format_instant(moment) == expected.isoformat(timespec="milliseconds").replace("+00:00", "Z")


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("2024", "2024-01-01", "2025-01-01"),
        ("2024-02", "2024-02-01", "2024-03-01"),
        ("2024-12", "2024-12-01", "2025-01-01"),
        ("2024-02-29", "2024-02-29", "2024-03-01"),
        ("-0753", "-0753-01-01", "-0752-01-01"),
        ("0000-02-29", "0000-02-29", "0000-03-01"),
        ("-0001-12", "-0001-12-01", "0000-01-01"),
    ],
)
def test_a_period_keeps_its_text_and_covers_itself(text, start, end):
    period = time.parse_world_time(text)
    printed = time.format_instant(period.start), time.format_instant(period.end)
    assert (period.text, *printed) == (text, f"{start}T00:00:00.000Z", f"{end}T00:00:00.000Z")


@pytest.mark.parametrize(
    ("text", "utc"),
    [
        ("2023-01-01T01:30:00.25+05:30", "2022-12-31T20:00:00.250Z"),
        ("2023-01-01t00:00:00.999999z", "2023-01-01T00:00:00.999Z"),
        ("1998-12-31T15:59:60.1-08:00", "1998-12-31T23:59:59.999Z"),
    ],
)
def test_an_instant_is_kept_in_utc_to_the_millisecond(text, utc):
    assert time.format_instant(time.parse_instant(text)) == utc


@pytest.mark.parametrize(
    "text",
    [
        "",
        "24",
        "2024-8",
        "2023-02-29",
        "2024-13",
        "2024-08-15T09:30:00",
        "2024-08-15T24:00:00Z",
        "٢٠٢٤",
        "2024\n",
        "Now",
    ],
)
def test_a_malformed_time_is_quoted_with_what_is_accepted(text):
    with pytest.raises(BadInput, match="RFC 3339") as raised:
        time.parse_world_time(text)
    assert f'"{text}"' in str(raised.value)


@pytest.mark.parametrize("text", ["2024-08-15", "now", "0001-01-01T00:00:00+01:00", "9999-12-31T23:59:59-01:00"])
def test_occurred_at_is_an_instant_of_the_years_1_to_9999(text):
    with pytest.raises(BadInput):
        time.parse_instant(text)


def test_as_of_is_the_last_millisecond_of_its_period_or_now():
    now = time.parse_instant("2024-08-15T12:00:00Z")

    def as_of(text):
        moment = time.as_of_instant(time.parse_record_time(text), now)
        return moment and time.format_instant(moment)

    assert as_of("2024-07") == "2024-07-31T23:59:59.999Z"
    assert as_of("2024-08-15T12:00:00Z") == "2024-08-15T12:00:00.000Z"
    assert [as_of(text) for text in ("now", "2024", "2024-08-15", "2024-08-15T12:00:05Z")] == [None] * 4
    with pytest.raises(BadInput, match="future"):
        as_of("2024-08-15T12:00:05.001Z")


@given(stamps, stamps, st.integers(0, 10**9), st.integers(0, 10**9))
def test_ids_sort_in_record_order(one, other, count, other_count):
    assert (make_id(one, count) < make_id(other, other_count)) == ((one, count) < (other, other_count))
    assert id_floor(one) < make_id(one, count) < id_floor(one + 1)
    assert stamp_of(make_id(one, count)) == one


def test_the_json_schema_suite_of_date_times(shared):
    groups = json.loads((shared / "data/formats/json-schema/date-time.json").read_text(encoding="utf-8"))
    cases = [case for group in groups for case in group["tests"] if isinstance(case["data"], str)]

    def is_valid(text):
        try:
            time.parse_instant(text)
        except BadInput:
            return False
        return True

    assert len(cases) == 27
    assert [case["description"] for case in cases if is_valid(case["data"]) != case["valid"]] == []
