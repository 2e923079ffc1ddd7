"""Sources."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Self

import strawberry

from erstwhile.api.engine.limits import current_budget
from erstwhile.api.schema.cursors import NodeId, node_id
from erstwhile.api.schema.fields import field, viewed
from erstwhile.api.schema.node import Node
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.scalars import Instant, Json
from erstwhile.domain import sources
from erstwhile.domain.values import canonical
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, passage_reads, source_reads
from erstwhile.store.read.fact_reads import FactFilter


@strawberry.type(description="A stretch of a source's text, which search ranks by itself.")
class Passage:
    start: int = strawberry.field(description="Where it starts in the text, in code points from 0.")
    end: int = strawberry.field(description="Where the text goes on after it.")
    text: str = strawberry.field(description="The text between the two.")


@strawberry.type(description="A document, message or feed that statements come from.")
class Source(Node):
    record: strawberry.Private[sources.Source]

    @classmethod
    async def by_keys(cls, view: View, keys: Sequence[str]) -> list[Self | None]:
        found = await catalog_reads.sources(view, [(key, view.stamp) for key in keys])
        return [cls(in_view=view, record=record) if record else None for record in found]

    @classmethod
    async def cited(cls, view: View, citations: Sequence[tuple[str | None, int]]) -> list[Self | None]:
        """Sources that the record cited at a moment. One that has been retracted since is given as it was then."""
        wanted = [(key, each) for key, moment in citations if key for each in (view.stamp, min(moment, view.stamp))]
        found = dict(zip(wanted, await catalog_reads.sources(view, wanted), strict=True))

        def source(key: str, moment: int) -> Self | None:
            if record := found[key, view.stamp]:
                return cls(in_view=view, record=record)
            record = found[key, min(moment, view.stamp)]
            return cls(in_view=view.as_it_was(moment), record=record) if record else None

        return [source(key, moment) if key else None for key, moment in citations]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        return await cls.by_keys(view, [each.record.key for each in objects])

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        return (await cls.by_keys(view, [id.key]))[0]

    def identify(self) -> str:
        return node_id("Source", self.record.key, self.in_view)

    @field("Permanent, and chosen by the writer.")
    def key(self) -> str:
        return self.record.key

    @viewed("Its title.")
    def title(self) -> str | None:
        return self.record.title

    @viewed("Where to find it.")
    def uri(self) -> str | None:
        return self.record.uri

    @viewed("Its text.")
    @staticmethod
    async def text(view: View, parents: list[Source]) -> list[str | None]:
        keys, read = [each.record.key for each in parents], partial(catalog_reads.source_texts, view)
        budget = current_budget.get()
        return await (budget.read_texts(keys, read) if budget else read(keys))

    @field("Whether its title, text and quotes are kept from the caller, as it has stated a restricted predicate.")
    @staticmethod
    async def withheld(view: View, parents: list[Source]) -> list[bool]:
        found = await catalog_reads.withheld(view, {each.record.key for each in parents})
        return [each.record.key in found for each in parents]

    @viewed("The options with which its file was imported, which the next import takes as given; null if none.")
    @staticmethod
    async def reading(view: View, parents: list[Source]) -> list[Json | None]:
        found = await source_reads.readings(view, view.as_of, [each.record.key for each in parents])
        return [Json(canonical(dict(each.options))) if each.options else None for each in found]

    @viewed("Its text in passages, cut at paragraphs where it can be. Only white space lies between them.")
    @staticmethod
    async def passages(
        view: View, parents: list[Source], first: First = PAGE_SIZE, after: After = None
    ) -> list[Connection[Passage]]:
        pager = await Pager.open("passages", view, first, after, passage_reads.FIRST)
        keys = [each.record.key for each in parents]
        return pager.connections(
            await passage_reads.passage_pages(pager.view, keys, pager.after, pager.limit),
            lambda each: Passage(start=each.start, end=each.end, text=each.text),
            lambda each: each.start,
            lambda: passage_reads.passage_counts(pager.view, keys),
        )

    @viewed("The conversation that it is a turn of.")
    def thread(self) -> str | None:
        return self.record.thread

    @viewed("When the event or statement happened, as its writer says. It is never inferred from the text.")
    def occurred_at(self) -> Instant | None:
        return None if self.record.occurred_at is None else Instant(self.record.occurred_at)

    @viewed("When this version of the source was recorded.")
    def recorded_at(self) -> Instant | None:
        return Instant(self.record.recorded_at)

    @viewed("The facts that it has a standing statement about, ordered by start, then key.")
    @staticmethod
    async def facts(
        view: View, parents: list[Source], first: First = PAGE_SIZE, after: After = None
    ) -> list[Connection[Fact]]:
        keys = [each.record.key for each in parents]
        return await facts_of_sources(await fact_pager(view, first, after), keys, FactFilter(source=keys[0]))


from erstwhile.api.schema.facts import Fact, fact_pager, facts_of_sources  # noqa: E402 (the types form a cycle)
