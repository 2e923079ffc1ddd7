"""Checking the quotes of statements against their sources."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence

from erstwhile.domain.quotes import Quotable, Span
from erstwhile.domain.statements import Assertion, Statement
from erstwhile.service.streams import batched
from erstwhile.store.read import catalog_reads
from erstwhile.store.read.lens import Lens

_TEXTS_AT_ONCE = 16


def quote_of(statement: Statement) -> str | None:
    return statement.words.quote if isinstance(statement, Assertion) else statement.quote


async def quote_spans(lens: Lens, statements: Sequence[Statement], as_of: int | None = None) -> list[Span | None]:
    """Where each one's quote stands in its source's text, as that was at `as_of`, or when the statement was made."""
    citations = [(each.source or "", as_of or each.dating.recorded_at, quote_of(each) or "") for each in statements]
    cited = {(key, moment, quote) for key, moment, quote in citations if key and quote}
    sources = await catalog_reads.sources(lens, [(key, moment) for key, moment, _ in cited])
    by_version: dict[tuple[str, int], list[tuple[str, int, str]]] = defaultdict(list)
    for citation, source in zip(cited, sources, strict=True):
        if source:
            by_version[source.key, source.recorded_at].append(citation)
    spans: dict[tuple[str, int, str], Span | None] = {}

    def find(versions: Sequence[tuple[str, int]], texts: list[str | None]) -> None:
        for version, text in zip(versions, texts, strict=True):
            quotable = Quotable(text or "")
            spans.update((citation, quotable.find(citation[2])) for citation in by_version[version])

    for versions in batched(by_version, _TEXTS_AT_ONCE):
        await asyncio.to_thread(find, versions, await catalog_reads.texts_at(lens, versions))
    return [spans.get(each) for each in citations]
