import gzip

import pytest

from erstwhile.domain.statements import Link
from erstwhile.store import bulk
from erstwhile.store.format.rows import link_digest
from tests.api.test_proposals import ACCEPT, propose
from tests.support.graph import fact, row
from tests.support.store import holding, stored_rows

FACTS = """query ($asOf: RecordTime) { facts(asOf: $asOf) { nodes {
  subject { key } object { key } value validFrom validUntil } } }"""
FUNCTIONAL = {"predicateDeclare": {"key": "works_at", "functional": True}}
PAY = {"predicateDeclare": {"key": "pay", "valueType": "NUMBER"}}


def erase(graph, kind, key, fields="userErrors { code }", **options):
    document = f"""mutation ($key: String!, $reason: String, $dryRun: Boolean) {{
      {kind}Erase(input: {{key: $key}}, reason: $reason, dryRun: $dryRun) {{ {fields} }} }}"""
    return graph.ask(document, key=key, **options)


def facts(graph, as_of=None):
    """Each as `SUBJECT OBJECT FROM..UNTIL`."""
    found = graph.ask(FACTS, asOf=as_of)
    return sorted(
        f"{subject} {other or value} {start or ''}..{end or ''}" for subject, other, value, start, end in found
    )


def archive(graph):
    return gzip.decompress(graph.http.get(f"/w/{graph.name}/archive").raise_for_status().content).decode().lower()


def test_an_entity_is_in_no_property_of_any_row_afterwards(graph, database):
    first = graph.commit(
        *(FUNCTIONAL, PAY, "bo works_at acme 2010..", "bo knows cy 2010..", "dee knows cy 2011.."),
        {"entityUpsert": {"key": "zq-1", "name": "Zebulon Quarry", "aliases": ["Zebby"]}},
        fact(
            'zq-1 diagnosis "xeroderma" 2020..', source="memo", quote="the patient has it", qualifiers={"w": "oncoward"}
        ),
        fact("bo works_at zq-1 2015..", source="memo"),
        "zq-2 pay 987654 2020..",
        fact("cy knows zq-1 2012..", quote="cy met Zebulon"),
        reason="intake at oncoward",
        idempotencyKey="first",
    )
    graph.commit({"entityUpsert": {"key": "zq-1", "name": "Zeb Stonemason", "nameFrom": "2021"}})
    graph.commit({"entityMerge": {"key": "dee", "into": "zq-1"}}, reason="Dee is Zebby")
    mistaken = graph.commit({"entityUnmerge": {"key": "dee"}}).before
    graph.commit({"entityMerge": {"key": "zq-2", "into": "zq-1"}})
    graph.commit({"factCorrect": {"key": first.keys[1], "object": "zq-1"}})
    graph.commit({"factCorrect": {"key": first.keys[-1], "object": "bo"}}, reason="kept")
    graph.commit("bo pay 1 2020..", reason="as Zebulon Quarry asked", idempotencyKey="for-zq-1")
    skipping = ("bo pay 2 2021..", 'zq-1 pay "heaps"', fact("zq-2 knows nobody", validFrom="2020", validUntil="2019"))
    graph.attempt(*skipping, onInvalid="SKIP", idempotencyKey="skipping")
    graph.attempt('bo pay "unrelated"')
    pending, other = propose(graph, "zq-1 pay 5"), propose(graph, "bo pay 3 2022..", reason="Zebby told me")
    digest = link_digest(Link("zq-1", "diagnosis", None, '"xeroderma"'))
    secrets = (
        "zq-1",
        "zq-2",
        "zeb ",
        "zebby",
        "zebulon",
        "quarry",
        "stonemason",
        "xeroderma",
        "oncoward",
        "987654",
        "heaps",
        "patient",
        digest,
    )
    kinds = {kind for kind, _ in holding(stored_rows(database, graph.name), *secrets)}
    assert len(kinds) == 8

    answer = erase(graph, "entity", "zq-2", "entityKeys mentions { key } userErrors { code }", reason="request 17")

    assert answer == (["zq-1", "zq-2"], [], [])
    assert holding(stored_rows(database, graph.name), *secrets) == set()
    assert not any(secret in archive(graph) for secret in secrets)
    assert facts(graph, first.stamp) == ["bo acme 2010..", "bo cy 2010..", "dee cy 2011.."]
    assert facts(graph, mistaken) == facts(graph, first.stamp)
    assert facts(graph) == ["bo 1 2020..", "bo 2 2021..", "bo acme 2010..", "cy bo 2012..", "dee cy 2011.."]
    log = graph.ask("{ changes(first: 100) { nodes { kind actor reason entity { key } } } }")
    assert log[-1] == ("ERASED", "local", "request 17", None)
    assert {reason for _, _, reason, _ in log} == {None, "kept", "request 17"}
    assert not {kind for kind, *_ in log} & {"SUCCESSION", "MERGED", "UNMERGED"}
    assert [
        each["input"]["value"] for each in graph.query("{ rejections { nodes { input } } }")["rejections"]["nodes"]
    ] == ["unrelated"]
    assert graph.ask("{ proposals { nodes { key status } } }") == [(pending, "ERASED"), (other, "PENDING")]
    assert graph.ask(ACCEPT, key=pending) == (None, ["ALREADY_DECIDED"])
    assert graph.ask(ACCEPT, key=other)[1] == []
    # A retry is answered, and brings nothing back.
    assert graph.attempt(*skipping, onInvalid="SKIP", idempotencyKey="skipping").kinds == ["ASSERTED"]
    assert holding(stored_rows(database, graph.name), *secrets) == set()
    assert erase(graph, "entity", "zq-1") == ["NOT_FOUND"]


