"""Keeps the runs of one link as statements: an assertion for each, of which the last of each spell counts.

Whatever people did to a fact passes to the spells that its runs are now part of.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from erstwhile.domain.ids import stamp_of
from erstwhile.domain.intervals import end_instant
from erstwhile.domain.snapshots.calendar import Calendar
from erstwhile.domain.snapshots.runs import Run, is_bare
from erstwhile.domain.snapshots.spells import Spell, opening, spells_of
from erstwhile.domain.sources import changed_parts, gist, paired, repeating
from erstwhile.domain.statements import Amendment, Assertion, Dating, Listing, Standing, StatementKind, Testimony
from erstwhile.domain.time import BEGINNING, FOREVER, instant

_SPEAKING = (Standing.SAID, Standing.ABSENT)


class Fitted(NamedTuple):
    kept: list[Testimony]
    withdrawn: list[Testimony]
    """They spoke for a fact of which nothing is left. Any other that is not kept has had its place taken."""


@dataclass(frozen=True, slots=True)
class Fitting:
    source: str
    actor: str | None
    calendar: Calendar
    ids: Iterator[str]
    unstated: int | None = None
    """The date of a snapshot that came with none. What it begins is dated as any statement without one is."""

    def fit(self, old: Sequence[Testimony], runs: Sequence[Run]) -> Fitted:
        """`old` is all that the source has on record of the link."""
        used: set[str] = set()
        if runs and is_bare(runs[0].row):
            told = [self._testimony(run, used) for run in runs]
            return Fitted([_in_line(each, each.assertion.id, Standing.OUTDATED) for each in told], [])
        spells = spells_of(runs)
        forebears, orphans = _forebears(old, spells)
        shares = defaultdict(list)
        for place, own in enumerate(forebears):
            for each in own:
                shares[each.assertion.id].append(place)
        lines: set[str] = set()
        kept: list[Testimony] = []
        for place, (spell, own) in enumerate(zip(spells, forebears, strict=True)):
            *outdated, last = told = [self._testimony(run, used) for run in spell]
            candidates = (*(each.assertion.line for each in own), told[0].assertion.id)
            lines.add(line := next((each for each in candidates if each not in lines), None) or next(self.ids))
            if own:
                is_first, is_last = shares[own[0].assertion.id][0] == place, shares[own[-1].assertion.id][-1] == place
                last = self._inheriting(last, own, is_first=is_first, is_last=is_last)
                absence = next((each for each in own[-1].amendments if each.for_absence and is_last), None)
            else:
                last, absence = self._repeating(last, old), None
            first = opening(spell)
            last = self._ended(self._dated(last, spell[first], told[first].assertion, spells), absence)
            kept += [_in_line(each, line, Standing.OUTDATED) for each in outdated]
            kept.append(_in_line(last, line, Standing.SAID if spell[-1].until == FOREVER else Standing.ABSENT))
        kept += [each for each in old if each.assertion.withdrawn and each.assertion.id not in shares]
        stored = {each.assertion.id: each for each in old}
        return Fitted([self._as_stored(each, stored.get(each.assertion.id)) for each in kept], orphans)

    def _testimony(self, run: Run, used: set[str]) -> Testimony:
        """The run's own assertion if it had one, with no end for its absence."""
        listing = Listing(run.since, run.until, run.away_since)
        given_date = None if run.since == self.unstated else run.since
        for stood in run.stood:
            if stood.assertion.row == run.row and stood.assertion.id not in used:
                used.add(stood.assertion.id)
                if self.calendar.listing(stood).since == run.since:
                    given_date = stood.assertion.given_date
                assertion = replace(stood.assertion, words=run.row, given_date=given_date, listing=listing)
                return Testimony(assertion, tuple(each for each in stood.amendments if not each.for_absence))
        return Testimony(Assertion(next(self.ids), run.row, self.source, self.actor, given_date, listing=listing))

    def _inheriting(self, heir: Testimony, forebears: list[Testimony], *, is_first: bool, is_last: bool) -> Testimony:
        """Of a fact that was cut in pieces, a corrected start is the first one's, and an end the last one's."""
        found = {each.id: each for one in (*forebears, heir) for each in one.amendments if not each.for_absence}
        assertion, amendments = heir.assertion, tuple(found[id] for id in sorted(found))
        if not amendments or not assertion.listing:
            return heir
        earliest, latest = forebears[0].assertion, forebears[-1].assertion
        model = assertion if heir.amendments else latest
        restated, stale = dict(model.restated), changed_parts(model.row, assertion.row)
        if earliest is not latest:
            restated = {part: id for part, id in latest.restated.items() if part != "valid_from"}
            restated |= {part: id for part, id in earliest.restated.items() if part == "valid_from"}
        if not is_first:
            stale.append("valid_from")
        ends = [each.parts["valid_until"] for each in amendments if "valid_until" in each.parts]
        if not is_last and ends and (ends[-1] is None or ends[-1].start > assertion.listing.until):
            stale.append("valid_until")
        heeds = {*assertion.heeds, *(each.id for each in amendments if assertion.id not in each.targets)}
        restated |= dict.fromkeys(stale, next(self.ids)) if stale else {}
        return Testimony(replace(assertion, heeds=tuple(sorted(heeds)), restated=restated), amendments)

    def _repeating(self, new: Testimony, old: Sequence[Testimony]) -> Testimony:
        """The bounds that another stint of the same row was given are not this one's."""
        earlier = [each for each in old if gist(each.assertion.row) == gist(new.assertion.row)]
        assertion, amendments = repeating(new.assertion, earlier)
        if amendments and not all(each.assertion.withdrawn for each in earlier):
            assertion = replace(assertion, restated=dict.fromkeys(("valid_from", "valid_until"), next(self.ids)))
        return Testimony(assertion, amendments)

    def _dated(self, testimony: Testimony, first: Run, opener: Assertion, spells: list[Spell]) -> Testimony:
        """With the start of its spell, where that is not the one that its row states. `opener` is that of `first`."""
        assertion, date = testimony.assertion, first.row.occurred_at
        row, listing = assertion.words, self.calendar.listing(testimony)
        if row.valid_from:
            if first.away_since == BEGINNING:
                return testimony
            words, listing = row._replace(valid_from=None), listing._replace(start=row.valid_from)
            assertion, date = replace(assertion, words=words, listing=listing), None
        # A row that comes back holds from its return, even if it bears an older date.
        ends = (each[-1].until for each in spells if each[-1].row.thing == row.thing)
        if date is not None and not any(date <= end <= first.since for end in ends):
            since = Dating(date, stamp_of(opener.id))
        elif first.since not in self.calendar.learned:
            since = opener.since or opener.dating
        else:
            is_unstated = opener.given_date is None and first.since == stamp_of(opener.id)
            since = Dating(None if is_unstated else first.since, stamp_of(opener.id))
        same = (each for each in (assertion.dating, assertion.since) if each and _is_same(each, since))
        since = next(same, since)
        return Testimony(replace(assertion, since=None if since == assertion.dating else since), testimony.amendments)

    def _ended(self, testimony: Testimony, absence: Amendment | None) -> Testimony:
        """An `absence` that only moves keeps its place in the record, before what was corrected since."""
        assertion, amendments = testimony
        (since, until, *_), words = self.calendar.listing(testimony), assertion.words
        start = words.valid_from.start if words.valid_from else since
        if (
            until == FOREVER
            or words.end_unknown
            or (words.valid_until and end_instant(start, words.valid_until) <= until)
        ):
            return testimony
        id, actor = (absence.id, absence.actor) if absence else (next(self.ids), self.actor)
        said = frozenset([assertion.id]), {"valid_until": instant(until)}, self.source, None, until, actor
        end = Amendment(id, StatementKind.END, *said, for_absence=True)
        return Testimony(assertion, tuple(sorted((*amendments, end), key=lambda each: each.id)))

    def _as_stored(self, new: Testimony, stored: Testimony | None) -> Testimony:
        """An assertion with no listing is not written again only to give it the one that it is read with."""
        if stored and replace(stored.assertion, listing=self.calendar.listing(stored)) == new.assertion:
            return new if stored.assertion.listing else stored
        return new


