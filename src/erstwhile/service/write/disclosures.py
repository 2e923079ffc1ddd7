"""Notes each source that states a restricted predicate, so that a read need not search its statements to tell."""

from collections.abc import Iterable
from itertools import count

from erstwhile.domain.ids import make_id
from erstwhile.domain.restrictions import Restrictions
from erstwhile.service.write.draft import Draft
from erstwhile.store.write.batch import Batch


class Disclosures:
    """Lives as long as its commit."""

    def __init__(self, stamp: int, restrictions: Restrictions) -> None:
        self._restricted = set(restrictions.predicates)
        self._ids = (make_id(stamp, n) for n in count())
        self._waiting: set[tuple[str, str]] = set()
        self._noted: set[tuple[str, str]] = set()

    def restrict(self, predicate: str, stated_by: Iterable[str]) -> None:
        self._restricted.add(predicate)
        self._waiting.update((source, predicate) for source in stated_by)

    def record(self, draft: Draft, batch: Batch) -> None:
        """For a batch that has its statements already."""
        for key, source in batch.citations() if self._restricted else ():
            testimony = next(iter(draft.ledger.files[key].testimonies.values()))
            if (predicate := testimony.assertion.words.thing.predicate) in self._restricted:
                self._waiting.add((source, predicate))
        for source, predicate in sorted(self._waiting - self._noted):
            batch.disclosure(next(self._ids), source, predicate)
        self._noted |= self._waiting
        self._waiting = set()
