"""Proposals, made with `propose`. tests/access has what depends on a role."""

from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal

import orjson
import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.domain.edits import FactAssert
from erstwhile.domain.errors import StoreUnavailable
from erstwhile.service.caller import Session
from erstwhile.service.proposals import proposing, verdicts
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write import commit, editor, writer
from erstwhile.store.read import proposal_reads
from erstwhile.store.write.clock import Turn
from tests.support.engine import answer
from tests.support.graph import Graph, fact, row

PROPOSE = """mutation ($edits: [Edit!]!, $reason: String, $idempotencyKey: String, $onInvalid: OnInvalid,
                       $recordedAt: Instant, $dryRun: Boolean) {
  commit(edits: $edits, reason: $reason, idempotencyKey: $idempotencyKey, onInvalid: $onInvalid, dryRun: $dryRun,
         recordedAt: $recordedAt, createMissing: true, propose: true) { proposal { key } userErrors { code } }
}"""
ACCEPT = "mutation ($key: String!) { proposalAccept(key: $key) { commit { recordedAt } userErrors { code } } }"
DECLINE = """mutation ($key: String!) {
  proposalDecline(key: $key, reason: "hearsay") { proposal { status decisionReason } userErrors { code } } }"""
STALE = "query ($key: String!) { proposal(key: $key) { stale } }"
FACTS = """{ facts { nodes {
  subject { key name } predicate object { key } value qualifiers confidence validFrom validUntil endKind
  evidence { nodes { kind quote occurredAt source { key title } } } } } }"""
EVERYTHING = """{ head entities { totalCount } facts { totalCount } sources { totalCount } changes { totalCount }
  rejections { totalCount } predicates { key } search(text: "ada") { totalCount } }"""
FUNCTIONAL = {"predicateDeclare": {"key": "works_at", "functional": True}}


def attempt(graph, *edits, **options):
    return graph.ask(PROPOSE, edits=[fact(each) if isinstance(each, str) else each for each in edits], **options)


def propose(graph, *edits, **options):
    key, errors = attempt(graph, *edits, **options)
    assert key and not errors
    return key


def test_a_proposal_is_unseen_until_it_is_accepted_and_is_recorded_then(graph):
    before = graph.ask(EVERYTHING)
    key = propose(graph, "ada works_at acme 2020..", reason="she said so")
    waiting = graph.request("{ head }")["extensions"]["asOf"]
    assert graph.ask(EVERYTHING) == before
    assert graph.ask("{ proposals(status: PENDING) { nodes { key proposedBy reason stale } } }") == [
        (key, "local", "she said so", False)
    ]

    stamp, errors = graph.ask(ACCEPT, key=key)

    assert stamp > waiting and not errors
    log = graph.ask("{ changes(kinds: [ASSERTED]) { nodes { recordedAt actor acceptedBy reason } } }")
    assert log == [(stamp, "local", "local", "she said so")]
    told = "query ($key: String!, $asOf: RecordTime) { proposal(key: $key, asOf: $asOf) { status decidedAt } }"
    assert graph.ask(told, key=key) == ("ACCEPTED", stamp)
    assert graph.ask(told, key=key, asOf=waiting) == ("PENDING", None)
    assert graph.ask("query ($t: RecordTime) { facts(asOf: $t) { totalCount } }", t=waiting) == 0


