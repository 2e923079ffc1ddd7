"""Exports that come again, as people load them. The firm is fictional."""

import random

import pytest

from tests.server.test_imports import counts, load
from tests.support.graph import fact, row
from tests.support.store import stored_rows
from tests.transfer.archive.test_round_trip import archive_of, restored, unborn
from tests.upgrade import releases

FACTS = """query ($asOf: RecordTime, $after: String) { facts(asOf: $asOf, first: 1000, after: $after) {
  nodes { subject { key } predicate object { key } value holdsFrom holdsUntil endKind }
  pageInfo { endCursor hasNextPage } } }"""
HIRED = "id,start_date,team,site"
NIGHTS = {
    1: ["e1,2019-05-06,Glazing,North", "e2,2020-01-06,Kilns,"],
    2: ["e1,2019-05-06,Glazing,North", "e2,2020-01-06,Kilns,South", "e4,2024-02-01,Sales,North"],
    3: ["e1,2019-05-06,Kilns,North", "e2,2020-01-06,Kilns,South", "e3,2024-02-26,Packing,North"],
    4: ["e1,2019-05-06,Packing,North", "e3,2024-02-26,Packing,North"],
    5: ["e1,2019-05-06,Packing,South", "e3,2024-02-26,Sales,North"],
    6: ["e1,2019-05-06,Glazing,South", "e2,2020-01-06,Kilns,South"],
}
LOADED_BY_THE_RELEASE = (2, 3, 5)


def night(graph, day, *lines, header="id,team", **options):
    options = {"map": "id=subject", "source": "hr", "missing": "end", "force": True} | options
    return load(graph, "\n".join([header, *lines, ""]), occurred_at=f"2024-03-{day:02}", **options)


def load_both(graph, days):
    """One source with hire dates, and one without."""
    for day in days:
        night(graph, day, *NIGHTS[day], header=HIRED)
        cells = (line.split(",") for line in NIGHTS[day])
        night(graph, day, *(f"{key},{team}" for key, _, team, _ in cells), header="id,rota", source="rota")


def facts(graph, as_of=None):
    found, after, more = [], None, True
    while more:
        page, (after, more) = graph.ask(FACTS, asOf=as_of, after=after)
        found += page
    return sorted(found, key=repr)


def history(graph, as_of=None):
    """Each as `SUBJECT VALUE FROM..UNTIL`, where a day of March 2024 is its number."""

    def day(time):
        return (time or "")[:10].removeprefix("2024-03-").lstrip("0")

    return sorted(
        f"{key} {value} {day(since)}..{day(until)}" for key, _, _, value, since, until, _ in facts(graph, as_of)
    )


def key_of(graph, value):
    return next(key for key, found in graph.ask("{ facts { nodes { key value } } }") if found == value)


def test_a_late_file_holds_until_the_next_even_if_that_changed_nothing(graph):
    first = night(graph, 1, "e1,Glazing", "e2,Kilns")["recordedAt"]
    assert night(graph, 3, "e1,Glazing", "e2,Kilns")["recordedAt"] is None
    assert counts(night(graph, 2, "e1,Packing", "e2,Kilns")) == {"rows": 2, "added": 2, "ended": 1, "unchanged": 1}
    assert history(graph) == ["e1 Glazing 1..2", "e1 Glazing 3..", "e1 Packing 2..3", "e2 Kilns 1.."]
    assert history(graph, first) == ["e1 Glazing 1..", "e2 Kilns 1.."]


def test_a_file_of_the_same_date_takes_the_place_of_the_other(graph):
    night(graph, 1, "e1,Glazing", "e2,Kilns")
    faulty, key = night(graph, 2, "e1,Glzing")["recordedAt"], key_of(graph, "Kilns")
    night(graph, 2, "e1,Packing", "e2,Kilns")
    assert history(graph) == ["e1 Glazing 1..2", "e1 Packing 2..", "e2 Kilns 1.."]
    assert history(graph, faulty) == ["e1 Glazing 1..2", "e1 Glzing 2..", "e2 Kilns 1..2"]
    assert key_of(graph, "Kilns") == key


