"""Marks answers, and counts the marks."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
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
    was_right = {result.question.id: result.mark is Mark.RIGHT for result in first}
    is_right = {each.question.id: each.mark is Mark.RIGHT for each in second if each.question.id in was_right}
    return Comparison(
        pairs=len(is_right),
        fixed=[id for id, right in is_right.items() if right and not was_right[id]],
        broken=[id for id, right in is_right.items() if was_right[id] and not right],
    )


def mcnemar_exact(fixed: int, broken: int) -> float:
    """The two-sided chance of a split this uneven, were each disagreement a toss of a coin."""
    tosses = fixed + broken
    return min(1.0, 2 * sum(comb(tosses, heads) for heads in range(min(fixed, broken) + 1)) / (1 << tosses))
