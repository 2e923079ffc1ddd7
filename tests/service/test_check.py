"""The check passes any history that the write path can make, and catches a store that was damaged behind its back."""

import asyncio
import random
from collections import Counter
from dataclasses import replace

import pytest

from erstwhile.domain import edits
from erstwhile.domain.erasure.removal import Erasable
from erstwhile.domain.errors import Refusal
from erstwhile.domain.time import FOREVER, parse_world_time
from erstwhile.service.check.run import check
from erstwhile.service.erasure.erasing import erase
from erstwhile.service.requests import CommitRequest
from erstwhile.service.write import commit, editor, replacement
from erstwhile.store import bulk, check_reads
from erstwhile.store.erasure import Job
from tests.support import histories

FACT = "MATCH (s:ErstwhileEntity {workspace: $w, key: 'ada'})-[f]->(o:ErstwhileEntity {key: '%s'}) "
NODE = "MATCH (n:Erstwhile%s {workspace: $w}) WHERE n.%s IS NOT NULL "
CHANGE, STATEMENT = NODE % ("Change", "id"), NODE % ("Statement", "id")


async def problems_of(workspace, counts=None):
    pages = check(workspace, (await workspace.clock()).head, Counter() if counts is None else counts)
    return [problem async for page in pages for problem in page]


async def write(workspace, *edits):
    return await workspace.commit(CommitRequest(list(edits), create_missing=True, skip_invalid=True))


def lived(place, since):
    return edits.FactAssert("ada", "lives_in", object=place, valid_from=parse_world_time(since))


@pytest.mark.parametrize("seed", range(4))
async def test_any_history_is_sound_and_stays_so_after_erasures(workspace, seed, monkeypatch):
    monkeypatch.setattr(check_reads, "PAGE", 7)
    monkeypatch.setattr(bulk, "_PAGE", 23)
    for module in (commit, editor, replacement) if seed % 2 else ():
        monkeypatch.setattr(module, "BATCH_SIZE", 3)
    rng, keys, counts = random.Random(seed), [], Counter()
    for _ in range(25):
        keys += (await write(workspace, *(histories.any_edit(rng, keys) for _ in range(rng.choice([1, 2, 5]))))).facts
    assert await problems_of(workspace, counts) == []
    assert counts["fact"] > counts["derived"] > 5
    for kind, choices in {"FACT": keys, "SOURCE": histories.SOURCES, "ENTITY": histories.PLACES}.items():
        try:
            await erase(workspace.database, workspace.writer, Job(Erasable(kind), rng.choice(choices), None, None))
        except Refusal:  # It went with an earlier one.
            continue
        assert await problems_of(workspace) == [], kind


async def test_writers_do_not_disturb_it(workspace):
    async def keep_writing():
        for year in range(1900, 1925):
            await write(workspace, lived(f"town{year % 3}", str(year)))

    writing = asyncio.create_task(keep_writing())
    while not writing.done():
        assert await problems_of(workspace) == []
    await writing


