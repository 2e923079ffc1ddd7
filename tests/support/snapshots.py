"""Seeded nightly exports of a firm so small that its rows keep changing, leaving and coming back."""

from erstwhile.domain.edits import Checked, EntityUpsert, FactAssert, Missing, SourceReplace
from erstwhile.domain.snapshots.runs import bare_row
from erstwhile.domain.time import parse_world_time
from tests.support.histories import maybe

NIGHTS = [parse_world_time(f"2024-03-{day:02}").start for day in range(2, 16, 2)]
STARTS = [None, *map(parse_world_time, ["2019", "2019", "2021-05-06", "2024-03-07"])]
ENDS = [parse_world_time(text) for text in ("2024-03-09", "2090")]


def night(rng, date, starts, *, by_entity):
    """`starts` has the usual start of each person."""
    rows, entities = [], []
    for person, usual in starts.items():
        if rng.random() < 0.75:
            start, end = usual if rng.random() < 0.85 else rng.choice(STARTS), maybe(rng, 0.3, ENDS)
            cells = {"team": maybe(rng, 0.9, ["red", "red", "blue"]), "site": maybe(rng, 0.7, ["oslo"])}
            rows += [FactAssert(person, *cell, valid_from=start, valid_until=end) for cell in cells.items() if cell[1]]
            rows += [Checked(bare_row(person, start))] if by_entity and not any(cells.values()) else []
            entities.append(EntityUpsert(person))
    return SourceReplace("hr", rows, Missing.END, date, by_entity, entities)


def nights(rng, *, by_entity, starts=STARTS):
    """The snapshots in order; and the same in any order, with some twice and some after a faulty one of their date."""
    usual = {person: rng.choice(starts) for person in ("ada", "bo", "cy")}
    ordered = [night(rng, date, usual, by_entity=by_entity) for date in NIGHTS]
    loads = ordered + rng.sample(ordered, 2)
    rng.shuffle(loads)
    for right in rng.sample(ordered, 3):
        last = max(place for place, each in enumerate(loads) if each is right)
        loads.insert(rng.randint(0, last), night(rng, right.occurred_at, usual, by_entity=by_entity))
    return ordered, loads
