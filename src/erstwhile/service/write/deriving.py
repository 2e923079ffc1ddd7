"""Works out facts again after edits, reading no more of the store than the edits can reach.

The domain derives each link from its cut onwards, against the starts of the facts around it on its timelines. Where
that moves a start, the facts just before it may change too, so their links are taken in, until no more are.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from erstwhile.domain.claims import Claim, claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.facts import Fact
from erstwhile.domain.grouping import Stint
from erstwhile.domain.ids import fact_key
from erstwhile.domain.intervals import Interval
from erstwhile.domain.keys import Holder, inherited_keys, is_unchanged
from erstwhile.domain.predicates import Predicate, Side, Timeline
from erstwhile.domain.statements import Standing, Testimony, Thing
from erstwhile.domain.time import BEGINNING
from erstwhile.fairness.shares import give_way, mapped
from erstwhile.service.write.catalog import Catalog, Item
from erstwhile.service.write.cuts import Cuts
from erstwhile.service.write.open_facts import File, Ledger


@dataclass(slots=True)
class _Scope:
    """The part of one predicate that is being worked out, and the latest result."""

    predicate: Predicate
    keys: set[str] = field(default_factory=set)
    claims: list[Claim] = field(default_factory=list)
    stretches: dict[Timeline, Interval] = field(default_factory=dict)
    derived: Derivation = field(init=False)
    heirs: dict[int, str] = field(default_factory=dict)

    def timelines(self, thing: Thing) -> list[Timeline]:
        # A pair's timeline is one link, so all of it that can change is here.
        return [each for each in self.predicate.timelines(thing) if each.side is not Side.PAIR]

    def reach(self, thing: Thing, start: int, end: int) -> None:
        if not (self.predicate.functional or self.predicate.inverse_functional):
            return
        for timeline in self.timelines(thing):
            known = self.stretches.get(timeline, (start, end))
            self.stretches[timeline] = Interval(min(start, known[0]), max(end, known[1]))


class Settling:
    def __init__(self, ledger: Ledger, catalog: Catalog, new_ids: Iterator[str]) -> None:
        self._ledger, self._catalog, self._new_ids = ledger, catalog, new_ids
        self._scopes: dict[str, _Scope] = {}
        self._seen: set[str] = set()
        self._cuts = Cuts(ledger, catalog)

    async def run(self) -> None:
        ledger = self._ledger
        keys, loose = ledger.dirty, [testimony for testimony, _ in ledger.loose.values()]
        margin = 1  # An edited fact is likely to move, and then the start before it will be wanted.
        while keys or loose:
            scopes = await self._take_in(keys, loose, margin)
            await self._cover(scopes)
            moves = await mapped(self._derive, scopes, at_once=4)
            await self._cover(scopes)
            keys = {key for scope, moved in zip(scopes, moves, strict=True) for key in self._neighbours(scope, moved)}
            loose, margin = [], 0
        await self._file()
        ledger.dirty, ledger.loose, ledger.repeats = set(), {}, set()

    async def _take_in(self, keys: set[str], testimonies: list[Testimony], margin: int) -> list[_Scope]:
        """Adds these, and all that they can reach of the same links, to their scopes."""
        ledger, catalog = self._ledger, self._catalog
        grown: dict[str, _Scope] = {}
        lead = margin  # Only for those given: a fact that ends where they start may be succeeded by them.
        while keys or testimonies:
            self._seen |= await ledger.open(keys)
            facts = {key: fact for key in sorted(keys) if (fact := ledger.files[key].fact)}
            testimonies += [each for key in sorted(keys) for each in ledger.files[key].testimonies.values()]
            testimonies = [each for each in testimonies if each.counts]
            await catalog.need_for(testimonies, (fact.thing.predicate for fact in facts.values()))
            claims = await mapped(lambda each: claim_of(each, catalog.canonical, catalog.source_date), testimonies)
            for key, fact in facts.items():
                scope = grown[fact.thing.predicate] = self._scope(fact.thing.predicate)
                scope.keys.add(key)
                scope.reach(fact.thing, fact.start - margin, fact.start)
            for claim in claims:
                scope = grown[claim.thing.predicate] = self._scope(claim.thing.predicate)
                scope.claims.append(claim)
                scope.reach(claim.thing, claim.start - margin, claim.start)
            starts = [(claim.thing.link, claim.start - lead) for claim in claims]
            starts += [(fact.thing.link, fact.start - lead) for fact in facts.values()]
            keys, testimonies, lead = await self._cuts.reached(starts, claims, self._seen), [], 0
        return list(grown.values())

    def _scope(self, predicate: str) -> _Scope:
        if predicate not in self._scopes:
            self._scopes[predicate] = _Scope(self._catalog.predicate(predicate))
        return self._scopes[predicate]

    async def _cover(self, scopes: list[_Scope]) -> None:
        stretches = {timeline: stretch for scope in scopes for timeline, stretch in scope.stretches.items()}
        self._ledger.touched.update(Item("timeline", timeline) for timeline in stretches)
        await self._ledger.snapshot.cover(stretches)

    def _others(self, scope: _Scope) -> dict[str, Fact]:
        """The facts that share a timeline with the scope's, as this commit has them so far."""
        if not scope.stretches:
            return {}
        files, stored = self._ledger.files, self._ledger.snapshot.timelines
        others = {key: each.fact for line in scope.stretches for key, each in stored[line].items() if key not in files}
        for key, file in files.items():
            if (fact := file.fact) and key not in scope.keys and fact.thing.predicate == scope.predicate.key:  # noqa: SIM102
                if any(timeline in scope.stretches for timeline in scope.timelines(fact.thing)):
                    others[key] = fact
        return others

    def _derive(self, scope: _Scope) -> list[Fact]:
        """Groups the scope's claims, and returns the facts, old and new, that are not on their timelines as before."""
        files = self._ledger.files
        scope.derived = Derivation(scope.claims, self._others(scope), scope.predicate)
        old, new = {key: fact for key in scope.keys if (fact := files[key].fact)}, scope.derived.own_facts
        scope.heirs = inherited_keys(
            {key: Holder(fact, files[key].lines) for key, fact in old.items()},
            [Holder(fact, stint.lines) for fact, stint in zip(new, scope.derived.stints, strict=True)] if old else [],
        )
        if not scope.stretches:
            return []
        same = {key: index for index, key in scope.heirs.items() if _stays(old[key], new[index])}
        moved = [fact for key, fact in old.items() if key not in same]
        moved += [fact for index, fact in enumerate(new) if scope.heirs.get(index) not in same]
        for fact in moved:
            scope.reach(fact.thing, fact.start - 1, fact.start)
        return moved

    def _neighbours(self, scope: _Scope, moved: list[Fact]) -> Iterator[str]:
        """The facts outside the scope from the last start before one that moved, up to that one.

        One that never holds is no such start, but is among them: a new start may part it from the claim that ends it.
        """
        if not moved:
            return
        lines: dict[Timeline, list[tuple[int, str]]] = defaultdict(list)
        starts: dict[Timeline, list[int]] = defaultdict(list)
        for key, fact in [*self._others(scope).items(), *(("", fact) for fact in scope.derived.own_facts)]:
            for timeline in scope.timelines(fact.thing):
                lines[timeline].append((fact.start, key))
                if fact.can_succeed:
                    starts[timeline].append(fact.start)
        for timeline, line in lines.items():
            line.sort()
            starts[timeline].sort()
        for timeline, start in {(timeline, fact.start) for fact in moved for timeline in scope.timelines(fact.thing)}:
            line = lines[timeline]
            before = starts[timeline][place - 1] if (place := bisect_left(starts[timeline], start)) else BEGINNING + 1
            near = line[bisect_left(line, before, key=_start) : bisect_right(line, start, key=_start)]
            yield from (key for _, key in near if key)

    async def _file(self) -> None:
        """Gives each stint its key and its derived end, and files its testimonies under that key."""
        ledger = self._ledger
        for key in self._seen:
            file = ledger.files[key]
            file.fact = None
            file.testimonies = {id: each for id, each in file.testimonies.items() if not each.counts}
        unkeyed = [
            (min(claim.id for claim in stint.claims), name, index)
            for name, scope in self._scopes.items()
            for index, stint in enumerate(scope.derived.stints)
            if index not in scope.heirs
        ]
        for oldest, name, index in sorted(unkeyed):
            key = self._scopes[name].heirs[index] = fact_key(oldest if oldest in ledger.loose else next(self._new_ids))
            ledger.files[key] = File(
                None, action=ledger.files[ledger.homes[oldest]].action if oldest in ledger.homes else None
            )
        for scope in self._scopes.values():
            for key, fact in scope.derived.facts(scope.heirs).items():
                ledger.set_fact(key, fact)
            for index, key in scope.heirs.items():
                await give_way()
                self._file_stint(key, scope.derived.stints[index], scope.derived)
        if self._seen:
            self._move_outdated()

    def _move_outdated(self) -> None:
        """The earlier forms of a row stay with its fact, to be erased or withdrawn with it."""
        ledger = self._ledger
        holders = {
            line: key
            for scope in self._scopes.values()
            for key in scope.heirs.values()
            for line in ledger.files[key].lines
        }
        for key in self._seen:
            for id, each in list(ledger.files[key].testimonies.items()):
                if each.assertion.standing is Standing.OUTDATED and holders.get(each.assertion.line, key) != key:
                    ledger.file(holders[each.assertion.line], ledger.files[key].testimonies.pop(id))

    def _file_stint(self, key: str, stint: Stint, derived: Derivation) -> None:
        ledger, file = self._ledger, self._ledger.files[key]
        claims = derived.without_idle(stint, ledger.repeats) if ledger.repeats else stint.claims
        for claim in claims:
            id = claim.id
            if id in ledger.loose:
                file.note(ledger.loose[id][1])
            elif (home := ledger.homes[id]) != key and (action := ledger.files[home].action) and not file.action:
                file.note(action)
            ledger.file(key, claim.testimony)
        ledger.homes |= {claim.id: key for claim in stint.claims}
        file.lines = [claim.testimony.assertion.line for claim in claims]


def _start(entry: tuple[int, str]) -> int:
    return entry[0]


def _stays(old: Fact, new: Fact) -> bool:
    return is_unchanged(old, new) and old.can_succeed == new.can_succeed
