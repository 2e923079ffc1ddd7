"""Passages and vectors: each source has the passages of its text, and none outlives its source."""

from collections.abc import AsyncIterator

from erstwhile.domain.time import format_instant
from erstwhile.service.check.problems import Problem, Rule, reading
from erstwhile.store import bulk
from erstwhile.store.check_reads import Record
from erstwhile.store.format.kinds import KINDS, SOURCE
from erstwhile.store.search.text import spans_of


async def passage_problems(record: Record) -> AsyncIterator[list[Problem]]:
    async for page in bulk.row_pages(record.database, record.workspace, SOURCE, record.head):
        problems: list[Problem] = []
        for source, stored in zip(page, await record.passages(page), strict=True):
            with reading(name := f"source {source['key']}", problems):
                text, dates = source.get("text", ""), [source.get("occurred_at"), source["invalidated_at"]]
                if stored != [[start, text[start:end], *dates] for start, end in spans_of(source)]:
                    message = f"The passages of its version of {format_instant(source['recorded_at'])} do not match it."
                    problems.append(Problem(Rule.DERIVATION, name, message))
        yield problems
    for kind in (each for each in KINDS if each.derived):
        message = f"It has {kind.part} of a version that is not there."
        yield [Problem(Rule.ENDS, f"source {key}", message) for key in await record.orphans(kind)]
