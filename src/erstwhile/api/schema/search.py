"""Search and context."""

from __future__ import annotations

from dataclasses import replace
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
from erstwhile.domain.errors import BadInput
from erstwhile.domain.facts import Version
from erstwhile.domain.search.packets import Packet
from erstwhile.domain.search.ranking import FIRST
from erstwhile.domain.search.terms import Sought
from erstwhile.service.read.view import View
from erstwhile.service.search.by_meaning import WORDS, nearby
from erstwhile.service.search.context import context
from erstwhile.service.search.searching import Hit, Search, SearchKind
from erstwhile.service.search.snippets import snippet
from erstwhile.store.read.catalog_reads import Occurred

publish_enum(
    SearchKind,
    "What a search can find.",
    ENTITY="An entity, by a name, an alias or its key.",
    SOURCE="A source, by its title or text.",
    FACT="A fact, by its text value or a quote.",
)

Kinds = Annotated[list[SearchKind] | None, about("Only hits of these kinds.")]
About = Annotated[list[str] | None, about("Keys of entities whose facts come first.")]
MaxChars = Annotated[int, about("The most characters that the packet's `text` may have.", graphql_type=int | None)]


@strawberry.type(description="Something that a search found: an entity, a source or a fact.")
class SearchHit(Found):
    hit: strawberry.Private[Hit]
    sought: strawberry.Private[Sought]

    @field("From 0 to 1: how much of the text asked for it holds. Compare it only with the scores of the same search.")
    def score(self) -> float:
        return self.hit.score

    @field("The name, alias or key that matched; or the passage of the text, title, value or quote. Plain text.")
    def snippet(self) -> str | None:
        return snippet(self.sought, self.hit, self.in_view.at)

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

    @field("A line for each fact, with its interval, and for each source's passages, with its `occurredAt`.")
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
    @viewed(
        "Entities by name, alias or key, sources by title or text, and facts by text value or quote. Best first.",
        moves=True,
    )
    async def search(
        self,
        text: Annotated[str, about("Any of its words matches, by stem. Punctuation is text, never syntax.")],
        kinds: Kinds = None,
        occurred_after: OccurredAfter = None,
        occurred_before: OccurredBefore = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[SearchHit]:
        pager = await _pager(self.in_view, first, after)
        view, occurred = pager.view, Occurred(occurred_after, occurred_before)
        wanted = tuple(SearchKind) if kinds is None else kinds
        rank, hit, pinned = pager.after
        ranked_by, close = await nearby(
            view, text, occurred, (pinned or None) if SearchKind.SOURCE in wanted else WORDS
        )
        search = await Search.open(view, text, occurred, close)
        start = await search.position_of(wanted, hit) if rank is None else (rank, hit)
        return pager.connection(
            await search.page(wanted, start, pager.limit),
            lambda hit: SearchHit(in_view=view, hit=hit, sought=search.sought),
            lambda hit: (*hit.position, ranked_by),
            lambda: search.total(wanted),
        )

    @viewed("The facts and dated evidence that bear on a question, sized for a prompt.", moves=True)
    async def context(
        self,
        text: Annotated[str, about("The question, or its key words.")],
        about: About = None,
        max_chars: MaxChars = 4000,
    ) -> ContextPacket:
        return ContextPacket(in_view=self.in_view, packet=await context(self.in_view, text, about or (), max_chars))


async def _pager(view: View, first: int, after: str | None) -> Pager:
    """A position ends with what the list is ranked by. That of a cursor from before passages has a rank on another
    scale, so only its hit is kept."""
    try:
        return await Pager.open("hits", view, first, after, (*FIRST, ""))
    except BadInput:
        pager = await Pager.open("search", view, first, after, FIRST)
        return replace(pager, kind="hits", after=(None, pager.after[1], WORDS))
