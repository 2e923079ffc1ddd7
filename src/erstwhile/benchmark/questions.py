"""What a question is. It never names a predicate: it names an entity, and the things that could be the answer."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

T = TypeVar("T")

UNKNOWN = "unknown"
"""The answer for a date that the record does not have."""

Term = str | int
"""An entity's key, a value or a date."""


class Axis(StrEnum):
    WORLD = "world"
    RECORD = "record"


class Part(StrEnum):
    """Which part of each matching fact answers the question."""

    OTHER_END = "other end"
    START = "start"
    END = "end"
    PERCENT = "percent"
    DAY_STATED = "day stated"


@dataclass(frozen=True, slots=True)
class Topic:
    """The facts from an entity (or, if `incoming`, to it) that have one of `among` at their other end."""

    entity: str
    among: tuple[Term, ...]
    incoming: bool = False
    part: Part = Part.OTHER_END

    def of(self, other_end: Term, part: Part) -> "Topic":
        return Topic(self.entity, (other_end,), self.incoming, part)


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    case: str
    words: str
    """`{as_of}` in it stands for the stamp."""
    topic: Topic
    expected: tuple[Term, ...]
    at: str | None = None
    after: str | None = None
    """The arrival whose stamp is the `asOf`; None for the record as it stands."""
    certainty: str = "STATED"

    @property
    def axis(self) -> Axis:
        return Axis.RECORD if self.after else Axis.WORLD


def spread(questions: Sequence[T], sample: int | None) -> list[T]:
    """That many of them, evenly apart."""
    size = min(sample or len(questions), len(questions))
    return [questions[number * len(questions) // size] for number in range(size)]
