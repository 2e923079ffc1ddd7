import asyncio
import json
import re
import secrets
from pathlib import Path

import httpx
import neo4j
import pytest

from erstwhile.domain.errors import StoreUnavailable
from erstwhile.service.caller import Session
from erstwhile.service.write.commit import BATCH_SIZE
from erstwhile.store.read import log_reads
from erstwhile.transfer.importing.options import ImportOptions
from erstwhile.transfer.importing.run import Import

HEADER = "subject,predicate,object,value,from,until\n"
FACTS = """query ($at: WorldTime, $asOf: RecordTime) {
  facts(at: $at, asOf: $asOf) { nodes { subject { key } object { key } value validFrom validUntil } } }"""
NOTHING = (None, 0, 0, 0, 0)
EVERYTHING = """{ head facts { totalCount } entities { totalCount } sources { totalCount } changes { totalCount } }"""


def post(graph, content, **options):
    parameters = {name.replace("_", "-"): value for name, value in options.items()}
    return graph.http.post(f"/w/{graph.name}/import", content=content, params=parameters)


def load(graph, content, **options):
    answer = post(graph, content, **options)
    assert answer.status_code == 200, answer.text
    return answer.json()


def counts(report):
    return {name: count for name, count in report["summary"].items() if count}


def many(count):
    return HEADER + "".join(f"e{n},p,,{n},2020,\n" for n in range(count))


def test_a_file_is_one_commit_and_the_same_file_again_is_none(graph):
    content = "subject,subject_name,predicate,object,value,from\nada,Ada,works_at,acme,,2020\nada,,pay,,28000,2021-03\n"
    report = load(graph, content, filename="staff.csv.gz", reason="first load")
    assert counts(report) == {"rows": 2, "added": 2, "entitiesCreated": 2}
    assert report["preview"] == ["added ada works_at acme [2020 .. open]", "added ada pay 28000 [2021-03 .. open]"]
    assert set(graph.ask("{ changes { nodes { recordedAt reason } } }")) == {(report["recordedAt"], "first load")}
    assert graph.ask('{ source(key: "staff.csv") { facts { totalCount } } entity(key: "ada") { name } }') == (2, "Ada")
    again = load(graph, content, filename="staff.csv")
    assert (counts(again), again["recordedAt"]) == ({"rows": 2, "unchanged": 2}, None)


def test_a_replacement_and_its_dry_run_tell_the_same_story(graph):
    first = load(graph, HEADER + "a,p,b,,2020,\nc,p,b,,2020,2022\nd,p,b,,2020,\ne,p,b,,2020,\n", source="hr")
    second = HEADER + "a,p,b,,2020,2023\nc,p,b,,2020,2021\nd,p,b,,2020,\nf,p,b,,2020,\n"
    dry = load(graph, second, source="hr", replace=True, dry_run=True)
    assert (dry["recordedAt"], graph.ask("{ head }")) == (None, first["recordedAt"])
    real = load(graph, second, source="hr", replace=True)
    each_once = dict.fromkeys(("added", "corrected", "ended", "withdrawn", "unchanged", "entitiesCreated"), 1)
    assert counts(dry) == counts(real) == {"rows": 4, **each_once}
    assert dry["preview"] == real["preview"]
    assert real["preview"][-1] == "withdrawn e p b [2020 .. open]"


def test_nightly_exports_with_no_dates_become_a_history(graph):
    for day, rows in (("2024-03-01", "ada,red\nbo,red\n"), ("2 March 2024", "ada,blue\n"), ("2024-03-03", "ada,red\n")):
        load(graph, "id,team\n" + rows, map="id=subject", source="hr", missing="end", occurred_at=day)
    teams = [sorted((row[0], row[2]) for row in graph.ask(FACTS, at=f"2024-03-0{day}")) for day in (1, 2, 3)]
    assert teams == [[("ada", "red"), ("bo", "red")], [("ada", "blue")], [("ada", "red")]]


