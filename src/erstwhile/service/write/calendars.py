"""The dates of sources' snapshots, as a commit in the making sees them. Remembering one is no change."""

from erstwhile.domain.edits import SourceReplace
from erstwhile.domain.snapshots.calendar import Calendar, Traces
from erstwhile.domain.time import format_instant
from erstwhile.store.format.kinds import SNAPSHOT
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.snapshot import Snapshot


class Calendars:
    def __init__(self) -> None:
        self._stored: dict[str, dict[int, int]] = {}
        self._wanted: dict[str, dict[int, int]] = {}

    async def remember(self, snapshot: Snapshot, edit: SourceReplace, stamp: int) -> tuple[Calendar, bool]:
        """The source's dates with this one, and whether the others had to be read off its statements."""
        stored = await self._load(snapshot, source := edit.key)
        learned = self._wanted.get(source, stored)
        if adopts := not stored and source not in self._wanted:
            traces = Traces()
            async for page in snapshot.scan_source(source):
                for _, statement in page:
                    traces.add(statement)
            learned = traces.learned
        self._wanted[source] = {edit.date(stamp): stamp} | learned
        return Calendar(self._wanted[source]), adopts

    async def forget(self, snapshot: Snapshot, source: str) -> None:
        await self._load(snapshot, source)
        self._wanted[source] = {}

    def record(self, batch: Batch, tick: int) -> bool:
        """Says whether there was anything to write."""
        differing = [
            (source, date, stored.get(date), self._wanted[source].get(date))
            for source, stored in self._stored.items()
            for date in stored.keys() | self._wanted[source].keys()
            if stored.get(date) != self._wanted[source].get(date)
        ]
        for source, date, old, new in differing:
            row = {"source": source, "date": format_instant(date), "learned_at": new}
            batch.replace(SNAPSHOT, tick, None if old is None else [source, row["date"]], None if new is None else row)
        return bool(differing)

    async def _load(self, snapshot: Snapshot, source: str) -> dict[int, int]:
        if source not in self._stored:
            self._stored[source] = await snapshot.snapshot_dates(source)
        return self._stored[source]
