"""The fields of Query and View that show what a person should look at: conflicts and suggestions."""

from __future__ import annotations

from bisect import bisect_right
from typing import Annotated

import strawberry

from erstwhile.api.schema import filters
from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.facts import Fact, fact_pager
from erstwhile.api.schema.fields import Found, about, field, holding, viewed
from erstwhile.api.schema.paging import PAGE_SIZE, After, Connection, First, Pager
from erstwhile.api.schema.root import Root
from erstwhile.domain.facts import Version
from erstwhile.domain.values import ValueType
from erstwhile.service.questions import conflicts, suggestions
from erstwhile.service.read.view import View
from erstwhile.store.read import fact_reads


@strawberry.type(description="Different things that overlap on a declared timeline. End, correct or retract one.")
class Conflict(Found):
    record: strawberry.Private[conflicts.Conflict]

    @field("The key of the predicate.")
    def predicate(self) -> str:
        return self.record.line.predicate

    @holding("Whose timeline it is: the object for `inverseFunctional`, and otherwise the subject.")
    @staticmethod
    async def entity(view: View, parents: list[Conflict]) -> list[Entity | None]:
        return await Entity.by_keys(view, (each.record.line.entity for each in parents))

    @viewed("The facts that overlap, ordered by start, then key.", rereads=False)
    @staticmethod
    async def facts(
        view: View, parents: list[Conflict], first: First = PAGE_SIZE, after: After = None, own_at: object = None
    ) -> list[Connection[Fact]]:
        pager = await fact_pager(view, first, after)
        view, start = pager.view, tuple(pager.after)
        lists = await _versions_in(view, parents)
        places = [bisect_right(versions, start, key=fact_reads.position_of) for versions in lists]

        async def counts() -> list[int]:
            return [len(versions) for versions in lists]

        return pager.connections(
            [versions[place : place + pager.limit] for versions, place in zip(lists, places, strict=True)],
            lambda version: Fact(in_view=view, version=version),
            fact_reads.position_of,
            counts,
        )


async def _versions_in(view: View, parents: list[Conflict]) -> list[list[Version]]:
    lists = [each.record.versions for each in parents]
    if view is parents[0].in_view:
        return lists
    again = iter(await fact_reads.versions(view, [(each.key, view.stamp) for one in lists for each in one], view.at))
    return [sorted((new for _ in one if (new := next(again))), key=fact_reads.position_of) for one in lists]


@strawberry.type(description="A timeline that a predicate's facts look like. Pass its flags to `predicateDeclare`.")
class Suggestion(Found):
    record: strawberry.Private[suggestions.Suggestion]

    @field("The key of the predicate.")
    def predicate(self) -> str:
        return self.record.predicate.key

    @field("One object or value per subject at a time.")
    def functional(self) -> bool:
        return self.record.predicate.functional

    @field("One subject per object at a time.")
    def inverse_functional(self) -> bool:
        return self.record.predicate.inverse_functional

    @field("One fact per subject and object at a time.")
    def one_per_pair(self) -> bool:
        return self.record.predicate.one_per_pair

    @field("The type already declared; or else ENTITY, NUMBER or BOOLEAN, if every fact has it. Optional to declare.")
    @staticmethod
    async def value_type(view: View, parents: list[Suggestion]) -> list[ValueType | None]:
        return await suggestions.value_types(view, [each.record.predicate.key for each in parents])

    @field("How many facts the declaration would give a derived end, at any `at`.")
    def would_end(self) -> int:
        return self.record.would_end

    @holding(f"Up to {suggestions.EXAMPLES} of the facts that it would end, as they are without it.")
    def examples(self) -> list[Fact]:
        view = self.in_view
        return [
            Fact(in_view=view, version=each, listed=not each.fact.readings.stated.holds_at(view.at))
            for each in self.record.examples
        ]


@strawberry.type
class Review(Root):
    @viewed("Different things that overlap at `at` on a timeline that was declared by `asOf`; one for each cluster.")
    async def conflicts(
        self,
        entity: Annotated[str | None, about("Only those with a fact that has this key's entity at either end.")] = None,
        predicate: filters.ByPredicate = None,
        first: First = PAGE_SIZE,
        after: After = None,
    ) -> Connection[Conflict]:
        pager = await Pager.open("conflicts", self.in_view, first, after, conflicts.FIRST)
        view = pager.view
        return pager.connection(
            await conflicts.conflict_page(view, entity, predicate, pager.after, pager.limit),
            lambda record: Conflict(in_view=view, record=record),
            lambda record: record.position,
            lambda: conflicts.conflict_count(view, entity, predicate),
        )

    @viewed("Predicates with no timeline whose open facts look like successions, ordered by key.")
    async def suggestions(self) -> list[Suggestion]:
        return [Suggestion(in_view=self.in_view, record=each) for each in await suggestions.suggestions(self.in_view)]
