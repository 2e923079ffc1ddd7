"""The only reads and writes that reach into the past. All are made while the workspace's lock is held."""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Mapping
from typing import Any, NamedTuple

import orjson

from erstwhile.domain.entities import Entity
from erstwhile.domain.erasure.removal import Doomed, Erasable, Span
from erstwhile.domain.erasure.replay import Filed, Past
from erstwhile.domain.ids import id_floor
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.statements import Link, Statement
from erstwhile.domain.time import FOREVER
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.editions import note_erasure
from erstwhile.store.format import births, rows
from erstwhile.store.format.kinds import ENTITY, FACT, PREDICATE, SOURCE, STATEMENT, Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.queries import query
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.clock import Turn

PAGE = 2_000
_LONG_ROWS_AT_ONCE = 10
_REASONS_AT_ONCE = 50_000


class Job(NamedTuple):
    kind: Erasable
    key: str
    actor: str | None
    reason: str | None


class Vault:
    def __init__(self, database: Database, turn: Turn) -> None:
        self._database, self._turn, self._workspace = database, turn, turn.workspace

    async def pending(self) -> Job | None:
        row = await self._run("pending")
        return Job(Erasable(row[0]), *row[1:]) if row else None

    async def begin(self, job: Job) -> None:
        await self._run("begin", job=job._asdict() | {"kind": job.kind.value})

    async def note(self, stamp: int) -> None:
        """Comes before `end`, and makes the past a new edition."""
        await note_erasure(self._database, self._workspace, stamp)

    async def merges(self) -> list[list[str]]:
        return list((await self._run("merges"))[0])

    async def entities(self, keys: Iterable[str]) -> list[Span[Entity]]:
        found = await self._catalog(ENTITY, keys)
        return [_span(rows.entity_in(row), row) for row in found]

    async def predicates(self, keys: Iterable[str]) -> dict[str, list[Span[Predicate]]]:
        return _by_key(await self._catalog(PREDICATE, keys), rows.predicate_of)

    async def source_dates(self, keys: Iterable[str]) -> dict[str, list[Span[int | None]]]:
        return _by_key(await self._catalog(SOURCE, keys, dates_only=True), lambda row: row["occurred_at"])

    async def source_texts(self, key: str) -> list[str | None]:
        """Empty if there has never been such a source."""
        found = await self._catalog(SOURCE, [key])
        return [row.get(name) for row in found for name in ("title", "uri", "text")]

    async def statements(
        self, *, fact: str | None = None, source: str | None = None, entities: Iterable[str] = ()
    ) -> AsyncIterator[tuple[str, Statement]]:
        """Each with the key that it was filed under. By entity, there may be some that only hold the key as a value."""
        wanted = {"fact": fact, "source": source, "texts": [orjson.dumps(key).decode() for key in entities]}
        for born in (True, False):
            shape, after = {"of_fact": fact is not None, "born": born}, ["", ""]
            while after:
                [page] = await self._run("statements", shape, after=after, limit=PAGE, **wanted)
                for key, row in page:
                    yield key, rows.statement_of(row)
                after = [page[-1][0], page[-1][1][0]] if len(page) == PAGE else []

    async def keys(
        self,
        *,
        links: Iterable[Link] = (),
        subjects: Iterable[tuple[str, str]] = (),
        objects: Iterable[tuple[str, str]] = (),
        entities: Iterable[str] = (),
    ) -> set[str]:
        """Of facts. `subjects` and `objects` are pairs of a predicate and an entity."""
        lists = {"subjects": list(subjects), "objects": list(objects), "entities": list(entities)}
        return set((await self._run("keys", links=[rows.link_digest(link) for link in links], **lists))[0])

    async def pasts(self, keys: Collection[str]) -> dict[str, Past]:
        found, changes = await self._run("pasts", keys=list(keys))
        pasts = {
            key: Past(
                [rows.version_of(row) for row in versions],
                [Span(Filed(rows.statement_of(row), row[3]), *times) for row, *times in statements],
            )
            for key, versions, statements in found
        }
        for change in map(rows.change_of, changes):
            pasts[change.fact or ""].changes[change.recorded_at] = change
        return pasts

    async def backed_by_others(self, keys: Collection[str], source: str) -> set[str]:
        return set((await self._run("backed", keys=list(keys), source=source))[0])

    async def shared_values(self, values: Collection[str], keys: Collection[str]) -> set[str]:
        return set((await self._run("shared_values", values=list(values), keys=list(keys)))[0]) if values else set()

    async def rewrite(self, old: Mapping[str, Past], new: Mapping[str, Past]) -> None:
        """In one transaction."""
        batch = Batch(self._workspace)
        for key, past in new.items():
            for version in past.versions:
                change_id = past.changes[version.recorded_at].id
                batch.version(version.recorded_at, None, version, change_id, stray=len(past.statements) > 1)
                batch.parts["facts"][-1]["invalidated_at"] = version.invalidated_at
            for (statement, is_evidence), recorded_at, invalidated_at in past.statements:
                batch.statement(recorded_at, key, None, statement, evidence=is_evidence)
                batch.parts["statements"][-1]["invalidated_at"] = invalidated_at
            for stamp, change in past.changes.items():
                batch.change(stamp, None, change)
        changes = [change.id for key in new if key in old for change in old[key].changes.values()]
        async with self._database.transaction() as transaction:
            await transaction.run(
                query("erasure/drop_pasts"), workspace=self._workspace, keys=list(new), changes=changes
            )
            if batch:
                await batch.write(transaction, self._turn.language)
            await self._check_lock()
            await transaction.commit()

    async def listed(self, kind: Kind) -> AsyncIterator[Row]:
        """Every rejection, proposal or receipt."""
        [column] = kind.columns
        after, limit = "", _LONG_ROWS_AT_ONCE if kind.long else PAGE
        while page := (await self._run("page", {"kind": kind}, after=after, limit=limit))[0]:
            for row in page:
                yield row
            after = page[-1][column]

    async def scrub(self, kind: Kind, judge: Callable[[Row], Row | None]) -> None:
        """`judge` gives the properties to set on each row, or None to delete it."""
        [column] = kind.columns
        wanted = [[row[column], new] async for row in self.listed(kind) if (new := judge(row)) != {}]
        for start in range(0, len(wanted), PAGE):
            await self._check_lock()
            await self._run("scrub", {"kind": kind}, rows=wanted[start : start + PAGE])

    async def drop_reasons(self, judge: Callable[[int, str], bool]) -> None:
        """Of the commits for whose stamp and reason `judge` says so."""
        for shape in ({"born": True}, {"born": False}):
            after = ""
            while (page := await self._run("reasons", shape, after=after, limit=_REASONS_AT_ONCE))[0]:
                after, reasons = page
                if ranges := [[id_floor(stamp), id_floor(stamp + 1)] for stamp, text in reasons if judge(stamp, text)]:
                    await self._run("drop_reasons", shape, ranges=ranges)

    async def end(self, doomed: Doomed, kin: Collection[str], left: Iterable[Span[Entity]], batch: Batch) -> None:
        """The rest, in the lock's transaction, which `batch` must end. `left` is what stays of `kin`."""
        await self._check_lock()
        await self._run("drop_changes", entities=list(doomed.entities), source=doomed.source)
        await self._run("unlink_changes", source=doomed.source)
        gone = {"versions_of": list(kin), "entities": list(doomed.entities), "source": doomed.source}
        await self._turn.transaction.run(query("erasure/end"), workspace=self._workspace, **gone)
        for entity, recorded_at, invalidated_at in left:
            batch.entity(recorded_at, None, entity)
            batch.parts["entities"][-1]["invalidated_at"] = invalidated_at
        batch.parts.pop("anchors", None)

    async def remains(self, kind: Kind, phrases: list[list[str]]) -> AsyncIterator[Row]:
        """The rows, standing or not, whose text may hold the words of one of the phrases."""
        for place in (FACT, kind) if kind == STATEMENT else (kind,):
            async for page in bulk.row_pages(self._database, self._workspace, place, FOREVER - 1, phrases=phrases):
                for row in page if place == kind else births.spared(kind, page):
                    yield row

    async def _catalog(self, kind: Kind, keys: Iterable[str], *, dates_only: bool = False) -> list[Row]:
        wanted, shape = list(keys), {"label": kind.label, "dates_only": dates_only}
        return (await self._run("catalog", shape, keys=wanted))[0] if wanted else []

    async def _check_lock(self) -> None:
        """Raises if the lock's transaction has died, for then another writer may be at work."""
        await self._turn.transaction.run(query("erasure/pending"), workspace=self._workspace)

    async def _run(self, name: str, shape: Mapping[str, Any] | None = None, /, **parameters: Any) -> list[Any]:
        text = query(f"erasure/{name}", **(shape or {}))
        return await self._database.run_on_leader(text, workspace=self._workspace, **parameters)


def _span(content: Any, row: Row) -> Span[Any]:
    return Span(content, row["recorded_at"], row["invalidated_at"])


def _by_key(found: list[Row], content: Callable[[Row], Any]) -> dict[str, list[Span[Any]]]:
    spans = defaultdict(list)
    for row in found:
        spans[row["key"]].append(_span(content(row), row))
    return dict(spans)
