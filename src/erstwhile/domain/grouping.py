"""Sameness: which claims are one fact. The result depends on what the claims say, never on their order."""

from bisect import bisect_right, insort
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from erstwhile.domain.claims import Claim
from erstwhile.domain.facts import Fact
from erstwhile.domain.intervals import TIMELESS, EndKind, end_instant, is_interval, readings
from erstwhile.domain.predicates import Predicate, Timeline
from erstwhile.domain.statements import DETAILS, Thing
from erstwhile.domain.time import FOREVER, WorldTime, instant


@dataclass(slots=True, eq=False)
class Stint:
    """The claims of one fact. The first of them gives it its start."""

    claims: list[Claim]
    stated_end: WorldTime | None
    unknown_end: int | None
    lapse: int = FOREVER

    @classmethod
    def of(cls, claims: Iterable[Claim]) -> "Stint":
        stint = cls([], None, None)
        for claim in claims:
            stint.add(claim)
        return stint

    def add(self, claim: Claim) -> None:
        self.claims.append(claim)
        self.stated_end = self.stated_end or claim.stated_end
        if claim.unknown_end is not None and (self.unknown_end is None or claim.unknown_end < self.unknown_end):
            self.unknown_end = claim.unknown_end
        if self.lapse != FOREVER or claim.lapse != FOREVER:  # A source has left it out once none of its rows has it.
            lapses = sorted(self.claims, key=lambda each: each.lapse)
            self.lapse = min({each.testimony.assertion.source: each.lapse for each in lapses}.values())

    @property
    def start(self) -> int:
        return self.claims[0].start

    @property
    def end(self) -> int:
        return min(_end(self.start, self.stated_end, self.unknown_end), self.lapse)

    @property
    def lines(self) -> list[str]:
        return [claim.testimony.assertion.line for claim in self.claims]

    def fact(self, predicate: Predicate) -> Fact:
        """The fact as its own claims have it, before succession."""
        first = self.claims[0]
        has_lapsed = self.lapse < _end(self.start, self.stated_end, self.unknown_end)
        until = instant(self.lapse) if has_lapsed else self.stated_end
        kind = EndKind.STATED if until else EndKind.OPEN if self.unknown_end is None else EndKind.UNKNOWN
        details = first.details
        if len(self.claims) > 1:
            stated = {name: [c.details[name] for c in self.claims if c.details[name] is not None] for name in DETAILS}
            details = {name: DETAILS[name](values) if values else None for name, values in stated.items()}
        read = TIMELESS if predicate.timeless else readings(first.start, first.valid_from, kind, self.end, until)
        return Fact(first.thing, first.valid_from, until, kind, readings=read, **details)


def grouped(claims: Iterable[Claim], others: Collection[Fact], predicate: Predicate) -> list[Stint]:
    """The claims of one predicate as facts. `others` are the facts around them on their timelines."""
    dated: dict[tuple[Thing, WorldTime], list[Claim]] = defaultdict(list)
    undated = []
    for claim in claims:
        if claim.valid_from:
            dated[claim.thing, claim.valid_from].append(claim)
        else:
            undated.append(claim)
    undated.sort(key=_undated_order)
    # A later claim can leave a fact empty after it was taken for a successor. Then go again, knowing that.
    void: set[str] = set()
    while True:
        stints = [stint for same_start in dated.values() for stint in _by_end(same_start)]
        if not undated:
            return stints
        sweep = _Sweep(stints, others, predicate, void)
        for _, same_date in groupby(undated, key=lambda claim: claim.start):
            sweep.place(list(same_date))
        emptied = {stint.claims[0].id for stint in sweep.successors if stint.end <= stint.start}
        if not emptied:
            return stints
        void |= emptied


def may_stray(claim: Claim) -> bool:
    """Whether it can be part of a fact that neither starts with it nor holds at its date."""
    if claim.valid_from:
        return False
    # "Until 2012", said in 2012, holds by itself, but ends an older fact as that year begins.
    ends_before = claim.stated_end is not None and claim.stated_end.start <= claim.start
    return ends_before or claim.bond is not None or _never_holds(claim)


def _by_end(same_start: list[Claim]) -> list[Stint]:
    """Each stated end makes a fact. Claims without one join the fact that ends last."""
    if len(same_start) == 1:
        return [Stint.of(same_start)]
    ends: dict[WorldTime | None, list[Claim]] = defaultdict(list)
    for claim in same_start:
        ends[claim.stated_end].append(claim)
    stated = [end for end in ends if end]
    if stated:
        last = max(stated, key=lambda end: (end_instant(same_start[0].start, end), end))
        ends[last] += ends.pop(None, [])
    return [Stint.of(claims) for claims in ends.values()]


