"""Turns a settled draft into rows: what differs from the store, and the changes that say so."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from erstwhile.domain.births import Birth
from erstwhile.domain.changes import Change, ChangeKind, Trace, combined, kind_of
from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.ids import id_in, make_id, stamp_of
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Assertion, Statement, testimonies_of
from erstwhile.fairness.shares import give_way
from erstwhile.service.requests import CommitRequest, Tally
from erstwhile.service.write.catalog import MODEL, Item
from erstwhile.service.write.cuts import may_reach_later
from erstwhile.service.write.draft import Draft
from erstwhile.service.write.open_facts import File
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.snapshot import NOTHING_FILED, Dossier


@dataclass(slots=True)
class _Entry:
    item: Item
    change: Change
    step: int | None
    """None for a change that no edit made directly: it comes right after its cause."""
    cause: Item | None = None


class _Place(NamedTuple):
    step: int
    derived: bool


class Journal:
    """Lives as long as its commit, and records each of its batches."""

    def __init__(self, request: CommitRequest, stamp: int, tally: Tally) -> None:
        self._request, self._stamp, self._tally = request, stamp, tally
        self._turns = count()
        self.causes: dict[Item, str | None] = {}
        """The id of the change of each edit that reaches facts, once it has one."""
        self.relisted: str | None = None
        """A source whose bare rows differ in the batch in hand. No fact shows that, and it still has to be kept."""

    async def record(self, draft: Draft, batch: Batch) -> None:
        files, dossiers = draft.ledger.files, draft.snapshot.dossiers
        entries = [*self._entities(draft, batch), *self._sources(draft, batch), *self._predicates(draft, batch)]
        entries += self._model(draft, batch)
        for key, file in files.items():
            await give_way()
            dossier = dossiers.get(key, NOTHING_FILED)
            before = dossier.version.fact if dossier.version else None
            if self._is_newborn(key, dossier):
                differs = self._refile(key, dossier, file, batch)
            else:
                differs = self._statements(key, dossier, file, batch)
            if before != file.fact or (before and differs):
                entries.append(self._fact_entry(key, dossier.version, file))
        relisted, self.relisted = self.relisted, None
        if relisted and not entries and not self._tally.changes.total():
            entries.append(_Entry(Item("sources", relisted), Change("", ChangeKind.SOURCE_UPDATED, source=relisted), 0))
        _find_causes(entries, draft)
        places = {entry.item: entry.step for entry in entries if entry.step is not None}
        ids = dict(self.causes)
        for entry in sorted(entries, key=lambda entry: _place(entry, places)):
            await give_way()
            dossier = dossiers.get(entry.change.fact or "", NOTHING_FILED)
            change = entry.change
            change.id = ids[entry.item] = dossier.change.id if dossier.change else next(draft.numbering.changes)
            change.cause = ids.get(entry.cause) if entry.cause else None
            net = self._net(dossier.change, change)
            if self._request.on_change:
                self._request.on_change(change, draft)
            birth = change.fact and self._version(change.fact, dossier, files[change.fact], change.id, net, batch)
            batch.change(self._stamp, dossier.change, None if birth else net)
        self.causes = {item: ids[item] for item in self.causes}

    def _is_newborn(self, key: str, dossier: Dossier) -> bool:
        """Whether it has no rows, or only those of this commit that may be one: a version with its birth."""
        if dossier is NOTHING_FILED:
            return True
        return dossier.version is not None and len(dossier.statements) == 1 and stamp_of(id_in(key)) == self._stamp

    def _refile(self, key: str, dossier: Dossier, file: File, batch: Batch) -> bool:
        """As `_statements`, but any difference has all written anew, and a sole assertion is left for `_version`."""
        if dossier.version:
            stored = testimonies_of(list(dossier.statements.values()))
            if (dossier.version.fact, stored) == (file.fact, list(file.testimonies.values())):
                return False
            [old] = dossier.statements.values()
            batch.statement(self._stamp, key, old, None, evidence=False)
        return _sole_assertion(file) is not None or self._statements(key, NOTHING_FILED, file, batch)

    def _version(self, key: str, dossier: Dossier, file: File, id: str, net: Change | None, batch: Batch) -> bool:
        """Writes the fact's new version, if it needs one. Says whether that holds the change too."""
        fact, stored, birth = file.fact, dossier.version, None
        if not self._is_newborn(key, dossier):
            if fact == (stored and stored.fact):
                return False
        elif fact and net and (assertion := _sole_assertion(file)):
            birth = Birth.of(fact, assertion, net)
            if birth is None:
                batch.statement(self._stamp, key, None, assertion, evidence=True)
        new = fact and Version.of(key, fact, self._stamp)
        batch.version(self._stamp, stored, new, id, stray=may_reach_later(file), birth=birth)
        return birth is not None

    def _net(self, earlier: Change | None, change: Change) -> Change | None:
        """What the commit has done to the item so far. None if it came and went."""
        change.actor, change.reason = self._request.actor, self._request.reason
        change.accepted_by = self._request.accepted_by
        change.backfilled = self._request.recorded_at is not None
        net: Change | None = change
        if earlier:  # An earlier batch of this commit changed the same fact.
            self._tally.changes[earlier.kind] -= 1
            kind = combined(earlier.kind, change.kind)
            voice = earlier if kind is earlier.kind else replace(change, cause=None)
            net = replace(voice, kind=kind, before=earlier.before, after=change.after) if kind else None
            if net:
                net.subject, net.object, net.former = change.subject, change.object, earlier.former or change.former
        if net:
            self._tally.changes[net.kind] += 1
        return net

    def _entities(self, draft: Draft, batch: Batch) -> Iterator[_Entry]:
        steps = draft.catalog.steps
        for key, new in draft.catalog.entities.items():
            old = draft.snapshot.entities.get(key)
            if old == new:
                continue
            batch.entity(self._stamp, old, new)
            if old is None or (old.names, old.type, old.aliases) != (new.names, new.type, new.aliases):
                kind = ChangeKind.ENTITY_UPDATED if old else ChangeKind.ENTITY_CREATED
                yield _Entry(item := Item("entities", key), Change("", kind, key), steps[item])
            was = (old or Entity(key)).merged_into
            for kind, other in ((ChangeKind.UNMERGED, was), (ChangeKind.MERGED, new.merged_into)):
                if other and was != new.merged_into:
                    yield _Entry(item := Item("merges", key), Change("", kind, key, object=other), steps[item])

    def _sources(self, draft: Draft, batch: Batch) -> Iterator[_Entry]:
        for key, new in draft.catalog.sources.items():
            if (old := draft.catalog.stored_source(key)) != new:
                batch.source(self._stamp, old, new and self._placed(old, new))
                kind = ChangeKind.SOURCE_UPDATED if old else ChangeKind.SOURCE_CREATED
                change = Change("", kind if new else ChangeKind.SOURCE_RETRACTED, source=key)
                change.occurred_at = new.occurred_at if new else old.occurred_at if old else None
                yield _Entry(item := Item("sources", key), change, draft.catalog.steps[item])

    def _placed(self, old: Source | None, new: Source) -> Source:
        if new.first_written or not new.thread:
            return new
        return replace(new, first_written=make_id(old.recorded_at if old else self._stamp, next(self._turns)))

    def _predicates(self, draft: Draft, batch: Batch) -> Iterator[_Entry]:
        for key, new in draft.catalog.predicates.items():
            if (old := draft.snapshot.predicates.get(key)) != new:
                batch.predicate(self._stamp, old, new)
                if new.declared:
                    change = Change("", ChangeKind.PREDICATE_DECLARED, predicate=key)
                    yield _Entry(item := Item("predicates", key), change, draft.catalog.steps[item])

    def _model(self, draft: Draft, batch: Batch) -> Iterator[_Entry]:
        if draft.catalog.new_model:
            batch.model(self._stamp, draft.catalog.new_model)
            yield _Entry(MODEL, Change("", ChangeKind.MODEL_APPLIED), draft.catalog.steps[MODEL])

    def _statements(self, key: str, dossier: Dossier, file: File, batch: Batch) -> bool:
        """Brings the rows under a fact's key in line with its file, and says whether its evidence differs."""
        statements: dict[str, Statement] = {}
        evidence: set[str] = set()
        for testimony in file.testimonies.values():
            assertion, amendments = testimony
            statements |= {assertion.id: assertion, **{each.id: each for each in amendments}}
            if testimony.counts:
                evidence.update(each.id for each in amendments)
                evidence.update(() if assertion.withdrawn else (assertion.id,))
        differs = evidence != dossier.evidence
        stray = file.fact.thing.link if file.fact and may_reach_later(file) else None
        for id in statements.keys() | dossier.statements.keys():
            old, new = dossier.statements.get(id), statements.get(id)
            # Under a key that is retracted nothing is shown, so the flag need not be cleared.
            if old != new or (file.fact and (id in evidence) != (id in dossier.evidence)):
                batch.statement(self._stamp, key, old, new, evidence=id in evidence, stray=stray)
                differs |= old != new
        return differs

    def _fact_entry(self, key: str, stored: Version | None, file: File) -> _Entry:
        before, after, action = stored.fact if stored else None, file.fact, file.action
        thing = next(fact.thing for fact in (after, before) if fact)
        kind = kind_of(before, after, corrected=bool(action and action.corrects))
        change = Change("", kind, thing.subject, thing.predicate, thing.object, fact=key)
        if stored and before:
            change.before = _trace(stored.recorded_at, before)
            ends = (before.thing.subject, before.thing.object)
            change.former = next((end for end in ends if end not in (None, thing.subject, thing.object)), None)
        if after:
            change.after = change.before if after == before else _trace(self._stamp, after)
        if action is None or (kind is ChangeKind.SUCCESSION and action.cause is None):
            return _Entry(Item("fact", key), change, None)
        change.source, change.occurred_at = action.source, action.occurred_at
        return _Entry(Item("fact", key), change, action.step, action.cause)


