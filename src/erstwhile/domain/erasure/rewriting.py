"""How far an erasure reaches among facts: each is replayed with just those that it can move, or be moved by."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping

from erstwhile.domain.erasure.removal import Doomed
from erstwhile.domain.erasure.replay import Backdrop, Past, Replay
from erstwhile.domain.facts import Version
from erstwhile.domain.predicates import Predicate, Timeline
from erstwhile.domain.statements import Assertion


def widest(key: str, backdrop: Backdrop) -> Predicate:
    """A predicate with every timeline that it has ever had."""
    ever = [span.content for span in backdrop.predicates.get(key, ())]
    return Predicate(
        key,
        functional=any(each.functional for each in ever),
        inverse_functional=any(each.inverse_functional for each in ever),
        one_per_pair=any(each.one_per_pair for each in ever),
    )


def rewritten(pasts: Mapping[str, Past], backdrop: Backdrop, doomed: Doomed) -> dict[str, Past]:
    """The new past of each key that the erasure may change. `pasts` must hold whole links and timelines."""
    return _Rewriting(pasts, backdrop, doomed).run()


class _Rewriting:
    def __init__(self, pasts: Mapping[str, Past], backdrop: Backdrop, doomed: Doomed) -> None:
        self._pasts, self._backdrop, self._doomed = pasts, backdrop, doomed
        self._tied: dict[Hashable, set[str]] = defaultdict(set)
        """Keys by link and by statement: those that share one are worked out together."""
        self._lined: dict[Timeline, set[str]] = defaultdict(set)
        self._groups: dict[str, frozenset[str]] = {}
        self._touched = {key for key, past in pasts.items() if self._is_touched(past)}
        for key, past in pasts.items():
            self._index([past], [key])

    def run(self) -> dict[str, Past]:
        results: dict[frozenset[str], dict[str, Past]] = {}
        for seed in sorted(self._touched):
            if seed not in self._groups:
                group, new = self._replayed(seed)
                for key in group:
                    results.pop(self._groups.get(key, group), None)
                    self._groups[key] = group
                results[group] = new
                self._index(new.values(), [seed])
        return {key: past for new in results.values() for key, past in new.items()}

    def _replayed(self, seed: str) -> tuple[frozenset[str], dict[str, Past]]:
        predicate = _predicate_of(self._pasts[seed])
        group: set[str] = set()
        lines: set[Timeline] = set()
        new: dict[str, Past] = {}
        more = {seed}
        while more:
            while more:
                group |= more
                taken = {self._groups[key] for key in more if key in self._groups}
                more = (self._neighbours([self._pasts[key] for key in more], lines).union(*taken)) - group
            old = {key: self._pasts[key] for key in sorted(group)}
            seen = len(lines)
            around = {key: self._pasts[key] for line in lines for key in self._lined[line] - group}
            new = Replay(predicate, old, around, self._backdrop, self._doomed).run()
            more = (self._neighbours(list(new.values()), lines) | self._disturbed(old, new, around)) - group
            if len(lines) > seen:  # It has moved to a timeline that was not looked at.
                more.add(seed)
        return frozenset(group), new

    def _neighbours(self, pasts: list[Past], lines: set[Timeline]) -> set[str]:
        """The keys that cannot be left as they are while these are replayed. Adds their timelines to `lines`."""
        found = {key for tie in {tie for past in pasts for tie in _ties(past)} for key in self._tied.get(tie, ())}
        for line in {line for past in pasts for line in self._timelines(past.versions)} - lines:
            lines.add(line)
            found |= {key for key in self._lined[line] if key in self._touched or key in self._groups}
        return found

    def _disturbed(self, old: Mapping[str, Past], new: Mapping[str, Past], around: Mapping[str, Past]) -> set[str]:
        """Those that ran up to a start, or over one, that has come or gone."""
        before, after = (
            {_start(each): each for past in pasts.values() for each in past.versions} for pasts in (old, new)
        )
        differing = (before.get(start) or after[start] for start in before.keys() ^ after.keys())
        moved = sorted((each.fact.start, each.recorded_at, each.invalidated_at) for each in differing)

        def is_disturbed(version: Version) -> bool:
            start, end = version.fact.start, version.fact.end
            # A fact that never holds may be made of claims of any later date, which a start among them would part.
            within = range(bisect_left(moved, (start,)), bisect_left(moved, (end + 1,)) if start < end else len(moved))
            return any(moved[i][1] < version.invalidated_at and version.recorded_at < moved[i][2] for i in within)

        return {key for key, past in around.items() if any(map(is_disturbed, past.versions))}

    def _is_touched(self, past: Past) -> bool:
        ends = (key for each in past.versions for key in (each.fact.thing.subject, each.fact.thing.object))
        return not self._doomed.entities.isdisjoint(ends) or any(
            self._doomed.touches(row.content.statement) for row in past.statements
        )

    def _index(self, pasts: Iterable[Past], keys: list[str]) -> None:
        for past in pasts:
            for tie in _ties(past):
                self._tied[tie].update(keys)
            for line in self._timelines(past.versions):
                self._lined[line].update(keys)

    def _timelines(self, versions: list[Version]) -> Iterator[Timeline]:
        for thing in {each.fact.thing for each in versions}:
            yield from widest(thing.predicate, self._backdrop).timelines(thing)


def _start(version: Version) -> Hashable:
    """All that the other facts of its timelines can tell of it."""
    fact = version.fact
    return version.key, fact.thing, fact.valid_from, fact.start, fact.can_succeed, version.on_record


def _ties(past: Past) -> set[Hashable]:
    return {*(each.fact.thing.link for each in past.versions), *(row.content.statement.id for row in past.statements)}


def _predicate_of(past: Past) -> str:
    said = (row.content.statement for row in past.statements)
    things = [*(each.fact.thing for each in past.versions), *(e.words.thing for e in said if isinstance(e, Assertion))]
    return things[0].predicate
