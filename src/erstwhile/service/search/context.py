"""Context packets: choosing the facts and passages that bear on a question."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from erstwhile.domain.errors import BadInput
from erstwhile.domain.facts import Version
from erstwhile.domain.search.excerpts import shortened
from erstwhile.domain.search.packets import Candidate, Citation, Packet, fact_line, packed
from erstwhile.domain.search.passages import Passage
from erstwhile.domain.search.ranking import FIRST
from erstwhile.domain.search.terms import POINTS, Sought
from erstwhile.domain.search.words import words_in
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Statement
from erstwhile.domain.time import BEGINNING, FOREVER
from erstwhile.service.quotes import quote_of, quote_spans
from erstwhile.service.read.view import View
from erstwhile.service.search.by_meaning import nearby
from erstwhile.service.search.searching import Hit, Search, SearchKind
from erstwhile.store.read import catalog_reads, fact_reads
from erstwhile.store.read.catalog_reads import Occurred
from erstwhile.store.read.fact_reads import FactFilter, Way

MAX_ABOUT = 100
MAX_FACTS = 2_000
_ENTITIES, _PREDICATES, _PASSAGES, _EVIDENCE = 6, 3, 20, 3
_SHORT_LINE, _SHORT_PASSAGE = 20, 200


async def context(view: View, text: str, about: Sequence[str], max_chars: int) -> Packet:
    if max_chars < 0:
        raise BadInput(f"`maxChars` is 0 or more, not {max_chars:,}.")
    if len(about) > MAX_ABOUT:
        raise BadInput(f"`about` takes up to {MAX_ABOUT} keys, not {len(about):,}.")
    room = min(MAX_FACTS, max_chars // _SHORT_LINE + 1)
    close = (await nearby(view, text, Occurred())).close
    search = await Search.open(view, text, Occurred(), close, question=True)
    sought = search.sought
    entity_hits, fact_hits, source_hits = await asyncio.gather(
        search.page([SearchKind.ENTITY], FIRST, _ENTITIES),
        search.page([SearchKind.FACT], FIRST, room),
        search.passages(_PASSAGES + max_chars // _SHORT_PASSAGE),
    )
    subjects = list(dict.fromkeys(entity.key for entity in await view.entities(about) if entity))
    named = {hit.position[1][1:]: hit.score for hit in entity_hits}
    versions = (await _ranked_facts(view, sought, subjects, named, fact_hits, room))[:room]

    await view.entities(key for version in versions for key in _ends(version))
    names = {key: entity.name_at(view.at) for key, entity in view.known_entities.items() if entity}
    evidence = await _evidence(view, sought, versions)
    candidates = [
        Candidate(version, fact_line(version.fact, names), not _ends(version).isdisjoint(subjects), passages)
        for version, passages in zip(versions, evidence, strict=True)
    ]
    passages = [
        (hit.found, hit.matched)
        for hit in source_hits
        if isinstance(hit.found, Source) and isinstance(hit.matched, Passage)
    ]
    return packed(sought, candidates, passages, max_chars)


async def rehearse(view: View, key: str) -> None:
    """Makes the reads that follow a packet's search, about a key that nothing need have."""
    await view.entities([key])
    await catalog_reads.predicates(view)
    await _facts_of(view, [key], [[key, key]], [key], 1)
    await fact_reads.evidence_pages(view, [(key, view.stamp)], "", 1)
    await catalog_reads.sources(view, [(key, view.stamp)])
    await catalog_reads.texts_at(view, [(key, view.stamp)])


async def _ranked_facts(
    view: View, sought: Sought, subjects: list[str], named: dict[str, float], hits: list[Hit], room: int
) -> list[Version]:
    """The facts that were hits, and those of the entities asked about or named in the question."""
    anchors = list(dict.fromkeys([*subjects, *named]))
    asked = Counter({key: _asks_for(sought, key) for key in await catalog_reads.predicates(view)})
    pairs = [list(pair) for pair in permutations({*subjects[:_ENTITIES], *named}, 2)]
    likely = [key for key, share in asked.most_common(_PREDICATES) if share]
    found = {version.key: version for version in await _facts_of(view, anchors, pairs, likely, room)}
    found |= {hit.found.key: hit.found for hit in hits if isinstance(hit.found, Version)}
    scores = {hit.found.key: hit.score for hit in hits}

    def order(version: Version) -> tuple[object, ...]:
        fact, ends = version.fact, _ends(version)
        bearing = scores.get(version.key, 0) + asked[fact.thing.predicate] + sum(named.get(key, 0) for key in ends)
        # An undated start is an occurredAt, which ranks nothing.
        start = fact.valid_from.start if fact.valid_from else BEGINNING
        outward = fact.thing.subject in anchors
        return ends.isdisjoint(subjects), -bearing, not outward, fact.end != FOREVER, -start, version.key

    return sorted(found.values(), key=order)


async def _facts_of(
    view: View, anchors: list[str], pairs: list[list[str]], likely: list[str], room: int
) -> list[Version]:
    """An entity may have more facts than are read, so those of the likely predicates are looked for by themselves."""
    filters = [FactFilter(), *map(FactFilter, likely)]
    ways: tuple[Way, ...] = ("subject", "object")
    reads: list[tuple[Way, Sequence[object], FactFilter]] = [(way, anchors, each) for each in filters for way in ways]
    pages = await asyncio.gather(
        *(
            fact_reads.fact_pages(view, (way,), keys, filter, fact_reads.FIRST, min(4 * room, MAX_FACTS // len(keys)))
            for way, keys, filter in [*reads, ("pair", pairs, FactFilter())]
            if keys
        )
    )
    return [version for read in pages for page in read for version in page]


def _asks_for(sought: Sought, predicate: str) -> float:
    """How much of the question a predicate's key answers to: "lives_in" to "live", and "own" to "owned"."""
    spaced = "".join(f" {letter}" if letter.isupper() else letter for letter in predicate)
    stems = tuple(word.whole[:4] for word in words_in(f"{predicate} {spaced}") if len(word.whole) > 2)
    alike = sum(term.worth.typed for term in sought.terms if term.word.startswith(stems))
    return max(sought.coverage(predicate), alike / POINTS)


async def _evidence(view: View, sought: Sought, versions: list[Version]) -> list[list[Citation]]:
    """For each fact, what its first statements quote and cite, those that bear on the question first."""
    if not versions:
        return []
    wanted = [(version.key, view.stamp) for version in versions]
    pages = await fact_reads.evidence_pages(view, wanted, "", 4 * _EVIDENCE)
    keys = list({each.source for page in pages for each in page if each.source})
    sources = dict(zip(keys, await catalog_reads.sources(view, [(key, view.stamp) for key in keys]), strict=True))
    quoting = [each for page in pages for each in page if each.source and quote_of(each)]
    not_found = {each.id for each, span in zip(quoting, await quote_spans(view, quoting), strict=True) if not span}

    def cited(statement: Statement) -> Citation:
        quote = quote_of(statement)
        source, own = sources.get(statement.source or ""), statement.dating.occurred_at
        occurred_at = source.occurred_at if source and own is None else own
        return Citation(quote and shortened(sought, quote), source, occurred_at, statement.id in not_found)

    def best(page: list[Statement]) -> list[Citation]:
        passages = [each for each in dict.fromkeys(map(cited, page)) if each != Citation(None, None, None)]
        return sorted(passages, key=lambda each: (-sought.coverage(each.text or ""), not each.text))[:_EVIDENCE]

    return [best(page) for page in pages]


def _ends(version: Version) -> set[str]:
    thing = version.fact.thing
    return {thing.subject, thing.object or thing.subject}
