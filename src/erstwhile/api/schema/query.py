"""Query and View, which share their groups of fields."""

from __future__ import annotations

from typing import Annotated, Self

import strawberry

from erstwhile.api.schema import parts
from erstwhile.api.schema.access import AccessQuestions
from erstwhile.api.schema.changes import Change
from erstwhile.api.schema.cursors import NodeId, node_id, read_node_id
from erstwhile.api.schema.differences import Differences
from erstwhile.api.schema.entities import Entity
from erstwhile.api.schema.extraction import Briefs
from erstwhile.api.schema.facts import Fact
from erstwhile.api.schema.fields import about, field, viewed
from erstwhile.api.schema.graphs import Walks
from erstwhile.api.schema.language import LanguageQuestions
from erstwhile.api.schema.lookups import Lookups
from erstwhile.api.schema.models import Models
from erstwhile.api.schema.node import Node
from erstwhile.api.schema.predicates import Predicate
from erstwhile.api.schema.proposals import ProposalQuestions
from erstwhile.api.schema.review import Review
from erstwhile.api.schema.search import Searches
from erstwhile.api.schema.sources import Source
from erstwhile.service.read.view import View


@strawberry.type
class Questions(Lookups, Searches, Review, Walks, Differences, Models):
    """Every group of fields that can be asked of a view."""


@strawberry.type(
    name="View", description="A pair of `at` and `asOf`. It has an id so that client caches keep two views apart."
)
class ViewNode(Questions, Node):
    @classmethod
    async def fetch(cls, view: View, id: NodeId) -> Self:
        return cls(in_view=view)

    def identify(self) -> str:
        return node_id("View", "", self.in_view)


_NODES: dict[str, type[Node]] = {
    "View": ViewNode,
    **{kind.__name__: kind for kind in (Entity, Fact, Source, Predicate, Change)},
}


@strawberry.type(description="Every field takes `at` (world time) and `asOf` (record time), and passes them down.")
class Query(Questions, ProposalQuestions, Briefs, AccessQuestions, LanguageQuestions):
    @field("Fetches an object again, in the view that its id holds. Null if there is none, or it is not held there.")
    async def node(self, id: Annotated[strawberry.ID, about("The `id` of the object.")]) -> Node | None:
        named = read_node_id(id)
        if named is None or named.type not in _NODES:
            return None
        return await _NODES[named.type].fetch(await self.in_view.moved(named.at, named.as_of), named)

    @viewed("Sets the view for everything inside it.", part=parts.onward)
    def view(self) -> ViewNode:
        return ViewNode(in_view=self.in_view)
