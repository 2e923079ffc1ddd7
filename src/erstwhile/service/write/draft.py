"""One batch of a commit in the making: all that it has read and changed, in memory."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from erstwhile.domain.ids import make_id
from erstwhile.domain.statements import Thing
from erstwhile.service.write.catalog import Catalog, Item
from erstwhile.service.write.deriving import Settling
from erstwhile.service.write.open_facts import Action, Ledger
from erstwhile.store.write.snapshot import Snapshot


@dataclass(slots=True)
class Numbering:
    """Hands out the ids of one commit, across its batches. Keys of facts are made of those of statements."""

    stamp: int
    steps: Iterator[int] = field(default_factory=count)
    statements: Iterator[str] = field(init=False)
    changes: Iterator[str] = field(init=False)

    def __post_init__(self) -> None:
        self.statements = (make_id(self.stamp, n) for n in count())
        self.changes = (make_id(self.stamp, n) for n in count())


class Draft:
    def __init__(self, snapshot: Snapshot, numbering: Numbering) -> None:
        self.snapshot, self.numbering = snapshot, numbering
        self.catalog = Catalog(snapshot, numbering.steps)
        self.ledger = Ledger(snapshot)
        self._unsettled: set[tuple[str, str]] = set()

    @property
    def size(self) -> int:
        return self.ledger.size + len(self.catalog.entities) + len(self.catalog.sources)

    def action(
        self, source: str | None, occurred_at: int | None, *, corrects: bool = False, cause: Item | None = None
    ) -> Action:
        if occurred_at is None and source:
            occurred_at = self.catalog.source_date(source)
        return Action(next(self.numbering.steps), source, occurred_at, corrects, cause)

    def disturb(self, thing: Thing) -> None:
        """Notes that the facts near `thing` cannot be trusted until the next `settle`."""
        self._unsettled.update(self._near(thing))

    async def settle_near(self, thing: Thing) -> None:
        """Settles only if an earlier edit may have reached `thing`, so that unrelated edits share their round trips."""
        if not self._unsettled.isdisjoint(self._near(thing)):
            await self.settle()

    async def settle(self) -> None:
        await Settling(self.ledger, self.catalog, self.numbering.statements).run()
        self._unsettled.clear()

    def _near(self, thing: Thing) -> list[tuple[str, str]]:
        predicate = self.catalog.predicate(thing.predicate)
        if predicate.functional and predicate.inverse_functional:
            return [(thing.predicate, "")]  # Its timelines cross, so an edit can reach anywhere.
        ends = (thing.subject, thing.object if predicate.inverse_functional else None)
        return [(thing.predicate, self.catalog.canonical(key)) for key in ends if key]
