"""Seeded properties of erasure, and what a crash leaves of it and of a deletion."""

import random
import secrets

import pytest

from erstwhile.domain import edits
from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.claims import claim_of
from erstwhile.domain.erasure.removal import Erasable
from erstwhile.domain.errors import Refusal, StoreUnavailable, UnknownWorkspace
from erstwhile.domain.statements import testimonies_of as read_testimonies
from erstwhile.domain.time import parse_world_time
from erstwhile.service.erasure import erasing
from erstwhile.store import workspaces
from erstwhile.store.erasure import Job, Vault
from erstwhile.store.format import births, kinds, rows
from tests.service.test_properties import check_log, facts_from, facts_in, keyless, view_of, write
from tests.support import histories
from tests.support.store import holding, stored_rows


async def erase(workspace, kind, key):
    return await erasing.erase(workspace.database, workspace.writer, Job(kind, key, "tester", None))


class Stored:
    """A workspace's rows, read at any stamp."""

    def __init__(self, database, workspace):
        self.all = stored_rows(database, workspace.name)
        versions = [row for label, row in self.all if label == kinds.FACT.label]
        self.all += [
            (kind.label, row) for kind in (kinds.STATEMENT, kinds.CHANGE) for row in births.spared(kind, versions)
        ]
        self.changes = [rows.change_of(row) for kind, row in self.all if kind == "ErstwhileChange"]

    def known(self, label, stamp):
        return [row for kind, row in self.all if kind == label and row["recorded_at"] <= stamp < row["invalidated_at"]]

    def facts(self, stamp):
        found = [rows.version_in(row) for row in self.known("ERSTWHILE_FACT", stamp)]
        assert len({each.key for each in found}) == len(found)
        return {each.key: each.fact for each in found}

    def derived_afresh(self, stamp):
        roots = {row["key"]: row.get("root", row["key"]) for row in self.known("ErstwhileEntityVersion", stamp)}
        dates = {row["key"]: row.get("occurred_at") for row in self.known("ErstwhileSource", stamp)}
        files = {}
        for row in self.known("ErstwhileStatement", stamp):
            said = rows.statement_of([row.get(name) for name in ("id", "kind", "source", "evidence", "detail")])
            files.setdefault(row["fact"], []).append(said)
        counting = (each for file in files.values() for each in read_testimonies(file) if each.counts)
        claims = [claim_of(each, roots.__getitem__, dates.get) for each in counting]
        return facts_from(claims, map(rows.predicate_of, self.known("ErstwhilePredicate", stamp)))

    def check(self, stamps):
        """At each, facts are a function of statements, and the log says just how they moved."""
        before = {}
        for stamp in stamps:
            facts, logged = self.facts(stamp), [each for each in self.changes if each.recorded_at == stamp]
            assert keyless(facts) == keyless(self.derived_afresh(stamp))
            check_log(logged, before, facts)
            before = facts
        assert len({each.id for each in self.changes}) == len(self.changes)


@pytest.mark.parametrize("seed", range(3))
async def test_any_history_stays_a_function_of_its_statements_in_every_as_of(workspace, database, monkeypatch, seed):
    monkeypatch.setattr(erasing, "FACTS_AT_ONCE", [1, 1_000][seed % 2])
    rng, stamps, keys = random.Random(seed), [], []

    async def go_on(commits):
        for _ in range(commits):
            outcome = await write(workspace, [histories.any_edit(rng, keys) for _ in range(rng.choice([2, 6]))])
            stamps.extend(filter(None, [outcome.stamp]))
            keys.extend(outcome.facts)

    await go_on(14)
    targets = [(Erasable.FACT, rng.choice(keys)), (Erasable.SOURCE, rng.choice(histories.SOURCES))]
    for kind, key in (*targets, (Erasable.ENTITY, rng.choice(histories.PEOPLE + histories.PLACES))):
        erased = await erase(workspace, kind, key)
        stored = Stored(database, workspace)
        stored.check([*stamps, erased.stamp])
        gone = erased.entities or [key]
        assert not holding(stored.all, *(f'"{each}"' for each in gone))
        assert not any(value in gone for _, row in stored.all for value in row.values())
        await go_on(2)
    Stored(database, workspace).check(stamps)


@pytest.mark.parametrize(("kind", "key"), [(Erasable.SOURCE, "memo"), (Erasable.ENTITY, "oslo")])
async def test_the_past_is_that_of_a_workspace_that_was_never_told(service, workspace, database, kind, key):
    rng = random.Random(key)
    untold, stamps = await service.create_workspace(f"test{secrets.token_hex(6)}"), []
    for step in range(8):
        told = [histories.assertion(rng, always_dated=True) for _ in range(5)]
        told += [histories.declaration(rng, "pq"[step % 2])] * (step % 3 == 0)
        rest = [each for each in told if key not in (getattr(each, "source", None), getattr(each, "object", None))]
        stamps.append(((await write(workspace, told)).head, (await write(untold, rest)).head))

    await erase(workspace, kind, key)

    erased, never = Stored(database, workspace), Stored(database, untold)
    assert [keyless(erased.facts(one)) for one, _ in stamps] == [keyless(never.facts(two)) for _, two in stamps]
    assert never.facts(stamps[-1][1])


@pytest.mark.parametrize("dies_in", ["scrub", "rewrite", "end"])
async def test_an_erasure_that_was_cut_short_is_finished(service, workspace, database, monkeypatch, dies_in):
    start = parse_world_time("2020")
    await write(workspace, [edits.FactAssert(f"e{n}", "knows", "zelda", valid_from=start) for n in range(4)])
    await write(workspace, [edits.FactAssert("e0", "knows", "e1"), edits.FactAssert("zelda", "knows", None)])
    step = getattr(Vault, dies_in)

    async def die_after(*given):
        await step(*given)
        raise StoreUnavailable("The process dies here.")

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):
        patch.setattr(erasing, "FACTS_AT_ONCE", 1)
        patch.setattr(Vault, dies_in, die_after)
        await erase(workspace, Erasable.ENTITY, "zelda")

    await service.tidy()

    stored = Stored(database, workspace)
    assert holding(stored.all, "zelda") == set()
    assert [each.actor for each in stored.changes if each.kind is ChangeKind.ERASED] == ["tester"]
    assert len(await facts_in(await view_of(workspace))) == 1


async def test_a_deletion_that_was_cut_short_is_finished(service, workspace, database, monkeypatch):
    await write(workspace, [edits.FactAssert(f"e{n}", "knows", "zelda", source="memo") for n in range(5)])
    await workspaces.condemn(service.database, workspace.name, 0)
    monkeypatch.setattr(workspaces, "DELETED_AT_ONCE", 4)
    with pytest.raises(UnknownWorkspace):
        await workspace.clock()
    with pytest.raises(UnknownWorkspace):
        await write(workspace, [edits.EntityUpsert("late")])
    with pytest.raises(Refusal, match="no workspace"):
        await service.delete_workspace(workspace.name)

    await service.tidy()

    assert stored_rows(database, workspace.name) == []
    assert await facts_in(await view_of(await service.create_workspace(workspace.name))) == {}
