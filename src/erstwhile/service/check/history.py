"""The whole history: versions follow one another, and they and the log explain each other."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from dataclasses import astuple

from erstwhile.domain.changes import Change, ChangeKind
from erstwhile.domain.ids import is_id, stamp_of
from erstwhile.domain.time import BEGINNING, FOREVER, format_instant
from erstwhile.service.check.problems import Problem, Rule, reading
from erstwhile.service.modelling.sdl import read_model
from erstwhile.store import bulk
from erstwhile.store.check_reads import Record, StoredVersion
from erstwhile.store.format import births, rows, terms
from erstwhile.store.format.kinds import (
    CHANGE,
    ENTITY,
    FACT,
    KINDS,
    MODEL,
    MODEL_KEY,
    PREDICATE,
    SOURCE,
    STATEMENT,
    Kind,
)
from erstwhile.store.format.rows import Row

_ABOUT = {
    ChangeKind.ENTITY_CREATED: (ENTITY, "subject"),
    ChangeKind.ENTITY_UPDATED: (ENTITY, "subject"),
    ChangeKind.MERGED: (ENTITY, "subject"),
    ChangeKind.UNMERGED: (ENTITY, "subject"),
    ChangeKind.SOURCE_CREATED: (SOURCE, "source"),
    ChangeKind.SOURCE_UPDATED: (SOURCE, "source"),
    ChangeKind.PREDICATE_DECLARED: (PREDICATE, "predicate"),
    ChangeKind.MODEL_APPLIED: (MODEL, ""),
}
# The properties that are worked out from a row's `detail`.
_OF_ENTITIES = ("name", "type", "root", *terms.OF_ENTITIES)
_OF_FACTS = (
    *("key", "subject", "predicate", "object", "value", "link", "valid_from", "valid_until", "recorded_at"),
    *("possible_from", "possible_until", "certain_from", "certain_until"),
    *terms.OF_FACTS,
)


class History:
    def __init__(self, record: Record, counts: Counter[str]) -> None:
        self._record, self._counts = record, counts
        # The log has no index by fact, so a version that was closed for good is matched with its change by count.
        self._closed = self._retractions = 0
        self._last_commit = BEGINNING

    async def problems(self) -> AsyncIterator[list[Problem]]:
        record = self._record
        for kind in (*(each for each in KINDS if each.versioned), CHANGE):
            earlier: Row | None = None
            async for page in bulk.row_pages(record.database, record.workspace, kind, record.head):
                problems = await self._of_page(kind, page, earlier)
                for spared in (STATEMENT, CHANGE) if kind == FACT else ():
                    problems += await self._of_page(spared, births.spared(spared, page), None)
                earlier = page[-1]
                yield problems
        yield list(self._of_totals())

    async def _of_page(self, kind: Kind, page: list[Row], earlier: Row | None) -> list[Problem]:
        self._counts[kind.noun] += len(page)
        problems: list[Problem] = []
        readable: list[tuple[Row, Row | None]] = []
        for row in page:
            with reading(_name(kind, row), problems):
                before = earlier if earlier and _identity(kind, earlier) == _identity(kind, row) else None
                earlier = row
                problems += _of_row(kind, row, before)
                readable.append((row, before))
        if kind == FACT:
            problems += await self._of_versions(readable)
        elif kind == ENTITY:
            problems += await self._of_copies([row for row, _ in readable if row["invalidated_at"] == FOREVER])
        elif kind == CHANGE:
            problems += await self._of_changes([rows.change_of(row) for row, _ in readable])
        return problems

    async def _of_versions(self, page: list[tuple[Row, Row | None]]) -> list[Problem]:
        changes = await self._record.changes(rows.change_id_in(row) for row, _ in page)
        stored = await self._record.versions((row["key"], row["recorded_at"]) for row, _ in page)
        entities = await self._record.known(
            ENTITY, ((end, row["recorded_at"]) for row, _ in page for end in _ends(row))
        )
        problems = []
        for row, before in page:
            name, stamp = _name(FACT, row), row["recorded_at"]
            self._closed += (row["invalidated_at"] != FOREVER) - bool(before and before["invalidated_at"] == stamp)
            change = changes.get(rows.change_id_in(row), {})
            if (change.get("fact"), change.get("after_recorded_at"), change.get("recorded_at")) != (
                row["key"],
                stamp,
                stamp,
            ):
                problems.append(Problem(Rule.LOG, name, f"No change explains its version of {format_instant(stamp)}."))
            if (version := stored.get((row["key"], stamp))) and version.ends != _ends(row):
                problems.append(Problem(Rule.ENDS, name, "It does not hang on its subject and its object."))
            for end in {end for end in _ends(row) if (end, stamp) not in entities}:
                problems.append(Problem(Rule.ENDS, name, f"The entity {end} was not on record when it was."))
        return problems

    async def _of_copies(self, latest: list[Row]) -> list[Problem]:
        """A copy may be missing, or past the head: readers then do without it."""
        copies = await self._record.copies(row["key"] for row in latest)
        problems: list[Problem] = []
        for row in latest:
            key, name = row["key"], _name(ENTITY, row)
            with reading(name, problems):
                copy = rows.entity_of_copy(key, text) if (text := copies.get(key)) else None
                own = rows.entity_in(row)
                if copy and copy.recorded_at <= self._record.head and astuple(copy) != astuple(own):
                    problems.append(Problem(Rule.VERSIONS, name, "The copy on its node is not of its latest version."))
        return problems

    async def _of_changes(self, changes: list[Change]) -> list[Problem]:
        traced = ((c.fact, each.recorded_at) for c in changes if c.fact for each in (c.before, c.after) if each)
        versions = await self._record.versions(traced)
        causes = await self._record.changes(change.cause for change in changes if change.cause)
        problems = []
        for change in changes:
            if change.cause and change.cause not in causes:
                problems.append(
                    Problem(Rule.LOG, f"change {change.id}", "The change that caused it is not in the log.")
                )
            self._last_commit = max(self._last_commit, change.recorded_at)
            self._retractions += change.kind is ChangeKind.RETRACTED
            if change.fact and not _is_borne_out(change, change.fact, versions):
                message = f"The versions of the fact {change.fact} are not as it says."
                problems.append(Problem(Rule.LOG, f"change {change.id}", message))
        for kind in (ENTITY, SOURCE, PREDICATE, MODEL):
            about = {
                change.id: (getattr(change, _ABOUT[change.kind][1], MODEL_KEY), change.recorded_at)
                for change in changes
                if change.kind in _ABOUT and _ABOUT[change.kind][0] == kind
            }
            found = await self._record.known(kind, about.values())
            problems += [
                Problem(Rule.LOG, f"change {id}", f"The {kind.noun} {wanted[0]} was not on record after it.")
                for id, wanted in about.items()
                if wanted not in found
            ]
        return problems

    def _of_totals(self) -> Iterator[Problem]:
        if self._closed != self._retractions:
            message = (
                f"Facts have left the record {self._closed:,} times, but it has {self._retractions:,} retractions."
            )
            yield Problem(Rule.LOG, "log", message)
        if self._last_commit != self._record.head:
            yield Problem(Rule.HEAD, "log", "The workspace's last commit has no change in it.")


def _of_row(kind: Kind, row: Row, before: Row | None) -> Iterator[Problem]:
    """`before` is the previous row of the same key."""
    name, stamp = _name(kind, row), row["recorded_at"]
    if kind == CHANGE:
        change = rows.change_of(row)
        if not is_id(change.id) or change.recorded_at != stamp or (change.cause and stamp_of(change.cause) != stamp):
            yield Problem(Rule.STAMPS, name, "Its id, or its cause, is not of its own commit.")
        if before:
            yield Problem(Rule.VERSIONS, name, "Its id is used twice.")
        return
    if row["invalidated_at"] <= stamp:
        yield Problem(Rule.STAMPS, name, "It was closed no later than it was recorded.")
    if before and before["invalidated_at"] > stamp:
        yield Problem(Rule.VERSIONS, name, f"It has two versions on record at {format_instant(stamp)}.")
    if kind == ENTITY:
        yield from _disagreement(name, row, rows.entity_row(rows.entity_in(row)), _OF_ENTITIES)
    elif kind == PREDICATE:
        rows.predicate_of(row)
    elif kind == MODEL:
        read_model(row["sdl"])
    elif kind == STATEMENT:
        rows.statement_in(row)
        if not is_id(row["id"]) or stamp_of(row["id"]) > stamp:
            yield Problem(Rule.STAMPS, name, "It was filed before it was made.")
    elif kind == FACT:
        version = rows.version_in(row)
        expected = rows.version_row(version, rows.change_id_in(row)) | {"recorded_at": version.recorded_at}
        yield from _disagreement(name, row, expected, _OF_FACTS)
        if stamp_of(row["key"][1:]) > stamp:
            yield Problem(Rule.STAMPS, name, "It was recorded before its key was made.")


def _disagreement(name: str, row: Row, expected: Row, columns: tuple[str, ...]) -> Iterator[Problem]:
    if differing := [column for column in columns if row.get(column) != expected.get(column)]:
        yield Problem(Rule.READABLE, name, f"Its `{differing[0]}` does not agree with the rest of its row.")


def _is_borne_out(change: Change, key: str, versions: dict[tuple[str, int], StoredVersion]) -> bool:
    before, after, stamp = change.before, change.after, change.recorded_at
    for trace in filter(None, (before, after)):
        version = versions.get((key, trace.recorded_at))
        if version is None or (version.valid_from, version.valid_until) != trace[1:]:
            return False
        if before == after:
            return trace.recorded_at < stamp < version.invalidated_at
        if not (version.invalidated_at == stamp if trace is before else version.change == change.id):
            return False
    return (before is None, after is None) == (change.kind is ChangeKind.ASSERTED, change.kind is ChangeKind.RETRACTED)


def _identity(kind: Kind, row: Row) -> list[str]:
    return [row[column] for column in kind.columns]


def _name(kind: Kind, row: Row) -> str:
    return f"{kind.noun} {_identity(kind, row)[-1]}"


def _ends(row: Row) -> list[str]:
    return [row["subject"], row.get("object") or row["subject"]]
