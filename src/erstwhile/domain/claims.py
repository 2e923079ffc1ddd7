"""A claim is what an assertion amounts to today: amended, dated, and about the entities that its keys now find."""

from collections.abc import Callable
from typing import Any, NamedTuple

from erstwhile.domain.statements import SourceDates, StatementKind, Testimony, Thing
from erstwhile.domain.time import FOREVER, WorldTime


class Claim(NamedTuple):
    thing: Thing
    valid_from: WorldTime | None
    start: int
    """The first instant of `valid_from`, or else the assertion's date."""
    stated_end: WorldTime | None
    unknown_end: int | None
    """The date of the earliest statement that it had ended."""
    lapse: int
    """The date of the snapshot that left it out. It ends there, unless anything else ends it first."""
    details: dict[str, Any]
    bond: str | None
    """The last amendment to its bounds. Claims that were amended as one fact stay one fact."""
    testimony: Testimony

    @property
    def id(self) -> str:
        return self.testimony.assertion.id


def claim_of(testimony: Testimony, canonical: Callable[[str], str], source_dates: SourceDates) -> Claim:
    assertion = testimony.assertion
    words = assertion.words
    thing, valid_from, stated_end, details = words.thing, words.valid_from, words.valid_until, words.details
    unknown_end = assertion.dating.date(assertion.source, source_dates) if words.end_unknown else None
    bond, lapse = None, FOREVER
    for amendment in testimony.amendments:
        if amendment.for_absence and assertion.listing:  # Without a listing, it is an end like any other.
            lapse = assertion.listing.until
            continue
        parts: dict[str, Any] = {
            part: value for part, value in amendment.parts.items() if amendment.id > assertion.restated.get(part, "")
        }
        if amendment.kind is StatementKind.END:
            bond = amendment.id
            stated_end = stated_end or parts.get("valid_until")
            if not amendment.parts:
                date = amendment.dating.date(amendment.source, source_dates)
                unknown_end = date if unknown_end is None else min(unknown_end, date)
            continue
        thing = thing._replace(**{part: parts[part] for part in Thing._fields if part in parts})
        details = {name: parts.get(name, stated) for name, stated in details.items()}
        if "valid_from" in parts:
            valid_from, bond = parts["valid_from"], amendment.id
        if "valid_until" in parts:
            stated_end, unknown_end, lapse, bond = parts["valid_until"], None, FOREVER, amendment.id
    if stated_end not in (None, words.valid_until):  # An end that someone gave it stands.
        lapse = FOREVER
    subject, other = canonical(thing.subject), thing.object and canonical(thing.object)
    if subject != thing.subject or other != thing.object:
        thing = thing._replace(subject=subject, object=other)
    if valid_from:
        start = valid_from.start
    else:
        start = (assertion.since or assertion.dating).date(assertion.source, source_dates)
    return Claim(thing, valid_from, start, stated_end, unknown_end, lapse, details, bond, testimony)
