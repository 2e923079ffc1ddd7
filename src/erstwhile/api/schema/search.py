"""Search and context."""

from __future__ import annotations

from typing import Annotated

import strawberry

from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import Found, about, field, holding, viewed
from erstwhile.api.schema.lookups import OccurredAfter, OccurredBefore
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.root import Root
from erstwhile.api.schema.scalars import Instant, publish_enum
from erstwhile.api.schema.sources import Source
from erstwhile.domain import entities, sources
from erstwhile.domain.facts import Version
from erstwhile.domain.search.packets import Packet
from erstwhile.domain.search.wordlist import Term, terms_in
from erstwhile.service.read.view import View
from erstwhile.service.search.context import context
from erstwhile.service.search.snippets import snippets
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.search import hits
from erstwhile.store.search.hits import Hit, Search, SearchKind

publish_enum(
    SearchKind,
    "What a search can find.",
    ENTITY="An entity, by a name or an alias.",
    SOURCE="A source, by its title or text.",
    FACT="A fact, by its text value or a quote.",
)

Kinds = Annotated[list[SearchKind] | None, about("Only hits of these kinds.")]
About = Annotated[list[str] | None, about("Keys of entities whose facts come first.")]
MaxChars = Annotated[int, about("The most characters that the packet's `text` may have.", graphql_type=int | None)]


@strawberry.type(description="Something that a search found: an entity, a source or a fact.")
class SearchHit(Found):
    hit: strawberry.Private[Hit]
    terms: strawberry.Private[list[Term]]

    @field("From 0 to 1: how much of the text asked for it holds. Compare it only with the scores of the same search.")
    def score(self) -> float:
        return self.hit.score

    @field("The name or alias that matched; or the passage of the text, title, value or quote. Plain text.")
    @staticmethod
    async def snippet(view: View, parents: list[SearchHit]) -> list[str | None]:
        return list(await snippets(view, [(each.terms, each.hit) for each in parents]))

    @field("That of the source; for a fact, of the quote that matched, or else of its first dated evidence.")
    def occurred_at(self) -> Instant | None:
        return None if self.hit.occurred_at is None else Instant(self.hit.occurred_at)

    @holding("The entity, if it is one. The names of a merged entity find the one that it is merged into.")
    @staticmethod
    async def entity(view: View, parents: list[SearchHit]) -> list[Entity | None]:
        found = (each.hit.found for each in parents)
        return await Entity.by_keys(view, (each.key if isinstance(each, entities.Entity) else None for each in found))

    @holding("The source, if it is one.")
    def source(self) -> Source | None:
        found = self.hit.found
        return Source(in_view=self.in_view, record=found) if isinstance(found, sources.Source) else None

    @holding("The fact, if it is one.")
    def fact(self) -> Fact | None:
        found = self.hit.found
        return Fact(in_view=self.in_view, version=found) if isinstance(found, Version) else None


@strawberry.type(description="Facts and dated evidence, as text for a prompt.")
class ContextPacket(Found):
    packet: strawberry.Private[Packet]

    @field("A line for each fact, with its interval, and for each passage, with its `occurredAt`.")
    def text(self) -> str:
        return self.packet.text

    @holding("The facts in `text`, in its order.")
    def facts(self) -> list[Fact]:
        return [Fact(in_view=self.in_view, version=version) for version in self.packet.facts]

    @holding("The sources that `text` cites, in its order.")
    def sources(self) -> list[Source]:
        return [Source(in_view=self.in_view, record=record) for record in self.packet.sources]


@strawberry.type
class Searches(Root):
    @viewed("Entities by name or alias, sources by title or text, and facts by text value or quote. Best first.")
    async def search(
        self,
        text: Annotated[str, about("Any of its words matches. Punctuation is plain text, never syntax.")],
        kinds: Kinds = None,
        occurred_after: OccurredAfter = None,
        occurred_before: OccurredBefore = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[SearchHit]:
        pager = await Pager.open("search", self.in_view, first, after, hits.FIRST)
        view, terms = pager.view, terms_in(text)
        search = Search(terms, tuple(SearchKind) if kinds is None else kinds, Occurred(occurred_after, occurred_before))
        return pager.connection(
            await search.page(view, pager.after, pager.limit),
            lambda hit: SearchHit(in_view=view, hit=hit, terms=terms),
            lambda hit: hit.position,
            lambda: search.total(view),
        )

    @viewed("The facts and dated evidence that bear on a question, sized for a prompt.")
    async def context(
        self,
        text: Annotated[str, about("The question, or its key words.")],
        about: About = None,
        max_chars: MaxChars = 4000,
    ) -> ContextPacket:
        return ContextPacket(in_view=self.in_view, packet=await context(self.in_view, text, about or (), max_chars))
