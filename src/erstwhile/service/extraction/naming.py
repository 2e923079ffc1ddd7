"""From the names that a reader uses to the keys on record."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from erstwhile.domain.checks import invalid
from erstwhile.domain.edits import KEEP, EntityUpsert, FactAssert, FactCorrect, FactEnd
from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import quoted
from erstwhile.domain.extraction.choosing import ends_of
from erstwhile.domain.extraction.findings import Finding
from erstwhile.domain.extraction.vocabulary import Vocabulary
from erstwhile.domain.names import plain_name
from erstwhile.service.read.view import View
from erstwhile.service.search.searching import entities_named
from erstwhile.store.read import fact_reads

_HITS = 50


async def entities_like(view: View, text: str, limit: int = _HITS) -> list[Entity]:
    """Those that search finds by its words, best first."""
    found = await entities_named(view, text, limit)
    keys = [hit.found.key for hit in found if isinstance(hit.found, Entity)]
    return list({entity.key: entity for entity in await view.entities(keys) if entity}.values())


class Names:
    """Those of one extraction. A name that nothing on record has is one new entity, whose key it is."""

    def __init__(self, view: View, vocabulary: Vocabulary) -> None:
        self._view, self._vocabulary = view, vocabulary
        self._matches: dict[str, list[str]] = {}
        self._new: dict[str, EntityUpsert] = {}

    def creations(self, keys: Iterable[str]) -> list[EntityUpsert]:
        return [self._new[key] for key in sorted(keys) if key in self._new]

    async def resolved(self, finding: Finding) -> FactAssert | FactEnd | FactCorrect:
        edit = finding.edit
        if isinstance(edit, FactEnd):
            return edit
        if isinstance(edit, FactAssert):
            predicate = self._vocabulary.predicate(edit.predicate)
            edit = replace(edit, predicate=predicate)
        else:
            [corrected] = await fact_reads.versions(self._view, [(edit.key, self._view.stamp)])
            predicate = corrected.predicate if corrected else ""
        if edit.value not in (None, KEEP):
            self._vocabulary.check_fit(predicate, edit.value)
        keys: dict[str, Any] = {
            end: await self._key(name, self._vocabulary.type_at(end, predicate) or finding.types[end], end)
            for end, name in ends_of(edit).items()
        }
        return replace(edit, **keys)

    async def _key(self, name: str, type: str | None, field: str) -> str:
        if keyed := (await self._view.entities([name]))[0]:
            return keyed.key
        if (plain := plain_name(name)) not in self._matches:
            found = await entities_like(self._view, name)
            self._matches[plain] = [each.key for each in found if plain in map(plain_name, each.all_names)]
            if not self._matches[plain]:
                self._matches[plain], self._new[name] = [name], EntityUpsert(name, name)
        key, *others = self._matches[plain]
        if others:
            either = " or ".join(map(quoted, [key, *others[:7]]))
            raise invalid(f"{quoted(name)} could be {either}. Use the key of the one that is meant.", field)
        if type and key in self._new and self._new[key].type is KEEP:
            self._new[key] = replace(self._new[key], type=type)
        return key
