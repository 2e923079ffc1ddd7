"""A write derives a link only from its cut onwards, and gives what deriving all of it would."""

import random
import secrets
from dataclasses import replace
from datetime import date, timedelta

import pytest

from erstwhile.domain import edits
from erstwhile.domain.time import parse_world_time
from erstwhile.service.write import deriving
from erstwhile.store.queries import query
from erstwhile.store.write import snapshot
from erstwhile.store.write.clock import read_clock
from erstwhile.transfer.archive.create import archived
from erstwhile.transfer.archive.restore import restore
from tests.service.test_check import problems_of
from tests.service.test_properties import derived_afresh, facts_in, keyless, view_of, write
from tests.support import histories

LENGTH = 24
DECLARED = {
    "functional": {"functional": True},
    "one per pair": {"one_per_pair": True},
    "crossing": {"functional": True, "inverse_functional": True},
}


def day(number):
    return parse_world_time((date(2000, 1, 1) + timedelta(number)).isoformat())


def flip(number, **more):
    """Every fourth day, `ada` goes to the other place. Her share changes with each visit."""
    place, share = histories.PLACES[number % 2], {"share": number // 2 % 2}
    return edits.FactAssert("ada", "p", place, qualifiers=share, **{"valid_from": day(4 * number)} | more)


def any_edit(rng, facts):
    """Mostly late in the timeline, where most of it is before the cut."""
    when = max(rng.randrange(4 * LENGTH + 12) for _ in range(2))
    near, said_at = day(when + rng.randrange(-6, 12)), day(when).start
    key = min(facts, key=lambda key: (abs(facts[key].start - said_at), key))
    dated = replace(flip(rng.randrange(4)), subject=rng.choice(["ada"] * 5 + ["bo"]), valid_from=day(when))
    dated = replace(dated, source=histories.maybe(rng, 0.3, ["memo"]), confidence=rng.choice([None, 0.3, 0.8]))
    undated = replace(dated, valid_from=None, occurred_at=said_at)
    choices = [
        (5, dated),
        (5, undated),
        (1, replace(dated, valid_until=day(when + rng.randrange(1, 20)))),
        (0.6, replace(undated, valid_until=near)),
        (0.3, replace(undated, end_unknown=True)),
        (1, edits.FactEnd(key, valid_until=near)),
        (1, edits.FactEnd(key, end_unknown=True, occurred_at=near.start)),
        (2, edits.FactCorrect(key, valid_from=near)),
        (1, edits.FactCorrect(key, object=rng.choice(histories.PLACES))),
        (3, edits.FactRetract(key)),
        (0.4, edits.EntityMerge("bo", "ada")),
        (0.4, edits.EntityUnmerge("bo")),
    ]
    weights, made = zip(*choices, strict=True)
    return rng.choices(made, weights)[0]


async def checked(workspace):
    view = await view_of(workspace)
    facts = await facts_in(view)
    assert keyless(facts) == keyless(await derived_afresh(workspace, view, list(facts)))
    return facts


@pytest.mark.parametrize("declared", DECLARED)
@pytest.mark.parametrize("seed", range(2))
async def test_any_edit_of_a_long_timeline_keeps_facts_a_function_of_statements(workspace, declared, seed):
    rng = random.Random(f"{declared}{seed}")
    await write(workspace, [edits.PredicateDeclare("p", **DECLARED[declared]), *map(flip, range(LENGTH))])
    facts = await checked(workspace)
    for _ in range(20):
        await write(workspace, [any_edit(rng, facts) for _ in range(rng.choice([1, 1, 3]))])
        facts = await checked(workspace)
    assert await problems_of(workspace) == []


@pytest.mark.parametrize("declared", DECLARED)
async def test_one_more_flip_loads_and_derives_no_more_on_a_longer_timeline(service, declared, monkeypatch):
    loaded, derived, work = [], [], []
    dossier, derivation = snapshot._dossier, deriving.Derivation
    monkeypatch.setattr(snapshot, "_dossier", lambda *row: loaded.append(row) or dossier(*row))
    monkeypatch.setattr(
        deriving, "Derivation", lambda claims, *rest: derived.extend(claims) or derivation(claims, *rest)
    )
    for length in (10, 100):
        workspace = await service.create_workspace(f"test{secrets.token_hex(6)}")
        await write(workspace, [edits.PredicateDeclare("p", **DECLARED[declared]), *map(flip, range(length))])
        loaded.clear()
        derived.clear()
        await write(workspace, [flip(length)])
        work.append((len(loaded), len(derived)))
    assert work[0] == work[1]
    assert all(work[0])


async def as_it_is(service, workspace, folder):
    return workspace


async def restored(service, workspace, folder):
    archive, name = folder / "archive", f"test{secrets.token_hex(6)}"
    clock, _ = await read_clock(workspace.database, workspace.name)
    archive.write_bytes(b"".join([part async for part in archived(workspace.database, workspace.name, clock)]))
    await restore(workspace.database, name, archive, folder, 2**20)
    return service.workspace(name)


async def upgraded(service, workspace, folder):
    for pattern in ("(row:ErstwhileStatement)", "()-[row:ERSTWHILE_FACT]->()"):
        unmark = f"MATCH {pattern} WHERE row.workspace = $workspace AND row.stray IS NOT NULL REMOVE row.stray"
        await workspace.database.run_on_leader(unmark, workspace=workspace.name)
    await workspace.database.run_on_leader(query("write/mark_strays", never_held=True), workspace=workspace.name)
    return workspace


async def merged(service, workspace, folder):
    await write(workspace, [edits.EntityUpsert("kristiania"), edits.EntityMerge("oslo", "kristiania")])
    return workspace


@pytest.mark.parametrize("since", [as_it_is, restored, upgraded, merged])
async def test_a_late_fact_takes_its_end_from_a_claim_that_was_filed_long_before(service, workspace, tmp_path, since):
    def said(number, **more):
        return edits.FactAssert("ada", "p", "oslo", occurred_at=day(number).start, **more)

    first = await write(workspace, [edits.PredicateDeclare("p", functional=True), said(0), said(8)])
    await write(workspace, [edits.FactEnd(first.facts[0], end_unknown=True, occurred_at=day(6).start)])
    await write(workspace, [flip(1), said(100, end_unknown=True)])
    assert (await checked(workspace))[first.facts[0]].end == day(4).start

    workspace = await since(service, workspace, tmp_path)
    late = await write(workspace, [said(90, valid_from=day(90))])
    assert (await checked(workspace))[late.facts[0]].end == day(100).start
