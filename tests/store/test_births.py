"""A fact that holds its first assertion and change answers as one whose three rows are apart."""

import random

import pytest

from erstwhile.api.engine.operation import Caller
from erstwhile.domain import edits
from erstwhile.domain.births import Birth
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.time import DAY, format_instant, parse_instant
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write import commit, editor, replacement
from erstwhile.store.read import source_reads
from erstwhile.store.write import snapshot
from tests.store.test_commits import day, pay, request, rows
from tests.support import histories
from tests.support.engine import answer
from tests.support.store import stored_rows

FIRST = parse_instant("2024-01-01T00:00:00Z")
CHANGES = "totalCount pageInfo { endCursor } nodes { kind summary occurredAt actor reason backfilled cause { cursor } }"
QUESTION = f"""query ($asOf: RecordTime, $from: RecordTime, $size: Int) {{ view(asOf: $asOf) {{
  head
  facts(first: 200) {{ nodes {{ key evidence(first: $size) {{
    totalCount pageInfo {{ endCursor }} nodes {{ kind occurredAt recordedAt actor source {{ key }} }} }} }} }}
  cited: facts(source: "memo", subject: "ada") {{ nodes {{ key }} }}
  sources {{ nodes {{ facts(first: $size) {{ totalCount nodes {{ key }} }} }} }}
  all: changes(first: 500) {{ {CHANGES} }}
  since: changes(since: $from, first: $size) {{ {CHANGES} }}
  newest: changes(newestFirst: true, first: $size, at: "2013") {{ {CHANGES} }}
  of: changes(entity: "oslo", since: $from, first: $size) {{ {CHANGES} }}
  by: changes(predicate: "p", newestFirst: true, first: $size) {{ {CHANGES} }}
  some: changes(kinds: [CORRECTED, ENTITY_CREATED], first: $size) {{ {CHANGES} }}
  added: changes(kinds: [ASSERTED], since: $from, first: $size) {{ {CHANGES} }}
  diff(from: {{asOf: $from}}, first: $size) {{ totalCount pageInfo {{ endCursor }} nodes {{ reason }} }}
  own: diff(from: {{asOf: $from}}, entity: "ada") {{ totalCount nodes {{ reason }} }}
}} }}"""


async def live_through(workspace, seed):
    """Backfilled, so that two workspaces get the same stamps, and so the same ids."""
    rng, keys = random.Random(seed), []
    for number in range(14):
        made = [histories.any_edit(rng, keys) for _ in range(rng.choice([1, 3, 8]))]
        told = {"actor": rng.choice([None, "ann"]), "reason": rng.choice([None, "Why"])}
        keys += (
            await workspace.commit(request(made, skip_invalid=True, recorded_at=FIRST + number * DAY, **told))
        ).facts


def count(database, workspace, label):
    return sum(kind == label for kind, _ in stored_rows(database, workspace.name))


@pytest.mark.parametrize("seed", range(4))
async def test_any_history_answers_the_same_without_births(service, workspace, database, monkeypatch, seed):
    for module in (commit, editor, replacement) if seed % 2 else ():
        monkeypatch.setattr(module, "BATCH_SIZE", 2)
    apart = await service.create_workspace(f"{workspace.name}-apart")
    await live_through(workspace, seed)
    monkeypatch.setattr(Birth, "of", lambda *_: None)
    await live_through(apart, seed)
    assert count(database, workspace, "ErstwhileStatement") < count(database, apart, "ErstwhileStatement")
    rng = random.Random(seed)
    for number in range(14):
        moments = {"asOf": FIRST + number * DAY, "from": FIRST + rng.randrange(14) * DAY}
        given = {name: format_instant(moment) for name, moment in moments.items()} | {"size": rng.choice([1, 2, 5])}
        ours, theirs = [await answer(Caller(each), QUESTION, given) for each in (workspace, apart)]
        assert "errors" not in ours
        for name, part in ours["data"]["view"].items():
            assert part == theirs["data"]["view"][name], (name, given)


async def test_a_plain_assertion_is_one_row_and_a_quoted_one_three(workspace, database):
    await workspace.commit(request([edits.EntityUpsert("ada"), edits.SourceUpsert("memo"), pay("ada", 1900)]))
    before = len(stored_rows(database, workspace.name))
    await workspace.commit(request([edits.FactAssert("ada", "pay", value=1, source="memo")], reason="Why"))
    assert len(stored_rows(database, workspace.name)) == before + 1
    await workspace.commit(request([edits.FactAssert("ada", "pay", value=2, quote="two")]))
    assert len(stored_rows(database, workspace.name)) == before + 4


async def test_an_assertion_that_a_rehearsal_withdrew_stands_again(workspace, monkeypatch):
    facts = [edits.FactAssert("ada", "pay", value=number, source="feed") for number in range(6)]
    await workspace.commit(request(facts))
    before = await rows(workspace)
    for module in (commit, editor, replacement):
        monkeypatch.setattr(module, "BATCH_SIZE", 2)
    outcome = await workspace.commit(request([edits.SourceReplace("feed", [])], dry_run=True))
    assert outcome.tally.changes == {ChangeKind.RETRACTED: 6}
    assert await rows(workspace) == before


async def test_what_a_source_says_is_read_from_both_places(workspace, monkeypatch):
    monkeypatch.setattr(source_reads, "PAGE_SIZE", 2)
    monkeypatch.setattr(snapshot, "PAGE", 2)
    facts = [edits.FactAssert("ada", "pay", value=n, source="feed", quote="so" * (n % 2) or None) for n in range(9)]
    await workspace.commit(request(facts))
    view = await Caller(workspace).session().view()
    said = [thing.value async for page in source_reads.said(view, "feed") for thing in page]
    scanned = [page async for page in snapshot.Snapshot(workspace.database, workspace.name).scan_source("feed")]
    assert sorted(said) == sorted(each.words.thing.value for page in scanned for _, each in page) == list("012345678")
    assert len(scanned) > 1


async def test_each_change_of_a_long_sweep_has_the_date_of_its_source(workspace, monkeypatch):
    monkeypatch.setattr(snapshot, "PAGE", 1)
    monkeypatch.setattr(commit, "BATCH_SIZE", 1)
    await workspace.commit(request([edits.FactAssert("ada", "pay", value=n, source="memo") for n in range(6)]))
    dates = []
    redated = request(
        [edits.SourceUpsert("memo", occurred_at=FIRST)], on_change=lambda c, _: dates.append(c.occurred_at)
    )
    await workspace.commit(redated)
    assert dates == [FIRST] * 7


@pytest.mark.parametrize("kind", ["ASSERTED", "ENTITY_CREATED"])
async def test_a_page_of_changes_of_one_kind_does_not_read_on_through_the_other(service, workspace, work_of, kind):
    hits = []
    for size in (20, 200):
        own = await service.create_workspace(f"{workspace.name}-{size}")
        facts = [edits.FactAssert(f"p{number}", "pay", value=1, valid_from=day(0)) for number in range(size)]
        await own.commit(CommitRequest(facts, create_missing=True))
        hits.append((await work_of(own, f"{{ changes(kinds: [{kind}], first: 5) {{ nodes {{ kind }} }} }}"))[1])
    assert 0 < hits[1] <= 1.2 * hits[0]
