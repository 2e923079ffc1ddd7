"""The reserve of free space, and temporary files. A disk that is really full is in tests/test_faults.py."""

import os
import tempfile
from dataclasses import replace

from filelock import FileLock

from erstwhile.server.routes.uploads import sweep_uploads
from erstwhile.store.disk import Reserve
from tests.support.graph import Graph, fact
from tests.support.streams import own_server

COMMIT = "mutation ($edits: [Edit!]!) { commit(edits: $edits, createMissing: true) { userErrors { code } } }"


def test_below_the_reserve_writes_are_refused_and_reads_and_erasures_go_on(graph, database, tmp_path):
    graph.commit("ada knows bo", "cy knows di")
    archive, at = graph.http.get(f"/w/{graph.name}/archive").content, f"/w/{graph.name}"
    with own_server(replace(database, folder=str(tmp_path)), min_free_bytes=2**60) as http:
        refused = [
            http.post(f"{at}/graphql", json={"query": COMMIT, "variables": {"edits": [fact("ada age 3")]}}),
            http.post(f"{at}/import?source=s", content="subject,predicate,value\nada,age,3\n"),
            http.post(f"{at}2/archive", content=archive),
            http.post("/graphql", json={"query": 'mutation { workspaceCreate(name: "unmade") { name } }'}),
        ]
        for answer in refused:
            [error] = answer.json()["errors"]
            assert (answer.status_code, error["extensions"]["code"]) == (507, "DISK_FULL")
            assert "ERSTWHILE_MIN_FREE_BYTES" in error["message"]
        assert http.get("/readyz").status_code == 200
        full = Graph(http, graph.name)
        assert full.query("{ facts { totalCount } }") == {"facts": {"totalCount": 2}}
        full.query('mutation { entityErase(input: {key: "cy"}) { userErrors { code } } }')
        assert full.query("{ facts { totalCount } }") == {"facts": {"totalCount": 1}}


def test_a_large_commit_that_reaches_the_reserve_is_taken_back(graph, monkeypatch):
    shortages = iter([None, None, "The disk is nearly full."])  # Before the upload, and before each batch.
    monkeypatch.setattr(Reserve, "shortage", lambda _: next(shortages, None))
    rows = "subject,predicate,value\n" + "".join(f"ada,note,{n}{'x' * 90_000}\n" for n in range(60))
    assert graph.http.post(f"/w/{graph.name}/import?source=s", content=rows).status_code == 507
    graph.commit("bo age 3")
    assert graph.query("{ facts { totalCount } }") == {"facts": {"totalCount": 1}}


def test_a_start_sweeps_away_the_uploads_that_nobody_is_working_on(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name in ("killed", "running", "older-running", "older-killed"):
        (folder := tmp_path / f"erstwhile-upload-{name}").mkdir()
        (folder / "body").touch()
    (tmp_path / "erstwhile-upload-killed/in-use.lock").touch()
    os.utime(tmp_path / "erstwhile-upload-older-killed", (0, 0))
    with FileLock(tmp_path / "erstwhile-upload-running/in-use.lock"):
        sweep_uploads()
    assert {each.name.removeprefix("erstwhile-upload-") for each in tmp_path.iterdir()} == {"running", "older-running"}