@pytest.mark.parametrize("missing", ["end", "retract"])
def test_a_row_of_a_plain_import_that_is_repeated_keeps_its_date(graph, missing):
    load(graph, "id,team\ne1,Glazing\ne2,Kilns\n", map="id=subject", source="hr", occurred_at="2024-03-01")
    assert night(graph, 5, "e1,Glazing", "e2,Packing", missing=missing)["summary"]["unchanged"] == 1
    assert history(graph) == ["e1 Glazing 1..", *["e2 Kilns 1..5"] * (missing == "end"), "e2 Packing 5.."]


def test_a_file_from_before_a_plain_import_holds_until_that(graph):
    load(graph, "id,team\ne1,Glazing\ne2,Kilns\n", map="id=subject", source="hr", occurred_at="2024-03-05")
    night(graph, 1, "e1,Glazing", "e2,Packing")
    assert history(graph) == ["e1 Glazing 1..", "e2 Kilns 5..", "e2 Packing 1..5"]


@pytest.mark.parametrize("days", [(1, 2, 3, 4, 5, 6), (6, 3, 1, 5, 2, 4)])
def test_a_start_dates_only_the_values_of_the_first_file_that_has_it(graph, days):
    for day in days:
        night(graph, day, *NIGHTS[day], header=HIRED)
    assert [each for each in history(graph) if each < "e3"] == [
        *("e1 Glazing 2019-05-06..3", "e1 Glazing 6..", "e1 Kilns 3..4", "e1 North 2019-05-06..5"),
        *("e1 Packing 4..6", "e1 South 5..", "e2 Kilns 2020-01-06..", "e2 South 2.."),
    ]
    assert night(graph, 7, *NIGHTS[6], header=HIRED)["recordedAt"] is None


@pytest.mark.parametrize("days", [(1, 2), (2, 1)])
def test_a_row_with_no_values_has_its_subject_all_the_same(graph, database, days):
    for day in days:
        night(graph, day, "e1,2019-05-06," + "Kilns" * (day == 2), "e2,2020-01-06,Sales", header="id,start_date,team")
    assert history(graph) == ["e1 Kilns 2..", "e2 Sales 2020-01-06.."]
    assert graph.ask("{ predicates { key } }") == ["team"]
    assert graph.ask('mutation { entityErase(input: {key: "e1"}) { factCount } }') == 1
    assert "'e1'" not in repr(stored_rows(database, graph.name))


def test_a_row_with_no_values_is_kept_when_nothing_else_is_new(graph):
    graph.commit(fact("e1 desk 4"))
    night(graph, 1, "e2,2020-01-06,Sales", header="id,start_date,team")
    for day, team in ((2, ""), (3, "Kilns")):
        night(graph, day, f"e1,2019-05-06,{team}", "e2,2020-01-06,Sales", header="id,start_date,team")
    assert "e1 Kilns 3.." in history(graph)


def test_a_row_with_no_values_is_in_no_count_and_in_the_archive(graph):
    rows = "e1,2019-05-06,", "e2,2020-01-06,Sales"
    assert counts(night(graph, 1, *rows, header="id,start_date,team")) == {"rows": 2, "added": 1, "entitiesCreated": 2}
    assert counts(night(graph, 2, *rows, header="id,start_date,team")) == {"rows": 2, "unchanged": 1}
    night(copy := restored(unborn(graph), archive_of(graph)), 3, "e1,2019-05-06,Kilns", header="id,start_date,team")
    assert history(copy) == ["e1 Kilns 3..", "e2 Sales 2020-01-06..3"]


@pytest.mark.parametrize("days", [(1, 2, 3), (3, 1, 2)])
def test_a_file_of_names_alone_renames_and_a_late_one_leaves_the_type(graph, days):
    for day in days:
        night(graph, day, f"f1,Name {day},Type {day}", header="id,name,type")
    query = '{ entity(key: "f1") { a: name(at: "2020") b: name(at: "2024-03-02") name type } }'
    assert graph.ask(query) == ("Name 1", "Name 2", "Name 3", "Type 3")


def test_a_fact_a_row_keeps_its_stated_start(graph):
    for day, team in ((1, "Glazing"), (2, "Kilns")):
        night(graph, day, f"e1,team,{team},2019-05-06", header="id,predicate,value,from")
    assert history(graph) == ["e1 Glazing 2019-05-06..2", "e1 Kilns 2019-05-06.."]