def _forebears(old: Sequence[Testimony], spells: list[Spell]) -> tuple[list[list[Testimony]], list[Testimony]]:
    """For each spell, what spoke for its runs before; and what spoke for none of them."""
    speakers = {each.assertion.line: each for each in old if each.assertion.standing in _SPEAKING}
    lines = [dict.fromkeys(each.assertion.line for run in spell for each in run.stood) for spell in spells]
    forebears = [[speakers[line] for line in own if line in speakers] for own in lines]
    continued = {line for own in lines for line in own}
    left = [each for line, each in speakers.items() if line not in continued]
    left += [each for each in old if each.assertion.standing is Standing.CARRYING]
    # A row that only took another's place, as on a date that is loaded again, is still that fact.
    new = [place for place, own in enumerate(forebears) if not own]
    pairs = paired([each.assertion.row for each in left], [spells[place][-1].row for place in new]) if left else {}
    for heir, forebear in pairs.items():
        forebears[new[heir]] = [left[forebear]]
    taken = set(pairs.values())
    return forebears, [each for i, each in enumerate(left) if i not in taken and not each.assertion.withdrawn]


def _is_same(one: Dating, other: Dating) -> bool:
    return one == other or one.occurred_at == other.occurred_at is not None


def _in_line(testimony: Testimony, line: str, standing: Standing) -> Testimony:
    assertion = testimony.assertion
    succeeds = None if line == assertion.id else line
    if (assertion.succeeds, assertion.standing) == (succeeds, standing):
        return testimony
    return Testimony(replace(assertion, succeeds=succeeds, standing=standing), testimony.amendments)
