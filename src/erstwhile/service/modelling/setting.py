"""Turns the rows of a `…Set` mutation into ordinary edits, under the write lock."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from erstwhile.domain import checks
from erstwhile.domain.edits import Edit, EntityUpsert
from erstwhile.domain.entities import Entity, composed
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal, quoted
from erstwhile.domain.facts import Version
from erstwhile.domain.time import ANY, WorldTime, format_instant, instant
from erstwhile.domain.typed.model import Field, Kind, Model, ModelType
from erstwhile.domain.typed.setting import ListChange, Slot
from erstwhile.service.requests import CommitRequest, Tally
from erstwhile.store.format.edits import fingerprint
from erstwhile.store.read import catalog_reads, fact_reads, model_reads
from erstwhile.store.read.fact_reads import FIRST, FactFilter
from erstwhile.store.read.lens import Lens

Path = tuple[str, ...]
_ALL = 2**31 - 1


@dataclass(slots=True)
class Setting:
    model: Model
    version: int
    type: ModelType
    rows: Sequence[Mapping[str, Any]]
    """Each has a `key`, and what its given fields are to be: a JSON value, a time, a key, a ListChange or None."""
    start: WorldTime
    source: str | None
    unchanged_since: int | None
    _origins: list[Path] = field(default_factory=list)
    """The input that each edit came of."""

    def input_path(self, path: Path) -> list[str]:
        """Where in the mutation's arguments an error of the commit belongs."""
        return list(self._origins[int(path[1])] if path[:1] == ("edits",) and path[1:] else path)

    def request(self, reason: str | None, idempotency_key: str | None) -> CommitRequest:
        """A retry is known by what was asked, since the edits that this makes depend on the record."""
        asked = {"set": self.type.name, "rows": self.rows, "from": self.start.text, "source": self.source}
        body = fingerprint((), {**asked, "reason": reason}) if idempotency_key else None
        request = CommitRequest((), reason, idempotency_key=idempotency_key, fingerprint=body, plan=self._edits)
        return replace(request, on_progress=self._check_heard) if self.source else request

    def _check_heard(self, tally: Tally) -> None:
        """Each assertion is planned to change something, so one that is passed over would leave its field unset."""
        if tally.unchanged:
            problem = f"The source {quoted(self.source or '')} has said this, and it was corrected or retracted"
            advice = "A source that repeats itself does not undo that: give another `source`, or none."
            raise checks.invalid(f"{problem}. {advice}", "source")

    async def _edits(self, lens: Lens, now: int) -> list[Edit]:
        await self._check_options(lens, now)
        for each, indexes in self._given_fields():
            lens.hidden.refuse(each.predicate, "input", str(indexes[0]), each.name)
        moment = self.start.resolved(now).start
        stored = await catalog_reads.entities(lens, {key for _, key in self._keys()})
        subjects = self._subjects(stored)
        if self.unchanged_since is not None and self.unchanged_since < lens.stamp:
            await self._check_unchanged(lens, replace(lens, stamp=self.unchanged_since), subjects)
        planned = [
            (("input", str(index), "name" if "name" in row else "key"), edit)
            for index, (row, entity) in enumerate(zip(self.rows, subjects, strict=True))
            for edit in self._upserts(row, entity, moment)
        ]
        known = stored | {entity.key: replace(entity, type=self.type.entity_types[0]) for entity in subjects}
        declared = await catalog_reads.predicates(lens)
        around = replace(lens, at=WorldTime(moment - 1, moment + 1, ""))
        for each, indexes in self._given_fields():
            keys = [subjects[index].key for index in indexes]
            for index, key, facts in zip(indexes, keys, await _facts(around, keys, each), strict=True):
                path, is_link = ("input", str(index), each.name), each.kind is Kind.ENTITY
                timeless = declared[each.predicate].timeless
                slot = Slot(key, each.predicate, is_link, timeless, facts, self.start, moment, self.source)
                given = self.rows[index][each.name]
                try:
                    planned += [(path, edit) for edit in slot.edits(self._checked(each, given, known, now, path))]
                except BadInput as error:
                    raise Refusal(ErrorCode.INVALID_VALUE, str(error), *path) from None
        self._origins = [path for path, _ in planned]
        return [edit for _, edit in planned]

    async def _check_options(self, lens: Lens, now: int) -> None:
        identity = await model_reads.identity(lens)
        if identity is None or identity[1] != self.version:
            message = f"The model of {format_instant(self.version)} has been replaced, and is read-only."
            raise Refusal(ErrorCode.FORBIDDEN, f"{message} Write through the current one, without `?model=`.")
        checks.bound(self.start, "from", now)
        checks.check_key(self.source, "source")
        if self.source and not (await catalog_reads.sources(lens, [(self.source, lens.stamp)]))[0]:
            message = f"There is no source {quoted(self.source)}. Create it with sourceUpsert, on /graphql."
            raise Refusal(ErrorCode.NOT_FOUND, message, "source")
        for path, key in self._keys():
            try:
                checks.check_key(key, path[-1])
            except Refusal as refusal:
                raise Refusal(refusal.code, refusal.message, *path) from None

    def _keys(self) -> Iterator[tuple[Path, str]]:
        """Those of the rows, and of what they link to."""
        for index, row in enumerate(self.rows):
            for name, given in row.items():
                if name == "key" or (name != "name" and self.type.fields[name].kind is Kind.ENTITY):
                    keys = [*given.add, *given.remove] if isinstance(given, ListChange) else [given]
                    yield from ((("input", str(index), name), key) for key in keys if key is not None)

    def _given_fields(self) -> Iterator[tuple[Field, list[int]]]:
        for name, each in self.type.fields.items():
            if indexes := [index for index, row in enumerate(self.rows) if name in row]:
                yield each, indexes

    def _subjects(self, stored: Mapping[str, Entity]) -> list[Entity]:
        """The entity of each row. One that has no type yet is about to be given it."""
        subjects: dict[str, Entity] = {}
        for index, row in enumerate(self.rows):
            entity, path = stored.get(row["key"], Entity(composed(row["key"]))), ("input", str(index), "key")
            if entity.type not in (None, *self.type.entity_types):
                raise checks.invalid(f"{_described(row['key'], entity)}, not {self.type.name}. Use another key.", *path)
            if entity.key in subjects:
                raise checks.invalid(f"{quoted(entity.key)} is in the input twice. Give all its fields once.", *path)
            subjects[entity.key] = entity
        return list(subjects.values())

    def _upserts(self, row: Mapping[str, Any], entity: Entity, moment: int) -> Iterator[Edit]:
        parts: dict[str, Any] = {} if entity.type else {"type": self.type.entity_types[0]}
        if "name" in row and row["name"] != entity.name_at(instant(moment)):
            parts |= {"name": row["name"], "name_from": self.start if entity.names else None}
        if parts:
            yield EntityUpsert(entity.key, **parts)

    def _checked(self, of: Field, given: Any, known: Mapping[str, Entity], now: int, path: Path) -> Any:
        """With each link as its survivor's key, and each time as text."""

        def item(value: Any, *, is_leaving: bool = False) -> Any:
            if isinstance(value, WorldTime):
                if value == ANY:
                    raise checks.invalid(f'"any" is a way to ask, not a time. Give `{of.name}` a date.', *path)
                return value.resolved(now).text
            if value is None or of.kind is not Kind.ENTITY:
                return value
            if value not in known and (value := composed(value)) not in known:
                raise Refusal(ErrorCode.NOT_FOUND, f"There is no entity {quoted(value)}. Create it first.", *path)
            entity = known.get(known[value].key, known[value])
            if not is_leaving and entity.type not in self.model.target(of).entity_types:
                message = f"{_described(value, entity)}, and `{of.name}` takes {of.target}."
                raise Refusal(ErrorCode.INVALID_VALUE, message, *path)
            return entity.key

        if not isinstance(given, ListChange):
            return item(given)
        change = ListChange(list(map(item, given.add)), [item(each, is_leaving=True) for each in given.remove])
        if any(each in change.remove for each in change.add):
            raise checks.invalid("An item is in both `add` and `remove`. Leave it out of one.", *path)
        return change

    async def _check_unchanged(self, lens: Lens, then: Lens, subjects: Sequence[Entity]) -> None:
        def stale(index: int, name: str) -> Refusal:
            since = f"`{name}` of {quoted(subjects[index].key)} has changed since {format_instant(then.stamp)}"
            return Refusal(ErrorCode.STALE, f"{since}. Read it, and try again.", "input", str(index), name)

        before = await catalog_reads.entities(then, (each.key for each in subjects))
        for index, (row, entity) in enumerate(zip(self.rows, subjects, strict=True)):
            if "name" in row and entity.names != before.get(entity.key, Entity("")).names:
                raise stale(index, "name")
        for each, indexes in self._given_fields():
            keys = [subjects[index].key for index in indexes]
            was, is_now = [await _facts(replace(one, at=ANY), keys, each) for one in (then, lens)]
            for index, old, new in zip(indexes, was, is_now, strict=True):
                if _versions(old) != _versions(new):
                    raise stale(index, each.name)


async def _facts(lens: Lens, keys: Sequence[str], of: Field) -> list[list[Version]]:
    return await fact_reads.fact_pages(lens, ("subject",), keys, FactFilter(of.predicate), FIRST, _ALL)


def _versions(facts: Sequence[Version]) -> list[tuple[str, int]]:
    return [(each.key, each.recorded_at) for each in facts]


def _described(key: str, entity: Entity) -> str:
    return f"{quoted(key)} " + (f"is of the type {quoted(entity.type)}" if entity.type else "has no type")
