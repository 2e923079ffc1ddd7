"""An entity's names, once a snapshot has given it one."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from erstwhile.domain.entities import Name
from erstwhile.domain.time import BEGINNING, FOREVER, WorldTime, instant


class Sighting(NamedTuple):
    """The source's snapshots spoke of the entity from `since` up to `until`, in a row of its own with this start."""

    since: int
    until: int
    start: WorldTime | None


def named(
    names: Sequence[Name], listed: Sequence[Name], date: int, until: int, others: Sequence[Sighting]
) -> tuple[Name, ...]:
    """`listed` has the snapshot's names for the entity, earliest first, each with the start of its row."""
    *former, latest = listed
    if latest.text != _name_at(names, date) and (not former or latest.start <= date):
        names = _renamed(names, latest.text, Sighting(date, until, latest.since), others)
    if not former:
        return tuple(names)
    earlier = [each for each in names if each.start < former[0].start]
    # A first name has no start of its own, so only the rows that gave it can tell whether it came before these.
    if not earlier[1:] and all(_at(each.start) >= former[0].start for each in others):
        earlier = [each for each in earlier if each.since]
    return _without_repeats([*earlier, *_from_former(names, listed, date, until)])


def _renamed(names: Sequence[Name], text: str | None, now: Sighting, others: Sequence[Sighting]) -> tuple[Name, ...]:
    """The name holds for the stretch of `now`, and on to the next snapshot that has the entity."""
    starts = [each.start for each in others if each.since < now.since]
    back = min((max(each.since, now.until) for each in others if each.until > now.until), default=None)
    since = _taken(now.since, now.start, starts)
    later = [each for each in names if each.start > now.since]
    if back is not None:
        start = max(
            (each.start for each in others if each.start and each.since <= back < each.until), key=_at, default=None
        )
        resumed = _taken(back, start, [*starts, now.start])
        if resumed.start <= now.since:  # The next row says since when it has had its name, and that is before this.
            if starts:
                return tuple(names)
            later = [each for each in names if each.start >= resumed.start]
        if not any(each.start <= back for each in later):
            later.insert(0, Name(_name_at(names, back), resumed))
    earlier = [each for each in names if each.start < since.start and each not in later]
    if starts and earlier:
        first = [*earlier, Name(text, since)]
    else:  # No snapshot had it before, so there was no renaming.
        earlier = [each for each in names if each.start <= now.since and each not in later] or [Name(text)]
        first = [*earlier[:-1], earlier[-1]._replace(text=text)]
    return _without_repeats([*first, *later])


def _from_former(names: Sequence[Name], listed: Sequence[Name], date: int, until: int) -> list[Name]:
    """The names from the first that a snapshot lists on. `_renamed` has dealt with the last, if that has begun."""
    *former, latest = listed
    if until != FOREVER and any(each.start <= latest.start for each in names[1:]):
        # A later snapshot has former names too, and knows better as far back as it goes.
        known = names if names[0].since else names[1:]
        older = (each for each in former if each.start < known[0].start)
        return [*older, *(each for each in known if each.start >= former[0].start)]
    if latest.start <= date and (taken := _name_at(names, latest.start)) != former[-1].text:
        latest = Name(taken, latest.since)
    return [*former, latest, *(each for each in names if each.start > latest.start)]


def _without_repeats(names: Sequence[Name]) -> tuple[Name, ...]:
    return tuple(next(same) for _, same in groupby(names, key=lambda name: name.text))


def _name_at(names: Sequence[Name], moment: int) -> str | None:
    return next((each for each in reversed(names) if each.start <= moment), names[0]).text


def _taken(date: int, start: WorldTime | None, earlier: Sequence[WorldTime | None]) -> WorldTime:
    """A name that comes with a new start was taken then, and any other on the date of its snapshot."""
    return (
        start if start and start.start <= date and all(_at(each) < start.start for each in earlier) else instant(date)
    )


def _at(start: WorldTime | None) -> int:
    return start.start if start else BEGINNING
