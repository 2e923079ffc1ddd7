"""What a person needs to trust an edit: a guarded dry run, changes told in words, and what became of a fact."""

import pytest

from tests.support.graph import fact, plain

COMMIT = """mutation ($edits: [Edit!]!, $dryRun: Boolean, $ifDigest: String, $propose: Boolean, $key: String) {
  commit(edits: $edits, dryRun: $dryRun, ifDigest: $ifDigest, propose: $propose, idempotencyKey: $key,
         createMissing: true) {
    digest commit { recordedAt changes { nodes { summary details } } } proposal { key } userErrors { code field }
  }
}"""
STALE = [{"code": "STALE", "field": ["ifDigest"]}]


def send(graph, *edits, **options):
    return graph.query(COMMIT, edits=edits, **options)["commit"]


def entity(**given):
    return {"entityUpsert": {"key": "ada", **given}}


def source(**given):
    return {"sourceUpsert": {"key": "memo", **given}}


@pytest.fixture
def graph(new_graph):
    graph = new_graph()
    leads = {"predicateDeclare": {"key": "leads", "inverseFunctional": True}}
    graph.commit(leads, entity(name="Ada"), source(text="One"), "ada leads cinder 2020..")
    return graph


@pytest.mark.parametrize("propose", [False, True])
@pytest.mark.parametrize(
    ("edit", "meanwhile"),
    [
        (fact("wei leads cinder 2026-06.."), fact("jonas leads cinder 2026-01..")),
        (entity(name="Ada Lane"), entity(name="Ada Byron")),
        (entity(name="Ada Lane"), entity(name="Ada Lane")),
        (source(text="Two"), source(text="Three")),
    ],
)
def test_a_commit_that_would_not_do_what_its_dry_run_did_is_refused(graph, edit, meanwhile, propose):
    digest = send(graph, edit, dryRun=True)["digest"]
    head = graph.commit(meanwhile).stamp
    assert send(graph, edit, ifDigest=digest, propose=propose)["userErrors"] == STALE
    assert graph.ask("{ head proposals { totalCount } }") == (head, 0)


@pytest.mark.parametrize("propose", [False, True])
def test_a_digest_outlasts_the_clock_and_unrelated_commits(graph, propose):
    edits = [fact("wei leads cinder"), entity(name="Ada Lane", nameFrom="now")]
    digest = send(graph, *edits, dryRun=True)["digest"]
    graph.commit("bo pay 1")
    made = send(graph, *edits, ifDigest=digest, propose=propose, key="once")
    assert (made["userErrors"], made["digest"], bool(made["proposal"])) == ([], None, propose)
    assert send(graph, *edits, ifDigest=digest, propose=propose, key="once") == made


def test_a_digest_guards_a_commit_of_many_batches(graph):
    edits = [*(fact(f"p{n} pay {n}") for n in range(1_100)), fact("wei leads cinder 2026..")]
    digest = send(graph, *edits, dryRun=True)["digest"]
    rival = graph.commit("jonas leads cinder 2025..").key
    assert send(graph, *edits, ifDigest=digest)["userErrors"] == STALE
    assert graph.ask('{ facts(predicate: "pay") { totalCount } }') == 0
    graph.commit({"factRetract": {"key": rival}})
    assert send(graph, *edits, ifDigest=digest)["userErrors"] == []


def test_a_change_of_an_entity_a_source_or_a_predicate_says_what_it_altered(graph):
    long = "word " * 100
    steps = [
        (entity(name="Ada Lane"), ['name corrected from "Ada" to "Ada Lane"']),
        (entity(name="Ada Byron", nameFrom="2024-06"), ['renamed from "Ada Lane" to "Ada Byron" on 2024-06']),
        (entity(name="A. Byron"), ['name taken on 2024-06 corrected from "Ada Byron" to "A. Byron"']),
        (entity(type="Person", aliases=["AL"]), ['type set to "Person"', 'aliases set to "AL"']),
        (entity(type=None), ['type "Person" removed']),
        (source(text=f"{long}one"), [f'text changed from "One" to "{long[:79]}…"']),
        (source(text=f"{long}two"), [f'text changed from "…{long[:20]}one" to "…{long[:20]}two"']),
        ({"predicateDeclare": {"key": "leads", "inverseFunctional": False}}, ["no longer one subject for each object"]),
    ]
    for edit, expected in steps:
        [(summary, details)] = plain(send(graph, edit, dryRun=True)["commit"]["changes"])
        assert details == expected
        assert f": {', '.join(expected)}; " in summary
        graph.commit(edit)
    assert graph.ask("{ changes { nodes { details } } }")[-len(steps) :] == [expected for _, expected in steps]


def test_name_at_corrects_the_name_of_that_time_alone(graph):
    graph.commit(entity(name="Second", nameFrom="2020"), entity(name="Third", nameFrom="2024-06"))
    names = '{ entity(key: "ada") { a: name(at: "2019") b: name(at: "2023") name } }'
    graph.commit(entity(name="1st", nameAt="2019"))
    assert graph.ask(names) == ("1st", "Second", "Third")
    proposal = send(graph, entity(name="2nd", nameAt="2023"), propose=True)["proposal"]["key"]
    graph.query("mutation ($key: String!) { proposalAccept(key: $key) { digest } }", key=proposal)
    graph.commit(entity(name="3rd", nameAt="now"))
    assert graph.ask(names) == ("1st", "2nd", "3rd")
    graph.commit(entity(name=None, nameAt="2023"))
    assert graph.ask(names) == ("1st", None, "3rd")
    for unclear in (entity(nameAt="2019"), entity(name="x", nameAt="2019", nameFrom="2019")):
        assert [error["field"][-1] for error in graph.attempt(unclear).errors] == ["nameAt"]


def test_a_withdrawn_fact_is_found_with_its_quote(graph):
    said = graph.commit(fact("ada pay 1 2020..2021", source="memo", quote="One"))
    question = """query ($key: String!, $asOf: RecordTime) { withdrawal(key: $key, at: "now", asOf: $asOf) {
      recordedAt reason before { value evidence { nodes { quote } } } } }"""
    gone = graph.commit({"factRetract": {"key": said.key}}, reason="A slip")
    assert graph.ask(question, key=said.key) == (gone.stamp, "A slip", (1, ["One"]))
    for key, as_of in ((said.key, said.stamp), (said.key, said.before), ("none", "now")):
        assert graph.ask(question, key=key, asOf=as_of) is None


def test_a_difference_has_both_records_and_tells_a_merge_from_a_retraction(graph):
    first = graph.commit("ada job acme 2010..", "al job acme 2010..", "bo job acme 2010..", "cy job acme 2010..")
    graph.commit({"entityMerge": {"key": "al", "into": "ada"}}, {"factRetract": {"key": first.keys[2]}})
    graph.commit({"factEnd": {"key": first.keys[3], "validUntil": "2012"}})
    question = """query ($from: RecordTime) { diff(from: {asOf: $from}, at: "now") { nodes {
      reason recordedBefore { endKind } recordedAfter { validUntil } withdrawal { kind cause { kind } } } } }"""
    assert sorted(graph.ask(question, **{"from": first.stamp}), key=str) == [
        ("END_LEARNED", "OPEN", "2012", None),
        ("RETRACTED", "OPEN", None, ("RETRACTED", "MERGED")),
        ("RETRACTED", "OPEN", None, ("RETRACTED", None)),
    ]
