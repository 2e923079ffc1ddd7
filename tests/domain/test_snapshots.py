"""A source's facts are a function of its dated snapshots, with no store."""

import random
from itertools import count

import pytest

from erstwhile.domain.checks import words_of
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.entities import Name
from erstwhile.domain.ids import make_id
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.snapshots.calendar import Calendar
from erstwhile.domain.snapshots.fitting import Fitting
from erstwhile.domain.snapshots.names import Sighting, named
from erstwhile.domain.snapshots.runs import runs_of, with_entries, with_snapshot
from erstwhile.domain.time import instant, parse_world_time
from tests.domain.test_grouping import keyless
from tests.support.snapshots import NIGHTS, nights


def loaded(snapshots):
    """The testimonies that stand after these, by link."""
    said, learned = {}, {}
    for stamp, snapshot in enumerate(snapshots):
        learned.setdefault(date := snapshot.occurred_at, stamp)
        calendar, rows = Calendar(learned), [words_of(row, 0) for row in snapshot.facts]
        fitting = Fitting("hr", None, calendar, (make_id(stamp, n) for n in count()))
        said = {row.thing.link: [] for row in rows} | said
        runs = []
        for link, old in said.items():
            own = [row for row in rows if row.thing.link == link]
            runs += with_snapshot(runs_of(old, calendar), own, date, calendar.after(date), by_entity=snapshot.by_entity)
        if snapshot.by_entity:
            subjects = ([run for run in runs if run.row.thing.subject == key] for key in ("ada", "bo", "cy"))
            runs = [run for own in subjects for run in with_entries(own, calendar)]
        for link, old in said.items():
            said[link] = fitting.fit(old, [run for run in runs if run.row.thing.link == link]).kept
    return said


def facts_of(said, *, functional=False):
    facts = {}
    for key in ("team", "site"):
        counting = (each for link, own in said.items() if link.predicate == key for each in own if each.counts)
        claims = [claim_of(each, str, lambda _: None) for each in counting]
        derivation = Derivation(claims, {}, Predicate(key, functional=functional))
        facts |= derivation.facts({index: f"{key}{index}" for index in range(len(derivation.stints))})
    return facts


@pytest.mark.parametrize("by_entity", [False, True])
def test_any_order_with_reruns_gives_the_history_of_the_sorted_order(by_entity):
    for seed in range(150):
        ordered, loads = nights(random.Random(seed), by_entity=by_entity)
        expected, found = loaded(ordered), loaded(loads)
        for functional in (False, True):
            assert keyless(facts_of(found, functional=functional)) == keyless(
                facts_of(expected, functional=functional)
            ), seed


@pytest.mark.parametrize("by_entity", [False, True])
def test_a_snapshot_that_comes_again_changes_no_statement(by_entity):
    for seed in range(30):
        rng = random.Random(seed)
        ordered, _ = nights(rng, by_entity=by_entity)
        assert loaded([*ordered, rng.choice(ordered)]) == loaded(ordered), seed


def test_on_each_date_the_undated_facts_are_the_rows_of_that_date():
    for seed in range(50):
        ordered, loads = nights(random.Random(seed), by_entity=False)
        for snapshot in (*ordered, *loads):
            for row in snapshot.facts:
                row.valid_from = row.valid_until = None
        facts = facts_of(loaded(loads)).values()
        for snapshot in ordered:
            held = [each.thing for each in facts if each.readings.stated.holds_at(instant(snapshot.occurred_at))]
            assert sorted(held) == sorted(words_of(row, 0).thing for row in snapshot.facts)


def names_after(files, dates):
    """`files` has the names that each date's snapshot lists for one entity."""
    names, seen = (), set()
    for date in dates:
        calendar, listed = Calendar(dict.fromkeys({*seen, date}, 0)), files[date]
        others = [Sighting(each, calendar.after(each), name.since) for each in seen for name in files[each]]
        if listed and names:
            names = named(names, listed, date, calendar.after(date), others)
        elif listed:
            names = tuple(listed) if listed[1:] else (Name(listed[0].text),)
        seen.add(date)
    return names


def test_a_name_holds_from_the_snapshot_that_first_has_it_in_any_order():
    for seed in range(300):
        rng = random.Random(seed)
        files = {date: [Name(text) for text in rng.choice(["", "A", "A", "B", "C"])] for date in NIGHTS}
        expected = []
        for date, listed in files.items():
            if listed and (not expected or listed[0].text != expected[-1].text):
                expected.append(Name(listed[0].text, instant(date) if expected else None))
        assert list(names_after(files, rng.sample(NIGHTS, len(NIGHTS)))) == expected, seed


def test_snapshots_that_each_list_the_last_few_names_give_them_all_in_any_order():
    starts = [*map(parse_world_time, ["2010", "2018"]), *(instant(date - 1) for date in NIGHTS[1:])]
    for seed in range(300):
        rng = random.Random(seed)
        history = [Name(f"N{place}", start) for place, start in enumerate(starts) if not place or rng.random() < 0.5]
        files = {date: [name for name in history if name.start < date][-rng.randint(1, 3) :] for date in NIGHTS}
        first, *rest = sorted({name for listed in files.values() for name in listed}, key=lambda name: name.start)
        found = names_after(files, [*rng.sample(NIGHTS, len(NIGHTS)), *rng.sample(NIGHTS, 2)])
        assert (found[0].text, *found[1:]) == (first.text, *rest), seed
