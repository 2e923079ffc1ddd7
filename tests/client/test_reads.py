from datetime import UTC, date, datetime

import pytest

from erstwhile.client import (
    Ambiguous,
    AsyncClient,
    BadInput,
    Client,
    FormerName,
    NotFound,
    RequestError,
    listings,
    wording,
)


def employers(facts):
    return [fact.object.key for fact in facts]


def test_at_takes_text_a_date_or_a_datetime(company):
    client = company.client
    assert employers(client.facts("ada", "works_at")) == ["birch", "acme"]
    assert employers(client.facts("ada", "works_at", at="2020")) == ["birch"]
    assert employers(client.facts("ada", "works_at", at=date(2024, 2, 29))) == ["birch"]
    assert employers(client.facts("ada", "works_at", at=datetime(2024, 3, 1, tzinfo=UTC))) == ["acme"]


def test_a_fact_keeps_the_precision_of_its_dates(company):
    fact = company.client.facts(subject="ada", object="birch").first()
    assert (fact.valid_from, fact.valid_until, fact.end_kind) == ("2019", "2024-03", "SUCCEEDED")
    assert (fact.subject.name, fact.recorded_at, fact.evidence) == ("Ada Quill", company.loaded.recorded_at, None)


def test_an_entity_matches_either_end(company):
    assert [fact.subject.key for fact in company.client.facts("acme")] == ["zoe", "ada"]
    assert company.client.facts("nobody").all() == []
    with pytest.raises(BadInput, match="source"):
        company.client.facts("ada", source="memo")


def test_a_view_fills_in_both_times_and_a_call_may_override_them(company):
    before = company.client.view(at="2025", as_of=company.corrected.just_before)
    assert before.value("ada", "salary") == 52000
    assert before.value("ada", "salary", as_of="now") == 53000
    assert before.value("ada", "salary", at="2020") is None
    assert before.head() == company.loaded.recorded_at


def test_history_evidence_and_changes(company):
    client = company.client
    salary = client.facts("ada", "salary", evidence=5).first()
    assert [version.value for version in client.history(salary.key)] == [52000, 53000]
    assert salary.evidence == client.evidence(salary.key).all()
    assert salary.evidence[0].occurred_at == datetime(2024, 3, 5, 9, 30, tzinfo=UTC)
    (change,) = client.changes("ada", kinds=["CORRECTED"], since=company.corrected.recorded_at)
    assert (change.before.value, change.after.value, change.reason) == (52000, 53000, "typing error")
    assert client.fact(salary.key, as_of=change.just_before).value == 52000
    assert client.record_start() == company.loaded.recorded_at


def test_entities_by_keys_and_a_neighborhood_in_one_direction(company):
    client = company.client
    assert [entity.key for entity in client.entities(keys=("zoe", "nobody", "acme"))] == ["acme", "zoe"]
    assert client.entities(keys=[]).all() == []
    assert [entity.key for entity in client.neighborhood("acme", direction="OUT").entities] == ["acme"]


def test_former_names_and_a_warning(server, graph, caplog):
    with Client(server, workspace=graph.name) as client:
        for name, since in [("Birch", None), ("Birch Ltd", "2010"), ("Acme", "2020-03")]:
            client.upsert_entity("firm", name=name, name_from=since)
        described = wording.describe_entity_fully(client.entity("firm"))
        assert described == "Acme (key firm), formerly Birch Ltd (until 2020-03), Birch (until 2010)"
        assert client.entity("firm", at="2012").former_names == [FormerName(name="Birch", valid_until="2010")]
        client.declare_predicate("pay", value_type="NUMBER")
        assert client.facts(predicate="pay", where=[{"gt": "1"}]).all() == []
    assert "can never match" in caplog.text


