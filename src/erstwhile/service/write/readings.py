"""Keeps how a source's file was read. It is no commit, so that a file that changes nothing makes none."""

from erstwhile.domain.ids import make_id
from erstwhile.domain.readings import FileReading
from erstwhile.domain.values import canonical
from erstwhile.service.write.writer import Writer, next_tick
from erstwhile.store.format.kinds import READING
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.snapshot import Snapshot


async def remember(writer: Writer, source: str, reading: FileReading) -> None:
    async with writer.turn() as turn:
        snapshot, batch = Snapshot(turn.transaction, turn.workspace), Batch(turn.workspace)
        await snapshot.need(sources=[source])
        tick = await next_tick(turn.clock)
        if snapshot.sources.get(source):  # It may have been erased since the import.
            parts = {"options": canonical(dict(reading.options)), "found": canonical(dict(reading.found))}
            batch.add(READING, tick, {"id": make_id(tick), "source": source, **parts})
        await turn.finish(batch, turn.clock._replace(floor=tick))
