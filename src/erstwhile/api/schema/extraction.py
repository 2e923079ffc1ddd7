"""Extraction: what a reader is told of a source, and what becomes of what it found."""

from __future__ import annotations

import asyncio
from typing import Annotated, Any, ClassVar

import strawberry

from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import Found, about, field, holding, viewed
from erstwhile.api.schema.inputs import required
from erstwhile.api.schema.paging import After, Connection, First, Pager
from erstwhile.api.schema.payloads import CommitPayload
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Json
from erstwhile.api.schema.statements import ProposedStatement
from erstwhile.domain.errors import BadInput, ErrorCode, Refusal
from erstwhile.domain.extraction import briefs
from erstwhile.domain.extraction.findings import FIELDS
from erstwhile.domain.search.passages import cut
from erstwhile.service.caller import Session
from erstwhile.service.extraction import briefing, texts
from erstwhile.service.extraction.extracting import Reading, extract
from erstwhile.service.extraction.reviewing import Review

PASSAGE_LENGTHS = range(200, 20_001)
MAX_BRIEFS = 50


@strawberry.type(description="A passage of a source, with what a reader needs in order to find the facts in it.")
class Brief(Found):
    start: int = strawberry.field(description="Where the passage starts in the source's text, in code points.")
    end: int = strawberry.field(description="Where it ends.")
    passage: str = strawberry.field(description="Its text.")
    heading: str = strawberry.field(description="The source's title and date, in words.")
    vocabulary: str = strawberry.field(description="The workspace's predicates, with its model's types, in words.")
    known: strawberry.Private[briefing.OnRecord]

    @field("`entities` and `facts`, with their keys, in words.")
    def on_record(self) -> str:
        return self.known.text

    @holding("The entities that it may name.")
    async def entities(self) -> list[Entity]:
        return [each for each in await Entity.by_keys(self.in_view, [e.key for e in self.known.entities]) if each]

    @holding("Their facts from other sources, which it may end or correct.")
    def facts(self) -> list[Fact]:
        return [Fact(in_view=self.in_view, version=each) for each in self.known.facts]


@strawberry.type
class Briefs(Root):
    @viewed(
        "A source's text for a reader, a passage at a time. The caller's own proposal of a text is read too.",
        moves=True,
    )
    async def briefs(
        self,
        source: Annotated[str, about("The source's key.")],
        max_chars: Annotated[int, about("Of a passage: from 200 to 20,000.", graphql_type=int | None)] = 4_000,
        first: First = 10,
        after: After = None,
    ) -> Connection[Brief]:
        if max_chars not in PASSAGE_LENGTHS:
            raise BadInput(f"`maxChars` is from {PASSAGE_LENGTHS[0]:,} to {PASSAGE_LENGTHS[-1]:,}, not {max_chars:,}.")
        pager = await Pager.open("briefs", self.in_view, min(first, MAX_BRIEFS), after, -1)
        view = pager.view
        try:
            record, text, *_ = await texts.text_of(view, source, await texts.waiting(view, [source]))
        except Refusal as refusal:
            raise refusal if refusal.code is ErrorCode.FORBIDDEN else BadInput(refusal.message) from None
        spans = await asyncio.to_thread(list, cut(text, max_chars))
        page = [(start, end) for start, end in spans if start > pager.after][: pager.limit]
        known = {span: await briefing.on_record(view, record, text[slice(*span)]) for span in page[: pager.first]}
        shared = {"heading": briefs.about_source(record), "vocabulary": (await briefing.vocabulary_of(view)).text}

        def brief(span: tuple[int, int]) -> Brief:
            start, end = span
            return Brief(in_view=view, start=start, end=end, passage=text[start:end], known=known[span], **shared)

        async def count() -> int:
            return len(spans)

        return pager.connection(page, brief, lambda span: span[0], count)


@strawberry.input(description="All that a reader found in one source. It replaces what was extracted from it before.")
class ReadingInput:
    build: ClassVar[Any] = Reading
    source: str = required("The source's key.")
    findings: list[Json] = required(
        f"JSON objects, so that one which is malformed is refused alone. Their fields: {', '.join(FIELDS)}."
    )


@strawberry.type(description="The result of an extraction. `userErrors` also lists each finding that was refused.")
class ExtractPayload(CommitPayload):
    review: strawberry.Private[Review | None] = None

    @field("How many findings passed the checks.")
    def statement_count(self) -> int:
        return len(self.review.statements) if self.review else 0

    @field("Those of them that have doubts.")
    async def doubtful(self) -> list[ProposedStatement]:
        if not (review := self.review):
            return []
        return [ProposedStatement.of(review.view, each) for each in await review.page() if each.doubts]


@strawberry.type
class ExtractionMutations:
    session: strawberry.Private[Session]

    @field("Checks what a reader found against each source's text, and makes one proposal of what passes.")
    async def extract(
        self,
        readings: Annotated[list[Reading], about("One for each source.", graphql_type=list[ReadingInput])],
        reason: Annotated[str | None, about("Why, for the log.")] = None,
        apply: Annotated[
            bool,
            about(
                "Commit it. What would end or correct another source's fact is still proposed.",
                graphql_type=bool | None,
            ),
        ] = False,
    ) -> ExtractPayload:
        try:
            outcome, view, review = await extract(self.session, readings, reason, apply=apply)
        except Refusal as refusal:
            return ExtractPayload.of(*await self.session.refused(refusal))
        payload = ExtractPayload.of(outcome, view)
        payload.review = review
        return payload
