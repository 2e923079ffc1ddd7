"""Adding assertions to a draft."""

from collections.abc import Iterable
from dataclasses import replace

from erstwhile.domain.checks import is_key
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.sources import Source, gist, repeating
from erstwhile.domain.statements import Assertion, Link, Standing, StatementKind, Testimony, Words
from erstwhile.domain.time import BEGINNING
from erstwhile.service.write.catalog import Catalog
from erstwhile.service.write.cuts import earliest
from erstwhile.service.write.draft import Draft
from erstwhile.store.format.rows import link_digest


async def prepare(draft: Draft, assertions: Iterable[tuple[str | None, Words]], keys: Iterable[str] = ()) -> None:
    """Loads what these assertions, each with its source, will need; and the facts with these keys."""
    catalog = draft.catalog
    assertions = list(assertions)
    links = {(source, words.thing.link) for source, words in assertions}
    cuts = earliest((words.thing.link, _cut(words)) for _, words in assertions)
    keys = set(filter(is_key, keys))
    origins = {(source, link_digest(link)) for source, link in links if source}
    wanted = {
        "entities": {key for _, link in links for key in (link.subject, link.object) if key},
        "sources": {source for source, _ in links if source},
        "predicates": {link.predicate for _, link in links},
    }
    # One round trip does for it all, unless a key turns out to be merged.
    digests = [(link_digest(link), cut) for link, cut in cuts.items()]
    await draft.snapshot.need(links=digests, origins=origins, facts=keys, **wanted)
    await catalog.need(**wanted)
    await draft.ledger.open(keys, earliest((canonical_link(catalog, link), cut) for link, cut in cuts.items()), origins)


def _cut(words: Words) -> int:
    """Words with no time of their own may repeat any that were said before."""
    start = words.valid_from.start if words.valid_from else words.occurred_at
    return BEGINNING if start is None else start - 1


def canonical_link(catalog: Catalog, link: Link) -> Link:
    return Link(
        catalog.canonical(link.subject), link.predicate, link.object and catalog.canonical(link.object), link.value
    )


def require(catalog: Catalog, source: str | None, *, create: bool, **entities: str | None) -> None:
    """Makes sure that the source and the entities, named by their fields, exist."""
    for field, key in entities.items():
        if key and not catalog.entity(key):
            if not create:
                advice = "Create it with entityUpsert first, or set createMissing."
                raise Refusal(ErrorCode.NOT_FOUND, f"There is no entity {quoted(key)}. {advice}", field)
            catalog.put_entity(Entity(key))
    if source and not catalog.source(source):
        if not create:
            advice = "Create it with sourceUpsert first, or set createMissing."
            raise Refusal(ErrorCode.NOT_FOUND, f"There is no source {quoted(source)}. {advice}", "source")
        catalog.put_source(source, Source(source))


def admit(catalog: Catalog, source: str | None, words: Words, *, create: bool) -> None:
    thing = words.thing
    predicate = catalog.predicate(thing.predicate)
    predicate.check_fit(thing)
    require(catalog, source, create=create, subject=thing.subject, object=thing.object)
    if not catalog.known_predicate(predicate.key):
        catalog.put_predicate(predicate)


def add(draft: Draft, assertion: Assertion) -> tuple[str, bool]:
    """Adds an assertion, unless it was made before. Returns the id of the one that stands, and whether it is new."""
    ledger, words, source = draft.ledger, assertion.words, assertion.source
    said = ledger.said(source, link_digest(words.thing.link))
    said = [each for each in said if each.assertion.standing is not Standing.OUTDATED]
    twins = [each for each in said if each.assertion.row == words and not each.assertion.withdrawn]
    # Only a source is held to what it said before: the same words from nobody are a new assertion.
    earlier = [each for each in said if gist(each.assertion.row) == gist(words)] if source else []
    for each in earlier:
        if each.has(StatementKind.RETRACTION):
            return each.assertion.id, False
    for twin in twins:
        if (source or not twin.amendments) and (
            words.valid_from or _date(draft, twin.assertion) == _date(draft, assertion)
        ):
            return twin.assertion.id, False
    action = draft.action(source, assertion.dating.occurred_at)
    for carrier in (each for each in earlier if each.assertion.standing is Standing.CARRYING):
        assertion = replace(assertion, succeeds=carrier.assertion.line)
        key = ledger.homes[carrier.assertion.id]
        ledger.rewrite(key, [each for each in ledger.files[key].testimonies.values() if each is not carrier], action)
    testimony = repeating(assertion, earlier)
    ledger.add(testimony, action)
    if twins:
        ledger.repeats.add(assertion.id)
    disturb(draft, testimony)
    return assertion.id, not twins


def disturb(draft: Draft, testimony: Testimony) -> None:
    thing = testimony.assertion.words.thing
    draft.disturb(thing)
    for amendment in testimony.amendments:
        if other := amendment.parts.get("object"):
            draft.disturb(thing._replace(object=other))


def _date(draft: Draft, assertion: Assertion) -> int:
    return (assertion.since or assertion.dating).date(assertion.source, draft.catalog.source_date)