def test_succession_closes_over_an_erased_fact_in_every_as_of(graph):
    graph.commit(FUNCTIONAL, "ada works_at birch 2019..")
    secret = graph.commit("ada works_at spies 2021..")
    later = graph.commit("ada works_at acme 2024..")
    graph.commit({"factRetract": {"key": secret.key}})

    assert erase(graph, "fact", secret.key) == []

    assert facts(graph, secret.stamp) == ["ada birch 2019.."]
    assert facts(graph, later.stamp) == facts(graph) == ["ada acme 2024..", "ada birch 2019..2024"]
    log = graph.ask('{ changes(predicate: "works_at") { nodes { kind recordedAt cause { after { key } } } } }')
    assert log[2:] == [("ASSERTED", later.stamp, None), ("SUCCESSION", later.stamp, later.key)]


@pytest.mark.parametrize(("name", "elsewhere"), [("Tomás Łoś", "TOMAS LOS"), ("Tomas Los", "Tomás Łoś")])
def test_a_name_is_found_with_or_without_its_accents(graph, monkeypatch, name, elsewhere):
    monkeypatch.setattr(bulk, "_PAGE_OF_LONG_ROWS", 1)
    texts = {"call": f"{elsewhere} rang.", "a-longer-name": f"{elsewhere}t rang.", "an-other": "Zoë rang."}
    [note] = graph.commit(
        {"entityUpsert": {"key": "p-17", "name": name}},
        {"entityUpsert": {"key": "fans", "aliases": [f"Friends of {elsewhere}"]}},
        *({"sourceUpsert": {"key": key, "text": text}} for key, text in texts.items()),
        {"factAssert": {"subject": "kiln", "predicate": "note", "value": f"Mended by\n{elsewhere}"}},
        reason=f"Asked for by {elsewhere}",
    ).keys

    listed = erase(graph, "entity", "p-17", "mentions { kind key }")

    assert listed == [("ENTITY", "fans"), ("FACT", note), ("SOURCE", "call")]
    assert set(graph.ask("{ changes { nodes { reason } } }")) == {None}


