import json

import pytest


def ends(read, *cells, start="", **options):
    found = read("subject,predicate,object,from,to\n" + "".join(f"a,p,b,{start},{cell}\n" for cell in cells), **options)
    return [fact.get("validUntil") for fact in found.facts] if not found.problems else found.problems


def test_an_inclusive_end_is_stored_as_the_next_of_its_kind(read):
    written = ["2022-06-30", "2024-02-28", "Dec 2022", "2019", "45 BC", "2022-06-30T10:00:00Z", "9999-12-31", ""]
    stored = ["2022-07-01", "2024-02-29", "2023-01", "2020", "-0043", "2022-06-30T10:00:00.000Z", None, None]
    assert ends(read, *written, ends="inclusive") == stored


def test_an_inclusive_end_may_be_the_start_but_not_before_it(read):
    assert ends(read, "2020-03-05", start="2020-03-05", ends="inclusive") == ["2020-03-06"]
    [(_, _, message)] = ends(read, "2020-03-04", start="2020-03-05", ends="inclusive")
    assert "(2020-03-04) is not after" in message


@pytest.mark.parametrize(
    ("rows", "options", "is_noted"),
    [
        ("a,y,2022-07-01,\na,x,2021,2022-06-30", {}, True),
        ("a,x,2022-06-30,2022-06-30\na,y,2022-07-01,", {}, True),
        ("a,x,2021,2022-06-30\na,y,2022-07-01,", {"ends": "exclusive"}, False),
        ("a,x,2021,2022-06-30\nb,y,2022-07-01,", {}, False),
        ("a,x,2021,2022-06-30\na,y,2022-07-01,\nb,x,2021,2023-01-01\nb,y,2023-01-01,", {}, False),
    ],
)
def test_the_sign_of_inclusive_ends(read, rows, options, is_noted):
    assert ("--ends inclusive" in read(f"id,post,from,to\n{rows}\n", map=["id=subject"], **options).notes) == is_noted


def test_an_end_in_9999_is_none(read):
    cells = ["9999-12-31", "9999", "01/02/9999", "31-Dec-9999", "99991231", "2958465", "9999-12-31 23:59:59.999"]
    assert ends(read, *cells, "9999-12-31T23:59:59-05:00") == [None] * 8
    assert ends(read, "2099-12-31", "2020-01-01T00:00:00.9999Z") == ["2099-12-31", "2020-01-01T00:00:00.999Z"]
    assert "9999 was read as no end, as on line 2" in read("subject,predicate,object,to\na,p,b,9999\n").notes


def test_an_export_keeps_an_end_in_9999(read):
    [fact] = read("subject,predicate,object,value_type,end_unknown,valid_until\na,p,b,,,9999-12-31\n").facts
    assert fact["validUntil"] == "9999-12-31"


NOON, EARLIER = "2024-03-05T12:00:00.000Z", "2024-03-01T00:00:00.000Z"


@pytest.mark.parametrize(
    ("dates", "said", "note"),
    [
        ({"invalid_at": NOON}, {"validFrom": NOON, "validUntil": "2024-03-05T12:00:00.001Z"}, "that moment"),
        ({"invalid_at": EARLIER}, {"endUnknown": True}, "set aside"),
        ({"expired_at": EARLIER}, {"endUnknown": True}, "set aside"),
    ],
)
def test_a_graphiti_edge_whose_end_is_not_after_its_start_is_kept(read, dates, said, note):
    edge = {"subject": "a", "predicate": "p", "object": "b"}
    found = read(json.dumps([edge | {"valid_at": NOON} | dates]))
    assert (found.problems, found.facts, note in found.notes) == ([], [edge | said], True)