DAMAGE = {
    "a version reopened": (FACT % "leeds" + f"SET f.invalidated_at = {FOREVER}", "VERSIONS"),
    "a version closed before it began": (FACT % "york" + "SET f.invalidated_at = f.recorded_at", "STAMPS"),
    "a fact deleted": (FACT % "york" + "DELETE f", "LOG DERIVATION"),
    "a retracted fact brought back": (FACT % "hull" + f"SET f.invalidated_at = {FOREVER}", "LOG DERIVATION"),
    "a fact reworded": (FACT % "york" + "SET f.detail = replace(f.detail, '\"2020\"', '\"2020-01\"')", "DERIVATION"),
    "a fact moved": (FACT % "york" + "SET f.valid_from = f.valid_from + 1", "READABLE"),
    "an entity's copy altered": (FACT % "york" + "SET o.latest = replace(o.latest, 'null', '\"Town\"')", "VERSIONS"),
    "a fact garbled": (FACT % "york" + "SET f.detail = '[1'", "READABLE"),
    "a fact out of its link": (FACT % "york" + "SET f.link = 'ff'", "READABLE"),
    "a fact indexed by a value that it lacks": (FACT % "york" + "SET f.term = 'syork'", "READABLE"),
    "an entity indexed by a name that it lacks": (NODE % ("EntityVersion", "key") + "SET n.term = 'sx'", "READABLE"),
    "a fact on the wrong node": (
        FACT % "york" + "CREATE (s)-[g:ERSTWHILE_FACT]->(s) SET g = properties(f) DELETE f",
        "ENDS",
    ),
    "an entity deleted": (NODE % ("EntityVersion", "key") + "AND n.key = 'york' DELETE n", "ENDS LOG"),
    "a change deleted": (CHANGE + "AND n.kind = 'SUCCESSION' DELETE n", "LOG"),
    "the last commit's change deleted": (CHANGE + "AND n.kind = 'RETRACTED' DELETE n", "LOG HEAD"),
    "a change restamped": (CHANGE + "AND n.kind = 'ENTITY_CREATED' SET n.recorded_at = n.recorded_at - 1", "STAMPS"),
    "a retraction deleted": (STATEMENT + "DELETE n", "DERIVATION"),
    "a birth's assertion closed": (FACT % "york" + "SET f.unsaid_at = f.recorded_at", "STAMPS DERIVATION"),
    "a birth under another change's id": (FACT % "york" + "SET f.born = '0000000000000000'", "STAMPS"),
    "a birth garbled": (FACT % "york" + "SET f.told = '[1'", "READABLE"),
    "a fact gone whose birth stands": (FACT % "york" + "SET f.invalidated_at = f.recorded_at + 1", "LOG DERIVATION"),
    "a declaration altered": (NODE % ("Predicate", "key") + "SET n.functional = false", "DERIVATION"),
    "a row past the head": (FACT % "york" + "SET f.invalidated_at = f.recorded_at + 10000000", "HEAD"),
}


@pytest.mark.parametrize("name", DAMAGE)
async def test_damage_is_caught(workspace, name):
    await write(workspace, edits.PredicateDeclare("lives_in", True), lived("leeds", "2010"))
    [_, wrong] = (await write(workspace, lived("york", "2020"), lived("hull", "2000"))).facts
    await write(workspace, edits.FactRetract(wrong))
    assert await problems_of(workspace) == []
    statement, rules = DAMAGE[name]
    await workspace.database.run_on_leader(statement, w=workspace.name)
    assert {problem.rule for problem in await problems_of(workspace)} >= set(rules.split())


async def test_a_commit_that_its_writer_did_not_live_to_publish_is_no_damage(workspace):
    first = await write(workspace, lived("leeds", "2010"))
    await write(workspace, lived("york", "2020"))
    unpublish = "MATCH (w:ErstwhileWorkspace {name: $w}) SET w.head = $head"
    await workspace.database.run_on_leader(unpublish, w=workspace.name, head=first.stamp)
    assert await problems_of(workspace) == []


async def test_a_fact_that_gains_evidence_and_then_ends_in_one_large_commit_has_one_change(workspace, monkeypatch):
    for module in (commit, editor, replacement):
        monkeypatch.setattr(module, "BATCH_SIZE", 3)
    [key] = (await write(workspace, lived("leeds", "2010"))).facts
    again = replace(lived("leeds", "2010"), source="memo")
    filler = [edits.FactAssert("ada", "likes", value=number) for number in range(6)]
    outcome = await write(workspace, again, *filler, edits.FactEnd(key, valid_until=parse_world_time("2015")))
    assert (outcome.tally.changes["ENDED"], outcome.tally.changes["EVIDENCE_CHANGED"]) == (1, 0)
    assert await problems_of(workspace) == []