@pytest.mark.parametrize("missing", ["retract", "end"])
def test_losing_most_of_a_source_needs_force(graph, missing):
    first = load(graph, many(12), source="hr")
    for rows, dry_run in ((5, False), (5, True), (0, False)):
        answer = post(graph, many(rows), source="hr", missing=missing, dry_run=dry_run)
        [error] = answer.json()["errors"]
        assert (answer.status_code, "--force" in error["message"]) == (422, True)
    assert graph.ask("{ head }") == first["recordedAt"]
    load(graph, many(6), source="hr", missing=missing, dry_run=True)
    summary = load(graph, many(5), source="hr", missing=missing, force=True)["summary"]
    assert summary["ended" if missing == "end" else "withdrawn"] == 7


def test_bad_rows_stop_everything_unless_skipped(graph):
    content = HEADER + "a,p,b,,2020,\nc,p,b,,2021,2019\nd,p,b,,soon,\n"
    answer = post(graph, content, source="hr")
    assert answer.status_code == 422
    places = [(error["line"], error["column"], error["code"]) for error in answer.json()["errors"]]
    assert places == [(3, "until", "INVALID_INTERVAL"), (4, "from", "INVALID_INPUT")]
    assert graph.ask(EVERYTHING) == NOTHING
    report = load(graph, content, source="hr", skip_bad=True)
    assert counts(report) == {"rows": 3, "added": 1, "refused": 2, "entitiesCreated": 2}
    assert report["errors"] == answer.json()["errors"]
    kept = graph.query("{ rejections { nodes { input } } }")["rejections"]["nodes"]
    assert sorted(each["input"]["from"] for each in kept) == ["2021", "soon"]


def test_a_skipped_row_is_not_taken_to_have_vanished(graph):
    load(graph, "id,pay,team\nada,1,red\nbo,2,red\n", map="id=subject", source="hr")
    report = load(graph, "id,pay,team\nada,#REF!,red\n", map="id=subject", source="hr", replace=True, skip_bad=True)
    assert report["summary"]["withdrawn"] == 2
    assert {row[0] for row in graph.ask(FACTS)} == {"ada"}


def test_the_workspace_s_declarations_are_heeded(graph):
    graph.commit({"predicateDeclare": {"key": "zip", "valueType": "STRING"}})
    load(graph, HEADER + "a,zip,,90210,,\n")
    assert graph.ask('{ entity(key: "a") { value(predicate: "zip") } }') == "90210"


@pytest.fixture
def small_limit(app):
    usual = app.state.settings
    app.state.settings = usual.model_copy(update={"max_import_bytes": 200})
    yield
    app.state.settings = usual


def test_refusals_of_the_request(graph, small_limit):
    assert post(graph, many(1), dryrun=True).status_code == 400
    assert graph.http.post(f"/w/{graph.name}/import", files={"file": many(1)}).status_code == 400
    assert graph.http.post("/w/absent/import", content=many(1)).status_code == 404
    assert graph.http.post("/w/absent/import?dry-run", content=many(1)).json()["summary"]["added"] == 1
    assert post(graph, many(1), recorded_at="2999-01-01T00:00:00Z").json()["errors"][0]["code"] == "BACKFILL_REFUSED"
    assert post(graph, many(20)).status_code == post(graph, iter([many(20).encode()])).status_code == 413
    assert graph.ask(EVERYTHING) == NOTHING


def test_another_site_s_page_cannot_import_unasked(graph, server):
    def status(origin):
        headers = {"Origin": origin, "Content-Type": "text/plain"}
        return graph.http.post(f"/w/{graph.name}/import?dry-run", content=many(1), headers=headers).status_code

    assert (status("https://elsewhere.example"), status(server)) == (403, 200)


def test_a_client_that_goes_away_mid_commit_leaves_nothing(graph, server):
    url, accept = f"{server}/w/{graph.name}/import?source=big", {"Accept": "application/x-ndjson"}
    with httpx.stream(
        "POST", url, content=many(10 * BATCH_SIZE), headers=accept, timeout=120, trust_env=False
    ) as answer:
        for line in answer.iter_lines():
            progress = json.loads(line)["progress"]
            if progress["stage"] == "writing" and progress["done"]:
                assert graph.ask(EVERYTHING) == NOTHING
                break
    graph.commit("a p b")  # Waits for the import's lock.
    assert graph.ask(EVERYTHING)[1:4] == (1, 2, 0)


