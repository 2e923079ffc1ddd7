"""Statements as a reviewer needs them: each beside its passage, with what to doubt.

None of this is stored. It is worked out from the edits, and from the record as it was before them.
"""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from erstwhile.domain.edits import Edit, EntityUpsert, FactAssert, FactCorrect, FactRetract, SourceUpsert
from erstwhile.domain.entities import Entity, upserted
from erstwhile.domain.errors import quoted
from erstwhile.domain.extraction.choosing import Stated, ends_of, statements_in
from erstwhile.domain.extraction.doubts import Doubt, DoubtKind, unspelt
from erstwhile.domain.extraction.summaries import summary_of
from erstwhile.domain.facts import Version
from erstwhile.domain.names import are_near
from erstwhile.domain.quotes import NOT_FOUND, Quotable, Span
from erstwhile.domain.sources import Source
from erstwhile.domain.sources import upserted as source_upserted
from erstwhile.service.extraction.naming import entities_like
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, fact_reads

MAX_CANDIDATES = 5


class Reviewed(NamedTuple):
    number: int
    statement: Stated
    summary: str
    span: Span | None
    passage: tuple[Span, str] | None
    doubts: list[Doubt]
    fact: Version | None
    """The one that it ends, corrects or retracts."""
    names: dict[str, str]
    """Of its "subject" and its "object"."""


@dataclass(slots=True)
class Review:
    view: View
    edits: Sequence[Edit]
    statements: list[Stated] = field(init=False)
    _upserts: dict[str, EntityUpsert] = field(init=False)
    _near: dict[str, list[Entity]] = field(default_factory=dict)
    _text: tuple[Source, Quotable] | None = None

    def __post_init__(self) -> None:
        self.statements = list(statements_in(self.edits))
        self._upserts = {each.key: each for each in self.edits if isinstance(each, EntityUpsert)}

    async def page(self, start: int = 0, limit: int | None = None) -> list[Reviewed]:
        page = self.statements[start:][:limit]
        keys = list({each.key for each in page if not isinstance(each, FactAssert) and each.key})
        found = await fact_reads.versions(self.view, [(key, self.view.stamp) for key in keys])
        facts = {each.key: each for each in found if each}
        named = {key for each in page for key in ends_of(each).values()}
        named |= {key for fact in facts.values() for key in (fact.subject, fact.object) if key}
        known = dict(zip(named, await self.view.entities(named), strict=True))
        entities = {key: entity or self._new(key) for key, entity in known.items()}
        names = {key: entity.all_names[0] for key, entity in entities.items()}
        reviewed = []
        for number, each in enumerate(page, start + 1):
            doubts, span, passage = [], None, None
            if not isinstance(each, FactRetract) and each.quote and each.source:
                source, text = await self._text_of(each.source)
                if span := await asyncio.to_thread(text.find, each.quote):
                    passage = text.around(span)
                else:
                    doubts.append(Doubt(DoubtKind.QUOTE_NOT_FOUND, "quote", f"The quote is {NOT_FOUND}."))
                other = ends_of(each).get("object") if isinstance(each, FactAssert | FactCorrect) else None
                doubts += unspelt(each, entities[other].all_names if other else (), source.occurred_at)
            for end, key in ends_of(each).items():
                if not known[key] and (near := await self._near_to(entities[key])):
                    either = " or ".join(_described(entity) for entity in near)
                    message = f"{quoted(names[key])} is new, and may be {either}."
                    doubts.append(Doubt(DoubtKind.NEAR_MATCH, end, message, [entity.key for entity in near]))
            fact = None if isinstance(each, FactAssert) else facts.get(each.key or "")
            summary = summary_of(each, fact.fact if fact else None, names)
            called = {end: names[key] for end, key in ends_of(each).items()}
            reviewed.append(Reviewed(number, each, summary, span, passage, doubts, fact, called))
        return reviewed

    def _new(self, key: str) -> Entity:
        return upserted(None, self._upserts.get(key) or EntityUpsert(key))

    async def _near_to(self, new: Entity) -> list[Entity]:
        if new.key not in self._near:
            name = new.all_names[0]
            words = set(name.split())
            others = [self._new(key) for key in self._upserts if key != new.key and not words.isdisjoint(key.split())]
            found = {each.key: each for each in (*await entities_like(self.view, name), *others[:50])}.values()
            near = [each for each in found if any(are_near(name, other) for other in each.all_names)]
            self._near[new.key] = near[:MAX_CANDIDATES]
        return self._near[new.key]

    async def _text_of(self, key: str) -> tuple[Source, Quotable]:
        """Only the last is kept, since a source's statements come together."""
        if not self._text or self._text[0].key != key:
            [source] = await catalog_reads.sources(self.view, [(key, self.view.stamp)])
            [text] = await catalog_reads.source_texts(self.view, [key])
            source = source_upserted(source, SourceUpsert(key, text=text))
            for edit in self.edits:
                if isinstance(edit, SourceUpsert) and edit.key == key:
                    source = source_upserted(source, edit)
            self._text = source, Quotable(source.text or "")
        return self._text


def _described(entity: Entity) -> str:
    name = entity.all_names[0]
    return quoted(name) if name == entity.key else f"{quoted(name)} (key {quoted(entity.key)})"
