"""Reads an entity, pages of its facts, their ends and so on, in one statement; and with it the clock, if need be."""

from collections.abc import Iterator
from itertools import chain, count
from operator import attrgetter
from typing import Any, NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.domain.facts import Version
from erstwhile.domain.time import WorldTime
from erstwhile.store.database import Runner
from erstwhile.store.format import rows
from erstwhile.store.queries import query
from erstwhile.store.read.fact_reads import FactFilter, Position, Shape, Way, merged_page
from erstwhile.store.read.lens import period
from erstwhile.store.write.clock import Clock


class End(NamedTuple):
    name: str
    """"subject" or "object"."""
    hops: tuple["Hop", ...]


class Hop(NamedTuple):
    """A page of the facts of each entity that is reached."""

    ways: tuple[Way, ...]
    filter: FactFilter
    at: WorldTime
    as_of: int
    after: Position
    limit: int
    ends: tuple[End, ...]


class Traversal(NamedTuple):
    key: str
    as_of: int
    """That of all its hops. Like `found_as_of`, it is held back to the head."""
    found_as_of: int
    """When the key is first looked up, which may be in another view."""
    hops: tuple[Hop, ...]


class Reached(NamedTuple):
    clock: Clock | None
    stamp: int
    entities: dict[str, Entity | None]
    pages: list[tuple[Hop, dict[str, list[Version]]]]
    found_stamp: int
    found: Entity | None


class _HopShape(NamedTuple):
    given: str
    """The prefix of its parameters."""
    ways: tuple[Way, ...]
    shape: Shape
    ends: tuple[tuple[str, tuple["_HopShape", ...]], ...]


async def traverse(runner: Runner, workspace: str, traversal: Traversal, head: int | None) -> Reached:
    """Without a `head`, it reads the published clock first."""
    key, as_of, found_as_of, hops = traversal
    parameters = {"workspace": workspace, "key": key, "as_of": as_of, "found_as_of": found_as_of, "head": head}
    shapes = _shapes(hops, count(), parameters)
    text = query("read/tree", hops=shapes, pins=head is None, finds_apart=as_of != found_as_of)
    row = await runner.run(text, **parameters)
    if not row:
        raise UnknownWorkspace(workspace)
    clock, stamp, root, found_stamp, found, pages = row
    entities = {key: root and rows.entity_of(root)}
    reached = Reached(clock and Clock(*clock), stamp, entities, [], found_stamp, found and rows.entity_of(found))
    if root:
        entities[root[0]] = entities[key]
        _unpack(hops, {root[0]: pages}, reached)
    return reached


def _shapes(hops: tuple[Hop, ...], numbers: Iterator[int], parameters: dict[str, Any]) -> tuple[_HopShape, ...]:
    shapes = []
    for hop in hops:
        given = f"hop{next(numbers)}_"
        own = {**hop.filter.parameters, "at": period(hop.at), "after": hop.after, "limit": hop.limit}
        parameters |= {given + name: value for name, value in own.items() if value or name in ("at", "predicate")}
        ends = tuple((end.name, _shapes(end.hops, numbers, parameters)) for end in hop.ends)
        shapes.append(_HopShape(given, hop.ways, hop.filter.shape(hop.at, hop.after), ends))
    return tuple(shapes)


def _unpack(hops: tuple[Hop, ...], anchors: dict[str, list[Any]], reached: Reached) -> None:
    """Each anchor has, for each hop and way, rows of a version followed, for each end, by its copy and its pages."""
    entities, stamp = reached.entities, reached.stamp
    for place, hop in enumerate(hops):
        read = {key: [list(map(rows.version_of, page)) for page in pages[place]] for key, pages in anchors.items()}
        reached.pages.append((hop, {key: merged_page(pages, hop.limit) for key, pages in read.items()}))
        facts = [row for pages in anchors.values() for page in pages[place] for row in page]
        column = rows.VERSION_COLUMNS
        for end in hop.ends:
            keys = list(map(attrgetter(end.name), chain(*chain(*read.values()))))
            for key, row in zip(keys, facts, strict=True):
                if key not in entities and row[column]:
                    entity = rows.entity_of_copy(key, row[column])
                    if entity.recorded_at <= stamp:
                        entities[key] = entity
            if end.hops:
                _unpack(end.hops, {key: row[column + 1] for key, row in zip(keys, facts, strict=True) if key}, reached)
            column += 2 if end.hops else 1
