"""Entities, sources and predicates as a commit in the making sees them: the stored ones, under its own edits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.predicates import Predicate
from erstwhile.domain.sources import Source
from erstwhile.domain.statements import Testimony
from erstwhile.store.write.snapshot import Snapshot


class Item(NamedTuple):
    """Names something that a commit reads or writes."""

    kind: str
    key: object


MODEL = Item("model", None)


class Catalog:
    def __init__(self, snapshot: Snapshot, steps: Iterator[int]) -> None:
        self.snapshot = snapshot
        self.entities: dict[str, Entity] = {}
        self.sources: dict[str, Source | None] = {}
        self.predicates: dict[str, Predicate] = {}
        self.new_model: str | None = None
        """Its SDL, if that is not the stored one."""
        self.steps: dict[Item, int] = {}
        """When each was first edited, which is its place among the commit's changes."""
        self.read: set[Item] = set()
        self._steps = steps

    async def need(
        self, entities: Iterable[str] = (), sources: Iterable[str] = (), predicates: Iterable[str] = ()
    ) -> None:
        wanted = {"entities": set(entities), "sources": set(sources), "predicates": set(predicates)}
        self.read.update(Item(kind, key) for kind, keys in wanted.items() for key in keys)
        await self.snapshot.need(**wanted)

    async def need_for(self, testimonies: Sequence[Testimony], predicates: Iterable[str] = ()) -> None:
        """Loads what it takes to make claims of these."""
        await self.need(
            (key for each in testimonies for key in _entities(each)),
            (source for each in testimonies for source in _dating_sources(each)),
            {*predicates, *(each.assertion.words.thing.predicate for each in testimonies)},
        )

    @property
    def written(self) -> set[Item]:
        entities = (key for key, entity in self.entities.items() if entity != self.snapshot.entities.get(key))
        edited = {"entities": entities, "sources": self.sources, "predicates": self.predicates}
        return {Item(kind, key) for kind, keys in edited.items() for key in keys}

    def entity(self, key: str) -> Entity | None:
        return self.entities.get(key) or self.snapshot.entities.get(key)

    def canonical(self, key: str) -> str:
        entity = self.entity(key)
        return entity.canonical if entity else key

    def source(self, key: str) -> Source | None:
        return self.sources[key] if key in self.sources else self.stored_source(key)

    def stored_source(self, key: str) -> Source | None:
        source, text = self.snapshot.sources.get(key), self.snapshot.texts.get(key)
        return replace(source, text=text) if source and text is not None else source

    def source_date(self, key: str) -> int | None:
        source = self.sources[key] if key in self.sources else self.snapshot.sources.get(key)
        return source.occurred_at if source else None

    def known_predicate(self, key: str) -> Predicate | None:
        return self.predicates.get(key) or self.snapshot.predicates.get(key)

    def predicate(self, key: str) -> Predicate:
        return self.known_predicate(key) or Predicate(key)

    def put_entity(self, entity: Entity, kind: str = "entities") -> None:
        self.entities[entity.key] = entity
        self._step(Item(kind, entity.key))

    def put_source(self, key: str, source: Source | None) -> None:
        self.sources[key] = source
        self._step(Item("sources", key))

    def put_predicate(self, predicate: Predicate) -> None:
        self.predicates[predicate.key] = predicate
        if predicate.declared:
            self._step(Item("predicates", predicate.key))

    async def model_sdl(self) -> str:
        return self.new_model or await self.snapshot.model_sdl()

    async def put_model(self, sdl: str) -> None:
        self.new_model = None if sdl == await self.snapshot.model_sdl() else sdl
        self._step(MODEL)

    def _step(self, item: Item) -> None:
        if item not in self.steps:
            self.steps[item] = next(self._steps)


def _entities(testimony: Testimony) -> Iterator[str]:
    thing = testimony.assertion.words.thing
    objects = (thing.object, *(each.parts.get("object") for each in testimony.amendments))
    return filter(None, (thing.subject, *objects))


def _dating_sources(testimony: Testimony) -> Iterator[str]:
    """The sources whose `occurredAt` may date a bound of it."""
    assertion, amendments = testimony
    if amendments or assertion.words.end_unknown or not assertion.words.valid_from:
        yield from filter(None, (assertion.source, *(each.source for each in amendments)))
