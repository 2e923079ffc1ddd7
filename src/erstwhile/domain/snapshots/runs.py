"""From which date to which a source listed each of its rows."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from erstwhile.domain.snapshots.calendar import Calendar
from erstwhile.domain.sources import repeats
from erstwhile.domain.statements import Testimony, Thing, Words
from erstwhile.domain.time import BEGINNING, WorldTime

_BARE = "erstwhile:listed", None, '"a row with no values"', None


def bare_row(subject: str, start: WorldTime | None = None) -> Words:
    """Stands for an entity's row that has no values. It makes no fact, but says that the snapshot had the entity."""
    return Words(Thing(subject, *_BARE), start)


def is_bare(row: Words) -> bool:
    return row.thing[1:] == _BARE


class Run(NamedTuple):
    """A row that every snapshot has, from `since` up to `until`. The fields are those of a Listing."""

    row: Words
    since: int
    until: int
    away_since: int | None
    stood: tuple[Testimony, ...] = ()
    """What was on record for this stretch."""

    @property
    def start(self) -> int:
        return self.row.valid_from.start if self.row.valid_from else BEGINNING

    def covers(self, date: int) -> bool:
        return self.since <= date < self.until

    def begun(self, since: int, away_since: int | None) -> "Run":
        has_started = BEGINNING < self.start < since
        return self._replace(since=since, away_since=away_since if has_started else BEGINNING)

    @property
    def is_void(self) -> bool:
        """It was gone before it was to start."""
        return self.until <= self.start


def runs_of(testimonies: Iterable[Testimony], calendar: Calendar) -> list[Run]:
    standing = (each for each in testimonies if not each.assertion.withdrawn)
    return [Run(each.assertion.row, *calendar.listing(each)[:3], (each,)) for each in standing]


def with_snapshot(runs: Iterable[Run], rows: Collection[Words], date: int, until: int, *, by_entity: bool) -> list[Run]:
    """The runs of one link, once `rows` are all that is listed from `date` to `until`.

    With `by_entity`, each entry is taken to be listed on both sides of the date. Where it is not, use `with_entries`.
    """
    away_since = None if by_entity else BEGINNING
    result: list[Run] = []
    for run in runs:
        if run.covers(date) and not repeats(rows, run.row):
            result += [run._replace(until=date), run.begun(until, away_since)]
        else:
            result.append(run)
    result = [run for run in result if run.since < run.until]
    alike: dict[Words, list[Run]] = defaultdict(list)
    for run in result:
        for row in {run.row, run.row._replace(occurred_at=None)}:
            alike[row].append(run)
    for row in rows:
        if not any(run.covers(date) for run in alike[row]):
            touching = [run for run in alike[row] if run.until == date or date < run.since <= until]
            if touching:
                result = [run for run in result if run not in touching]
            result.append(_joined([Run(row, date, until, None).begun(date, away_since), *touching]))
    return [run for run in result if not run.is_void]


def _joined(runs: list[Run]) -> Run:
    runs.sort(key=lambda run: run.since)
    stood = tuple(each for run in runs for each in run.stood)
    return runs[0]._replace(until=max(run.until for run in runs), stood=stood)


def with_entries(runs: Collection[Run], calendar: Calendar) -> list[Run]:
    """All the runs of one subject, each told what had become of its entry, the subject under that start, before it."""
    reached: dict[object, int] = {}
    away: dict[tuple[object, int], int | None] = {}
    for run in sorted(runs, key=lambda run: run.since):
        last = reached.get(start := run.row.valid_from, BEGINNING)
        away.setdefault((start, run.since), last if last < run.since else None)
        reached[start] = max(last, run.until)
    return [
        run.begun(run.since, away[run.row.valid_from, run.since]) if run.since in calendar.learned else run
        for run in runs
    ]
