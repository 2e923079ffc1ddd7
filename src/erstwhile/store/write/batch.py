"""Rows on their way into the store."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import orjson

from erstwhile.domain.births import Birth
from erstwhile.domain.changes import Change
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import ErrorCode, UserError
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import stamp_of
from erstwhile.domain.predicates import Predicate, Side
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Link, Statement
from erstwhile.domain.time import FOREVER
from erstwhile.store.database import Runner
from erstwhile.store.format import kinds, rows
from erstwhile.store.format.kinds import Kind
from erstwhile.store.queries import query
from erstwhile.store.search.text import in_pages, searchable
from erstwhile.store.write.packing import for_creating


class Rejection(NamedTuple):
    id: str
    code: ErrorCode
    message: str
    input: str
    """As JSON."""
    source: str | None = None
    """That of the file or the replacement that it is a row of, so that it is erased with it."""


@dataclass(frozen=True, slots=True)
class Receipt:
    """The answer that was given for an idempotency key."""

    key: str
    fingerprint: str
    """Empty once an erasure has taken something of the request away."""
    stamp: int | None
    head: int
    facts: tuple[str, ...]
    errors: tuple[UserError, ...]
    proposal: str | None = None

    @classmethod
    def of(cls, row: rows.Row) -> "Receipt":
        errors = tuple(
            UserError(ErrorCode(code), tuple(path), text) for code, path, text in orjson.loads(row["errors"])
        )
        answer = row.get("stamp"), row["head"], tuple(row["facts"]), errors, row.get("proposal")
        return cls(row["key"], row["fingerprint"], *answer)


class Additions(NamedTuple):
    """What a batch adds, if it changes nothing that was there."""

    entities: dict[str, list[Any]]
    others: dict[str, set[Any]]
    """The keys by which a Snapshot would ask for the rest."""

    def spares(self, wanted: Mapping[str, set[Any]]) -> bool:
        return all(keys.isdisjoint(wanted.get(kind, ())) for kind, keys in self.others.items())


class Batch:
    """Each method takes a row as it is stored and as it is to be; either may be None."""

    def __init__(self, workspace: str) -> None:
        self.workspace = workspace
        self.parts: dict[str, list[Any]] = defaultdict(list)

    def __bool__(self) -> bool:
        return bool(self.parts)

    def extend(self, other: "Batch") -> None:
        for part, more in other.parts.items():
            self.parts[part] += more

    def entity(self, stamp: int, old: Entity | None, new: Entity) -> None:
        if old is None:
            self.add(kinds.ANCHOR, stamp, {"key": new.key})
        self.replace(kinds.ENTITY, stamp, [old.key] if old else None, rows.entity_row(new))

    def source(self, stamp: int, old: Source | None, new: Source | None) -> None:
        self.replace(kinds.SOURCE, stamp, [old.key] if old else None, rows.source_row(new) if new else None)

    def predicate(self, stamp: int, old: Predicate | None, new: Predicate) -> None:
        self.replace(kinds.PREDICATE, stamp, [old.key] if old else None, rows.predicate_row(new))

    def model(self, stamp: int, sdl: str) -> None:
        self.replace(kinds.MODEL, stamp, [kinds.MODEL_KEY], {"key": kinds.MODEL_KEY, "sdl": sdl})

    def version(
        self,
        stamp: int,
        old: Version | None,
        new: Version | None,
        change: str,
        *,
        stray: bool,
        birth: Birth | None = None,
    ) -> None:
        """With `stray`, every commit onto its link loads it, however long it has been over."""
        row = rows.version_row(new, change, birth) if new else None
        if row and stray:
            row["stray"] = row["link"]
        self.replace(kinds.FACT, stamp, [old.key, old.recorded_at] if old else None, row)

    def statement(
        self,
        stamp: int,
        fact: str,
        old: Statement | None,
        new: Statement | None,
        *,
        evidence: bool,
        stray: Link | None = None,
    ) -> None:
        """With `stray`, every commit onto that link loads its fact, which may get no new version to say so."""
        row = rows.statement_row(new, fact, evidence=evidence) if new else None
        if row and stray:
            row["stray"] = rows.link_digest(stray)
        self.replace(kinds.STATEMENT, stamp, [fact, old.id] if old else None, row)

    def change(self, stamp: int, old: Change | None, new: Change | None) -> None:
        if old:
            self.parts["dropped_changes"].append(old.id)
        if new:
            self.add(kinds.CHANGE, stamp, rows.change_row(new))

    def disclosure(self, id: str, source: str, predicate: str) -> None:
        self.add(kinds.DISCLOSURE, stamp_of(id), {"id": id, "source": source, "predicate": predicate})

    def rejection(self, rejection: Rejection) -> None:
        self.add(kinds.REJECTION, stamp_of(rejection.id), rejection._asdict() | {"code": rejection.code.value})

    def receipt(self, stamp: int, receipt: Receipt) -> None:
        errors = orjson.dumps([[error.code, error.field, error.message] for error in receipt.errors]).decode()
        answer = {"stamp": receipt.stamp, "head": receipt.head, "facts": list(receipt.facts), "errors": errors}
        answer["proposal"] = receipt.proposal
        self.add(kinds.RECEIPT, stamp, {"key": receipt.key, "fingerprint": receipt.fingerprint, **answer})

    def keys(self, kind: Kind) -> list[Any]:
        """The first column of each row of that kind which it adds or closes."""
        kind = kinds.SOURCE if kind.derived else kind
        added, closed = self.parts.get(kind.part, ()), self.parts.get(f"closed_{kind.part}", [])
        if kind == kinds.FACT:  # A statement may have been closed on its birth.
            closed = closed + self.parts.get("closed_statements", [])
        decided = self.parts.get("decisions", ()) if kind == kinds.PROPOSAL else ()
        return list({*(row[kind.columns[0]] for row in added), *(row[1] for row in closed), *(id for id, _ in decided)})

    def citations(self) -> Iterator[tuple[str, str]]:
        """The fact and the source of each statement that it adds, if that has a source."""
        for kind, fact in ((kinds.STATEMENT, "fact"), (kinds.FACT, "key")):
            yield from ((row[fact], row["source"]) for row in self.parts.get(kind.part, ()) if row.get("source"))

    def additions(self) -> Additions | None:
        parts = defaultdict(list, self.parts)
        facts, sources, predicates = (
            {row["key"] for row in parts[name]} for name in ("facts", "sources", "predicates")
        )
        if not self.parts.keys() <= _ONLY_ADD or any(row["fact"] not in facts for row in parts["statements"]):
            return None
        others: dict[str, set[Any]] = {"facts": facts, "sources": sources, "texts": sources, "predicates": predicates}
        others["links"] = {row["link"] for row in parts["facts"]}
        for side in (Side.SUBJECT, Side.OBJECT):
            others[side] = {(row["predicate"], row[side]) for row in parts["facts"]}
        others["origins"] = {(row["source"], row.get("origin")) for row in parts["statements"]}
        others["origins"] |= {(row.get("source"), row["link"]) for row in parts["facts"]}
        entities = {row["key"]: [row["key"], row["recorded_at"], row["detail"]] for row in parts["entities"]}
        return Additions(entities, others)

    async def write(self, runner: Runner, language: str, token: str | None = None, **more: list[Any]) -> bool:
        """With a `token`, it writes only if that of the pending commit is still the same. Says whether it wrote."""
        given = self.parts | more
        # A source's text may be long enough to hold up other requests.
        parts = (
            await asyncio.to_thread(searchable, given, language) if "sources" in given else searchable(given, language)
        )
        for passages in in_pages(parts.pop(kinds.PASSAGE.part, [])) or [[]]:
            if not await self._apply(runner, token, parts | ({kinds.PASSAGE.part: passages} if passages else {})):
                return False
            parts = {}
        return True

    async def _apply(self, runner: Runner, token: str | None, parts: dict[str, list[Any]]) -> bool:
        # Few shapes, as Neo4j takes far longer to plan one than to run a part over an empty list.
        names = {*parts, *(name for group in _WRITTEN_TOGETHER if group & parts.keys() for name in group)}
        lists = {name: parts.get(name, []) for name in names}
        lists |= {kind.part: for_creating(kind, lists[kind.part]) for kind in kinds.KINDS if kind.part in lists}
        text = query("write/apply", parts=frozenset(names), fenced=token is not None)
        return bool(await runner.run(text, workspace=self.workspace, token=token, **lists))

    def replace(self, kind: Kind, stamp: int, old: list[Any] | None, new: rows.Row | None) -> None:
        """For a versioned kind. `old` gives the columns of the row to close."""
        if old:
            self.parts[f"closed_{kind.part}"].append([stamp, *old])
        if new:
            new["invalidated_at"] = FOREVER
            self.add(kind, stamp, new)

    def add(self, kind: Kind, stamp: int, row: rows.Row) -> None:
        row["workspace"], row["recorded_at"] = self.workspace, stamp
        self.parts[kind.part].append(row)


_ONLY_ADD = {
    *("anchors", "entities", "sources", "predicates", "facts", "statements", "changes"),
    *("rejections", "disclosures"),
}
_WRITTEN_TOGETHER = (
    {"facts", "statements", "changes", "closed_facts", "closed_statements", "receipts"},
    {
        *("anchors", "entities", "sources", "predicates", "rejections", "dropped_changes"),
        *("closed_entities", "closed_sources", "closed_predicates", "passages", "closed_passages"),
    },
)
