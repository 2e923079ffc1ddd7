"""What writers have read of a workspace while its lock is held. Requests made together share one round trip."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Iterable, Mapping
from typing import Any, NamedTuple

from erstwhile.domain.changes import Change
from erstwhile.domain.entities import Entity
from erstwhile.domain.facts import Version
from erstwhile.domain.ids import id_floor
from erstwhile.domain.intervals import Interval
from erstwhile.domain.predicates import Predicate, Side, Timeline
from erstwhile.domain.restrictions import Restrictions
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Assertion, Statement
from erstwhile.domain.time import ANY, BEGINNING, FOREVER, parse_instant
from erstwhile.store.database import Runner
from erstwhile.store.format import rows
from erstwhile.store.queries import query
from erstwhile.store.read import catalog_reads, model_reads
from erstwhile.store.read.lens import Lens
from erstwhile.store.write.batch import Additions, Receipt

PAGE = 2_000
_KINDS = ("entities", "sources", "texts", "predicates", "receipts", "facts", "links", "origins")


class Dossier(NamedTuple):
    """All that is stored under a fact's key. A retracted fact has no version, but may keep statements."""

    version: Version | None
    statements: Mapping[str, Statement]
    evidence: frozenset[str]
    change: Change | None
    """What an earlier batch of this same commit did to the fact."""


NOTHING_FILED = Dossier(None, {}, frozenset(), None)


class Underway(NamedTuple):
    """A batch that is still being written. Only a read that could meet its rows has to wait for it."""

    additions: Additions
    written: asyncio.Task[None]


