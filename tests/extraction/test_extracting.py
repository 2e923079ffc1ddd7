"""What the server does with a reader's findings, whoever the reader is."""

import gzip

import pytest

from erstwhile.client import Refused, RequestError
from tests.support.workspaces import new_workspace

MEMO = """Ada Quill joined Cedar Looms on 1 July 2024, on €60,000.

Zoë left Acme last month. Ada's pay at Acme was 54,000, not 53,000.

A. Quill owns 30% of Birch."""
JOINED = {"subject": "ada quill", "predicate": "Works at", "object": "Cedar Looms", "object_type": "company"}
JOINED |= {"valid_from": "2024-07-01", "quote": "Ada Quill joined  Cedar Looms on 1 July 2024"}
PAID = {"subject": "AQ", "predicate": "salary", "value": 60000, "validFrom": "2024-07-01", "quote": "on €60,000"}


@pytest.fixture
def client(own_company):
    own_company.client.ingest(MEMO.encode(), filename="news.txt", source="news", occurred_at="2024-07-12")
    return own_company.client


def extract(client, *findings, **options):
    return client.extract({"news": findings}, **options)


def accept(client, *findings, only=None):
    result = extract(client, *findings)
    assert result.user_errors == []
    return result.proposal and client.accept_proposal(result.proposal.key, only=only)


def held(client, entity, predicate):
    facts = client.facts(subject=entity, predicate=predicate)
    return [(each.object.key if each.object else each.value, each.valid_from, each.valid_until) for each in facts]


def amendments(client):
    zoe, pay = client.facts("zoe").first(), client.facts("ada", "salary").first()
    return (
        {"ends": zoe.key, "valid_until": "last month", "quote": "Zoë left Acme last month."},
        {"corrects": pay.key, "value": 54000, "quote": "Ada's pay at Acme was 54,000"},
    )


def test_a_brief_gives_the_date_the_predicates_and_what_may_be_meant(client):
    accept(client, JOINED)
    first, *_ = briefs = client.briefs("news", max_chars=200).all()
    assert [MEMO[each.start : each.end] for each in briefs] == [each.passage for each in briefs] == [MEMO]
    assert "dated 2024-07-12" in first.heading
    assert first.vocabulary == "Predicates:\n- works_at: one at a time for a subject\n- salary"
    assert "- ada: Ada Quill, AQ (person)" in first.on_record
    assert (
        f"Zoë Marsh works_at Acme Kites [2022-01-10 .. open] key {client.facts('zoe').first().key}" in first.on_record
    )
    assert "Sam Reed" not in first.on_record
    assert "works_at Cedar Looms" not in first.on_record
    with pytest.raises(RequestError, match='no source "news"'):
        client.briefs("news", as_of="2020").all()


def test_findings_are_one_proposal_with_names_resolved_and_quotes_located(client):
    result = extract(client, JOINED, PAID, *amendments(client))
    assert (result.commit, result.statement_count, client.entity("Cedar Looms")) == (None, 4, None)
    statements = client.proposed_statements(result.proposal.key).all()
    assert [each.summary for each in statements] == [
        "Ada Quill works_at Cedar Looms, from 2024-07-01",
        "Ada Quill salary 60000, from 2024-07-01",
        "Correct Ada Quill salary 53000 [2024-03 .. open]: value 54000",
        "End Zoë Marsh works_at Acme Kites [2022-01-10 .. open]: until 2024-06",
    ]
    assert MEMO[statements[1].quote_span.start : statements[1].quote_span.end] == "on €60,000"
    assert statements[1].passage == MEMO[statements[1].passage_span.start : statements[1].passage_span.end]
    assert [(each.number, each.doubts[0].field) for each in result.doubtful] == [(2, "validFrom")]

    client.accept_proposal(result.proposal.key)
    assert held(client, "ada", "works_at")[1:] == [
        ("acme", "2024-03", "2024-07-01"),
        ("Cedar Looms", "2024-07-01", None),
    ]
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", "2024-06")]
    assert client.entity("Cedar Looms").type == "company"
    evidence = [each for fact in client.facts(source="news", evidence=5) for each in fact.evidence if each.source]
    assert [bool(each.quote_span) for each in evidence if each.source.key == "news"] == [True] * 4

    client.retract_source("news")
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", None)]
    assert held(client, "ada", "salary") == [(53000, "2024-03", None)]


