"""Works out the whole past of some facts again, commit by commit, from the statements that an erasure leaves."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from typing import NamedTuple

from erstwhile.domain.changes import Change, ChangeKind, Trace, kind_of
from erstwhile.domain.claims import claim_of
from erstwhile.domain.derive import Derivation
from erstwhile.domain.entities import Entity
from erstwhile.domain.erasure.removal import Doomed, Span, known, stamps_of
from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.grouping import Stint
from erstwhile.domain.ids import make_id, stamp_of
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.statements import Amendment, Assertion, Statement, StatementKind, Testimony, testimonies_of
from erstwhile.domain.time import BEGINNING, FOREVER

# Ids made here are counted from far above any that a commit reaches.
_SPARE_IDS = 2**30


class Filed(NamedTuple):
    statement: Statement
    is_evidence: bool


@dataclass(slots=True)
class Past:
    """All that was ever stored under a fact's key."""

    versions: list[Version] = field(default_factory=list)
    statements: list[Span[Filed]] = field(default_factory=list)
    changes: dict[int, Change] = field(default_factory=dict)
    """By stamp: a commit changes a fact once."""


@dataclass(slots=True)
class Backdrop:
    """What else facts are a function of, through the record. Of entities, only those that were ever merged."""

    entities: dict[str, list[Span[Entity]]]
    source_dates: dict[str, list[Span[int | None]]]
    predicates: dict[str, list[Span[Predicate]]]


