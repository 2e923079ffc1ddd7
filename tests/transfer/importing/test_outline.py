"""What a form is told: a file's outline, and each cause without its flags."""

import json

import pytest

from erstwhile.transfer.importing.advice import Advised, said
from erstwhile.transfer.importing.filenames import series
from erstwhile.transfer.importing.rows import BadFile
from tests.server.test_imports import load, post

STAFF = "Staff list\nNr,Name,Job Title,Boss,Start\n1,Ada,Cook,,2020\n2,Ben,Pilot,1,2021\n"
FACTS = "subject,predicate,value,from,until\n"


def outline(graph, content, **options):
    return graph.http.post(f"/w/{graph.name}/import/outline", content=content, params=options).json()


def meanings(found):
    return [each["key"] or each["meaning"] for each in found["columns"]]


def test_a_file_that_needs_a_map_has_its_rows_and_a_likely_one(graph):
    found = outline(graph, STAFF, filename="staff_2024-03.csv")
    assert (found["source"], found["date"], found["rowCount"], found["errors"]) == ("staff", "2024-03-01", 2, [])
    assert found["rows"] == [["1", "Ada", "Cook", "", "2020"], ["2", "Ben", "Pilot", "1", "2021"]]
    assert meanings(found) == ["subject", "subject_name", "job_title", "boss", "valid_from"]
    assert graph.ask("{ head }") is None


def test_next_months_file_has_the_map_that_still_fits(graph):
    flags = {"map": ["Nr=subject:Person", "Boss=reports_to:entity", "Job Title=ignore"], "missing": "end"}
    load(graph, STAFF, source="staff", prefix="Nr=p:", **flags)
    found = outline(graph, STAFF.replace("Job Title", "Post"), filename="staff_2024-04.csv")
    key, _, _, boss, _ = found["columns"]
    assert meanings(found) == ["subject", "subject_name", "post", "reports_to", "valid_from"]
    assert (key["entityType"], key["prefix"], boss["valueType"]) == ("Person", "p:", "ENTITY")
    assert found["remembered"] == flags | {"prefix": ["Nr=p:"]}
    assert [each["cause"] for each in found["advice"].values()] == ['This file has no column "Job Title".']
    assert outline(graph, STAFF, source="staff", fresh=True)["remembered"] == {}


def test_json_offers_its_lists_and_the_paths_into_its_objects(graph):
    content = json.dumps({"firms": [{"id": "f"}], "staff": [{"id": 1, "home": {"town": "Ely"}}]})
    [error] = outline(graph, content)["errors"]
    assert (error["advice"]["option"], error["advice"]["choices"]) == ("sheet", ["firms", "staff"])
    found = outline(graph, content, sheet="staff")
    assert (found["rows"], found["columns"][1]["paths"]) == ([["1", '{"town":"Ely"}']], ["home.town"])
    assert meanings(outline(graph, content, sheet="staff", map="home.town=town")) == ["town", "subject"]


def test_the_write_path_and_the_options_give_their_causes_in_parts_too(graph):
    load(graph, FACTS + "a,p,1,,\n", source="s")
    for options, option in (
        ({"replace": True}, "force"),
        ({"timezone": "Mars"}, "timezone"),
        ({"occurred_at": "soon"}, "occurred-at"),
        ({"occurred_at": "2024-03-05 09:30"}, "timezone"),
    ):
        [error] = post(graph, FACTS, source="s", **options).json()["errors"]
        assert (error["advice"]["option"], "--" in error["advice"]["cause"]) == (option, False)


@pytest.mark.parametrize(
    ("content", "options", "option"),
    [
        (FACTS + "a,p,1,03/04/2024,\n", {}, "date-order"),
        (FACTS + "a,p,1,5-Mar-24,\n", {}, "first-year"),
        ('[{"subject": "a", "predicate": "p", "value": 1, "from": "2024-03-05 09:30"}]', {}, "timezone"),
        (FACTS + 'a,p,"1,234",,\n', {}, "decimal"),
        (FACTS + "a,p,1,2020-01-01,2020-01-31\na,p,2,2020-02-01,\n", {}, "ends"),
        ((FACTS + "a,p,Køge,,\n").encode("cp1252"), {}, "encoding"),
        (STAFF, {}, "map"),
        (STAFF, {"map": ["No=subject"]}, "map"),
        ("subject,predicate,value,note\na,p,1,x\n", {}, "map"),
        ("ticker,start\nA,2020\n", {"map": ["ticker=subject"]}, "set"),
        ("Source,Target,Type\na,b,Directed\n", {}, "set"),
        (FACTS, {"set": ["value=1"]}, "set"),
        (FACTS, {"format": "xlsx"}, "format"),
        ('[{"id": 1}]', {"columns": "a"}, "columns"),
    ],
)
def test_whatever_names_a_flag_has_a_cause_that_does_not(read, content, options, option):
    try:
        plan = read(content, **options).plan
        parts = [each.advice for each in plan.problems] + [note for note in plan.notes if "--" in note]
    except BadFile as fault:
        parts = [said(fault)]
        assert isinstance(parts[0], Advised)
    assert [(each.option, "--" in each.cause) for each in parts] == [(option, False)]


@pytest.mark.parametrize(
    ("name", "common"),
    [("staff-2024-03.csv", "staff"), ("2024-03-05 Staff list.xlsx", "Staff list"), ("homes.csv", "homes.csv")],
)
def test_what_the_names_of_an_export_have_in_common(name, common):
    assert series(name) == common


def test_a_preview_has_its_changes_in_parts_with_the_names_that_the_file_gives(graph):
    content = f"id,name,boss,essay,start\n1,Ada,2,,2020\n2,Ben,,{'x' * 300},2021\n"
    link, essay = load(graph, content, map=["id=subject", "boss=:entity"], dry_run=True)["changes"]
    told = [link[part] for part in ("outcome", "subject", "predicate", "object", "validFrom", "endKind")]
    assert told == ["added", "Ada", "boss", "Ben", "2020", "OPEN"]
    assert json.loads(essay["value"]).endswith("xx…")


def test_an_import_with_a_digest_does_what_its_dry_run_did_or_nothing(graph):
    load(graph, FACTS + "a,p,1,,\n", source="s")
    content, options = FACTS + "a,p,2,,\n", {"source": "s", "missing": "end"}
    digest = load(graph, content, dry_run=True, **options)["digest"]
    head = load(graph, FACTS + "b,p,1,,\n", source="s")["recordedAt"]
    refused = post(graph, content, if_digest=digest, **options).json()
    assert ([each["code"] for each in refused["errors"]], graph.ask("{ head }")) == (["STALE"], head)
    digest = load(graph, content, dry_run=True, **options)["digest"]
    assert load(graph, content, if_digest=digest, **options)["summary"]["ended"] == 2
