"""Gathering what a reader is told with a passage."""

import asyncio
from typing import NamedTuple

from erstwhile.domain.changes import ChangeKind
from erstwhile.domain.entities import Entity
from erstwhile.domain.extraction import briefs
from erstwhile.domain.extraction.doubts import Naming
from erstwhile.domain.extraction.vocabulary import Vocabulary
from erstwhile.domain.facts import Version
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Assertion
from erstwhile.domain.time import DAY, FOREVER
from erstwhile.service.extraction.naming import entities_like
from erstwhile.service.modelling.sdl import read_model
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads, fact_reads, log_reads, model_reads
from erstwhile.store.read.fact_reads import FactFilter
from erstwhile.store.read.log_reads import ChangeFilter

MAX_ENTITIES, MAX_FACTS = 40, 60
_HITS, _FACTS_OF_EACH, _STATEMENTS = 200, 50, 10


class OnRecord(NamedTuple):
    entities: list[Entity]
    facts: list[Version]
    text: str


async def vocabulary_of(view: View) -> Vocabulary:
    stored = await model_reads.model(view)
    model = await asyncio.to_thread(read_model, stored.sdl) if stored else None
    return Vocabulary((await catalog_reads.predicates(view)).values(), model)


async def on_record(view: View, source: Source, passage: str) -> OnRecord:
    """The entities that the passage may name, and the facts of theirs that it may end or correct."""
    naming = Naming(passage)
    entities = [each for each in await entities_like(view, passage, _HITS) if naming.has(each.all_names)][:MAX_ENTITIES]
    entities = entities or await _just_spoken_of(view, source)
    facts = await _facts(view, source.key, [each.key for each in entities]) if entities else []
    ends = await view.entities({key for each in facts for key in (each.subject, each.object)})
    names = {each.key: each.name_at(view.at) for each in ends if each}
    return OnRecord(entities, facts, briefs.on_record(entities, facts, names))


async def _just_spoken_of(view: View, source: Source) -> list[Entity]:
    """A reply that names nobody ("Sorry, it is 64,000") is about what was said in the day before it."""
    if source.occurred_at is None:
        return []
    latest = ChangeFilter(kinds=(ChangeKind.ASSERTED, ChangeKind.ENDED, ChangeKind.CORRECTED), newest_first=True)
    [changes] = await log_reads.change_pages(view, [None], latest, "", MAX_ENTITIES)
    day = range(source.occurred_at - DAY, source.occurred_at + 1)
    keys = [each.subject for each in changes if each.subject and each.occurred_at and each.occurred_at in day]
    return list({entity.key: entity for entity in await view.entities(keys) if entity}.values())


async def _facts(view: View, source: str, keys: list[str]) -> list[Version]:
    """Not those that rest on this source alone: told that they are on record, a reader would leave them out."""
    pages = await fact_reads.fact_pages(view, ("subject",), keys, FactFilter(), fact_reads.FIRST, _FACTS_OF_EACH)
    pages += await fact_reads.fact_pages(view, ("object",), keys, FactFilter(), fact_reads.FIRST, _FACTS_OF_EACH)

    def order(fact: Version) -> tuple[object, ...]:
        return not {fact.subject, fact.object or fact.subject} <= set(keys), fact.end != FOREVER, -fact.start, fact.key

    found = sorted({each.key: each for page in pages for each in page}.values(), key=order)[: 4 * MAX_FACTS]
    evidence = await fact_reads.evidence_pages(view, [(each.key, view.stamp) for each in found], "", _STATEMENTS)
    chosen = [
        fact
        for fact, statements in zip(found, evidence, strict=True)
        if all(each.source != source for each in statements) and any(isinstance(each, Assertion) for each in statements)
    ]
    return sorted(chosen[:MAX_FACTS], key=lambda each: (each.subject, each.predicate, each.start, each.key))
