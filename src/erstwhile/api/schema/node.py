"""The Node interface."""

from __future__ import annotations

from typing import Self

import strawberry

from erstwhile.api.schema.cursors import NodeId
from erstwhile.api.schema.fields import Found, field
from erstwhile.service.read.view import View

ID_DESCRIPTION = (
    "For client caches, and for `node`. It holds the key and the inherited view, so two times have two ids."
)


@strawberry.interface(description="An object that `node` can fetch again by its id.")
class Node(Found):
    @field(ID_DESCRIPTION)
    def id(self) -> strawberry.ID:
        return strawberry.ID(self.identify())

    def identify(self) -> str:
        raise NotImplementedError

    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self | None:
        raise NotImplementedError