def test_the_catalogue(company):
    client = company.client
    assert [entity.key for entity in client.entities(type="company")] == ["acme", "birch"]
    assert client.entity("ada").aliases == ["AQ"]
    assert client.entity("nobody") is None
    assert client.sources().all() == [client.source("memo")]
    assert [each.key for each in client.predicates() if each.functional] == ["works_at"]
    assert (client.conflicts().count(), client.rejections().all(), client.suggestions()) == (0, [], [])


def test_diff_paths_neighborhood_search_and_context(company):
    client = company.client
    assert [each.reason for each in client.diff(from_as_of=company.loaded.recorded_at)] == ["CORRECTED"]
    assert [entity.key for entity in client.paths("ada", "zoe").nodes[0].entities] == ["ada", "acme", "zoe"]
    assert client.paths("ada", "zoe", at="2023").nodes == []
    assert {entity.key for entity in client.neighborhood("acme").entities} == {"acme", "ada", "zoe"}
    assert client.search("kestrel").first().source.key == "memo"
    assert "53000" in client.context("salary", about=["ada"]).text


def test_passages_threads_and_the_language(blank):
    first = blank.upsert_source("s", text="Zwei Häuser.", thread="chat")
    blank.upsert_source("s", text="Ein Haus.")
    assert [(each.start, each.end, each.text) for each in blank.passages("s")] == [(0, 9, "Ein Haus.")]
    assert blank.passages("s", as_of=first.commit.recorded_at).first().text == "Zwei Häuser."
    assert (blank.source("s").thread, blank.language()) == ("chat", "english")
    assert blank.set_language("German") == blank.language() == "german"
    assert blank.search("Häusern").first().source.key == "s"


def test_all_pages_show_one_state_of_the_record(own_company, monkeypatch):
    monkeypatch.setattr(listings, "PAGE_SIZE", 2)
    client = own_company.client
    expected = client.entities().all()
    seen = []
    for entity in client.entities():
        client.upsert_entity(f"zz-{len(seen)}")
        seen.append(entity)
    assert seen == expected
    assert len(seen) == 6
    page = client.entities().page(5)
    assert len(page.items) == 5
    assert len(client.entities().page(None, after=page.next_cursor).items) == 7


@pytest.mark.parametrize(("name", "key"), [("ada", "ada"), ("ADA  quill", "ada"), ("aq", "ada"), ("Zoe Marsh", "zoe")])
def test_a_key_a_name_or_an_alias_resolves(company, name, key):
    assert company.client.resolve(name, exact=True).key == key


def test_a_doubtful_name_is_never_guessed(company):
    client = company.client
    assert client.resolve("Quill").key == "ada"
    with pytest.raises(NotFound, match=r"Did you mean Ada Quill \(key ada"):
        client.resolve("Quill", exact=True)
    with pytest.raises(NotFound):
        client.resolve("Ada Brown")
    with pytest.raises(Ambiguous) as raised:
        client.resolve("Sam Reed")
    assert {entity.key for entity in raised.value.candidates} == {"sam-1", "sam-2"}


def test_a_merged_key_resolves_to_itself_in_the_past(own_company):
    merged = own_company.client.merge_entity("sam-2", into="sam-1").commit
    assert own_company.client.resolve("sam-2").key == "sam-1"
    assert own_company.client.resolve("sam-2", as_of=merged.just_before).key == "sam-2"


def test_the_server_s_errors_are_raised(company):
    with pytest.raises(RequestError, match="yesterday"):
        company.client.facts(at="yesterday").all()
    with Client(company.client.url, workspace="no-such") as client, pytest.raises(RequestError, match="no-such"):
        client.head()


async def test_the_async_client_gives_the_same_answers(company, monkeypatch):
    monkeypatch.setattr(listings, "PAGE_SIZE", 2)
    blocking = company.client
    async with AsyncClient(blocking.url, workspace=blocking.workspace) as client:
        assert [fact async for fact in client.facts()] == blocking.facts().all()
        assert await client.facts().count() == 4
        assert await client.entity("ada") == blocking.entity("ada")
        assert await client.view(as_of=company.loaded.recorded_at).value("ada", "salary") == 52000
