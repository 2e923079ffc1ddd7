"""What a release stored opens whole, and answers as it did."""

import json

import orjson

from erstwhile.domain.values import decoded, term
from erstwhile.store.format import rows
from tests.support.graph import Graph, row
from tests.support.streams import own_server
from tests.upgrade.make_golden import ADMIN, WHEN, WORKSPACE


def assert_as_released(golden, http):
    graph = Graph(http, WORKSPACE)
    head = graph.ask("{ head }")
    for exchange in golden.read("exchanges"):
        answer = http.post(graph.path, json={name: exchange[name] for name in ("query", "variables")}).json()
        assert (answer.get("errors"), answer["data"]) == (None, exchange["data"]), exchange["query"]
    assert graph.ask('{ search(text: "countess marzipan copper") { totalCount } }') == 3
    assert graph.ask('{ search(text: "countesses marzipans coppers") { totalCount } }') == 3
    assert graph.ask('{ source(key: "call") { passages { nodes { text } } } }') == ["marzipan"]

    # The digests of its words and links are still those that a write works out.
    again = {"key": "list-written", "facts": [row("a-written ranks 3")], "missing": "END", "occurredAt": WHEN}
    assert graph.commit({"sourceReplace": again}, "bob works_at acme 2022..").stamp is None
    assert graph.ask("{ head }") == head

    pending = graph.ask("{ proposals(status: PENDING) { nodes { key changes { nodes { kind } } } } }")
    accept = """mutation ($key: String!) {
      proposalAccept(key: $key) { userErrors { message } commit { changes { nodes { kind } } } } }"""
    assert len(pending) == 2
    for key, kinds in pending:
        errors, made = graph.ask(accept, key=key)
        assert (errors, sorted(made)) == ([], sorted(kinds))
    assert_sound(http, WORKSPACE)


def assert_sound(http, workspace):
    lines = http.get(f"/w/{workspace}/check").text.splitlines()
    assert json.loads(lines[-1])["result"]["problems"] == 0, lines


def test_its_store_answers_as_before(golden, upgraded):
    [secret] = golden.read("token")
    me = upgraded.get("/whoami", headers={"Authorization": f"Bearer {secret}"}).json()
    assert (me["name"], me["role"]) == ("Fictional reader", "READER")
    assert_as_released(golden, upgraded)


def test_its_archive_answers_as_before(golden, database):
    archive = (golden.folder / "archive.erstwhile.gz").read_bytes()
    with own_server(database, admin_token=ADMIN) as http:
        http.headers["Authorization"] = f"Bearer {ADMIN}"  # A proposal's receipt is its proposer's alone.
        http.post(f"/w/{WORKSPACE}/archive", content=archive).raise_for_status()
        try:
            assert_as_released(golden, http)
        finally:
            Graph(http, "default").query(f'mutation {{ workspaceDelete(name: "{WORKSPACE}") {{ __typename }} }}')


FORMAT_1_VERSION = (
    *("key", "recorded_at", "subject", "predicate", "object", "value", "qualifiers", "confidence"),
    *("start", "end", "valid_from", "valid_until", "end_kind", "succeeded_by"),
)


def written_out(label, row):
    """A row of today as format 1 had it: with its lists in full, and a digest of an assertion's words."""

    def whole(items, length, usual_end):
        return items + usual_end[len(usual_end) - (length - len(items)) :]

    if label == "ERSTWHILE_FACT":
        version = rows.version_in(row | {"invalidated_at": None})
        detail = [getattr(version, name) for name in FORMAT_1_VERSION]
        if version.value:
            names, terms = row.get("term_names", []), row.get("terms", [])
            row = row | {"term_names": [*names, ""], "terms": [*terms, term(decoded(version.value))]}
    elif label == "ErstwhileStatement" and row["kind"] == "ASSERTION":
        detail = whole(orjson.loads(row["detail"]), 8, [None, None, None, None, [], {}, "SAID"])
        detail[0] = whole(detail[0], 11, [False, None, None, None])
        row = row | {"words": row.get("words") and rows.words_digest(rows.statement_in(row).words)}
    else:
        return row
    return row | {"detail": orjson.dumps(detail).decode()}


def test_each_of_its_rows_is_written_today_as_it_was_but_for_what_is_usual(golden):
    rewritten = {
        "ERSTWHILE_FACT": lambda row: rows.version_row(rows.version_in(row), row["change"]),
        "ErstwhileEntityVersion": lambda row: rows.entity_row(rows.entity_in(row)),
        "ErstwhileStatement": lambda row: rows.statement_row(
            rows.statement_in(row), row["fact"], evidence=row["evidence"]
        ),
        "ErstwhilePredicate": lambda row: rows.predicate_row(rows.predicate_of(row)),
        "ErstwhileChange": lambda row: rows.change_row(rows.change_of(row)),
    }
    stored = [(label, row) for label, row, *_ in golden.read("store") if label in rewritten]
    assert {label for label, _ in stored} == rewritten.keys()
    added_by_a_batch = ("workspace", "recorded_at", "invalidated_at", "search", "search_from", "search_until")
    for label, stored_row in stored:
        today = written_out(label, rewritten[label](stored_row))
        released = {name: value for name, value in stored_row.items() if name not in added_by_a_batch}
        assert {name: today.get(name) for name in released} == released