class Snapshot:
    def __init__(
        self, runner: Runner, workspace: str, stamp: int | None = None, underway: Underway | None = None
    ) -> None:
        """`stamp` is that of a commit whose earlier batches are in the store, but for one that is `underway`."""
        self._runner, self._workspace, self._stamp, self._underway = runner, workspace, stamp, underway
        self.entities: dict[str, Entity] = {}
        self.sources: dict[str, Source] = {}
        self.texts: dict[str, str | None] = {}
        self.predicates: dict[str, Predicate] = {}
        self.receipts: dict[str, Receipt] = {}
        self.dossiers: dict[str, Dossier] = {}
        self.links: dict[str, set[str]] = defaultdict(set)
        """Fact keys, by the digest of their link. Like `origins`, it is whole only for what has been asked for."""
        self.origins: dict[tuple[str, str], set[str]] = defaultdict(set)
        """Fact keys, by a source and the digest of a link as that source wrote it."""
        self.timelines: dict[Timeline, dict[str, Version]] = defaultdict(dict)
        self._model: str | None = None
        self._cuts: dict[str, int] = {}
        """For each link, the moment after which none of its facts is missing."""
        self._covered: dict[Timeline, Interval] = {}
        self._asked: dict[str, set[Any]] = {kind: set() for kind in _KINDS}
        self._wanted: dict[str, set[Any]] = defaultdict(set)
        self._windows: dict[Timeline, Interval] = {}
        self._turn = asyncio.Lock()
        self._next_round: asyncio.Task[None] | None = None

    async def need(self, **keys: Iterable[Any]) -> None:
        """Loads what is not loaded yet. Each argument is named for an attribute; `facts` fills `dossiers`.

        A link comes with a cut, as `write/fetch` takes it.
        """
        if self.want(**keys):
            await self._load()

    def want(self, **keys: Iterable[Any]) -> bool:
        """Has these loaded with whatever is needed next. Says whether any was missing."""
        missing = {kind: absent for kind, given in keys.items() if (absent := self._absent(kind, given))}
        for kind, absent in missing.items():
            self._wanted[kind] |= absent
        return bool(missing)

    def _absent(self, kind: str, keys: Iterable[Any]) -> set[Any]:
        if kind == "links":
            return {(link, cut) for link, cut in keys if cut < self._cuts.get(link, FOREVER)}
        return set(keys) - self._asked[kind]

    async def cover(self, stretches: Mapping[Timeline, Interval]) -> None:
        """Loads the facts that start within each stretch, ends included, and the nearest ones on either side."""
        missing = False
        for timeline, stretch in stretches.items():
            covered = self._covered.get(timeline)
            if not (covered and covered.start <= stretch.start and stretch.end < covered.end):
                missing = True
                spans = [
                    stretch,
                    self._windows.get(timeline, stretch),
                    *([(covered.start, covered.end - 1)] if covered else []),
                ]
                self._windows[timeline] = Interval(min(start for start, _ in spans), max(end for _, end in spans))
        if missing:
            await self._load()

    async def model_sdl(self) -> str:
        """Empty if there is no model."""
        if self._model is None:
            stored = await model_reads.model(Lens(self._runner, self._workspace, ANY, FOREVER - 1))
            self._model = stored.sdl if stored else ""
        return self._model

    async def sources_stating(self, predicate: str) -> list[str]:
        """Those that have ever done so."""
        await self._catch_up()
        [found] = await self._runner.run(query("write/sources_stating"), workspace=self._workspace, predicate=predicate)
        return list(found)

    async def withheld(self, sources: Iterable[str], hidden: Restrictions) -> set[str]:
        lens = Lens(self._runner, self._workspace, ANY, FOREVER - 1, hidden=hidden)
        return await catalog_reads.withheld(lens, sources)

    async def scan_facts(self, *, open_only: bool = False, **values: str) -> AsyncIterator[list[Version]]:
        """Pages of the stored facts with a given subject or object, predicate, or both, in that order."""
        text = query("write/scan_facts", columns=tuple(values), open=open_only)
        after: list[Any] = [BEGINNING, ""]
        await self._catch_up()
        while True:
            [found] = await self._runner.run(text, workspace=self._workspace, after=after, limit=PAGE, **values)
            page = [rows.version_of(row) for row in found]
            yield page
            if len(page) < PAGE:
                return
            after = [page[-1].fact.start, page[-1].key]

    async def scan_source(
        self, source: str, listed: Interval | None = None
    ) -> AsyncIterator[list[tuple[str, Statement]]]:
        """Pages of a source's stored statements, each with its fact's key.

        With `listed`, only the assertions that it may have listed then, both ends included.
        """
        ended_after, begun_by = listed or (None, None)
        wanted = {"workspace": self._workspace, "source": source, "ended_after": ended_after, "begun_by": begun_by}
        await self._catch_up()
        places = {query("write/scan_source", listed=listed is not None, born=born): ["", ""] for born in (False, True)}
        while places:
            found = {text: await self._runner.run(text, after=at, limit=PAGE, **wanted) for text, at in places.items()}
            places = {text: after for text, (after, _) in found.items() if after}
            yield [(key, rows.statement_of(row)) for _, page in found.values() for key, row in page]

    async def snapshot_dates(self, source: str) -> dict[int, int]:
        [found] = await self._runner.run(query("write/snapshot_dates"), workspace=self._workspace, source=source)
        return {parse_instant(date): learned_at for date, learned_at in found}

    async def origins_about(self, source: str, subjects: list[str]) -> list[list[str]]:
        return await self._said_of(source, subjects, sightings=False)

    async def sightings(self, source: str, entities: list[str]) -> list[list[Statement]]:
        """For each entity, enough of the source's assertions to tell in which snapshots it was."""
        return [list(map(rows.statement_of, each)) for each in await self._said_of(source, entities, sightings=True)]

    async def _said_of(self, source: str, entities: list[str], *, sightings: bool) -> list[list[Any]]:
        await self._catch_up()
        text = query("write/said_of", sightings=sightings)
        return list((await self._runner.run(text, workspace=self._workspace, source=source, entities=entities))[0])

    async def _load(self) -> None:
        if self._next_round is None:
            self._next_round = asyncio.create_task(self._round())
        await self._next_round

    async def _round(self) -> None:
        async with self._turn:
            await asyncio.sleep(0)  # Lets the other writers of the group ask too.
            self._next_round = None
            if self._wanted:
                await self._fetch({kind: self._absent(kind, self._wanted.pop(kind, ())) for kind in _KINDS})
            windows, self._windows = self._windows, {}
            for side in (Side.SUBJECT, Side.OBJECT):
                if wanted := {timeline: stretch for timeline, stretch in windows.items() if timeline.side is side}:
                    await self._fetch_windows(side, wanted)

    async def _fetch(self, wanted: dict[str, set[Any]]) -> None:
        lists = {kind: list(keys) for kind, keys in wanted.items()}
        cuts = dict(sorted(wanted["links"], reverse=True))  # The earliest of each link.
        lists["links"], lists["origins"] = _by_link(cuts, wanted["origins"])
        if self._underway and self._underway.additions.spares(wanted | {"links": set(cuts)}):
            new = self._underway.additions.entities
            self.entities |= {key: rows.entity_of(new[key]) for key in lists["entities"] if key in new}
            lists["entities"] = [key for key in lists["entities"] if key not in new]
        else:
            await self._catch_up()
        commit = {"stamp": self._stamp, "first_id": id_floor(self._stamp or 0)}
        answer = await self._runner.run(query("write/fetch"), workspace=self._workspace, **commit, **lists)
        dossiers, entities, sources, texts, predicates, receipts, cut_short = answer
        for key, versions, statements in dossiers:
            if key not in self.dossiers and (versions or statements):
                self._file(key, _dossier(versions, statements))
            self._asked["facts"].add(key)
        self.entities |= {row[0]: rows.entity_of(row) for row in entities}
        self.sources |= {row[0]: rows.source_of(row) for row in sources}
        self.texts |= dict(texts)
        self.predicates |= {row["key"]: rows.predicate_of(row) for row in predicates}
        self.receipts |= {row["key"]: Receipt.of(row) for row in receipts}
        for kind, keys in wanted.items():
            self._asked[kind] |= keys
        self._cuts |= dict.fromkeys(cuts, BEGINNING - 1) | {link: cuts[link] for link in cut_short}

    def _file(self, key: str, dossier: Dossier) -> None:
        self.dossiers[key] = dossier
        if dossier.version:
            self.links[rows.link_digest(dossier.version.fact.thing.link)].add(key)
        for each in dossier.statements.values():
            if isinstance(each, Assertion) and each.source:
                self.origins[each.source, rows.link_digest(each.words.thing.link)].add(key)

    async def _catch_up(self) -> None:
        if self._underway:
            await self._underway.written
            self._underway = None

    async def _fetch_windows(self, side: Side, wanted: dict[Timeline, Interval]) -> None:
        lines = {(timeline.predicate, timeline.entity) for timeline in wanted}
        if not (self._underway and self._underway.additions.spares({side: lines})):
            await self._catch_up()
        windows = [[timeline.predicate, timeline.entity, *stretch] for timeline, stretch in wanted.items()]
        [found] = await self._runner.run(
            query("write/windows", side=side.value), workspace=self._workspace, windows=windows
        )
        for timeline, (first, last, versions) in zip(wanted, found, strict=True):
            self.timelines[timeline] |= {version.key: version for version in map(rows.version_of, versions)}
            self._covered[timeline] = Interval(first, last)


def _by_link(cuts: Mapping[str, int], origins: Iterable[tuple[str, str]]) -> tuple[list[Any], list[Any]]:
    """The links and the origins, as `write/fetch` takes them."""
    links: dict[str, tuple[str, int | None, list[str]]] = {link: (link, cut, []) for link, cut in cuts.items()}
    by_source = defaultdict(list)
    for source, origin in origins:
        links.setdefault(origin, (origin, None, []))[2].append(source)
        by_source[source].append(origin)
    return list(links.values()), list(by_source.items())


def _dossier(versions: list[Any], statements: list[Any]) -> Dossier:
    version, changes = versions[0] if versions else (None, None)
    return Dossier(
        version and rows.version_of(version),
        {row[0]: rows.statement_of(row) for row in statements},
        frozenset(row[0] for row in statements if row[3]),
        rows.change_of(changes[0]) if changes else None,
    )