def test_a_vanished_row_ends_before_its_own_end_and_has_that_again_if_it_comes_back(graph):
    header, rows = "id,team,start_date,end_date", ["e1,Glazing,2021,2090", "e2,Kilns,2020,2023", "e3,Sales,2025,"]
    night(graph, 1, *rows, header=header)
    night(graph, 2, header=header)
    assert history(graph) == ["e1 Glazing 2021-01-01..2", "e2 Kilns 2020-01-01..2023-01-01"]
    night(graph, 3, rows[0], header=header)
    assert history(graph)[0] == "e1 Glazing 2021-01-01..2090-01-01"
    night(graph, 3, header=header)
    assert history(graph)[0] == "e1 Glazing 2021-01-01..2"


def test_corrections_and_retractions_stand(graph):
    night(graph, 1, "e1,Glzing", "e2,Ghost", "e3,Sales", "e4,Kilns")
    night(graph, 5, "e1,Glzing", "e2,Ghost", "e4,Kilns")
    graph.commit(
        {"factCorrect": {"key": key_of(graph, "Glzing"), "value": "Glazing"}},
        {"factRetract": {"key": key_of(graph, "Ghost")}},
        {"factCorrect": {"key": key_of(graph, "Sales"), "validUntil": "2024-03-04"}},
        {"factCorrect": {"key": key_of(graph, "Kilns"), "validFrom": "2020-01-01", "validUntil": "2030-01-01"}},
    )
    night(graph, 3, "e1,Packing")
    cut = ["e1 Glazing 1..3", "e1 Glazing 5..", "e1 Packing 3..5", "e3 Sales 1..4"]
    assert history(graph) == [*cut, "e4 Kilns 2020-01-01..3", "e4 Kilns 5..2030-01-01"]
    night(graph, 3, "e1,Glzing", "e2,Ghost", "e4,Kilns")
    assert history(graph) == ["e1 Glazing 1..", "e3 Sales 1..4", "e4 Kilns 2020-01-01..2030-01-01"]


@pytest.mark.parametrize("days", [(1, 2, 3, 4), (4, 2, 1, 3), (3, 4, 1, 2)])
def test_a_changed_name_is_a_renaming_at_the_file_s_date_or_at_a_new_start(graph, days):
    rows = {1: "Tallow,2010", 2: "Tallow,2010", 3: "Brightwell,2010", 4: "Lumen,2024-03-03T12:00:00Z"}
    for day in days:
        night(graph, day, f"f1,Eastwick,{rows[day]}", header="id,town,name,start_date")
    query = 'query ($at: WorldTime) { entity(key: "f1") { name(at: $at) } }'
    moments = ("2000", "2024-03-02", "2024-03-03T11:00:00Z", "2024-03-03T12:00:00Z")
    assert [graph.ask(query, at=at) for at in moments] == ["Tallow", "Tallow", "Brightwell", "Lumen"]


@pytest.mark.parametrize("days", [(1, 3, 5), (5, 3, 1), (3, 5, 1, 3), (5, 1, 3, 5)])
def test_files_with_former_names_give_the_same_names_in_any_order(graph, days):
    rows = {1: ["Tallow,2010", "Bright,2018"], 3: ["Tallow,2010", "Lumen,2018"], 5: ["Wick,2018"]}
    for day in days:
        night(graph, day, *(f"f1,Eastwick,{each}" for each in rows[day]), header="id,town,name,start_date")
    query = 'query ($at: WorldTime) { entity(key: "f1") { name(at: $at) } }'
    moments = ("2015", "2020", "2024-03-04", "now")
    assert [graph.ask(query, at=at) for at in moments] == ["Tallow", "Bright", "Lumen", "Wick"]


def test_a_snapshot_renames_what_a_plain_import_of_names_alone_made(graph):
    load(graph, "id,name\nf1,Tallow\n", map="id=subject", source="hr", occurred_at="2024-03-01")
    night(graph, 3, "f1,Bright", header="id,name")
    assert graph.ask('{ entity(key: "f1") { then: name(at: "2024-03-02") name } }') == ("Tallow", "Bright")