async def test_an_import_cancelled_while_it_reads_stops_reading(workspace, tmp_path):
    (tmp_path / "file").write_text(many(200_000))
    job = Import(Session(workspace), ImportOptions(), tmp_path, 2**30)
    running = asyncio.create_task(job.run(tmp_path / "file"))
    while not job.progress.done:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    running.cancel()
    with pytest.raises(asyncio.CancelledError):
        await running
    assert job.progress.stage == "reading"
    assert await log_reads.head(await Session(workspace).view()) is None


GRAPHITI = """
CREATE (ada:Entity:Person {uuid: 'u-ada', name: 'Ada', group_id: $group})
WITH ada UNWIND $edges AS edge
CREATE (ada)-[:RELATES_TO {
  uuid: randomUUID(), group_id: $group, name: 'WORKS_AT', fact: 'Ada works at ' + edge[0], episodes: ['e1'],
  fact_embedding: [0.1, 0.2], valid_at: datetime(edge[1]), invalid_at: datetime(edge[2]),
  created_at: datetime(edge[3]), expired_at: datetime(edge[4])
}]->(:Entity {uuid: edge[0], name: toUpper(edge[0]), group_id: $group})
"""


def test_the_documented_graphiti_export(graph, database):
    page = (Path(__file__).parents[2] / "docs/import.md").read_text(encoding="utf-8")
    export = re.search(r"MATCH \(a:Entity\)[^`]+", page)[0]
    edges = [
        ["acme", "2020-01-01T00:00Z", "2023-06-01T00:00Z", "2022-02-02T10:00:00.123456Z", "2024-04-04T10:00Z[UTC]"],
        ["birch", "2023-06-01T00:00Z", None, "2024-04-04T10:00Z", None],
        ["cedar", None, None, "2021-01-01T00:00Z", "2022-01-01T00:00Z"],
    ]
    group, auth = secrets.token_hex(8), (database.user, database.password)
    with (
        neo4j.GraphDatabase.driver(database.uri, auth=auth) as driver,
        driver.session(database=database.database) as db,
    ):
        try:
            db.run(GRAPHITI, group=group, edges=edges).consume()
            content = json.dumps([row.data() for row in db.run(export, group_id=group)])
        finally:
            db.run("MATCH (n:Entity {group_id: $group}) DETACH DELETE n", group=group).consume()
    assert counts(load(graph, content, source="graphiti")) == {"rows": 3, "added": 3, "entitiesCreated": 4}
    employers = {at: sorted(row[1] for row in graph.ask(FACTS, at=at)) for at in ("2020", "2021", "2022", "now")}
    assert employers == {"2020": ["acme"], "2021": ["acme", "cedar"], "2022": ["acme"], "now": ["birch"]}
    [(subject, until, evidence)] = graph.ask(
        '{ facts(object: "acme") { nodes { subject { name type } validUntil '
        "evidence { nodes { occurredAt quote } } } } }"
    )
    assert (subject, until) == (("Ada", "Person"), "2023-06-01T00:00:00.000Z")
    assert sorted(evidence) == [
        (at, "Ada works at acme") for at in ("2022-02-02T10:00:00.123Z", "2024-04-04T10:00:00.000Z")
    ]
    assert load(graph, content, source="graphiti")["recordedAt"] is None


def test_an_outage_is_not_blamed_on_the_file(graph, monkeypatch):
    async def interrupted(*_):
        raise StoreUnavailable("The database is away.")

    monkeypatch.setattr(Import, "run", interrupted)
    told = {"errors": [{"message": "The database is away.", "extensions": {"code": "UNAVAILABLE"}}]}
    answer = post(graph, many(1))
    assert (answer.status_code, answer.headers["retry-after"], answer.json()) == (503, "1", told)
    lines = graph.http.post(f"/w/{graph.name}/import", content=many(1), headers={"Accept": "application/x-ndjson"})
    assert json.loads(lines.text.splitlines()[-1]) == told
