"""What a typed query may ask, and the period that it names."""

from collections.abc import Iterator

from erstwhile.domain.errors import BadInput, TooMuch, quoted
from erstwhile.domain.intervals import Interval, end_instant, is_interval
from erstwhile.domain.time import BEGINNING, WorldTime
from erstwhile.domain.typed.queries import And, Changed, Comparison, Has, Listing, Not, Or, Period, Sort, Where

MAX_CONDITIONS = 100
MAX_DEPTH = 100
MAX_GROUPS = 10_000


def check(listing: Listing, order: tuple[Sort, ...] = ()) -> None:
    during, depth = listing.during, listing.depth
    conditions = [*conditions_in(listing.where)]
    if during and during.whenever:
        conditions += conditions_in(during.whenever.where)
    for count, asked in (
        (len(conditions), "conditions"),
        (sum(len(sort.path) or 1 for sort in order), "sorted fields"),
    ):
        if count > MAX_CONDITIONS:
            message = f"A list may have {MAX_CONDITIONS} {asked}, and this one has {count:,}."
            raise TooMuch(f"{message} Use fewer: `in` takes any number of values.", "conditions", MAX_CONDITIONS)
    if depth is not None and not 1 <= depth <= MAX_DEPTH:
        message = f"`depth` is {depth}, and must be from 1 to {MAX_DEPTH}."
        raise BadInput(message) if depth < 1 else TooMuch(message, "depth", MAX_DEPTH)
    if during is None:
        if any(isinstance(condition, Changed) for condition in conditions):
            raise BadInput("`changed` needs a period. Add `during`: `during: {}` is all time up to `at`.")
        if any(not sort.path for sort in order):
            raise BadInput("`daysMatched` needs a period. Add `during`: `during: {}` is all time up to `at`.")
    elif depth not in (None, 1):
        raise BadInput("`depth` cannot be combined with `during`. Leave one of them out.")
    elif during.start and during.until:
        check_bounds(during.start, during.until)


def check_bounds(start: WorldTime, until: WorldTime) -> None:
    if not is_interval(start, until):
        raise BadInput(f"`until` ({quoted(until.text)}) is not after `from` ({quoted(start.text)}). Swap or mend them.")


def check_groups(count: int) -> None:
    if count > MAX_GROUPS:
        message = f"The aggregate has more than {MAX_GROUPS:,} groups. Group by fewer fields, or narrow `where`."
        raise TooMuch(message, "groups", MAX_GROUPS)


def conditions_in(where: Where) -> Iterator[Where]:
    """Its innermost parts."""
    match where:
        case And(parts) | Or(parts) if parts:
            for part in parts:
                yield from conditions_in(part)
        case Not(part):
            yield from conditions_in(part)
        case Has(_, test) if test is not None and not isinstance(test, Comparison):
            yield from conditions_in(test)
        case _:
            yield where


def bounds_of(period: Period, at: int) -> Interval:
    start = period.start.start if period.start else BEGINNING
    return Interval(start, end_instant(start, period.until) if period.until else at)