def test_a_value_is_in_no_property_afterwards_and_common_words_take_nothing_else_along(graph, database):
    graph.commit(PAY, 'bo status "active"')
    leak, status = graph.commit('ada note "hunter2 pass"', 'ada status "active"', reason="now active").keys
    graph.commit({"factCorrect": {"key": leak, "value": "swordfish"}}, reason="not HUNTER2, pass it on")
    graph.attempt('ada pay "swordfish"')
    graph.commit({"sourceUpsert": {"key": "chat", "text": "It is Swordfish."}}, reason="still active")
    mine, others = propose(graph, 'ada status "active" 2020..'), propose(graph, 'cy status "active"')

    assert erase(graph, "fact", leak, "mentions { kind key }") == [("SOURCE", "chat")]
    assert erase(graph, "fact", status) == []

    left = holding(stored_rows(database, graph.name), "hunter2", "swordfish", leak)
    assert left == {("ErstwhileSource", "text"), ("ErstwhilePassage", "text"), ("ErstwhilePassage", "search")}
    assert graph.ask("{ proposals { nodes { key status } } }") == [(mine, "ERASED"), (others, "PENDING")]
    assert set(graph.ask("{ changes { nodes { reason } } }")) == {None, "still active"}


def test_without_a_source_facts_are_what_the_others_said_and_from_when_they_said_it(graph, database):
    leak = {"source": "leak77", "quote": "whispered aside"}
    first = graph.commit(
        PAY,
        {"sourceUpsert": {"key": "leak77", "title": "Stolen ledger", "uri": "file:///vault9", "text": "Burn this."}},
        fact("ada seat 1 2020..2022", confidence=0.9, **leak),
        fact('ada hobby "falconry" 2020..', **leak),
        fact('ada city "Atlantis" 2020..', **leak),
        fact("bo seat 2 2020..", source="plan"),
        idempotencyKey="first",
    )
    second = graph.commit(
        fact("ada seat 1 2020..", source="plan", confidence=0.4),
        {"factCorrect": {"key": first.keys[2], "value": "Leeds", "source": "plan"}},
        {"factCorrect": {"key": first.keys[3], "value": 424242, **leak}},
    )
    graph.attempt({"sourceReplace": {"key": "leak77", "facts": [row('cy pay "bribe"')]}})
    sheet = b"subject,predicate,value\ncy,pay,kickback\n"
    graph.http.post(f"/w/{graph.name}/import?source=leak77&skip-bad=true", content=sheet)
    assert graph.ask("{ rejections { totalCount } }") == 2

    assert erase(graph, "source", "leak77", "factCount commit { changes { nodes { kind } } }") == (4, ["ERASED"])

    secrets = ("leak77", "stolen", "vault9", "burn", "whisper", "falconry", "atlantis", "424242", "bribe", "kickback")
    assert holding(stored_rows(database, graph.name), *secrets) == set()
    assert not any(secret in archive(graph) for secret in secrets)
    assert facts(graph, first.stamp) == ["bo 2 2020.."]
    assert facts(graph, second.stamp) == facts(graph) == ["ada 1 2020..", "ada Leeds 2020..", "bo 2 2020.."]
    seat = "query ($key: String!) { fact(key: $key) { confidence recordedAt evidence { nodes { source { key } } } } }"
    confidence, *rest = graph.ask(seat, key=first.keys[0])
    assert (float(confidence), *rest) == (0.4, second.stamp, ["plan"])
    assert graph.ask('{ search(text: "leeds") { totalCount } }') == 1


def test_what_was_only_proposed_or_refused_can_be_erased(graph, database):
    propose(graph, {"entityUpsert": {"key": "zq", "name": "Zebulon"}})
    graph.attempt(PAY, 'yx pay "heaps"')
    assert erase(graph, "entity", "zq") == erase(graph, "entity", "yx") == []
    assert holding(stored_rows(database, graph.name), "zebulon", "heaps") == set()


@pytest.mark.parametrize("kind", ["entity", "fact", "source"])
def test_a_dry_run_or_a_refusal_erases_nothing(graph, kind):
    written = graph.commit(fact("ada pay 1", source="memo"))
    key = {"entity": "ada", "fact": written.key, "source": "memo"}[kind]
    assert erase(graph, kind, key, "commit { recordedAt } factCount", dryRun=True) == (None, 1)
    assert erase(graph, kind, key, reason=f"{key} asked") == ["INVALID_INPUT"]
    assert erase(graph, kind, "nothing") == ["NOT_FOUND"]
    assert graph.ask("{ head facts { totalCount } }") == (written.stamp, 1)