def test_the_api_fits_a_late_snapshot_in_too(graph):
    for day, team in ((1, "Glazing"), (3, "Packing"), (2, "Kilns")):
        given = {"facts": [row(f'e1 team "{team}"')], "missing": "END", "occurredAt": f"2024-03-0{day}T00:00:00Z"}
        graph.commit({"sourceReplace": {"key": "hr", **given}})
    assert history(graph) == ["e1 Glazing 1..2", "e1 Kilns 2..3", "e1 Packing 3.."]


def test_a_dry_run_remembers_no_date(graph):
    night(graph, 1, "e1,Glazing")
    night(graph, 3, "e1,Glazing", dry_run=True)
    night(graph, 2, "e1,Kilns")
    assert history(graph) == ["e1 Glazing 1..2", "e1 Kilns 2.."]


def test_an_archive_carries_the_dates(graph):
    for day in (1, 3):
        night(graph, day, "e1,Glazing")
    night(copy := restored(unborn(graph), archive_of(graph)), 2, "e1,Kilns")
    assert history(copy) == ["e1 Glazing 1..2", "e1 Glazing 3..", "e1 Kilns 2..3"]


@pytest.mark.parametrize("mutation", ["sourceRetract", "sourceErase"])
def test_the_dates_go_with_their_source(graph, database, mutation):
    night(graph, 3, "e1,Glazing")
    assert graph.ask(f'mutation {{ {mutation}(input: {{key: "hr"}}) {{ userErrors {{ code }} }} }}') == []
    assert ("ErstwhileSnapshot" in dict(stored_rows(database, graph.name))) == (mutation == "sourceRetract")
    night(graph, 1, "e1,Kilns")
    assert history(graph) == ["e1 Kilns 1.."]


def test_a_first_snapshot_names_the_sources_that_it_may_have_been_meant_for(graph):
    graph.commit(fact("e1 desk 4", source="facilities"))
    night(graph, 1, "e1,Glazing", source="staff-0301.csv")
    [note] = [each for each in night(graph, 2, "e1,Kilns", dry_run=True)["notes"] if "first snapshot" in each]
    assert ('"staff-0301.csv"' in note, "facilities" in note) == (True, False)
    assert not any("first snapshot" in each for each in night(graph, 2, "e1,Kilns", source="staff-0301.csv")["notes"])


def test_withdrawing_the_past_is_noted(graph):
    options = {"header": "id,team,from,until", "missing": "retract"}
    night(graph, 1, "e1,Glazing,2010,2012", "e1,Kilns,2012,2015", "e1,Sales,2015,", "e2,Kilns,2020,", **options)
    notes = night(graph, 2, "e2,Kilns,2020,", dry_run=True, **options)["notes"]
    assert any("already ended: 2." in each and "--missing end" in each for each in notes)


def test_a_source_that_the_first_release_loaded_takes_the_rest_in_any_order(new_graph):
    in_order = new_graph()
    load_both(in_order, NIGHTS)
    for days in ((1, 4, 6), (6, 4, 3, 1)):
        upgraded = restored(unborn(in_order), (releases.GOLDEN / "c9e1cc0" / "nightly.erstwhile.gz").read_bytes())
        load_both(upgraded, days)
        assert facts(upgraded) == facts(in_order)


def test_congress_in_any_order(new_graph, shared):
    files = sorted((shared / "data" / "congress" / "snapshots").iterdir())
    in_order, shuffled = new_graph(), new_graph()
    for graph, paths in ((in_order, files), (shuffled, random.Random(14).sample(files, len(files)))):
        for path in paths:
            date = f"{path.name[:13]}:{path.name[13:15]}:{path.name[15:18]}"
            load(graph, path.read_bytes(), source="congress", missing="end", occurred_at=date)
    seats = " ".join(
        f'class{n}: facts(object: "seat:senate-OH-class{n}", at: "2020") {{ nodes {{ subject {{ name }} }} }}'
        for n in (1, 3)
    )
    assert shuffled.ask(f"{{ {seats} }}") == (["Sherrod Brown"], ["Rob Portman"])
    assert facts(shuffled) == facts(in_order)
    names = '{ entities(type: "Person", first: 1000) { nodes { key a: name(at: "2019") b: name(at: "2022") name } } }'
    assert shuffled.ask(names) == in_order.ask(names) != []
