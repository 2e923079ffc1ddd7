"""Reads of what a source says, and of how its file was read."""

from collections.abc import AsyncIterator, Sequence

from erstwhile.domain.ids import id_floor
from erstwhile.domain.readings import UNREAD, FileReading
from erstwhile.domain.statements import Assertion, Thing
from erstwhile.domain.values import decoded
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens

PAGE_SIZE = 5_000
SAMPLE_SIZE = 1_000


async def rivals(lens: Lens, source: str, predicates: list[str]) -> list[str] | None:
    """The sources of a sample of the facts with these predicates; None if `source` has facts of its own."""
    found: list[str] | None = await lens.ask("rival_sources", source=source, predicates=predicates, limit=SAMPLE_SIZE)
    return found


async def readings(lens: Lens, as_of: int, sources: Sequence[str]) -> list[FileReading]:
    """A reading is no commit, so it may be later than the lens's stamp."""
    found = await lens.ask("readings", sources=list(sources), before=id_floor(as_of + 1))
    return [FileReading(*map(decoded, row)) if row else UNREAD for row in found]


async def said(lens: Lens, source: str) -> AsyncIterator[list[Thing]]:
    """What the assertions that the source still makes are about, in pages, in no order that means anything."""
    for born in (True, False):
        after = ["", ""]
        while after:
            last, page = await lens.ask("said", {"born": born}, source=source, after=after, limit=PAGE_SIZE)
            yield [each.words.thing for each in map(rows.statement_of, page) if isinstance(each, Assertion)]
            after = last if len(page) == PAGE_SIZE else []