class _Sweep:
    """Takes undated claims in order of date. Each joins the fact of its thing that holds then, or starts one."""

    def __init__(self, stints: list[Stint], others: Iterable[Fact], predicate: Predicate, void: set[str]) -> None:
        self.stints, self.predicate, self.void = stints, predicate, void
        self.successors: list[Stint] = []
        self.starts: dict[Timeline, list[int]] = defaultdict(list)
        self.running: dict[Thing, list[Stint]] = defaultdict(list)
        self.bonded: dict[tuple[Thing, str], Stint] = {}
        self.over: dict[tuple[Thing, WorldTime | None], Stint] = {}
        """Where "it was over by then" went, so that saying it again makes no other fact."""
        for fact in others:
            if fact.can_succeed:
                self._mark(fact.thing, fact.start)
        for stint in sorted(stints, key=_preference):
            self._enter(stint)

    def place(self, claims: list[Claim]) -> None:
        # The same words twice go to one fact, even though the first may end it.
        alike: dict[object, list[Claim]] = defaultdict(list)
        for claim in claims:
            alike[claim.thing, claim.stated_end, claim.unknown_end, claim.lapse, claim.bond].append(claim)
        # A fact that starts on this date may end the one that another claim of this date would have joined.
        left = list(alike.values())
        while len(waiting := [same for same in left if self._home(same[0]) or self._found(same)]) < len(left):
            left = waiting
        for same in left:
            if home := self._home(same[0]):
                for claim in same:
                    home.add(claim)
                self._remember(same[0], home)
            else:
                self._found(same)

    def _home(self, claim: Claim) -> Stint | None:
        never_holds = _never_holds(claim)
        bonded = self.bonded.get((claim.thing, claim.bond)) if claim.bond else None
        if bonded and (never_holds or bonded.stated_end) and _admits(bonded, claim):
            return bonded
        running = self.running[claim.thing]
        running[:] = [stint for stint in running if not self._is_over(stint, claim.start)]
        holding = [
            stint
            for stint in running
            if (stint.start <= claim.start or self.predicate.timeless) and _admits(stint, claim)
        ]
        if never_holds and not self.predicate.timeless:
            holding = [stint for stint in holding if not self._is_of_another_stint(claim, stint)]
        if holding:
            return max(holding, key=_preference)
        return self.over.get((claim.thing, claim.stated_end)) if never_holds else None

    def _is_of_another_stint(self, claim: Claim, stint: Stint) -> bool:
        """An end that had passed does not end what began as it was told, nor what began since it was first told."""
        if stint.claims[0].valid_from:
            return False
        is_repeat = bool(claim.stated_end) and (claim.thing, claim.stated_end) in self.over
        return stint.start == claim.start or (is_repeat and _own_end(claim) <= stint.start)

    def _is_over(self, stint: Stint, date: int) -> bool:
        if self.predicate.timeless or date < stint.start:
            return False
        if stint.end <= date:
            return True
        return not stint.stated_end and any(
            bisect_right(starts, stint.start) < bisect_right(starts, date)
            for starts in map(self.starts.__getitem__, self.predicate.timelines(stint.claims[0].thing))
        )

    def _found(self, claims: list[Claim]) -> bool:
        """Starts a fact. False, so that the claims wait no longer."""
        stint = Stint.of(claims)
        self.stints.append(stint)
        self._enter(stint)
        return False

    def _enter(self, stint: Stint) -> None:
        thing = stint.claims[0].thing
        self.running[thing].append(stint)
        for claim in stint.claims:
            self._remember(claim, stint)
        if stint.start < stint.end and stint.claims[0].id not in self.void and self._mark(thing, stint.start):
            self.successors.append(stint)

    def _mark(self, thing: Thing, start: int) -> bool:
        timelines = self.predicate.timelines(thing)
        for timeline in timelines:
            insort(self.starts[timeline], start)
        return bool(timelines)

    def _remember(self, claim: Claim, stint: Stint) -> None:
        if claim.bond:
            self.bonded[claim.thing, claim.bond] = stint
        if not claim.valid_from and _never_holds(claim):
            self.over[claim.thing, claim.stated_end] = stint


def _end(start: int, stated: WorldTime | None, unknown: int | None) -> int:
    if stated:
        return end_instant(start, stated)
    return FOREVER if unknown is None else unknown


def _own_end(claim: Claim) -> int:
    return min(_end(claim.start, claim.stated_end, claim.unknown_end), claim.lapse)


def _never_holds(claim: Claim) -> bool:
    return _own_end(claim) <= claim.start


def _admits(stint: Stint, claim: Claim) -> bool:
    """Two stated ends make two facts, and no fact ends before its stated start."""
    if not claim.stated_end:
        return True
    return stint.stated_end in (None, claim.stated_end) and is_interval(stint.claims[0].valid_from, claim.stated_end)


def _preference(stint: Stint) -> tuple[object, ...]:
    """Of the facts that hold at once, a claim joins the one that started last, and then the one that ends last."""
    return stint.start, stint.end, stint.claims[0].valid_from or (), stint.stated_end or ()


def _undated_order(claim: Claim) -> tuple[object, ...]:
    """On one date: claims that end later, then open ones that can join them, then those that are already over."""
    end = _own_end(claim)
    rank = 2 if end <= claim.start else 0 if claim.stated_end else 1
    return claim.start, rank, -end, claim.stated_end or (), claim.thing.order
