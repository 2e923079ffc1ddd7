"""The short form of bench/faults.py, and proof that each of its checks can fail."""

import asyncio
from copy import deepcopy

import pytest

from bench import fault_disk, fault_halfway, faults
from bench.fault_checks import violations
from bench.fault_jobs import DOCUMENTS, ROWS


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:  # It leaves the other tests' loop in place.
        return runner.run(faults.run(tmp_path_factory.mktemp("faults"), faults.SHORT, seed=1))


def test_every_promise_is_kept_while_servers_are_killed(seen):
    assert violations(seen) == []
    assert seen.faults.total() == len(faults.SHORT)
    assert any(commit.attempts > 1 for commit in seen.commits.values())
    assert any(len(answers) > 1 for answers in seen.answers.values())
    assert seen.probes
    assert not seen.refused_for_room
    assert seen.counts
    assert len(seen.streams) == 2


def test_every_promise_is_kept_while_the_disk_fills_up(tmp_path):
    try:
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
            seen = runner.run(fault_disk.run(tmp_path, seed=1))
    except fault_disk.CannotMount as error:
        pytest.skip(str(error))
    assert violations(seen) == []
    assert seen.faults.total() == 2
    assert seen.refused_for_room
    assert seen.probes


def lose_a_commit(seen):
    seen.log = [change for change in seen.log if change["reason"] != seen.log[0]["reason"]]


def lose_a_fact(seen):
    seen.log.remove(next(change for change in seen.log if change["kind"] == "ASSERTED"))


def stamp_too_early(seen):
    commit = next(iter(seen.commits.values()))
    commit.not_before = commit.stamp


@pytest.mark.parametrize(
    ("promise", "tamper"),
    [
        ("lost", lose_a_commit),
        ("lost", lambda seen: seen.final.update(bulk=(1, 1))),
        ("lost", lambda seen: seen.counts.append(("bulk", 2, 1, 1))),
        ("half", lose_a_fact),
        ("half", lambda seen: seen.counts.append(("bulk", 1, 2, 1))),
        ("twice", lambda seen: seen.log.append(seen.log[0] | {"recordedAt": "9999"})),
        ("order", stamp_too_early),
        ("order", lambda seen: seen.log.reverse()),
        ("past", lambda seen: next(iter(seen.answers.values())).append("{}")),
        ("stream", lambda seen: seen.streams["SSE"].pop(5)),
        ("stream", lambda seen: seen.streams["WebSocket"].append(seen.log[-1]["cursor"])),
        ("outage", lambda seen: seen.probes.append((500, 0.01))),
        ("outage", lambda seen: seen.probes.append((503, 60))),
        ("check", lambda seen: setattr(seen, "check", (1, "It has a problem."))),
    ],
)
def test_a_broken_promise_is_noticed(seen, promise, tamper):
    tamper(tampered := deepcopy(seen))
    assert promise in dict(set(violations(tampered)) - set(violations(seen)))


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        return runner.run(fault_halfway.run(tmp_path_factory.mktemp("halfway"), ["API"]))


@pytest.mark.parametrize(
    ("job", "commits", "facts", "model_calls"),
    [
        ("a late snapshot", 1, 2 * ROWS + 50, 0),
        ("a change of model", 1, 2 * ROWS, 0),
        ("an extraction", DOCUMENTS, 10 * DOCUMENTS, DOCUMENTS),
    ],
)
def test_a_job_that_is_killed_halfway_ends_as_if_it_had_not_been(outcomes, job, commits, facts, model_calls):
    seen = outcomes[job]
    assert list(fault_halfway.violations(seen)) == []
    assert (len(set(seen.stages)) - 1, seen.facts.total(), seen.model_calls) == (commits, facts, model_calls)
    assert seen.glances[0] == seen.stages[0]
    assert seen.killed == [("API", True)]


@pytest.mark.parametrize(
    ("promise", "tamper"),
    [
        ("half", lambda seen: seen.glances.insert(1, seen.stages[0].replace('"totalCount": ', '"totalCount": 1', 1))),
        ("lost", lambda seen: seen.glances.insert(0, seen.stages[-1])),
        ("lost", lambda seen: setattr(seen, "glances", seen.stages[:-1])),
        ("lost", lambda seen: seen.facts.popitem()),
        ("twice", lambda seen: seen.facts.update([next(iter(seen.facts))])),
        ("twice", lambda seen: setattr(seen, "model_calls", seen.model_calls + 1)),
        ("past", lambda seen: next(iter(seen.answers.values())).append(seen.stages[-1])),
        ("missed", lambda seen: seen.killed.append(("API", False))),
        ("surprise", lambda seen: seen.errors.append("A server logged an error.")),
        ("check", lambda seen: setattr(seen, "check", (1, "It has a problem."))),
    ],
)
def test_a_job_that_went_wrong_is_noticed(outcomes, promise, tamper):
    for seen in outcomes.values():
        tamper(tampered := deepcopy(seen))
        assert promise in dict(set(fault_halfway.violations(tampered)) - set(fault_halfway.violations(seen)))
