"""Finds the traversals in a plan (an entity, its facts, their ends, their facts...) so that each is one statement.

What it reads only fills the session's caches. The resolvers run as ever, so a wrong guess costs time, never truth.
"""

from collections.abc import Iterator
from typing import NamedTuple

from erstwhile.api.engine.plan import Step
from erstwhile.api.engine.run import Run
from erstwhile.api.schema import filters
from erstwhile.api.schema.cursors import parse_page_cursor
from erstwhile.api.schema.fields import Arguments
from erstwhile.domain.time import ANY, FOREVER, WorldTime, as_of_instant
from erstwhile.store.read.fact_reads import FIRST, Way
from erstwhile.store.read.tree import End, Hop, Traversal

# Past this many facts if every page is full, deeper levels are read one by one, which the result budget can stop.
MAX_FACTS_AHEAD = 20_000


class _Guess(NamedTuple):
    """A view, before the head is known. FOREVER stands for now."""

    at: WorldTime
    as_of: int


def traversals(steps: list[Step], run: Run, now: int) -> list[Traversal]:
    try:
        return list(_Finder(run, now).from_root(steps, _Guess(ANY, FOREVER)))
    except Exception:  # An argument is bad, which its field is about to say.
        return []


class _Finder:
    def __init__(self, run: Run, now: int) -> None:
        self._run, self._now = run, now

    def from_root(self, steps: list[Step], outer: _Guess) -> Iterator[Traversal]:
        for step in steps:
            name = step.nodes[0].name.value
            if name not in ("view", "entity", "facts"):
                continue
            given, view = self._given(step, outer)
            if name == "view":
                yield from self.from_root(_within(step), view)
            elif name == "entity":
                hops = self._hops(_within(step), view, MAX_FACTS_AHEAD)
                for as_of in {hop.as_of for hop in hops} or {view.as_of}:
                    yield Traversal(given["key"], as_of, view.as_of, tuple(hop for hop in hops if hop.as_of == as_of))
            elif len(named := given.keys() & {"subject", "object"}) == 1 and not given.keys() & {"source", "value"}:
                way: Way = "subject" if "subject" in named else "object"
                if hop := self._hop(step, (way,), given, view, MAX_FACTS_AHEAD):
                    yield Traversal(given[way], hop.as_of, hop.as_of, (hop,))

    def _given(self, step: Step, outer: _Guess) -> tuple[Arguments, _Guess]:
        arguments = self._run.arguments(step)
        at, as_of = arguments.get("at"), arguments.get("as_of")
        moment = outer.as_of if as_of is None else as_of_instant(as_of, self._now)
        view = _Guess(outer.at if at is None else at.resolved(self._now), FOREVER if moment is None else moment)
        return step.resolver.own_arguments(arguments), view

    def _hops(self, steps: list[Step], outer: _Guess, room: int) -> list[Hop]:
        hops = []
        for step in steps:
            if step.place == "Entity.facts":
                given, view = self._given(step, outer)
                hops.append(self._hop(step, filters.WAYS_FROM_ENTITY[given["direction"]], given, view, room))
        return [hop for hop in hops if hop]

    def _hop(self, step: Step, ways: tuple[Way, ...], given: Arguments, view: _Guess, room: int) -> Hop | None:
        limit, after = given["first"] + 1, FIRST
        if not 0 < limit <= room:
            return None
        if "after" in given:
            cursor = parse_page_cursor("facts", given["after"], FIRST)
            view, after = _Guess(cursor.at, cursor.stamp), tuple(cursor.position)
        ends: dict[str, list[Hop]] = {}
        for field in _fact_fields(step):
            name = field.nodes[0].name.value
            if name in ("subject", "object") and self._given(field, view)[1] == view:
                onward = self._hops(_within(field), view, room // limit)
                ends.setdefault(name, []).extend(hop for hop in onward if hop.as_of == view.as_of)
        filter = filters.fact_filter(given.get("predicate"), given.get("where"), given["certainty"])
        # The end that the hop came from is known already.
        wanted = tuple(End(name, tuple(hops)) for name, hops in ends.items() if hops or ways != (name,))
        return Hop(ways, filter, view.at, view.as_of, after, limit, wanted)


def _within(step: Step) -> list[Step]:
    return next(iter(step.children.values()), [])


def _fact_fields(connection: Step) -> Iterator[Step]:
    for step in _within(connection):
        if step.place == "FactConnection.nodes":
            yield from _within(step)
        elif step.place == "FactConnection.edges":
            yield from (field for each in _within(step) if each.place == "FactEdge.node" for field in _within(each))
