import json
import re
import time
from dataclasses import replace

import pytest

from erstwhile.benchmark import telling
from erstwhile.benchmark.sheet import SHEET
from erstwhile.client import Client, RequestError
from erstwhile.demo.story import ARRIVALS, WAVES
from erstwhile.domain.time import parse_instant


@pytest.fixture(scope="module")
def started():
    return time.time_ns() // 1_000_000


@pytest.fixture(scope="module")
def runs(bench, started):
    return {run["name"]: run for run in json.loads(bench("--json").stdout)["runs"]}


@pytest.mark.parametrize("name", ["declared", "suggested"])
def test_every_answer_is_right(runs, name):
    assert [result for result in runs[name]["results"] if result["mark"] != "right"] == []
    assert runs[name]["scores"]["world"]["right"] + runs[name]["scores"]["record"]["right"] == len(SHEET)
    assert runs[name]["faults"] == []


def test_with_nothing_declared_nothing_is_succeeded_or_refused(runs):
    answers = {result["id"]: (result["answer"], result["mark"]) for result in runs["undeclared"]["results"]}
    assert answers["succession-1"] == (["mara", "tomas"], "wrong")
    assert "about 400k" in answers["dirty-value-2"][0]
    assert runs["undeclared"]["accepted"] == []


def test_no_clock_is_moved(runs, started):
    stamps = [parse_instant(runs["declared"]["stamps"][arrival.name]) for arrival in ARRIVALS]
    assert stamps == sorted(set(stamps))
    assert stamps[0] >= started


def test_the_scratch_workspaces_are_deleted(runs, server):
    for run in runs.values():
        with Client(server, workspace=run["workspace"]) as client, pytest.raises(RequestError) as refused:
            client.head()
        assert refused.value.status == 404


def test_the_score_does_not_depend_on_the_names_of_predicates(bench, server):
    result = bench("--configuration declared --opaque-names --keep")
    assert re.search(rf"declared +\d+/\d+ +\d+/\d+ +{len(SHEET)}/{len(SHEET)} +0 +0", result.stdout)
    with Client(server, workspace=re.search(r"Kept the workspace (\S+)\.", result.stderr)[1]) as kept:
        assert all(re.fullmatch(r"p\d+", fact.predicate) for fact in kept.facts())


def test_a_deployment_that_loses_things_gets_wrong_and_absent_marks(bench, monkeypatch):
    def lost(edit):
        return "sourceRetract" in edit or edit.get("entityUpsert", {}).get("key") == "cinder"

    lossy = [[replace(each, edits=[edit for edit in each.edits if not lost(edit)]) for each in wave] for wave in WAVES]
    monkeypatch.setattr(telling, "WAVES", lossy)
    result = bench("--configuration declared --only nothing-2 --only retracted-document-1 --only merge-1", code=1)
    assert re.search(r"declared +1/3 +0/0 +1/3 +1 +1", result.stdout)
    assert "nothing-2 (absent)" in result.stdout
    assert "Expected tern; got brightwater." in result.stdout
    assert "left out 3 of the story's edits" in result.stderr


def test_suggestions_accepted_last_do_not_change_the_past(bench):
    result = bench("--configuration suggested --accept-last --only succession-1 --only succession-3 --json", code=1)
    [run] = json.loads(result.stdout)["runs"]
    assert [each["mark"] for each in run["results"]] == ["right", "wrong"]
    assert {each["afterWave"] for each in run["accepted"]} == {3}


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--only merges", "neither a question"),
        ("--workspace mine", "scratch workspaces of its own"),
        ("--no-dates", "--no-dates needs --chat"),
        ("--chat", "needs --chat-url and --model"),
        ("--chat --configuration undeclared", "leave --configuration out"),
        ("--chat --model m --chat-url localhost:8080", "must look like"),
    ],
)
def test_a_mistaken_flag_is_named(bench, flags, complaint):
    assert complaint in bench(flags, code=2).stderr
