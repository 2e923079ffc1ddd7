"""Reads a tree in one statement: an entity, pages of its facts, their ends and so on; and the clock, if need be."""

from collections.abc import Iterable, Iterator
from itertools import chain, count
from operator import attrgetter, itemgetter
from typing import Any, Literal, NamedTuple

from erstwhile.domain.entities import Entity
from erstwhile.domain.errors import UnknownWorkspace
from erstwhile.domain.restrictions import Restrictions
from erstwhile.store.database import Runner
from erstwhile.store.format import rows
from erstwhile.store.queries import query
from erstwhile.store.read.fact_reads import Selection
from erstwhile.store.read.lens import veiling
from erstwhile.store.write.clock import Clock

# Neo4j takes long to plan a long statement. What is left out is read a level at a time.
MAX_BRANCHES = 12


class Branch(NamedTuple):
    """What is read of each entity that is reached."""

    selection: Selection
    as_of: int
    ends: tuple["End", ...] = ()


class End(NamedTuple):
    """The entity at one end of each row of a branch."""

    name: Literal["subject", "object", "related"]
    branches: tuple[Branch, ...]


class Tree(NamedTuple):
    key: str
    as_of: int
    """That of all its branches. Like `found_as_of`, it is held back to the head."""
    found_as_of: int
    """When the key is first looked up, which may be in another view."""
    branches: tuple[Branch, ...]


class Reached(NamedTuple):
    clock: Clock | None
    stamp: int
    entities: dict[str, Entity | None]
    pages: list[tuple[Selection, dict[str, list[Any]]]]
    found_stamp: int
    found: Entity | None


def trees(key: str, found_as_of: int, branches: list[Branch]) -> list[Tree]:
    """One for each moment of the record that is read."""
    moments = {each.as_of for each in branches} or {found_as_of}
    return [Tree(key, as_of, found_as_of, _as_of(as_of, branches)) for as_of in moments]


def branch(selection: Selection, as_of: int, ends: Iterable[End]) -> Branch:
    onward: dict[Any, list[Branch]] = {}
    for end in ends:
        onward.setdefault(end.name, []).extend(end.branches)
    merged = (End(name, _as_of(as_of, branches)) for name, branches in onward.items())
    # The end that the branch came from is known already.
    return Branch(selection, as_of, tuple(end for end in merged if end.branches or selection.ways != (end.name,)))


def _as_of(as_of: int, branches: list[Branch]) -> tuple[Branch, ...]:
    return tuple(each for each in branches if each.as_of == as_of)[:MAX_BRANCHES]


async def read_tree(runner: Runner, workspace: str, tree: Tree, head: int | None, hidden: Restrictions) -> Reached:
    """Without a `head`, it reads the published clock first."""
    key, as_of, found_as_of, branches = tree
    parameters = {"workspace": workspace, "key": key, "as_of": as_of, "found_as_of": found_as_of, "head": head}
    shapes = _shapes(branches, count(), parameters)
    text = query("read/tree", bool(hidden), branches=shapes, pins=head is None, finds_apart=as_of != found_as_of)
    row = await runner.run(text, **parameters, **veiling(hidden))
    if not row:
        raise UnknownWorkspace(workspace)
    clock, stamp, root, found_stamp, found, pages = row
    entities = {key: root and rows.entity_of(root)}
    reached = Reached(
        clock and Clock.as_published(*clock), stamp, entities, [], found_stamp, found and rows.entity_of(found)
    )
    if root:
        entities[root[0]] = entities[key]
        _unpack(branches, {root[0]: pages}, reached)
    return reached


def _shapes(branches: tuple[Branch, ...], numbers: Iterator[int], parameters: dict[str, Any]) -> tuple[Any, ...]:
    """What the statement's text depends on. Each branch gets a prefix for its parameters."""
    shapes = []
    for selection, _, ends in branches:
        given = f"b{next(numbers)}_"
        parameters |= {given + name: value for name, value in selection.parameters.items()}
        onward = tuple((end.name, _shapes(end.branches, numbers, parameters)) for end in ends)
        shapes.append((given, selection.kind, selection.ways, selection.shape, onward))
    return tuple(shapes)


def _unpack(branches: tuple[Branch, ...], anchors: dict[str, list[Any]], reached: Reached) -> None:
    """Each anchor has rows for each branch. A row's own columns are followed, for each end, by its copy and pages."""
    entities, stamp = reached.entities, reached.stamp
    for place, (selection, _, ends) in enumerate(branches):
        # A hub's `related` is left for its field to read.
        given = {key: pages[place] for key, pages in anchors.items() if pages[place] is not None}
        read = {key: selection.decoded(page) for key, page in given.items()}
        reached.pages.append((selection, {key: selection.page(items) for key, items in read.items()}))
        found = list(chain(*given.values()))
        column = -sum(2 if end.branches else 1 for end in ends)
        for name, onward in ends:
            items = chain(*read.values())
            keys = list(items if name == "related" else map(attrgetter(name), items))
            for key, copy in zip(keys, map(itemgetter(column), found), strict=True):
                if copy and key not in entities and (entity := rows.entity_of_copy(key, copy)).recorded_at <= stamp:
                    entities[key] = entity
            if onward:
                _unpack(onward, {key: row[column + 1] for key, row in zip(keys, found, strict=True) if key}, reached)
            column += 2 if onward else 1
