"""A source remembers how its file was read."""

import gzip

import pytest

from tests.server.test_imports import counts, load, post
from tests.transfer.archive.test_round_trip import archive_of, restored, unborn

FLAGS = {"map": ["Nr=subject", "Chef=boss:entity"], "set": ["subject_type=Person"], "null": ["none"], "missing": "end"}
MARCH = "Nr;Chef;Pay;Born\n1;none;1,5;25/04/1990\n2;1;2;\n"
APRIL = "Nr;Chef;Pay;Born\n1;none;1.234;03/04/1990\n"
READING = 'query ($asOf: RecordTime) { source(key: "hr", asOf: $asOf) { reading } }'
NOW = '{ facts(at: "now") { nodes { subject { key } predicate value } } }'


@pytest.fixture
def hr(graph):
    load(graph, MARCH, source="hr", occurred_at="2024-03-01", **FLAGS)
    return graph


def reading(graph, as_of=None):
    return graph.request(READING, asOf=as_of)["data"]["source"]["reading"]


def test_the_next_file_needs_only_its_source_and_date(hr):
    report = load(hr, APRIL, source="hr", occurred_at="2024-04-01")
    assert "--map Nr=subject --map Chef=boss:entity --missing end --null none --set" in report["notes"][0]
    assert sorted(hr.ask(NOW)) == [("1", "born", "1990-04-03"), ("1", "pay", 1234)]
    assert reading(hr) == FLAGS


def test_with_no_date_a_file_only_adds(hr):
    assert counts(load(hr, "Nr;Chef\n3;1\n", source="hr")) == {"rows": 1, "added": 1, "entitiesCreated": 1}
    assert reading(hr) == FLAGS


def test_flags_are_added_to_it_and_a_map_or_fresh_starts_anew(hr):
    before = hr.request("{ head }")["extensions"]["asOf"]
    load(hr, MARCH, source="hr", occurred_at="2024-04-01", timezone="UTC")
    assert (reading(hr), reading(hr, before)) == (FLAGS | {"timezone": "UTC"}, FLAGS)
    assert post(hr, MARCH, source="hr", occurred_at="2024-05-01", fresh=True).status_code == 422
    load(hr, "Nr;Pay\n1;2\n", source="hr", occurred_at="2024-05-01", map="Nr=subject", missing="end")
    assert reading(hr) == {"map": ["Nr=subject"], "missing": "end"}


def test_a_file_of_another_kind_is_read_by_itself_and_replaces_nothing(hr):
    report = load(hr, "subject,predicate,value\n1,motto,Onward\n", source="hr", occurred_at="2024-04-01")
    assert (counts(report), reading(hr)) == ({"rows": 1, "added": 1}, FLAGS)
    refused = post(hr, "Number;Chef\n1;2\n", source="hr", occurred_at="2024-04-01").json()
    assert ('the column "Nr"' in refused["errors"][0]["message"], "--fresh" in refused["notes"][0]) == (True, True)


def test_mended_rows_take_the_map_and_replace_nothing(graph):
    load(graph, "a,1\nb,2\n", source="hr", columns="no,pay", map="no=subject", missing="end", occurred_at="2024-03-01")
    report = load(graph, "\ufeffimport_error,no,pay\nLine 3,c,3\n", source="hr", occurred_at="2024-03-01")
    assert (counts(report), reading(graph)["columns"]) == ({"rows": 1, "added": 1, "entitiesCreated": 1}, "no,pay")


def test_remembering_is_no_commit_and_a_dry_run_is_not_remembered(graph):
    facts = "subject,predicate,value\na,p,1\n"
    load(graph, facts, source="hr")
    load(graph, facts, source="hr", null="x", dry_run=True)
    assert reading(graph) is None
    assert (load(graph, facts, source="hr", null="x")["recordedAt"], reading(graph)) == (None, {"null": ["x"]})


def test_an_archive_carries_it(hr):
    assert reading(restored(unborn(hr), archive_of(hr))) == FLAGS


def test_it_is_erased_with_its_source_or_with_what_it_names(hr):
    load(hr, "id\n1\n", source="club", set=["predicate=member_of", "object=q7"])
    hr.ask('mutation { entityErase(input: {key: "q7"}) { userErrors { message } } }')
    assert hr.ask('{ source(key: "club") { reading } }') is None
    assert reading(hr) == FLAGS
    hr.ask('mutation { sourceErase(input: {key: "hr"}) { userErrors { message } } }')
    left = gzip.decompress(archive_of(hr))
    assert (b"Chef" in left, b"q7" in left) == (False, False)


def test_what_earlier_files_showed_counts_when_the_same_map_is_given_again(hr):
    other = post(hr, APRIL, source="hr", occurred_at="2024-04-01", **FLAGS | {"map": ["Nr=subject"]})
    assert other.status_code == 422
    report = load(hr, APRIL, source="hr", occurred_at="2024-04-01", **FLAGS)
    assert sorted(hr.ask(NOW)) == [("1", "born", "1990-04-03"), ("1", "pay", 1234)]
    assert sum("earlier files" in note for note in report["notes"]) == 2
