"""The dates of a source's snapshots."""

from bisect import bisect_right
from collections.abc import Mapping

from erstwhile.domain.ids import stamp_of
from erstwhile.domain.statements import Amendment, Assertion, Listing, Statement, Testimony
from erstwhile.domain.time import BEGINNING, FOREVER


class Calendar:
    def __init__(self, learned: Mapping[int, int]) -> None:
        """`learned` has, for each date, the stamp at which its snapshot first came."""
        self.learned, self.dates = learned, sorted(learned)
        self._reached: dict[int, int] = {}

    def after(self, date: int) -> int:
        """Until when the snapshot of that date speaks."""
        place = bisect_right(self.dates, date)
        return self.dates[place] if place < len(self.dates) else FOREVER

    def listing(self, testimony: Testimony) -> Listing:
        """An assertion that no snapshot made, or one of an earlier release did, counts as listed from its date."""
        assertion = testimony.assertion
        if assertion.listing:
            return assertion.listing
        ends = (each.occurred_at for each in testimony.amendments if each.for_absence)
        return Listing(self._since(assertion), min((end for end in ends if end is not None), default=FOREVER))

    def _since(self, assertion: Assertion) -> int:
        own = assertion.since.occurred_at if assertion.since else None
        date = next(
            (each for each in (own, assertion.given_date, assertion.words.occurred_at) if each is not None), None
        )
        if date is not None and (own is not None or not assertion.succeeds):
            return date
        return min(self._reached_by(stamp_of(assertion.line)), FOREVER if date is None else date)

    def _reached_by(self, stamp: int) -> int:
        """What was said with no date came with a snapshot of that commit, or else after all those known by then."""
        if stamp not in self._reached:
            known = ((at == stamp, date + (at < stamp)) for date, at in self.learned.items() if at <= stamp)
            self._reached[stamp] = max(known, default=(False, BEGINNING))[1]
        return self._reached[stamp]


class Traces:
    """For a source with no remembered dates: those at which its statements show that something began or ended."""

    def __init__(self) -> None:
        self._dates: dict[int, int] = {}
        self._stamps: set[int] = set()
        self._is_stamped = False
        self._first: tuple[int, int] | None = None

    def add(self, statement: Statement) -> None:
        stamp, date = stamp_of(statement.id), None
        if isinstance(statement, Amendment):
            date = statement.occurred_at if statement.for_absence else None
            self._is_stamped |= date == stamp
        elif not statement.withdrawn and (date := statement.given_date) is None:
            if (own := statement.words.occurred_at) is None:
                self._stamps.add(stamp)
            else:
                self._first = min((own, stamp), self._first or (own, stamp))
        if date is not None:
            self._dates[date] = min(stamp, self._dates.get(date, stamp))

    @property
    def learned(self) -> dict[int, int]:
        # A plain import may be a part of what the source said then, but its first was all of it.
        first = [self._first] if self._first and self._first[0] < min(self._dates, default=FOREVER) else []
        # With no date, a snapshot looks like a plain import. Only an end shows that the source was loaded so.
        return dict(first) | {stamp: stamp for stamp in self._stamps if self._is_stamped} | self._dates
