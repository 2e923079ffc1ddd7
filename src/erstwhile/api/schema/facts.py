"""Facts, and the evidence for them."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache, partial
from typing import Annotated, Any, Self

import strawberry

from erstwhile.api.schema import parts
from erstwhile.api.schema.cursors import NodeId, is_moment, node_id
from erstwhile.api.schema.fields import Found, about, blank, field, holding, viewed
from erstwhile.api.schema.node import Node
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.scalars import Instant, Json, TimeText, publish_enum
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import Certainty, EndKind
from erstwhile.domain.quotes import Span
from erstwhile.domain.statements import Assertion, Statement
from erstwhile.domain.time import ANY, BEGINNING, WORLD, WorldTime, format_instant
from erstwhile.service.quotes import quote_of, quote_spans
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, fact_reads
from erstwhile.store.read.fact_reads import FactFilter, Selection, Way


@strawberry.type(description="One version of a fact: what holds between a subject and an object or a value, and when.")
class Fact(Node):
    version: strawberry.Private[Version]
    listed: strawberry.Private[bool] = False
    """It is this very version, as a history or a change lists it, and not whichever one the view holds."""
    moment: strawberry.Private[int | None] = None
    """For a listed version, when to read its evidence; by default the last moment in view at which it stood."""
    certainty: strawberry.Private[Certainty] = Certainty.STATED

    @classmethod
    async def by_keys(
        cls, view: View, keys: Sequence[str], certainty: Certainty = Certainty.STATED
    ) -> list[Self | None]:
        found = await fact_reads.versions(view, [(key, view.stamp) for key in keys], view.at, certainty)
        return [cls(in_view=view, version=each, certainty=certainty) if each else None for each in found]

    @classmethod
    async def at_moments(cls, view: View, wanted: Sequence[tuple[str, int] | None]) -> list[Self | None]:
        """Each fact, by its key, as it stood at a moment of the record, whatever `at` is."""
        found = iter(await fact_reads.versions(view, [each for each in wanted if each]))
        return [
            cls(in_view=view, version=version, listed=True, moment=each[1])
            if each and (version := next(found))
            else None
            for each in wanted
        ]

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        found = await cls.by_keys(view, [each.version.key for each in objects], Certainty.POSSIBLE)
        for old, new in zip(objects, found, strict=True):
            if new:
                new.certainty = old.certainty
        return [new if new and new.is_held else None for new in found]

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        match id.detail:
            case [] | ["possible"]:
                return (await cls.by_keys(view, [id.key], Certainty.POSSIBLE if id.detail else Certainty.STATED))[0]
            case ["version" | "moment" as kind, moment] if is_moment(moment) and moment <= view.stamp:
                [fact] = await cls.at_moments(view, [(id.key, moment)])
                if fact and kind == "version":
                    fact.moment = None
                return fact
        return None

    def identify(self) -> str:
        detail: tuple[str | int, ...] = ()
        if self.listed:
            detail = ("version", self.version.recorded_at) if self.moment is None else ("moment", self.moment)
        elif self.certainty is Certainty.POSSIBLE and not self.version.fact.readings.stated.holds_at(self.in_view.at):
            detail = ("possible",)
        return node_id("Fact", self.version.key, self.in_view, *detail)

    @property
    def is_held(self) -> bool:
        readings = self.version.fact.readings
        return (readings.possible if self.certainty is Certainty.POSSIBLE else readings.stated).holds_at(
            self.in_view.at
        )

    @property
    def read_at(self) -> int:
        return min(self.in_view.stamp, self.version.invalidated_at - 1) if self.moment is None else self.moment

    @field("Permanent. Every version of the fact has it.")
    def key(self) -> str:
        return self.version.key

    @viewed("The entity that it is about.", part=partial(parts.end, "subject"))
    @staticmethod
    async def subject(view: View, parents: list[Fact]) -> list[Entity | None]:
        return await Entity.by_keys(view, [each.version.subject for each in parents])

    @viewed("The key of its predicate.")
    def predicate(self) -> str | None:
        return self.version.predicate

    @viewed("The entity at the other end; null if it has a value instead.", part=partial(parts.end, "object"))
    @staticmethod
    async def object(view: View, parents: list[Fact]) -> list[Entity | None]:
        return await Entity.by_keys(view, [each.version.object for each in parents])

    @viewed("Its value; null if it has an object instead.")
    def value(self) -> Json | None:
        return _json(self.version.value)

    @viewed("A JSON object of details that are part of what the fact is about; null if there are none.")
    def qualifiers(self) -> Json | None:
        return _json(self.version.qualifiers)

    @viewed("The greatest confidence stated, from 0 to 1.")
    def confidence(self) -> float | None:
        return self.version.confidence

    @viewed("Its start, as precise as it was written; null if it is undated.")
    def valid_from(self) -> TimeText | None:
        return TimeText(text) if (text := self.version.valid_from) else None

    @viewed("Its end, stated or derived, which is not part of it; null if it is open, or ended on an unknown date.")
    def valid_until(self) -> TimeText | None:
        return TimeText(text) if (text := self.version.valid_until) else None

    @viewed("The first instant at which it holds, which `at` is compared with; null for no bound.")
    def holds_from(self) -> TimeText | None:
        return _bound(self.version.start)

    @viewed("The instant at which it no longer holds, which `at` is compared with; null for no bound.")
    def holds_until(self) -> TimeText | None:
        return _bound(self.version.end)

    @viewed("Why it ends, if it does.")
    def end_kind(self) -> EndKind | None:
        return EndKind[self.version.end_kind]

    @viewed("The fact whose start gave this one its derived end, even if that one does not hold at `at`.")
    @staticmethod
    async def succeeded_by(view: View, parents: list[Fact]) -> list[Fact | None]:
        keys = (each.version.succeeded_by for each in parents)
        found = await Fact.at_moments(
            view, [(key, each.read_at) if key else None for key, each in zip(keys, parents, strict=True)]
        )
        for parent, successor in zip(parents, found, strict=True):
            if successor and not parent.listed:
                successor.listed, successor.moment = not successor.is_held, None
        return found

    @viewed("When this version was recorded.")
    def recorded_at(self) -> Instant | None:
        return Instant(self.version.recorded_at)

    @viewed("When this version was replaced or retracted; null if that had not happened by `asOf`.")
    def invalidated_at(self) -> Instant | None:
        return Instant(self.version.invalidated_at) if self.version.invalidated_at <= self.in_view.stamp else None

    @viewed("The standing statements about it, oldest first.")
    @staticmethod
    async def evidence(
        view: View, parents: list[Fact], first: First = PAGE_SIZE, after: After = None
    ) -> list[Connection[Evidence]]:
        pager = await Pager.open("evidence", view, first, after, "")
        view = pager.view
        wanted = [(each.version.key, min(each.read_at, view.stamp) if each.listed else view.stamp) for each in parents]
        pages = await fact_reads.evidence_pages(view, wanted, pager.after, pager.limit)
        return pager.connections(
            [[(statement, moment) for statement in page] for page, (_, moment) in zip(pages, wanted, strict=True)],
            lambda row: Evidence(in_view=view, statement=row[0], moment=row[1]),
            lambda row: row[0].id,
            lambda: fact_reads.evidence_counts(view, wanted),
        )

    @viewed("Every version recorded by `asOf`, oldest first, whatever `at` was inherited.", rereads=False)
    @staticmethod
    async def history(
        view: View, parents: list[Fact], first: First = PAGE_SIZE, after: After = None, own_at: WorldTime | None = None
    ) -> list[Connection[Fact]]:
        pager = await Pager.open("history", view, first, after, BEGINNING)
        view, keys = pager.view, [each.version.key for each in parents]
        at = view.at if own_at else ANY
        return pager.connections(
            await fact_reads.history_pages(view, keys, at, pager.after, pager.limit),
            lambda version: Fact(in_view=view, version=version, listed=True),
            lambda version: version.recorded_at,
            lambda: fact_reads.history_counts(view, keys, at),
        )


def _json(text: str | None) -> Json | None:
    return None if text is None else Json(text)


@lru_cache(maxsize=16_384)
def _bound(moment: int) -> TimeText | None:
    return TimeText(format_instant(moment)) if moment in WORLD else None


async def fact_pager(view: View, first: int, after: str | None) -> Pager:
    return await Pager.open("facts", view, first, after, fact_reads.FIRST)


async def fact_connections(
    pager: Pager, ways: tuple[Way, ...], anchors: Sequence[Any], filter: FactFilter
) -> list[Connection[Fact]]:
    view, certainty = pager.view, filter.certainty

    def fact(version: Version) -> Fact:
        made = blank(Fact)
        made.in_view, made.version, made.certainty = view, version, certainty
        return made

    pages, count = await pager.select(Selection("facts", ways, filter), anchors)
    return pager.connections(pages, fact, fact_reads.position_of, count)


async def facts_of_sources(pager: Pager, sources: Sequence[str], filter: FactFilter) -> list[Connection[Fact]]:
    distinct = list(set(sources))
    ways = dict(zip(distinct, await fact_reads.ways_from_sources(pager.view, distinct), strict=True))
    found: dict[str, Connection[Fact]] = {}
    for way in set(ways.values()):
        keys = [key for key in distinct if ways[key] == way]
        found |= zip(keys, await fact_connections(pager, (way,), keys, filter), strict=True)
    return [found[key] for key in sources]


class EvidenceKind(Enum):
    ASSERTION = "ASSERTION"
    END = "END"
    CORRECTION = "CORRECTION"


publish_enum(
    EvidenceKind,
    "What a statement says of a fact.",
    ASSERTION="That it is so.",
    END="That it ended.",
    CORRECTION="That a part of it was wrong.",
)


@strawberry.type(description="A stretch of a source's text, in code points from 0.")
class TextSpan:
    start: int = strawberry.field(description="Where it starts.")
    end: int = strawberry.field(description="Where it ends, which is not part of it.")

    @classmethod
    def of(cls, span: Span | None) -> Self | None:
        return cls(start=span.start, end=span.end) if span else None


@strawberry.type(description="A standing statement about the fact.")
class Evidence(Found):
    statement: strawberry.Private[Statement]
    moment: strawberry.Private[int]

    @field("What it says of the fact.")
    def kind(self) -> EvidenceKind:
        return EvidenceKind.ASSERTION if isinstance(self.statement, Assertion) else EvidenceKind(self.statement.kind)

    @holding("Where it came from, if it names a source.")
    @staticmethod
    async def source(view: View, parents: list[Evidence]) -> list[Source | None]:
        return await Source.cited(view, [(each.statement.source, each.moment) for each in parents])

    @field("The words that it rests on.")
    def quote(self) -> str | None:
        return quote_of(self.statement)

    @field("Where the quote stands in the source's text as of `recordedAt`; null if that text does not hold it.")
    @staticmethod
    async def quote_span(
        view: View,
        parents: list[Evidence],
        in_view: Annotated[
            bool, about("In the text that this view has, which may be a later one.", graphql_type=bool | None)
        ] = False,
    ) -> list[TextSpan | None]:
        spans = await quote_spans(view, [each.statement for each in parents], view.stamp if in_view else None)
        return list(map(TextSpan.of, spans))

    @field("When it happened, as its writer says: its own, or else its source's.")
    @staticmethod
    async def occurred_at(view: View, parents: list[Evidence]) -> list[Instant | None]:
        own = [each.statement.dating.occurred_at for each in parents]
        borrowers = {
            index: (each.statement.source, each.moment)
            for index, each in enumerate(parents)
            if own[index] is None and each.statement.source
        }
        for index, source in zip(borrowers, await catalog_reads.sources(view, list(borrowers.values())), strict=True):
            own[index] = source.occurred_at if source else None
        return [None if each is None else Instant(each) for each in own]

    @field("When it was recorded.")
    def recorded_at(self) -> Instant:
        return Instant(self.statement.dating.recorded_at)

    @field("Who recorded it.")
    def actor(self) -> str | None:
        return self.statement.actor


from erstwhile.api.schema.entities import Entity  # noqa: E402 (the types form a cycle)
from erstwhile.api.schema.sources import Source  # noqa: E402