class Replay:
    """`pasts` hold every fact of their links. `around` are the rest of their timelines, which stay as they are."""

    def __init__(
        self, predicate: str, pasts: Mapping[str, Past], around: Mapping[str, Past], backdrop: Backdrop, doomed: Doomed
    ) -> None:
        self._predicate, self._pasts, self._around = predicate, pasts, around
        self._backdrop, self._doomed = backdrop, doomed
        self._result: dict[str, Past] = defaultdict(Past)
        self._testimonies: dict[str, list[Testimony]] = {}
        """What is left of those that the store had under each key, at the stamp in hand."""
        self._others: dict[str, Fact] = {}
        self._facts: dict[str, Fact] = {}
        self._files: dict[str, dict[str, Filed]] = {}
        self._holders: dict[str, str] = {}
        """The key that each line of assertions was last part of."""
        self._reach = FOREVER, BEGINNING
        self._commits = {
            stamp: each for past in (*around.values(), *pasts.values()) for stamp, each in past.changes.items()
        }

    def run(self) -> dict[str, Past]:
        refiled: dict[int, set[str]] = defaultdict(set)
        for key, past in self._pasts.items():
            for stamp in stamps_of(past.statements):
                refiled[stamp].add(key)
        moved: dict[int, list[Version]] = defaultdict(list)
        for version in (each for past in self._around.values() for each in past.versions):
            moved[version.recorded_at].append(version)
            moved[version.invalidated_at].append(version)
        shifts = self._shifts()
        for stamp in sorted({*refiled, *moved, *shifts} - {FOREVER}):
            for version in sorted(moved.get(stamp, ()), key=lambda each: each.recorded_at):
                if version.recorded_at == stamp:
                    self._others[version.key] = version.fact
                else:
                    del self._others[version.key]
            near = any(self._reach[0] <= each.fact.start <= self._reach[1] for each in moved.get(stamp, ()))
            if near or stamp in refiled or stamp in shifts:
                self._refile(self._pasts if stamp in shifts else refiled.get(stamp, ()), stamp)
                self._step(stamp)
        self._mend_causes()
        return {key: Past() for key in self._pasts} | self._result

    def _shifts(self) -> set[int]:
        """When a declaration, a merge or a source's date may have moved these facts."""
        backdrop = self._backdrop
        said = [row.content.statement for past in self._pasts.values() for row in past.statements]
        keys = {key for each in said for key in entities_in(each)}
        stamps = stamps_of(backdrop.predicates.get(self._predicate, ()))
        stamps |= stamps_of(span for key in keys for span in backdrop.entities.get(key, ()))
        sources = {each.source for each in said if each.source}
        for spans in (backdrop.source_dates.get(source, []) for source in sources):
            if len({span.content for span in spans}) > 1 or any(span.invalidated_at != FOREVER for span in spans[-1:]):
                stamps |= stamps_of(spans)
        return stamps

    def _source_date(self, source: str, stamp: int) -> int | None:
        return next(known(self._backdrop.source_dates.get(source, ()), stamp), None)

    def _refile(self, keys: Iterable[str], stamp: int) -> None:
        for key in keys:
            stood = testimonies_of([each.statement for each in known(self._pasts[key].statements, stamp)])
            self._testimonies.pop(key, None)
            if left := self._doomed.cleansed(stood, lambda source: self._source_date(source, stamp)):
                self._testimonies[key] = left

    def _step(self, stamp: int) -> None:
        def canonical(key: str) -> str:
            return next((each.canonical for each in known(self._backdrop.entities.get(key, ()), stamp)), key)

        declarations = known(self._backdrop.predicates.get(self._predicate, ()), stamp)
        predicate = next(declarations, Predicate(self._predicate))
        homes = {each.assertion.id: key for key, left in self._testimonies.items() for each in left}
        counting = (each for left in self._testimonies.values() for each in left if each.counts)
        claims = [claim_of(each, canonical, lambda source: self._source_date(source, stamp)) for each in counting]
        derivation = Derivation(claims, self._others if claims else {}, predicate)
        stints = self._keyed(derivation.stints, homes, stamp)
        keys = {stint: key for key, stint in stints.items()}
        facts = derivation.facts({index: keys[stint] for index, stint in enumerate(derivation.stints)})
        starts = [claim.start for claim in claims]
        self._reach = min(starts, default=FOREVER), max([*starts, *(f.end for f in facts.values())], default=BEGINNING)

        files: dict[str, dict[str, Filed]] = defaultdict(dict)
        spent = ((key, each) for key, left in self._testimonies.items() for each in left if not each.counts)
        for key, testimony in (*spent, *((key, c.testimony) for key, stint in stints.items() for c in stint.claims)):
            assertion, amendments = testimony
            files[key] |= {each.id: Filed(each, testimony.counts) for each in amendments}
            files[key][assertion.id] = Filed(assertion, testimony.counts and not assertion.withdrawn)
        for key in sorted({*files, *self._files}):
            self._record(key, stamp, facts.get(key), files.get(key, {}))
        self._facts, self._files = facts, files

    def _keyed(self, stints: Sequence[Stint], homes: Mapping[str, str], stamp: int) -> dict[str, Stint]:
        """Each keeps the key that the store gave it. Those that now join take the oldest, and a split a new one."""
        keyed: dict[str, Stint] = {}
        left = sorted(stints, key=lambda stint: min(stint.lines))
        for must_have_had_it in (True, False):
            waiting, left = left, []
            for stint in waiting:
                keys = {homes[claim.id] for claim in stint.claims}
                if must_have_had_it:
                    had = {self._holders[line] for line in stint.lines if line in self._holders}
                    keys = {key for key in had if key in keys or key not in self._pasts}
                if free := keys - keyed.keys():
                    keyed[min(free)] = stint
                else:
                    left.append(stint)
        keyed |= {f"f{_spare_id(stamp, min(stint.lines))}": stint for stint in left}
        self._holders = {line: key for key, stint in keyed.items() for line in stint.lines}
        return keyed

    def _record(self, key: str, stamp: int, after: Fact | None, file: Mapping[str, Filed]) -> None:
        before, was = self._facts.get(key), self._files.get(key, {})
        if (before, was) == (after, file):
            return
        past = self._result[key]
        for index, row in enumerate(past.statements):
            if row.invalidated_at == FOREVER and file.get(row.content.statement.id) != row.content:
                past.statements[index] = row._replace(invalidated_at=stamp)
        past.statements += [Span(filed, stamp) for id, filed in sorted(file.items()) if was.get(id) != filed]
        if before == after and (before is None or _evidence(was) == _evidence(file)):
            return
        change = past.changes[stamp] = self._change(key, stamp, before, after, was, file)
        if before:
            change.before = change.after = Trace(past.versions[-1].recorded_at, before.start, before.end)
        if before != after:
            change.after = Trace(stamp, after.start, after.end) if after else None
            if before:
                past.versions[-1] = replace(past.versions[-1], invalidated_at=stamp)
            if after:
                past.versions.append(Version.of(key, after, stamp))

    def _change(
        self,
        key: str,
        stamp: int,
        before: Fact | None,
        after: Fact | None,
        was: Mapping[str, Filed],
        file: Mapping[str, Filed],
    ) -> Change:
        """The stored change of that commit keeps its place in the log, and its names."""
        stored = self._pasts[key].changes.get(stamp) if key in self._pasts else None
        is_own = stored is not None and (stored.source is None or stored.source != self._doomed.source)
        if stored:
            change = replace(stored, before=None, after=None)
        else:
            change = Change(_spare_id(stamp, key), ChangeKind.ASSERTED, fact=key)
            if made := self._commits.get(stamp):
                change.actor, change.accepted_by = made.actor, made.accepted_by
                change.reason, change.backfilled = made.reason, made.backfilled
        if not is_own:
            said = file[max(file)].statement if file and stamp_of(max(file)) == stamp else None
            change.source, change.occurred_at = (said.source, said.dating.occurred_at) if said else (None, None)
            if change.source and change.occurred_at is None:
                change.occurred_at = self._source_date(change.source, stamp)
        corrected = _corrections(was) != _corrections(file) or (is_own and change.kind is ChangeKind.CORRECTED)
        change.kind = kind_of(before, after, corrected=corrected)
        change.subject, change.predicate, change.object, *_ = next(each.thing for each in (after, before) if each)
        ends = (before.thing.subject, before.thing.object) if before else ()
        change.former = next((end for end in ends if end not in (None, change.subject, change.object)), None)
        return change

    def _mend_causes(self) -> None:
        """A derived change whose cause is gone was set off by its successor, new or old."""
        kept = {change.id for past in self._result.values() for change in past.changes.values()}
        gone = {change.id for past in self._pasts.values() for change in past.changes.values()} - kept
        everything = {**self._around, **self._result}
        for past in self._result.values():
            for stamp, change in past.changes.items():
                if change.cause in gone:
                    change.cause = None
                if change.cause is None and change.kind is ChangeKind.SUCCESSION:
                    versions = (each for each in reversed(past.versions) if stamp in each.on_record)
                    successors = (everything.get(each.succeeded_by or "", Past()) for each in versions)
                    change.cause = next((each.changes[stamp].id for each in successors if stamp in each.changes), None)


def entities_in(statement: Statement) -> list[str]:
    if isinstance(statement, Amendment):
        return [key for key in [statement.parts.get("object")] if key]
    return [key for key in (statement.words.thing.subject, statement.words.thing.object) if key]


def _evidence(file: Mapping[str, Filed]) -> set[object]:
    """With the snapshots that list each assertion."""
    listings = {each.listing for each, _ in file.values() if isinstance(each, Assertion) and each.listing}
    return {*listings, *(id for id, filed in file.items() if filed.is_evidence)}


def _corrections(file: Mapping[str, Filed]) -> set[str]:
    amendments = (each for each, _ in file.values() if isinstance(each, Amendment))
    return {each.id for each in amendments if each.kind is StatementKind.CORRECTION}


def _spare_id(stamp: int, seed: str) -> str:
    return make_id(stamp, _SPARE_IDS + int.from_bytes(blake2b(seed.encode(), digest_size=8).digest()) % _SPARE_IDS)