def _sole_assertion(file: File) -> Assertion | None:
    if file.fact is None or len(file.testimonies) != 1:
        return None
    [(assertion, amendments)] = file.testimonies.values()
    return None if amendments else assertion


def _trace(recorded_at: int, fact: Fact) -> Trace:
    return Trace(recorded_at, fact.start, fact.end)


def _find_causes(entries: list[_Entry], draft: Draft) -> None:
    """A derived change was set off by its successor, new or old; failing that, by the nearest fact that was edited."""
    derived = [entry for entry in entries if entry.step is None]
    edited: dict[object, Item] = {}
    for entry in entries if derived else ():
        change = entry.change
        if change.fact and entry.step is not None:
            for name in (change.fact, *_surroundings(change)):
                edited.setdefault(name, entry.item)
    for entry in derived:
        key = entry.change.fact or ""
        file, stored = draft.ledger.files[key], draft.snapshot.dossiers.get(key, NOTHING_FILED).version
        successors = [fact.succeeded_by for fact in (file.fact, stored.fact if stored else None) if fact]
        entry.cause = next(
            (edited[name] for name in (*successors, *_surroundings(entry.change)) if name in edited), None
        )
        if entry.cause is None and file.action:
            entry.step = file.action.step


def _surroundings(change: Change) -> list[tuple[str | None, ...]]:
    return [*((change.predicate, end) for end in (change.subject, change.object) if end), (change.predicate,)]


def _place(entry: _Entry, steps: dict[Item, int]) -> _Place:
    if entry.step is not None:
        return _Place(entry.step, derived=False)
    return _Place(steps[entry.cause] if entry.cause else max(steps.values(), default=0), derived=True)
