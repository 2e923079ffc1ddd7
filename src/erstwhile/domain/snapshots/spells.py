"""Which runs of one link are one fact, and from when it holds."""

from collections.abc import Iterable
from itertools import groupby

from erstwhile.domain.snapshots.runs import Run
from erstwhile.domain.sources import paired
from erstwhile.domain.time import BEGINNING

Spell = list[Run]
"""The forms that one row took, earliest first. The last of them is what the source says of the fact."""


def spells_of(runs: Iterable[Run]) -> list[Spell]:
    spells: list[Spell] = []
    for date, beginning in groupby(sorted(runs, key=lambda run: run.since), key=lambda run: run.since):
        left = _continue([spell for spell in spells if spell[-1].until == date], list(beginning))
        # A dated row that comes back is the fact it was, unless its entry was there without it. An undated one is not.
        for away in sorted({run.away_since for run in left if run.row.valid_from and run.away_since is not None}):
            absent = [each for each in spells if each[-1].until < date and away in (each[-1].until, BEGINNING)]
            back = [run for run in left if run.row.valid_from and run.away_since == away]
            left = [run for run in left if run not in back] + _continue(
                [e for e in absent if e[-1].row.valid_from], back
            )
        spells += [[run] for run in left]
    return spells


def _continue(spells: list[Spell], runs: list[Run]) -> list[Run]:
    """Adds each run to the spell whose row it replaces, and returns the rest."""
    pairs = paired([spell[-1].row for spell in spells], [run.row for run in runs]) if spells else {}
    left = []
    for place, run in enumerate(runs):
        spell = spells[pairs[place]] if place in pairs else None
        # What starts after a row went away shares no more with it than an end, such as a contract's usual one.
        if spell and (run.since == spell[-1].until or run.start < spell[-1].until):
            spell.append(run)
        else:
            left.append(run)
    return left


def opening(spell: Spell) -> int:
    """The place of the run that gave the fact its start. One that states another start, or date, corrects it."""
    first = 0
    for place, (row, *_) in enumerate(spell):
        was = spell[first].row
        if row.valid_from != was.valid_from or not (row.valid_from or row.occurred_at in (None, was.occurred_at)):
            first = place
    return first
