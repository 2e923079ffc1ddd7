"""Reads of what a source says."""

from collections.abc import AsyncIterator

from erstwhile.domain.statements import Assertion, Thing
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens

PAGE_SIZE = 5_000


async def said(lens: Lens, source: str) -> AsyncIterator[list[Thing]]:
    """What the assertions that the source still makes are about, in pages, in no order that means anything."""
    after = ["", ""]
    while True:
        last, page = await lens.ask("said", source=source, after=after, limit=PAGE_SIZE)
        yield [each.words.thing for each in map(rows.statement_of, page) if isinstance(each, Assertion)]
        if len(page) < PAGE_SIZE:
            return
        after = last
