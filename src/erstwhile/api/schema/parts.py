"""The parts of the read tree that fields declare, so that a walk from one entity is one round trip.

A part only fills the session. Its field then asks the view for the same Selection, and reads it itself if it is not
there, so a part that is left out costs time, never truth.
"""

from typing import Any, Literal

from erstwhile.api.engine.api import Within
from erstwhile.api.schema.cursors import parse_page_cursor
from erstwhile.service.read.view import Ahead
from erstwhile.store.read import tree
from erstwhile.store.read.fact_reads import Selection
from erstwhile.store.read.tree import Branch, End, Tree


def onward(ahead: Ahead, within: Within, **_: Any) -> list[Any]:
    """For a field that reads nothing itself."""
    return within(ahead)


def entity(ahead: Ahead, within: Within, key: str) -> list[Tree]:
    return tree.trees(key, ahead.as_of, within(ahead))


def end(name: Literal["subject", "object", "related"], ahead: Ahead, within: Within) -> list[End]:
    return [End(name, tuple(within(ahead)))]


def page(ahead: Ahead, within: Within, selection: Selection, first: int, after: str | None) -> list[Branch]:
    kind, ways, filter, _, position, _ = selection
    limit = first + 1
    if not 0 < limit <= ahead.room:
        return []
    if after is not None:
        cursor = parse_page_cursor(kind, after, position)
        ahead, position = ahead._replace(at=cursor.at, as_of=cursor.stamp), cursor.position
    ahead = Ahead(ahead.now, ahead.at, ahead.as_of, ahead.room // limit)
    ends = end("related", ahead, within) if kind == "related" else within(ahead)
    return [tree.branch(Selection(kind, ways, filter, ahead.at, position, limit), ahead.as_of, ends)]
