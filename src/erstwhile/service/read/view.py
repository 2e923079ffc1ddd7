"""Views, and the reader that keeps all those of one request on one record state."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from erstwhile.domain.access import Action, Principal
from erstwhile.domain.conditions import misfit
from erstwhile.domain.entities import Entity, composed
from erstwhile.domain.errors import UnknownWorkspace, quoted
from erstwhile.domain.restrictions import UNRESTRICTED, Restrictions
from erstwhile.domain.time import ANY, BEGINNING, FOREVER, NOW, WorldTime, as_of_instant, format_instant
from erstwhile.service import wall_clock
from erstwhile.service.workspaces import Workspace
from erstwhile.store.read import catalog_reads, fact_reads
from erstwhile.store.read.fact_reads import FactFilter, Selection
from erstwhile.store.read.lens import Lens
from erstwhile.store.read.tree import Tree, read_tree
from erstwhile.store.write.clock import Clock

# Past this many rows if every page is full, deeper levels are read one by one, which the result budget can stop.
MAX_ROWS_AHEAD = 20_000


@dataclass(frozen=True, slots=True, eq=False)
class View(Lens):
    """A pair of `at` and `asOf`, resolved. A reader hands out one object for each, so views compare by identity."""

    as_of: int
    at_label: str
    as_of_label: str
    """The axes as ids hold them: "now" stays "now"."""
    session: "Reader" = field(repr=False)

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    @property
    def present(self) -> int:
        """The moment in the world at which this record is consulted."""
        return self.session.now if self.as_of_label == NOW.text else self.as_of

    @property
    def is_final(self) -> bool:
        """Whether no commit can come to be part of it."""
        return self.as_of_label != NOW.text and self.as_of <= self.session.final

    async def moved(self, at: WorldTime | None, as_of: WorldTime | None) -> "View":
        """This view with either axis overridden."""
        view = self
        if as_of is not None:
            view = await self.session.view(as_of)
            self.session.is_past &= view.is_final and view.hidden == self.hidden
        if at is None:
            return view.changed(at=self.at, at_label=self.at_label)
        if at == NOW:
            await self.session.pin()
            self.session.is_past = False
        return view.changed(at=at.resolved(self.session.now), at_label=at.text)

    def as_it_was(self, moment: int) -> "View":
        """The same world time, at an earlier moment of the record."""
        moment = min(moment, self.stamp)
        return self.changed(stamp=moment, as_of=moment, as_of_label=format_instant(moment))

    def changed(self, **fields: object) -> "View":
        return self.session.shared(replace(self, **fields))  # type: ignore[arg-type]

    @property
    def known_entities(self) -> dict[str, Entity | None]:
        return self.session.entities[id(self.runner), self.stamp]

    async def entities(self, keys: Iterable[str | None]) -> list[Entity | None]:
        """The entity that each key finds. Each is read at most once for a request."""
        keys, known = list(keys), self.known_entities
        if missing := {key for key in keys if key not in known and key is not None}:
            found = await catalog_reads.entities(self, missing)
            known |= {key: found.get(key) for key in missing}
        return [None if key is None else known[key] for key in keys]

    async def pages(self, selection: Selection, anchors: Sequence[Any]) -> list[list[Any]]:
        ahead = self.session.pages.get((self.stamp, selection))
        if ahead and all(anchor in ahead for anchor in anchors):
            pages = [ahead[anchor] for anchor in anchors]
        else:
            pages = await fact_reads.pages(self, selection, anchors)
        if selection.filter.conditions and not any(pages):
            await self._explain_nothing(selection.filter)
        return pages

    async def _explain_nothing(self, filter: FactFilter) -> None:
        """Only a filter that has found nothing is looked into, so one that works costs nothing more."""
        predicate = (await catalog_reads.predicates(self)).get(filter.predicate) if filter.predicate else None
        for condition in filter.conditions:
            if predicate and (advice := misfit(condition, predicate.value_type)):
                declared = f"{quoted(predicate.key)} is declared {predicate.value_type}"
                self.session.warn("FILTER_NEVER_MATCHES", f"The filter can never match, since {declared}. {advice}")

    async def canonical(self, key: str) -> str:
        [entity] = await self.entities([key])
        return entity.key if entity else key


class Ahead(NamedTuple):
    """A view before the head is known, in which a field declares what it will read."""

    now: int
    at: WorldTime = ANY
    as_of: int = FOREVER
    room: int = MAX_ROWS_AHEAD

    @property
    def present(self) -> int:
        return self.now if self.as_of == FOREVER else self.as_of

    def moved(self, at: WorldTime | None, as_of: WorldTime | None) -> "Ahead":
        moment = self.as_of if as_of is None else as_of_instant(as_of, self.now)
        at = self.at if at is None else at.resolved(self.now)
        return Ahead(self.now, at, FOREVER if moment is None else moment, self.room)


class Reader:
    """One request's reads of a workspace. "Now" is pinned once, and again only after the request's own write."""

    def __init__(self, workspace: Workspace, actor: Principal | str | None = None) -> None:
        """A bare name is for code that answers to no caller, and may do anything."""
        self.principal = actor if isinstance(actor, Principal) else Principal(actor)
        self.workspace, self.actor = workspace, self.principal.name
        self.now = wall_clock.now()
        self.entities: dict[tuple[int, int], dict[str, Entity | None]] = defaultdict(dict)
        self.pages: dict[tuple[int, Selection], dict[str, list[Any]]] = defaultdict(dict)
        """Those that were read ahead, by what was asked and then by the entity's key."""
        self.warnings: list[dict[str, str]] = []
        """For the caller, beside an answer that they do not change."""
        self.is_past = True
        """Until a field moves to a view that is of the present, or that can still change."""
        self._clock: Clock | None = None
        self._pinning = asyncio.Lock()
        self._views: dict[tuple[object, ...], View] = {}
        self._dry_run: AsyncExitStack | None = None

    def warn(self, code: str, message: str) -> None:
        if (warning := {"code": code, "message": message}) not in self.warnings:
            self.warnings.append(warning)

    async def pin(self) -> Clock:
        if self._clock is None:
            async with self._pinning:
                if self._clock is None:
                    return self.pin_to(await self.workspace.clock())
        return self._clock

    def pin_to(self, clock: Clock) -> Clock:
        self._clock, self.now = clock, max(self.now, clock.settled)
        if clock.restrictions is not None:
            self.workspace.last_restrictions = clock.restrictions
        return clock

    async def pin_past(self) -> tuple[object, ...] | None:
        """Pins "now", and gives all in the store that can change what this caller reads in a final view.

        None while an erasure is under way.
        """
        clock, edition = await self.workspace.edition()
        restrictions = self.pin_to(clock).restrictions
        assert restrictions is not None
        # Any commit may have a source state what is hidden, which withholds its text in every `asOf`.
        head = clock.head if await self.hidden(restrictions) else None
        return edition and (*edition, restrictions.pairs, head)

    @property
    def final(self) -> int:
        """The latest `asOf` that is final once it is answered. A backfill can land anywhere after the head."""
        clock = self._clock
        return BEGINNING if clock is None else FOREVER if clock.live else clock.head

    async def hidden(self, restrictions: Restrictions | None) -> Restrictions:
        """Those of them whose grants the caller lacks; given None, of those in force at this very moment."""
        if self.principal.may(Action.SEE_ALL):
            return UNRESTRICTED
        restrictions = (await self.workspace.clock()).restrictions if restrictions is None else restrictions
        assert restrictions is not None
        return restrictions.hidden_from(self.principal)

    async def read_ahead(self, trees: Sequence[Tree]) -> None:
        """Reads each in one statement, for the views to find. The first one pins "now" too."""
        trees = [tree for tree in trees if composed(tree.key) == tree.key]  # Any other has two forms to try.
        if not trees:
            return
        if self.workspace.database.is_routed:
            await self.pin()  # Only the leader is sure to have the latest head, and a tree may go to any member.
        await self._read_tree(trees[0])
        if len(trees) > 1:
            await asyncio.gather(*map(self._read_tree, trees[1:]))

    async def _read_tree(self, tree: Tree) -> None:
        workspace, database = self.workspace, self.workspace.database
        pinned = self._clock
        hidden = await self.hidden(pinned.restrictions if pinned else workspace.last_restrictions)
        try:
            reached = await read_tree(database, workspace.name, tree, pinned.head if pinned else None, hidden)
        except UnknownWorkspace:
            workspace.service.forget(workspace.name)
            raise
        if reached.clock and await self.hidden(self.pin_to(reached.clock).restrictions) != hidden:
            await self._read_tree(tree)  # The guess was out of date.
            return
        self.entities[id(database), reached.stamp] |= reached.entities
        if tree.found_as_of != tree.as_of:
            self.entities[id(database), reached.found_stamp][tree.key] = reached.found
        for selection, pages in reached.pages:
            self.pages[reached.stamp, selection] |= pages

    async def view(self, as_of: WorldTime = NOW) -> View:
        """The view of any world time, as of then."""
        clock = await self.pin()
        moment = as_of_instant(as_of, self.now)
        if moment is None:
            return await self._view(clock.head, clock.settled, NOW.text, clock.restrictions)
        # A dry run holds the lock, so no commit is in flight, and waiting for the lock would be waiting for itself.
        if moment > clock.settled and not self._dry_run:
            clock = await self.workspace.settled(moment)
        return await self._view(min(moment, clock.head), moment, format_instant(moment), clock.restrictions)

    def let_go(self) -> None:
        """Its views point back at it, so what it has read would wait for the collector, and the memory go cold."""
        self._views.clear()

    def shared(self, view: View) -> View:
        """The one object for this view, so that the objects found in it can be read on together."""
        key = (id(view.runner), view.at, view.stamp, view.as_of, view.at_label, view.as_of_label, view.hidden.pairs)
        return self._views.setdefault(key, view)

    async def _view(self, stamp: int, as_of: int, label: str, restrictions: Restrictions | None) -> View:
        """Every view begins here. The restrictions are today's, whatever its `as_of`."""
        database, name, hidden = self.workspace.database, self.workspace.name, await self.hidden(restrictions)
        return self.shared(View(database, name, ANY, stamp, as_of, ANY.text, label, self, hidden=hidden))
