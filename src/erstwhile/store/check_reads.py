"""What a check of a workspace reads. Rows come back undecoded, since they may be damaged."""

from collections.abc import AsyncIterator, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from erstwhile.domain.intervals import Interval
from erstwhile.domain.predicates import Side, Timeline
from erstwhile.store.database import Database
from erstwhile.store.format.kinds import Kind
from erstwhile.store.format.rows import Row
from erstwhile.store.queries import query

PAGE = 500

Columns = list[Any]
Filed = tuple[str, Columns, list[Columns]]
"""The key of a fact, its version, and its statements."""


class StoredVersion(NamedTuple):
    valid_from: int
    valid_until: int
    invalidated_at: int
    change: str
    ends: list[str]


@dataclass(frozen=True, slots=True)
class Record:
    """A workspace as it stood at `head`."""

    database: Database
    workspace: str
    head: int

    async def known(self, kind: Kind, wanted: Iterable[tuple[str, int]]) -> dict[tuple[str, int], Row]:
        """By key and moment, the rows that were on record."""
        pairs = list(set(wanted))
        found = await self._one("check/known", {"label": kind.label}, wanted=pairs) if pairs else []
        return {pair: row for pair, row in zip(pairs, found, strict=True) if row}

    async def copies(self, keys: Iterable[str]) -> dict[str, str | None]:
        """What the node of each entity holds of its latest version."""
        return dict(await self._one("check/copies", {}, keys=list(keys)))

    async def changes(self, ids: Iterable[str]) -> dict[str, Row]:
        return {row["id"]: row for row in await self._one("check/changes", {}, ids=list(set(ids))) if row}

    async def versions(self, wanted: Iterable[tuple[str, int]]) -> dict[tuple[str, int], StoredVersion]:
        """By key and the stamp at which each was recorded."""
        pairs = list(set(wanted))
        found = await self._one("check/versions", {}, wanted=pairs)
        return {pair: StoredVersion(*row) for pair, row in zip(pairs, found, strict=True) if row}

    async def links(self) -> AsyncIterator[list[list[Filed]]]:
        """Pages of links, each with all of its facts."""
        after = ""
        while page := await self._one("check/links", {}, after=after, limit=PAGE):
            after = max(link for link, _ in page)
            yield [facts for _, facts in page if facts]

    async def unattached(self) -> AsyncIterator[list[tuple[str, list[Columns]]]]:
        """Pages of the keys that have statements and no fact."""
        for born in (True, False):
            text, after = query("check/unattached", born=born), ""
            while after is not None:
                after, page = await self.database.run(
                    text, workspace=self.workspace, as_of=self.head, after=after, limit=PAGE
                )
                yield page

    async def windows(self, wanted: Sequence[tuple[Timeline, Interval]]) -> list[list[Columns]]:
        """The versions that start within each stretch of a timeline, and the nearest on either side."""
        found: list[list[Columns]] = [[] for _ in wanted]
        for side in (Side.SUBJECT, Side.OBJECT):
            asked = {
                i: [line.predicate, line.entity, *span] for i, (line, span) in enumerate(wanted) if line.side is side
            }
            if asked:
                shape: dict[str, Hashable] = {"side": side.value, "in_view": True}
                answers = await self._one("write/windows", shape, windows=list(asked.values()))
                for index, (_, _, versions) in zip(asked, answers, strict=True):
                    found[index] = versions
        return found

    async def snapshots(self) -> list[list[Columns]]:
        return list(await self._one("check/snapshots", {}))

    async def passages(self, sources: Iterable[Row]) -> list[list[Columns]]:
        """Those of each version of a source: their start, text, date, and the stamp that closed them."""
        return list(await self._one("check/passages", {}, wanted=[[row["key"], row["recorded_at"]] for row in sources]))

    async def orphans(self, kind: Kind) -> list[str]:
        """The keys of the sources that derived rows have outlived."""
        return list(await self._one("check/orphans", {"kind": kind}, limit=PAGE))

    async def latest(self, kind: Kind, pending: int | None) -> int:
        """The latest stamp on any row of a kind, published or not."""
        text = query("check/latest", kind=kind)
        [stamp] = await self.database.run_on_leader(text, workspace=self.workspace, pending=pending)
        return int(stamp)

    async def _one(self, name: str, shape: dict[str, Hashable], **parameters: Any) -> Any:
        [value] = await self.database.run(query(name, **shape), workspace=self.workspace, as_of=self.head, **parameters)
        return value
