"""Neo4j and the pure evaluator give the same answers, to random queries of random records at every asOf."""

import os
import random
import secrets
from contextlib import suppress

import pytest

from erstwhile.domain.erasure.removal import Erasable
from erstwhile.domain.time import FOREVER, instant
from erstwhile.domain.typed.evaluator import Evaluator
from erstwhile.domain.typed.queries import Window
from erstwhile.domain.typed.timelines import World
from erstwhile.service.erasure.erasing import erase
from erstwhile.service.read.view import Reader
from erstwhile.service.requests import CommitRequest
from erstwhile.service.typed import planning
from erstwhile.service.typed.reads import TypedReads
from erstwhile.store import bulk
from erstwhile.store.erasure import Job
from erstwhile.store.format import kinds, rows
from erstwhile.transfer.archive.create import archived
from erstwhile.transfer.archive.restore import restore
from tests.support import typed_queries
from tests.support.typed_queries import COLUMNS, MODEL, MOMENTS

FIRST_SEED, LAST_SEED = map(int, os.environ.get("ERSTWHILE_TEST_TYPED_SEEDS", "0 60").split())


async def worlds_of(workspace, stamps):
    async def stored(kind):
        return [
            row async for page in bulk.row_pages(workspace.database, workspace.name, kind, FOREVER - 1) for row in page
        ]

    def known(found, stamp):
        return [row for row in found if row["recorded_at"] <= stamp < row["invalidated_at"]]

    entities, facts = await stored(kinds.ENTITY), await stored(kinds.FACT)
    return {
        stamp: World(map(rows.entity_in, known(entities, stamp)), map(rows.version_in, known(facts, stamp)))
        for stamp in stamps
    }


async def restored(service, workspace, folder):
    pieces = archived(workspace.database, workspace.name, await workspace.clock())
    (folder / "archive").write_bytes(b"".join([piece async for piece in pieces]))
    await restore(workspace.database, name := f"{workspace.name}-copy", folder / "archive", folder, 10**8)
    return service.workspace(name)


@pytest.fixture(scope="module")
async def records(service, tmp_path_factory):
    """Each is a workspace, and its world at each of its stamps. One has been restored, and one has had erasures."""
    made = []
    for seed in range(3):
        workspace, stamps, keys = await service.create_workspace(f"test{secrets.token_hex(6)}"), [], None
        commits = typed_queries.commits(random.Random(seed))
        with suppress(StopIteration):
            while True:
                stamps.append((await workspace.commit(CommitRequest(commits.send(keys), skip_invalid=True))).stamp)
                pages = bulk.row_pages(workspace.database, workspace.name, kinds.FACT, FOREVER - 1)
                keys = sorted({row["key"] async for page in pages for row in page})
        for kind, key in (("FACT", keys[0]), ("ENTITY", "cy")) if seed == 2 else ():
            await erase(workspace.database, workspace.writer, Job(Erasable(kind), key, None, None))
        worlds = await worlds_of(workspace, stamps)
        if seed == 1:
            workspace = await restored(service, workspace, tmp_path_factory.mktemp("archive"))
        made.append((workspace, worlds))
    return made


async def view_of(workspace, stamp, at):
    return await (await Reader(workspace).view()).moved(at, instant(stamp))


def keys_of(world, type):
    types = MODEL.types[type].entity_types
    return [key for key, entity in world.entities.items() if entity.type in types and not entity.root]


def windows(rng, keys):
    """Of the same kinds for a seed, so that its statements are planned once."""
    size, skip, kind = rng.choice([1, 2, 3]), rng.choice([0, 0, 1]), rng.randrange(4)
    yield Window(first=size, skip=skip) if kind < 3 else Window(last=size, skip=skip)
    for place, key in enumerate(keys):
        if place % 2 == 0:
            between = Window(size + 1, key, size, keys[-1]) if key != keys[-1] else Window(size, key)
            yield [Window(size, key, skip=skip), between, Window(last=size, before=key, skip=skip)][kind % 3]


@pytest.mark.parametrize("seed", range(FIRST_SEED, LAST_SEED))
async def test_lists(records, monkeypatch, seed):
    rng = random.Random(seed)
    parent_type, listing, order, grouping = typed_queries.query(rng)
    # What counts as many decides which indexes are walked, and which links are looked up ahead.
    monkeypatch.setattr(planning, "FEW", rng.choice([1, 1, 5, 500]))
    workspace, worlds = rng.choice(records)
    for stamp, world in worlds.items():
        at, reads = rng.choice(MOMENTS), TypedReads(10**6)
        view, pure = await view_of(workspace, stamp, at), Evaluator(world, at.end - 1)
        keys = keys_of(world, parent_type) if parent_type else [None]
        parents, whole = [(view, key) for key in keys], Window(first=100)
        pages = [pure.page(listing, order, whole, key) for key in keys]
        assert await reads.pages(parents, listing, order, whole) == pages
        assert await reads.groups(parents, listing, grouping) == [pure.groups(listing, grouping, key) for key in keys]

        key, longest = max(zip(keys, pages, strict=True), key=lambda each: len(each[1].edges))
        for window in windows(random.Random(seed), [edge.entity.key for edge in longest.edges]):
            assert await reads.pages([(view, key)], listing, order, window) == [pure.page(listing, order, window, key)]

        series = [(await view.moved(moment, None), key) for moment in MOMENTS]
        expected = [Evaluator(world, moment.end - 1).groups(listing, grouping, key) for moment in MOMENTS]
        assert await reads.groups(series, listing, grouping) == expected


@pytest.mark.parametrize("type", COLUMNS)
async def test_fields_and_their_issues(records, type):
    columns = [column for column in COLUMNS[type].values() if not (column.is_list and column.is_link)]
    for workspace, worlds in records:
        for stamp, world in worlds.items():
            view, reads = await view_of(workspace, stamp, None), TypedReads(10**6)
            parents = [(await view.moved(at, None), key) for at in MOMENTS for key in keys_of(world, type)]
            pure = [(Evaluator(world, view.at.end - 1).fields, key) for view, key in parents]
            values = [tuple(fields.value(key, column) for column in columns) for fields, key in pure]
            assert await reads.values(parents, columns) == values
            assert await reads.issues(parents, COLUMNS[type]) == [at.issues(key, COLUMNS[type]) for at, key in pure]


@pytest.mark.parametrize("name", ["pay", "team", "leads", "tags"])
async def test_history(records, name):
    column, (workspace, worlds) = COLUMNS["Person"][name], records[0]
    for stamp, world in worlds.items():
        view, reads = await view_of(workspace, stamp, MOMENTS[0]), TypedReads(10**6)
        for key in keys_of(world, "Person"):
            facts = sorted(world.facts(key, column), key=lambda fact: (fact.start, fact.key), reverse=True)
            found, after = [], None
            while page := (await reads.history([(view, key)], column, after, 2))[0]:
                found, after = found + page, (page[-1].version.start, page[-1].version.key)
            assert found == [(fact, world.found(world.read(fact, column), column)) for fact in facts]
            assert await reads.history_counts([(view, key)], column) == [len(facts)]
