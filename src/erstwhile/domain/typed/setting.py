"""The ordinary edits that give one field of one entity a new value from some moment on."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from erstwhile.domain.edits import Edit, FactAssert, FactCorrect, FactEnd, FactRetract
from erstwhile.domain.facts import Version
from erstwhile.domain.intervals import EndKind
from erstwhile.domain.time import WorldTime
from erstwhile.domain.values import canonical


class ListChange(NamedTuple):
    add: Sequence[Any]
    remove: Sequence[Any]


class Slot(NamedTuple):
    """One field of one entity. What it is given is a JSON value; or for a link, the key of a survivor."""

    subject: str
    predicate: str
    is_link: bool
    is_timeless: bool
    facts: Sequence[Version]
    """Those that hold at `moment`, or did until then."""
    start: WorldTime
    moment: int
    """The first instant of `start`."""
    source: str | None

    def edits(self, given: Any) -> list[Edit]:
        holding = [each for each in self.facts if each.start <= self.moment < each.end]
        if given is None:
            return list(self._ended(holding))
        if not isinstance(given, ListChange):
            return list(self._replaced(holding, given))
        held, leaving = set(map(_held, holding)), set(map(self._text, given.remove))
        added = {text: each for each in given.add if (text := self._text(each)) not in held}
        return [*self._ended([each for each in holding if _held(each) in leaving]), *map(self._assert, added.values())]

    def _replaced(self, holding: Sequence[Version], given: Any) -> Iterator[Edit]:
        others = [each for each in holding if _held(each) != self._text(given)]
        wrong = [each for each in others if self._starts_then(each)]
        for each in others:
            if each in wrong:
                yield FactCorrect(each.key, source=self.source, **self._content(given))
            elif each.end_kind == EndKind.STATED:
                yield FactCorrect(each.key, valid_until=self.start, source=self.source)
        # A fact that starts then, and has the value or is given it, succeeds the rest by itself.
        if not any(map(self._starts_then, holding)) and (others or not holding):
            yield self._assert(given)

    def _ended(self, leaving: Sequence[Version]) -> Iterator[Edit]:
        if any(map(self._starts_then, leaving)):
            # What a retracted fact had succeeded would otherwise hold again.
            succeeded = (each for each in self.facts if each.succeeded_by in {one.key for one in leaving})
            yield from (self._end(each) for each in succeeded if each.end == self.moment)
        for each in leaving:
            if self._starts_then(each):
                yield FactRetract(each.key)
            elif each.end_kind == EndKind.STATED:
                yield FactCorrect(each.key, valid_until=self.start, source=self.source)
            else:
                yield self._end(each)

    def _starts_then(self, fact: Version) -> bool:
        """A timeless fact has no earlier time in which it could have been right."""
        return self.is_timeless or fact.start == self.moment

    def _assert(self, given: Any) -> Edit:
        start = None if self.is_timeless else self.start
        return FactAssert(self.subject, self.predicate, valid_from=start, source=self.source, **self._content(given))

    def _end(self, fact: Version) -> Edit:
        return FactEnd(fact.key, valid_until=self.start, source=self.source)

    def _content(self, given: Any) -> dict[str, Any]:
        return {"object" if self.is_link else "value": given}

    def _text(self, given: Any) -> str:
        return str(given) if self.is_link else canonical(given)


def _held(fact: Version) -> str | None:
    return fact.object or fact.value