def test_review_shows_what_it_would_change_derived_ends_too(graph):
    old = graph.commit(FUNCTIONAL, "ada works_at birch 2019..", {"entityUpsert": {"key": "acme"}}).key
    said = fact("ada works_at acme 2024-03..", quote="I moved", occurredAt="2024-03-05T10:30:00+01:00")
    key = propose(graph, said)

    occurred_at, changes = graph.ask(
        "query ($key: String!) { proposal(key: $key) { occurredAt changes { nodes { summary factKey quote } } } }",
        key=key,
    )

    assert occurred_at == "2024-03-05T09:30:00.000Z"
    assert changes == [
        ("ASSERTED ada works_at acme [2024-03 .. open]", None, "I moved"),
        ("SUCCESSION ada works_at birch [2019 .. 2024-03] (was [2019 .. open])", old, None),
    ]
    page = """query ($key: String!, $after: String) { proposal(key: $key) {
      changes(first: 1, after: $after) { totalCount pageInfo { endCursor } nodes { after } } } }"""
    cursor = graph.ask(page, key=key)[1]
    [last] = graph.query(page, key=key, after=cursor)["proposal"]["changes"]["nodes"]
    assert (last["after"]["validUntil"], last["after"]["endKind"]) == ("2024-03", "SUCCEEDED")


def test_every_kind_of_edit_comes_through_whole(new_graph):
    def edits(graph):
        first = graph.commit(
            {"entityUpsert": {"key": "ada", "name": "Ada", "type": "person"}},
            *("ada pay 10 2020..2021", "ada likes tea 2020..", "ada likes jam 2020..", "a2 likes ale 2020.."),
            fact("ada likes rum 2020..", source="rumour"),
            fact("ada seat 4 2020..", source="plan"),
            {"entityUpsert": {"key": "a3"}},
            {"entityMerge": {"key": "a3", "into": "ada"}},
        )
        pay, tea, jam, *_ = first.keys
        when = {"occurredAt": "2023-01-02T03:04:05.678Z"}
        return [
            {"entityUpsert": {"key": "ada", "name": "Ada Q", "nameFrom": "2022-05", "type": None, "aliases": ["é"]}},
            {"entityMerge": {"key": "a2", "into": "ada"}},
            {"entityUnmerge": {"key": "a3"}},
            {"predicateDeclare": {"key": "pay", "functional": True, "valueType": "NUMBER", "timeless": None}},
            {"sourceUpsert": {"key": "memo", "title": "Memo", "text": "…", **when}},
            {"sourceRetract": {"key": "rumour"}},
            {"sourceReplace": {"key": "plan", "missing": "END", "facts": [row("ada seat 5 2021..")], **when}},
            fact("ada owns 1 2019..", value={"cells": [10**30, None]}, qualifiers={"q": 0.1}, confidence=0.3, **when),
            {"factEnd": {"key": tea, "endUnknown": True, "source": "memo", "quote": "no more"}},
            {"factCorrect": {"key": pay, "value": 10.5, "validUntil": None, "ifRecordedAt": first.stamp}},
            {"factRetract": {"key": jam}},
        ]

    direct, reviewed = new_graph(), new_graph()
    direct.commit(*edits(direct))
    assert reviewed.ask(ACCEPT, key=propose(reviewed, *edits(reviewed)))[1] == []

    catalog = "{ entities { nodes { key name type aliases } } predicates { key functional valueType } }"
    assert reviewed.query(FACTS) == direct.query(FACTS)
    assert reviewed.query(catalog) == direct.query(catalog)
    assert Decimal("10.5") in reviewed.ask("{ facts { nodes { value } } }")


