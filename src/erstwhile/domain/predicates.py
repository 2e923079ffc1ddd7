"""Declarations, and the timelines that they make."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from erstwhile.domain.edits import PredicateDeclare, kept
from erstwhile.domain.errors import ErrorCode, Refusal, quoted
from erstwhile.domain.statements import Thing
from erstwhile.domain.values import ValueType, fits


class Side(StrEnum):
    """What the facts of one timeline have in common."""

    SUBJECT = "subject"
    OBJECT = "object"
    PAIR = "pair"


class Timeline(NamedTuple):
    predicate: str
    side: Side
    entity: str
    other: str | None = None


@dataclass(frozen=True, slots=True)
class Predicate:
    key: str
    declared: bool = False
    """False for one that facts have used, and nobody has declared."""
    functional: bool = False
    inverse_functional: bool = False
    one_per_pair: bool = False
    timeless: bool = False
    value_type: ValueType | None = None
    restricted_to: str | None = None
    """The grant without which its facts are neither seen nor written."""
    recorded_at: int = field(default=0, compare=False)

    @property
    def sides(self) -> tuple[Side, ...]:
        flags = (self.functional, self.inverse_functional, self.one_per_pair)
        return tuple(side for side, flag in zip(Side, flags, strict=True) if flag)

    def timelines(self, thing: Thing) -> list[Timeline]:
        """The timelines on which a fact about `thing` succeeds others, and is succeeded."""
        if self.timeless:
            return []
        found = [Timeline(self.key, Side.SUBJECT, thing.subject)] if self.functional else []
        if thing.object is not None:
            if self.inverse_functional:
                found.append(Timeline(self.key, Side.OBJECT, thing.object))
            if self.one_per_pair:
                found.append(Timeline(self.key, Side.PAIR, thing.subject, thing.object))
        return found

    def check_fit(self, thing: Thing) -> None:
        if fits(thing.value, self.value_type):
            return
        given = f"the value {thing.value[:80]}" if thing.value else f"the object {quoted(thing.object or '')}"
        wanted = "an object" if self.value_type is ValueType.ENTITY else f"a {self.value_type} value"
        message = f"{quoted(self.key)} takes {wanted}, which {given} is not. Mend it, or change the declaration."
        raise Refusal(ErrorCode.INVALID_VALUE, message, "value" if thing.value else "object")


def declared(present: Predicate | None, edit: PredicateDeclare) -> Predicate:
    present = present or Predicate(edit.key)
    return replace(
        present,
        declared=True,
        functional=bool(kept(edit.functional, present.functional)),
        inverse_functional=bool(kept(edit.inverse_functional, present.inverse_functional)),
        one_per_pair=bool(kept(edit.one_per_pair, present.one_per_pair)),
        timeless=bool(kept(edit.timeless, present.timeless)),
        value_type=kept(edit.value_type, present.value_type),
        restricted_to=kept(edit.restricted_to, present.restricted_to),
    )