def test_each_bad_finding_is_refused_alone_and_kept_at_once(client):
    client.declare_predicate("salary", value_type="NUMBER")
    bad = {
        'nearest passage is: "Ada Quill joined Cedar': JOINED | {"quote": "Ada was hired by Cedar Looms"},
        "takes a NUMBER value": PAID | {"subject": "Nobody Yet", "value": "60000"},
        '"sam-1" or "sam-2"': PAID | {"subject": "Sam Reed"},
        '"last summer" is not a date': PAID | {"validFrom": "last summer"},
        "not after": PAID | {"validUntil": "2020"},
        "no `quote`": JOINED | {"quote": None},
        'no field "retracts"': {"retracts": "f1", "quote": "Ada"},
        'no fact "f1"': {"ends": "f1", "quote": "Ada"},
        "a JSON object": "Ada joined.",
    }
    result = extract(client, PAID, *bad.values())
    assert [each.field[-1] for each in result.user_errors] == [str(n) for n in range(1, len(bad) + 1)]
    for cause, error, rejection in zip(bad, result.user_errors, client.rejections(), strict=True):
        assert cause in error.message == rejection.message
    assert [each.kind for each in result.proposal.changes] == ["ASSERTED"]

    client.erase_entity("ada")
    assert "Ada" not in str(client.rejections().all())
    client.erase_source("news")
    assert client.rejections().all() == []
    assert client.proposed_statements(result.proposal.key).all() == []


def test_a_near_match_is_offered_and_never_merged(client):
    owns = {"subject": "A. Quill", "predicate": "owns", "object": "birch", "quote": "A. Quill owns 30% of Birch."}
    [statement] = extract(client, owns, apply=True).doubtful
    assert [(each.kind, each.candidates) for each in statement.doubts] == [("NEAR_MATCH", ["ada"])]
    assert (held(client, "A. Quill", "owns"), held(client, "ada", "owns")) == ([("birch", None, None)], [])


def test_reading_again_replaces_assertions_ends_and_corrections(client):
    end, correction = amendments(client)
    accept(client, JOINED, PAID, end, correction)
    assert accept(client, JOINED, PAID, end, correction) is None
    accept(client, PAID, end | {"valid_until": "2024-05"})
    assert held(client, "ada", "works_at")[-1] == ("acme", "2024-03", None)
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", "2024-05")]
    assert held(client, "ada", "salary") == [(53000, "2024-03", None), (60000, "2024-07-01", None)]
    assert extract(client, PAID | {"quote": "Not there"}, apply=True).commit is None
    accept(client)
    assert client.facts(source="news").all() == []


@pytest.mark.parametrize("again", [{}, {"validFrom": "2024-07"}, {"validFrom": None, "quote": "€60,000"}])
def test_reading_again_never_undoes_what_a_person_put_right(client, again):
    end, correction = amendments(client)
    accept(client, JOINED, PAID, end, correction)
    client.correct_fact(client.facts("ada", "salary").all()[1].key, value=61000)
    client.correct_fact(correction["corrects"], value=55000, source="news")
    client.correct_fact(end["ends"], valid_until="2024-06-14")
    client.retract_fact(client.facts("Cedar Looms").first().key)
    before = [held(client, *each) for each in (("ada", "salary"), ("ada", "works_at"), ("zoe", "works_at"))]
    for findings in (
        [JOINED | {"valid_from": "2024"}, PAID | again, end, correction | {"value": 1}],
        [],
        [PAID | again],
    ):
        accept(client, *findings)
        assert [held(client, *each) for each in (("ada", "salary"), ("ada", "works_at"), ("zoe", "works_at"))] == before


def test_a_persons_end_that_cites_the_source_is_not_the_readers_to_withdraw(client):
    client.end_fact(client.facts("zoe").first().key, valid_until="2024-06", source="news")
    accept(client, PAID)
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", "2024-06")]


def test_apply_leaves_whatever_touches_another_sources_fact_for_review(client):
    by_joining = {"subject": "zoe", "predicate": "works_at", "object": "acme", "valid_from": "2022-01-10"}
    by_joining |= {"valid_until": "2023", "quote": "Zoë left Acme"}
    result = extract(client, PAID, by_joining, amendments(client)[1], apply=True)
    assert held(client, "ada", "salary") == [(53000, "2024-03", None), (60000, "2024-07-01", None)]
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", None)]
    assert sorted(each.kind for each in result.proposal.changes) == ["CORRECTED", "ENDED"]
    client.accept_proposal(result.proposal.key)
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", "2023")]
    again = extract(
        client,
        PAID,
        by_joining,
        amendments(client)[1] | {"corrects": client.facts("ada", "salary").first().key},
        apply=True,
    )
    assert (again.commit, again.proposal) == (None, None)


def test_a_reviewer_accepts_some_statements_and_the_rest_change_nothing(client):
    end, _ = amendments(client)
    key = extract(client, JOINED, PAID, end).proposal.key
    with pytest.raises(Refused, match="from 1 to 3"):
        client.accept_proposal(key, only=[4])
    client.accept_proposal(key, only=[2, 3])
    assert client.entity("Cedar Looms") is None
    assert client.proposal(key).decision_reason == "Left out: 1."

    accept(client, JOINED, PAID | {"value": 6}, end | {"valid_until": "2023"}, only=[1])
    assert held(client, "ada", "salary")[-1] == (60000, "2024-07-01", None)
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", "2024-06")]
    assert held(client, "ada", "works_at")[-1] == ("Cedar Looms", "2024-07-01", None)