@pytest.mark.parametrize(
    ("meanwhile", "stale"),
    [
        (lambda key: fact("ada works_at cedar 2022.."), True),  # It would now end another fact.
        (lambda key: fact("ada works_at cedar 2030.."), True),  # It would not be open.
        (lambda key: {"factRetract": {"key": key}}, True),  # It would no longer end that one.
        (lambda key: fact("ada works_at acme 2024.."), True),  # Someone has said it.
        (lambda key: {"predicateDeclare": {"key": "salary", "valueType": "STRING"}}, True),  # It would be refused.
        (lambda key: {"entityUpsert": {"key": "acme", "name": "Acme Ltd"}}, True),  # It would overwrite a name.
        (lambda key: {"entityUpsert": {"key": "acme", "name": "Acme"}}, False),
        (lambda key: {"entityUpsert": {"key": "acme", "type": "company"}}, False),
        (lambda key: fact("ada works_at ash 2010..2012"), False),
        (lambda key: fact("zoe works_at acme 2022.."), False),
    ],
)
def test_it_is_stale_only_if_it_would_now_change_something_else(graph, meanwhile, stale):
    old = graph.commit(FUNCTIONAL, "ada works_at birch 2019..").key
    name = {"entityUpsert": {"key": "acme", "name": "Acme"}}
    key = propose(graph, name, "ada works_at acme 2024..", "ada salary 5", "ada desk 7 now..")
    head = graph.commit(meanwhile(old)).stamp

    assert graph.ask(STALE, key=key) is stale
    stamp, errors = graph.ask(ACCEPT, key=key)

    assert (stamp is None, errors) == (stale, ["STALE"] * stale)
    assert graph.ask("{ head proposals { nodes { status } } }") == (stamp or head, ["PENDING" if stale else "ACCEPTED"])


@pytest.mark.parametrize("batch_size", [2000, 2], ids=["small", "spilled"])
async def test_a_page_takes_the_lock_once_and_not_again_until_something_changes(
    graph, service, monkeypatch, batch_size
):
    keys = [propose(graph, *(f"e{n} pay {m} 2020.." for m in range(3))) for n in range(3)]
    caller, locks, locked = Caller(service.workspace(graph.name)), [], writer.locked
    monkeypatch.setattr(writer, "locked", lambda *given: locks.append(1) or locked(*given))
    for module in (commit, editor):
        monkeypatch.setattr(module, "BATCH_SIZE", batch_size)

    async def page():
        locks.clear()
        nodes = (await answer(caller, "{ proposals { nodes { stale again: stale } } }"))["data"]["proposals"]["nodes"]
        return [each["stale"] for each in nodes], len(locks)

    assert await page() == ([False, False, False], 1)
    assert await page() == ([False, False, False], 0)
    graph.ask(DECLINE, key=keys[0])
    assert await page() == ([None, False, False], 0)
    graph.commit("e1 pay 0 2020..")
    assert await page() == ([None, True, False], 1)
    later = verdicts.now() + 61_000
    monkeypatch.setattr(verdicts, "now", lambda: later)
    assert await page() == ([None, True, False], 1)
    assert graph.ask("{ facts { totalCount } }") == 1


async def test_the_contents_of_a_page_are_read_together_unless_they_are_long(graph, service, monkeypatch):
    async def page():
        query = '{ proposals { nodes { status(asOf: "now") edits changes(first: 1) { totalCount nodes { after } } } } }'
        before = service.database.round_trips
        data = (await answer(Caller(service.workspace(graph.name)), query))["data"]
        return orjson.dumps(data), service.database.round_trips - before

    propose(graph, "ada pay 1")
    _, for_one = await page()
    for n in range(3):
        propose(graph, f"e{n} pay {n}", f"e{n} desk {n}")
    whole, for_four = await page()
    monkeypatch.setattr(proposal_reads, "_CHARACTERS_AT_ONCE", 0)
    assert (for_four, await page()) == (for_one, (whole, for_one + 2 * 4))


def test_a_declined_proposal_stays_declined(graph):
    key = propose(graph, "ada works_at acme")
    assert graph.ask(DECLINE, key=key) == (("DECLINED", "hearsay"), [])
    assert graph.ask(ACCEPT, key=key) == (None, ["ALREADY_DECIDED"])
    assert graph.ask(DECLINE, key=key)[1] == ["ALREADY_DECIDED"]
    assert graph.ask(ACCEPT, key="p1") == (None, ["NOT_FOUND"])
    assert graph.ask("{ head proposals(status: PENDING) { totalCount } }") == (None, 0)


