from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import islice

import pytest

from erstwhile.client import AsyncClient, Refused


def test_numbers_keep_every_digit(blank):
    value = {"price": Decimal("0.12345678901234567890123456789"), "count": 10**30 + 1}
    assert blank.assert_fact("a", "holds", value=value, create_missing=True).facts[0].value == value
    assert blank.value("a", "holds") == value


@pytest.mark.parametrize("value", [0, False, ""])
def test_a_falsy_value_is_a_value(blank, value):
    blank.assert_fact("a", "is", value=value, create_missing=True)
    assert blank.facts(value=value).first().value == value


def test_a_write_is_held_to_its_dry_run(blank):
    blank.upsert_entity("a", name="Ann")
    digest = blank.upsert_entity("a", name="Anna", dry_run=True).digest
    blank.upsert_entity("a", name="Anne", name_at="2020")
    with pytest.raises(Refused) as raised:
        blank.upsert_entity("a", name="Anna", if_digest=digest)
    assert (raised.value.code, blank.entity("a").name) == ("STALE", "Anne")


def test_a_retracted_fact_is_found_by_its_withdrawal(blank):
    key = blank.assert_fact("a", "is", value=1, create_missing=True).facts[0].key
    assert blank.withdrawal(key) is None
    blank.retract_fact(key)
    assert blank.withdrawal(key).before.value == 1


def test_end_correct_and_retract(own_company):
    client = own_company.client
    ended = client.end_fact(subject="zoe", predicate="works_at", valid_until=date(2025, 6, 30)).facts[0]
    assert ended.valid_until == "2025-06-30"
    kept = client.correct_fact(ended.key, valid_from="2021").facts[0]
    assert (kept.valid_from, kept.valid_until) == ("2021", "2025-06-30")
    with pytest.raises(Refused) as raised:
        client.retract_fact(ended.key, if_recorded_at=ended.recorded_at)
    assert raised.value.code == "STALE"
    assert client.correct_fact(ended.key, valid_until=None).facts[0].end_kind == "OPEN"
    retracted = client.retract_fact(ended.key).commit
    assert client.fact(ended.key) is None
    assert client.fact(ended.key, as_of=retracted.just_before).valid_from == "2021"


def test_a_source_is_dated_undated_replaced_and_retracted(blank):
    blank.upsert_source("list", title="List", occurred_at=datetime(2024, 1, 1, tzinfo=UTC))
    blank.upsert_source("list", occurred_at=None)
    assert (blank.source("list").title, blank.source("list").occurred_at) == ("List", None)
    rows = [{"subject": "a", "predicate": "rank", "value": rank, "valid_from": f"202{rank}"} for rank in (1, 2)]
    blank.replace_source("list", rows, create_missing=True)
    blank.replace_source("list", rows[1:])
    assert [fact.value for fact in blank.facts()] == [2]
    blank.retract_source("list")
    assert not blank.facts()


def test_a_repeat_and_a_dry_run_write_nothing(blank):
    head = blank.upsert_entity("a").commit.recorded_at
    assert blank.upsert_entity("a").commit is None
    rehearsed = blank.upsert_entity("b", dry_run=True)
    assert (rehearsed.dry_run, rehearsed.commit.change_count) == (True, 1)
    with pytest.raises(TypeError, match="dryrun"):
        blank.upsert_entity("b", dryrun=True)
    assert blank.head() == head


def test_a_batch_is_all_or_nothing(blank):
    with pytest.raises(Refused, match="ghost"), blank.batch() as batch:
        batch.upsert_entity("a")
        batch.assert_fact("a", "knows", "ghost")
    with pytest.raises(ZeroDivisionError), blank.batch() as batch:
        batch.upsert_entity("a")
        batch.assert_fact("a", "ratio", value=1 / 0)
    with pytest.raises(RuntimeError, match="only inside"):
        batch.upsert_entity("late")
    assert blank.head() is None


def test_skip_invalid_reports_the_edits_left_out_and_raises_for_the_whole(blank):
    with blank.batch(skip_invalid=True, idempotency_key="k") as batch:
        batch.upsert_entity("a")
        batch.assert_fact("a", "knows", "ghost")
    assert [error.code for error in batch.result.user_errors] == ["NOT_FOUND"]
    assert blank.entity("a").key == "a"
    with pytest.raises(Refused) as raised:
        blank.upsert_entity("b", skip_invalid=True, idempotency_key="k")
    assert raised.value.code == "IDEMPOTENCY_MISMATCH"


def test_follow_starts_from_now_and_resumes_from_a_cursor(blank):
    blank.upsert_entity("earlier")
    feed = blank.follow()
    blank.upsert_entity("a")
    first = next(feed)
    blank.upsert_entity("b")
    blank.upsert_entity("c")
    assert [change.entity.key for change in (first, *islice(feed, 2))] == ["a", "b", "c"]
    assert next(blank.follow(after=first.cursor)).entity.key == "b"


async def test_the_async_client_writes_and_follows(blank):
    async with AsyncClient(blank.url, workspace=blank.workspace) as client:
        async with client.batch(reason="setup") as batch:
            batch.upsert_entity("a")
        await client.assert_fact("a", "size", value=3)
        feed = client.follow(since=batch.result.commit.recorded_at)
        assert [(await anext(feed)).kind, (await anext(feed)).kind] == ["ENTITY_CREATED", "ASSERTED"]
        await feed.aclose()
