"""Reads of entities, sources and predicates."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from erstwhile.domain.entities import Entity, composed
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.sources import Source
from erstwhile.store.format import rows
from erstwhile.store.read.lens import Lens


class Occurred(NamedTuple):
    """Bounds on `occurredAt`, both exclusive."""

    occurred_after: int | None = None
    occurred_before: int | None = None


async def entities(lens: Lens, keys: Iterable[str]) -> dict[str, Entity]:
    """The entity that each key finds, as it is or else composed. For a merged one, that is another."""
    forms = {key: composed(key) for key in keys}
    asked = list({*forms, *forms.values()})
    found = dict(zip(asked, await lens.ask("entities", keys=asked), strict=True))
    return {key: rows.entity_of(row) for key, form in forms.items() if (row := found[key] or found[form])}


async def entity_versions(lens: Lens, wanted: Sequence[tuple[str, int]]) -> list[Entity | None]:
    """Each entity as it was on record at a moment. A merged one is given itself."""
    return [row and rows.entity_of(row) for row in await lens.ask("entity_versions", wanted=wanted)]


async def entity_page(
    lens: Lens, type: str | None, after: str, limit: int, keys: list[str] | None = None
) -> list[Entity]:
    shape = {"typed": type is not None, "keyed": keys is not None, "count": False}
    found = await lens.ask("entity_page", shape, type=type, keys=keys, after=after, limit=limit)
    return [rows.entity_of(row) for row in found]


async def entity_count(lens: Lens, type: str | None, keys: list[str] | None) -> int:
    shape = {"typed": type is not None, "keyed": keys is not None, "count": True}
    return int(await lens.ask("entity_page", shape, type=type, keys=keys))


async def sources(lens: Lens, wanted: Sequence[tuple[str, int]]) -> list[Source | None]:
    """Each source, without its text, as it was on record at a moment."""
    distinct = list(set(wanted))
    found = await lens.ask("sources", {"text": False}, wanted=distinct) if distinct else []
    by_key = {each: row and rows.source_of(row) for each, row in zip(distinct, found, strict=True)}
    return [by_key[each] for each in wanted]


async def source_texts(lens: Lens, keys: Sequence[str]) -> list[str | None]:
    distinct = list(set(keys))
    texts = await texts_at(lens, [(key, lens.stamp) for key in distinct])
    by_key = dict(zip(distinct, texts, strict=True))
    return [by_key[key] for key in keys]


async def texts_at(lens: Lens, wanted: Sequence[tuple[str, int]]) -> list[str | None]:
    """Each source's text, as it was on record at a moment."""
    return list(await lens.ask("sources", {"text": True}, wanted=wanted))


async def withheld(lens: Lens, keys: Iterable[str]) -> set[str]:
    """Those of these sources that have stated something hidden, and whose text the caller may therefore not see."""
    return set(await lens.ask("withheld", sources=list(keys))) if lens.hidden else set()


async def source_page(lens: Lens, occurred: Occurred, after: str, limit: int) -> list[Source]:
    found = await lens.ask("source_page", {"count": False}, after=after, limit=limit, **occurred._asdict())
    return [rows.source_of(row) for row in found]


async def source_count(lens: Lens, occurred: Occurred) -> int:
    return int(await lens.ask("source_page", {"count": True}, **occurred._asdict()))


async def predicates(lens: Lens) -> dict[str, Predicate]:
    return {row["key"]: rows.predicate_of(row) for row in await lens.ask("predicates")}