def test_what_could_not_be_committed_is_not_proposed(graph):
    graph.commit({"predicateDeclare": {"key": "pay", "valueType": "NUMBER"}}, "ada pay 1 2020..")
    assert attempt(graph, 'ada pay "lots"') == (None, ["INVALID_VALUE"])
    assert attempt(graph, "ada pay 1 2020..") == (None, [])
    assert attempt(graph, "ada pay 2", dryRun=True) == (None, [])
    assert attempt(graph, "ada pay 2", recordedAt="2020-01-01T00:00:00Z") == (None, ["BACKFILL_REFUSED"])
    assert attempt(graph, *["ada pay 2"] * (proposing.MAX_EDITS + 1)) == (None, ["TOO_LARGE"])
    assert graph.ask("{ proposals { totalCount } rejections { totalCount } }") == (0, 0)


def test_skipped_edits_reach_the_rejections_on_acceptance(graph):
    key, errors = attempt(graph, "ada pay 1 2020..", "ada pay 2 2022..2021", onInvalid="SKIP")
    assert (errors, graph.ask("{ rejections { totalCount } }")) == (["INVALID_INTERVAL"], 0)
    graph.ask(ACCEPT, key=key)
    assert graph.ask("{ facts { nodes { value } } rejections { nodes { code } } }") == ([1], ["INVALID_INTERVAL"])


def test_an_idempotency_key_makes_one_proposal(graph):
    key = propose(graph, "ada pay 1", idempotencyKey="k")
    assert propose(graph, "ada pay 1", idempotencyKey="k") == key
    assert attempt(graph, "ada pay 2", idempotencyKey="k") == (None, ["IDEMPOTENCY_MISMATCH"])
    graph.ask(ACCEPT, key=key)
    assert propose(graph, "ada pay 1", idempotencyKey="k") == key
    assert graph.ask("{ proposals { totalCount } facts { totalCount } }") == (1, 1)


async def test_of_reviewers_in_two_processes_one_accepts(graph, service):
    key = propose(graph, "ada pay 1")
    session = Session(service.workspace(graph.name), "bob")
    with ThreadPoolExecutor() as pool:
        others = [pool.submit(graph.ask, ACCEPT, key=key) for _ in range(4)]
        outcome, _ = await session.carry_out(proposing.accept(session.workspace.writer, key, session.principal))
        answers = [[error.code for error in outcome.errors], *(each.result()[1] for each in others)]
    assert sorted(answers) == [[]] + [["ALREADY_DECIDED"]] * 4
    assert graph.ask("{ changes(kinds: [ASSERTED, EVIDENCE_CHANGED]) { totalCount } }") == 1


@pytest.mark.parametrize(("batch_size", "dies_in", "accepted"), [(2000, "_publish", True), (2, "finish", False)])
async def test_a_crash_leaves_it_accepted_with_its_commit_or_pending_without(
    graph: Graph, service, monkeypatch, batch_size, dies_in, accepted
):
    session = Session(service.workspace(graph.name), "bob")
    edits = [FactAssert(f"e{n}", "pay", value=n) for n in range(6)]
    key = (await session.commit(CommitRequest(edits, create_missing=True, propose=True)))[0].proposal

    async def die(turn, *given, **more):
        if dies_in == "finish":  # With its last batch, and so the decision, in the store.
            await turn.spill(given[0], *turn._pending)
        raise StoreUnavailable("The process dies here.")

    async def be_dead(turn, **options):
        pass

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        for module in (commit, editor):
            patch.setattr(module, "BATCH_SIZE", batch_size)
        patch.setattr(Turn, dies_in, die)
        patch.setattr(Turn, "take_back", be_dead)
        await proposing.accept(session.workspace.writer, key, session.principal)

    state = "{ proposals { nodes { status } } facts { totalCount } }"
    assert graph.ask(state) == (["PENDING"], 0)
    assert graph.ask(ACCEPT, key=key)[1] == ["ALREADY_DECIDED"] * accepted
    assert graph.ask(state) == (["ACCEPTED"], 6)
