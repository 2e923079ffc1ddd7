"""Predicates."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Self

import strawberry

from erstwhile.api.schema.cursors import NodeId, node_id
from erstwhile.api.schema.fields import field, viewed
from erstwhile.api.schema.node import Node
from erstwhile.domain import predicates
from erstwhile.domain.values import ValueType
from erstwhile.service.read.view import View
from erstwhile.store.read import catalog_reads


@strawberry.type(description="A kind of fact, and what has been declared of it.")
class Predicate(Node):
    record: strawberry.Private[predicates.Predicate]

    @classmethod
    async def by_key(cls, view: View) -> dict[str, Self]:
        return {key: cls(in_view=view, record=record) for key, record in (await catalog_reads.predicates(view)).items()}

    @classmethod
    async def reread(cls, view: View, objects: Sequence[Self]) -> list[Self | None]:
        found = await cls.by_key(view)
        return [found.get(each.record.key) for each in objects]

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        return (await cls.by_key(view)).get(id.key)

    def identify(self) -> str:
        return node_id("Predicate", self.record.key, self.in_view)

    @field("Permanent, and chosen by the writer.")
    def key(self) -> str:
        return self.record.key

    @viewed("False for a predicate that facts have used, and nobody has declared.")
    def declared(self) -> bool | None:
        return self.record.declared

    @viewed("One object or value per subject at a time: a later one ends the one before.")
    def functional(self) -> bool | None:
        return self.record.functional

    @viewed("One subject per object at a time: a later one ends the one before.")
    def inverse_functional(self) -> bool | None:
        return self.record.inverse_functional

    @viewed("One fact per subject and object at a time: a later one ends the one before.")
    def one_per_pair(self) -> bool | None:
        return self.record.one_per_pair

    @viewed("Its facts hold at every `at`, whatever their bounds.")
    def timeless(self) -> bool | None:
        return self.record.timeless

    @viewed("What it takes; null for anything.")
    def value_type(self) -> ValueType | None:
        return self.record.value_type

    @viewed("The grant that it takes to see or write its facts. That of today governs every `asOf`.")
    def restricted_to(self) -> str | None:
        return self.record.restricted_to
