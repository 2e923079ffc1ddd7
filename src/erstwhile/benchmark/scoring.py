"""Marks answers, and counts the marks."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import comb
from typing import Any

from erstwhile.benchmark.questions import Axis, Question
from erstwhile.demo.story import ENTITIES


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    ABSENT = "absent"
    """The question is about an entity that was never created: a fault of loading, and not of time."""
    FAILED = "failed"
    """The model's endpoint failed, which says nothing of the answer."""
    TRUNCATED = "truncated"
    """The model's reply reached the limit on tokens."""


UNANSWERED = (Mark.FAILED, Mark.TRUNCATED)


@dataclass(frozen=True, slots=True)
class Result:
    question: Question
    as_of: str | None
    answer: tuple[Any, ...] | None
    """None if there was no answer at all, which is not the answer "nothing"."""
    mark: Mark

    @property
    def words(self) -> str:
        return self.question.words.format(as_of=self.as_of)


def entities_needed(question: Question) -> set[str]:
    topic = question.topic
    named = topic.among if len(topic.among) == 1 else question.expected
    return {topic.entity} | {str(term) for term in named if term in ENTITIES}


def marked(question: Question, as_of: str | None, answer: Sequence[Any] | None, created: Collection[str]) -> Result:
    """Right means all that was expected, each once, and nothing else."""
    if not entities_needed(question) <= set(created):
        mark = Mark.ABSENT
    elif answer is not None and Counter(answer) == Counter(question.expected):
        mark = Mark.RIGHT
    else:
        mark = Mark.WRONG
    return Result(question, as_of, None if answer is None else tuple(answer), mark)


def tally(results: Iterable[Result], axis: Axis | None = None) -> dict[str, int]:
    marks = [result.mark for result in results if axis in (None, result.question.axis)]
    return {mark.value: marks.count(mark) for mark in Mark} | {"asked": len(marks)}


@dataclass(frozen=True, slots=True)
class Comparison:
    """Two runs, question by question."""

    pairs: int
    fixed: list[str]
    """Right only in the second."""
    broken: list[str]
    """Right only in the first."""

    @property
    def p(self) -> float:
        return mcnemar_exact(len(self.fixed), len(self.broken))


def compare(first: Iterable[Result], second: Iterable[Result]) -> Comparison:
    return compare_marks(*({each.question.id: each.mark for each in run} for run in (first, second)))


def compare_marks(first: Mapping[str, Mark], second: Mapping[str, Mark]) -> Comparison:
    """Only a question that was answered both times makes a pair."""
    pairs = {
        id: (first[id] is Mark.RIGHT, mark is Mark.RIGHT)
        for id, mark in second.items()
        if id in first and first[id] not in UNANSWERED and mark not in UNANSWERED
    }
    return Comparison(
        pairs=len(pairs),
        fixed=[id for id, (was_right, is_right) in pairs.items() if is_right and not was_right],
        broken=[id for id, (was_right, is_right) in pairs.items() if was_right and not is_right],
    )


def mcnemar_exact(fixed: int, broken: int) -> float:
    """The two-sided chance of a split this uneven, were each disagreement a toss of a coin."""
    tosses = fixed + broken
    return min(1.0, 2 * sum(comb(tosses, heads) for heads in range(min(fixed, broken) + 1)) / (1 << tosses))
