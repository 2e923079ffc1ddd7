"""An entity's names, once a snapshot has given it one."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from erstwhile.domain.entities import Name
from erstwhile.domain.time import BEGINNING, WorldTime, instant


class Sighting(NamedTuple):
    """The source's snapshots spoke of the entity from `since` up to `until`, in a row of its own with this start."""

    since: int
    until: int
    start: WorldTime | None


def renamed(names: Sequence[Name], text: str, now: Sighting, others: Sequence[Sighting]) -> tuple[Name, ...]:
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
    return tuple(next(same) for _, same in groupby([*first, *later], key=lambda name: name.text))


def _name_at(names: Sequence[Name], moment: int) -> str | None:
    return next((each for each in reversed(names) if each.start <= moment), names[0]).text


def _taken(date: int, start: WorldTime | None, earlier: Sequence[WorldTime | None]) -> WorldTime:
    """A name that comes with a new start was taken then, and any other on the date of its snapshot."""
    return (
        start if start and start.start <= date and all(_at(each) < start.start for each in earlier) else instant(date)
    )


def _at(start: WorldTime | None) -> int:
    return start.start if start else BEGINNING
