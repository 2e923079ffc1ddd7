"""Public data sets, imported and asked about over HTTP."""

import csv
import gzip
import json
import re

ANSWER = """query ($subject: String, $object: String, $predicate: String, $at: WorldTime, $asOf: RecordTime) {
  facts(subject: $subject, object: $object, predicate: $predicate, at: $at, asOf: $asOf, first: 1000) {
    nodes { subject { key } object { key } value }
    pageInfo { hasNextPage }
  }
}"""


def test_the_congress_snapshots_replay_and_answer_every_question(graph, shared):
    snapshots = sorted((shared / "data/congress/snapshots").glob("*.csv.gz"))
    assert len(snapshots) == 24
    before = set()
    for path in snapshots:
        instant = re.sub(r"T(..)(..)(..)Z.*", r"T\1:\2:\3.000Z", path.name)
        options = {"source": "congress", "replace": True, "recorded-at": instant}
        report = graph.http.post(f"/w/{graph.name}/import", content=path.read_bytes(), params=options).json()
        assert (report["errors"], report["recordedAt"]) == ([], instant)
        with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
            parts = ("subject", "predicate", "object", "value", "valid_from", "valid_until")
            rows = {tuple(row[part] for part in parts) for row in csv.DictReader(file)}
        assert report["summary"]["unchanged"] == len(rows & before), path.name
        before = rows
    assert graph.ask("{ facts { totalCount } entities { totalCount } }") == (6_592, 1_483)

    questions = json.loads((shared / "data/congress/questions.json").read_text(encoding="utf-8"))
    answers = {}
    for question in questions:
        asked = {name: question.get(name) for name in ("subject", "object", "predicate", "at", "asOf")}
        facts, more = graph.ask(ANSWER, **asked)
        assert not more
        answers[question["id"]] = sorted({(o or value) if asked["subject"] else s for s, o, value in facts})
    assert len(answers) == 40
    assert answers == {question["id"]: question["expect"] for question in questions}


def test_wikidata12k_loads_whole_but_for_its_reversed_intervals(graph, shared):
    path = shared / "data/wikidata12k/facts.csv.gz"
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    years = [[row[end].partition("-")[0] for end in ("start", "end")] for row in rows]
    reversed_lines = [n for n, both in enumerate(years, 2) if "####" not in both and int(both[0]) > int(both[1])]
    assert len(reversed_lines) == 10

    answer = graph.http.post(f"/w/{graph.name}/import?source=wikidata&skip-bad", content=path.read_bytes(), timeout=600)
    report = answer.json()
    assert [(error["line"], error["code"]) for error in report["errors"]] == [
        (line, "INVALID_INTERVAL") for line in reversed_lines
    ]
    assert (report["ok"], report["summary"]["rows"], report["summary"]["refused"]) == (True, 40_621, 10)
    assert graph.ask("{ rejections { totalCount } }") == 10
    # Rows of one triple with the same start are one fact, unless they state different ends.
    ends = {}
    for line, row in enumerate(rows, 2):
        if line not in reversed_lines:
            ends.setdefault((row["subject"], row["predicate"], row["object"], row["start"]), set()).add(row["end"])
    expected = sum(len(stated - {"####-##-##"}) or 1 for stated in ends.values())
    # A row with no start joins the open fact of its triple, where its end can end that fact.
    expected -= sum(
        ends.get((*triple, end)) == {"####-##-##"}
        for (*triple, start), stated in ends.items()
        if start == "####-##-##"
        for end in stated
    )
    assert report["summary"]["added"] == graph.ask("{ facts { totalCount } }") == expected