def test_a_new_reading_takes_the_place_of_a_pending_one_and_a_new_text_makes_it_stale(client):
    extract(client, JOINED)
    second = extract(client, PAID).proposal
    assert [each.key for each in client.proposals()] == [second.key]
    client.ingest(b"Nothing happened.", filename="news.txt", source="news")
    with pytest.raises(Refused, match="changed since it was read"):
        client.accept_proposal(second.key)
    assert client.proposed_statements(second.key).first().quote_span is not None


def test_a_text_that_is_only_proposed_is_read_and_joins_the_proposal_of_its_facts(blank):
    stored, again = (blank.ingest(MEMO.encode(), filename="news.txt", source="news", propose=True) for _ in range(2))
    assert (stored.status, again.proposal, blank.briefs("news").first().passage) == ("proposed", stored.proposal, MEMO)
    extract(blank, JOINED)
    [proposal] = blank.proposals()
    assert blank.proposed_statements(proposal.key).first().quote_span.start == 0
    blank.accept_proposal(proposal.key)
    assert blank.facts(evidence=1).first().evidence[0].quote_span.start == 0


def test_the_model_types_new_entities_and_refuses_misfits(blank):
    sdl = """enum Mood { GLAD SAD } type Firm { size: Int }
      type Person { "Who pays them." employer: Firm @fact(predicate: "works_at") mood: Mood }"""
    blank.apply_model(sdl)
    blank.ingest(MEMO.encode(), filename="news.txt", source="news")
    assert "- works_at: an object; Person to Firm (Who pays them.)" in blank.briefs("news").first().vocabulary
    misfits = [PAID | {"predicate": "mood", "value": "cross"}, PAID | {"predicate": "size", "value": 2.5}]
    result = extract(blank, JOINED | {"predicate": "employer"}, *misfits, apply=True)
    assert [each.code for each in result.user_errors] == ["INVALID_VALUE"] * 2
    assert [(each.key, each.type) for each in blank.entities()] == [("Cedar Looms", "Firm"), ("ada quill", "Person")]


def test_an_archive_keeps_a_pending_extraction_and_what_can_be_replaced(client, server):
    end, correction = amendments(client)
    accept(client, end)
    key = extract(client, JOINED, correction).proposal.key
    with new_workspace(server) as restored:
        restored.http.post("archive", content=client.http.get("archive").content).raise_for_status()
        restored.accept_proposal(key)
        assert held(restored, "zoe", "works_at") == [("acme", "2022-01-10", None)]
        assert '"problems":0' in restored.http.get("check").text


@pytest.mark.parametrize("accepted", [False, True])
def test_erasing_a_source_leaves_none_of_its_words_in_a_proposal_or_a_rejection(client, accepted):
    result = extract(client, JOINED, *amendments(client), PAID | {"quote": "Quill owns a third of Birch"})
    assert "30% of Birch" in result.user_errors[0].message
    if accepted:
        client.accept_proposal(result.proposal.key, only=[1, 3])
    client.erase_source("news")
    left = gzip.decompress(client.http.get("archive").content).decode()
    assert [words for words in ("30%", "a third", "1 July", "last month", "54,000") if words in left] == []
    assert held(client, "zoe", "works_at") == [("acme", "2022-01-10", None)]


def test_proposals_are_listed_by_source_and_newest_first_with_their_facts_by_name(client):
    other = client.assert_fact("ada", "salary", value=1, valid_from="2030", propose=True).proposal.key
    key = extract(client, JOINED, amendments(client)[0]).proposal.key
    latest = """query ($after: String) {
      proposals(newestFirst: true, first: 1, after: $after) { edges { cursor node { key } } } }"""
    [first] = client.execute(latest)["proposals"]["edges"]
    [second] = client.execute(latest, {"after": first["cursor"]})["proposals"]["edges"]
    assert [first["node"]["key"], second["node"]["key"]] == [key, other]
    [found] = client.execute("""{ proposals(source: "news") { nodes {
      changes(ofFacts: true) { nodes { subjectName objectName } } others: changes(ofFacts: false) { totalCount }
      statements { nodes { objectName fact { subject { key } validUntil } } } } } }""")["proposals"]["nodes"]
    names = sorted(tuple(each.values()) for each in found["changes"]["nodes"])
    assert names == [("Ada Quill", "Acme Kites"), ("Ada Quill", "Cedar Looms"), ("Zoë Marsh", "Acme Kites")]
    assert found["others"] == {"totalCount": 1}
    assert found["statements"]["nodes"] == [
        {"objectName": "Cedar Looms", "fact": None},
        {"objectName": None, "fact": {"subject": {"key": "zoe"}, "validUntil": None}},
    ]
