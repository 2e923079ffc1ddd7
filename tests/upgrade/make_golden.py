"""Has a release write a store and an archive, and keeps them with its answers and its surface.

    python -m tests.upgrade.make_golden COMMIT

Run it once for each release, and keep the files for ever.
"""

import json
import re
import runpy
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import graphql

from erstwhile.runtime.database import open_database
from erstwhile.runtime.settings import Settings
from tests.support.graph import Graph, fact, row
from tests.upgrade import dumps, releases

WORKSPACE, ADMIN = "golden", "a" * 32
# A date that is past on any machine, since an archive from the future is refused.
IN_2025 = "import time; real = time.time_ns; by = real() - 1_735_689_600 * 10**9; time.time_ns = lambda: real() - by"
COMMIT = """mutation ($edits: [Edit!]!, $key: String, $propose: Boolean) {
  commit(edits: $edits, idempotencyKey: $key, propose: $propose,
         reason: "Golden", createMissing: true, onInvalid: SKIP) {
    commit { recordedAt } proposal { key } facts { key } userErrors { code field } } }"""
PROPOSALS = """{ proposals { nodes { key status reason proposedBy proposedAt decidedAt decisionReason stale edits
  changes { nodes { kind before after } } } } }"""
PAGES = {
    "facts": "key id",
    "entities": "key id",
    "sources": "key id",
    "changes": "kind id",
    "changes(newestFirst: true)": "kind id",
    'facts(subject: "ada", at: "2021")': "key id",
    "proposals": "key",
    'diff(from: {at: "2011"}, at: "2023")': "before { key } after { key }",
}
WHEN = "2024-03-04T05:06:07.008Z"


def every_edit(graph, tag):
    """Every kind of edit, with every field, about things that nothing else touches."""
    a, b, c, memo, list_, rumour = (f"{name}-{tag}" for name in ("a", "b", "c", "memo", "list", "rumour"))
    made = graph.commit(
        *({"sourceUpsert": {"key": key}} for key in (list_, rumour)),
        *(f"{a} {predicate} {b} 2001.." for predicate in ("met", "saw", "told", "paid")),
        f"{c} met {a} 2001..",
        {"entityUpsert": {"key": f"twin-{tag}"}},
        {"entityMerge": {"key": f"twin-{tag}", "into": b}},
    )
    met, saw, told, *_ = made.keys
    told_by = {"source": memo, "quote": "so it was", "occurredAt": WHEN}
    seen = {"ifRecordedAt": made.stamp}
    flags = {"functional": True, "inverseFunctional": False, "onePerPair": False, "timeless": False}
    about = {"qualifiers": {"rank": 1.5}, "confidence": 0.5, "validFrom": "2002-03", "validUntil": "2004"}
    return [
        {
            "sourceUpsert": {
                "key": memo,
                "title": "Memo",
                "uri": "urn:memo",
                "text": "And so it was.",
                "occurredAt": WHEN,
            }
        },
        {"factEnd": {"key": met, "validUntil": "2005", **told_by, **seen}},
        {"factEnd": {"subject": a, "predicate": "paid", "object": b, "endUnknown": True, "occurredAt": WHEN}},
        {"factCorrect": {"key": saw, "object": c, **about, **told_by, **seen}},
        {"factRetract": {"key": told, **seen}},
        {"entityUpsert": {"key": a, "name": "Å", "nameFrom": "2003", "type": "Letter", "aliases": ["Ring"]}},
        {"entityUpsert": {"key": b, "type": None}},
        {"entityUnmerge": {"key": f"twin-{tag}"}},
        {"predicateDeclare": {"key": f"size-{tag}", **flags, "valueType": "NUMBER"}},
        fact(f"{a} size-{tag} 12345678901234567890", **about, **told_by),
        fact(f"{a} knew {b} 2001..", endUnknown=True, occurredAt=WHEN),
        {"sourceReplace": {"key": list_, "facts": [row(f"{a} ranks 3")], "missing": "END", "occurredAt": WHEN}},
        {"sourceRetract": {"key": rumour}},
        {"entityMerge": {"key": c, "into": b}},
    ]


def exchanges(graph, saga):
    """Requests, each with the answer that it must get for ever."""
    kept = []
    # Without what may be worded or scored anew.
    question = re.sub(r" summary|search\(.*", "", saga["EVERYTHING"])

    def keep(query, **variables):
        data = graph.http.post(graph.path, json={"query": query, "variables": variables}).json()
        assert "errors" not in data, data
        kept.append({"query": query, "variables": variables, "data": data["data"]})
        return data["data"]

    stamps = saga["tell"](graph)
    graph.commit("doomed knows ada")
    assert graph.ask('mutation { entityErase(input: {key: "doomed"}) { userErrors { code } } }') == []
    written, proposed = every_edit(graph, "written"), every_edit(graph, "proposed")
    for key, edits, propose in (("written", written, None), ("proposed", proposed, True)):
        assert keep(COMMIT, edits=edits, key=key, propose=propose)["commit"]["userErrors"] == []
    for as_of in (stamps[1], stamps[4], None):
        everything = keep(question, asOf=as_of)["view"]
    keep(question, at="2021")
    keep(PROPOSALS)
    for listing, fields in PAGES.items():
        name, _, arguments = listing.rstrip(")").partition("(")
        query = f"query ($after: String) {{ page: {name}({arguments} first: 2, after: $after) "
        first = graph.query(query + "{ pageInfo { endCursor } } }")["page"]["pageInfo"]["endCursor"]
        for node in keep(query + f"{{ nodes {{ {fields} }} }} }}", after=first)["page"]["nodes"]:
            if "id" in node:
                keep("query ($id: ID!) { node(id: $id) { __typename id } }", id=node["id"])
    polled = everything["changes"]["nodes"][-3]["cursor"]
    keep("query ($after: String) { changes(after: $after) { nodes { kind cursor } } }", after=polled)
    return kept


def write_lines(path, items):
    path.write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items), encoding="utf-8")


def main(commit):
    (golden := releases.GOLDEN / commit).mkdir(exist_ok=True)
    with TemporaryDirectory() as folder, open_database(Settings(data_dir=Path(folder, "data"))) as database:
        code = releases.unpack(commit, Path(folder, "code"))
        with releases.serving(code, database, ADMIN, IN_2025, data_dir=folder) as http:
            Graph(http, "default").query(
                "mutation ($name: String!) { workspaceCreate(name: $name) { name } }", name=WORKSPACE
            )
            graph = Graph(http, WORKSPACE)
            write_lines(golden / "exchanges.jsonl", exchanges(graph, runpy.run_path(code / "tests/support/saga.py")))
            secret = graph.ask('mutation { tokenCreate(input: {name: "Fictional reader", role: READER}) { secret } }')
            write_lines(golden / "token.jsonl", [secret])
            (golden / "archive.erstwhile.gz").write_bytes(
                http.get(f"/w/{WORKSPACE}/archive").raise_for_status().content
            )
            write_lines(golden / "store.jsonl", dumps.dump(database))
            schema = graphql.build_client_schema(graph.query(graphql.get_introspection_query(descriptions=False)))
            given = json.dumps({"sdl": graphql.print_schema(schema), "openapi": http.get("/openapi.json").json()})
        script = [sys.executable, Path(__file__).with_name("surface.py")]
        surface = subprocess.check_output(script, input=given, env=releases.environment(code), text=True)
        write_lines(golden / "surface.jsonl", json.loads(surface).items())


if __name__ == "__main__":
    main(*sys.argv[1:])
