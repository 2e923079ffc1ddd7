"""Results as data for programs, and as lines for people."""

from collections.abc import Mapping, Sequence
from typing import Any

from erstwhile.benchmark.questions import Axis
from erstwhile.benchmark.scoring import UNANSWERED, Comparison, Mark, Result, tally
from erstwhile.benchmark.telling import Told

HEADINGS = ("WORLD", "RECORD", "ALL", "WRONG", "ABSENT")
CHAT_HEADINGS = (*HEADINGS, *(mark.name for mark in UNANSWERED))


def describe_result(result: Result) -> dict[str, Any]:
    question = result.question
    return {
        "id": question.id,
        "case": question.case,
        "axis": question.axis,
        "question": result.words,
        "at": question.at,
        "asOf": result.as_of,
        "expected": question.expected,
        "answer": result.answer,
        "mark": result.mark,
    }


def describe_run(name: str, told: Told, results: Sequence[Result]) -> dict[str, Any]:
    return {
        "name": name,
        "workspace": told.workspace,
        "scores": {axis.value: tally(results, axis) for axis in Axis} | {"all": tally(results)},
        "stamps": told.stamps,
        "accepted": told.accepted,
        "faults": told.faults,
        "results": [describe_result(result) for result in results],
    }


def describe_comparison(comparison: Comparison) -> dict[str, Any]:
    return {"pairs": comparison.pairs, "fixed": comparison.fixed, "broken": comparison.broken, "p": comparison.p}


def score_cells(results: Sequence[Result]) -> list[str]:
    """The cells under HEADINGS."""
    counts = [tally(results, axis) for axis in (Axis.WORLD, Axis.RECORD, None)]
    return [
        *(f"{each['right']}/{each['asked']}" for each in counts),
        *(str(counts[-1][m]) for m in ("wrong", "absent")),
    ]


def chat_cells(results: Sequence[Result]) -> list[str]:
    """The cells under CHAT_HEADINGS."""
    return [*score_cells(results), *(str(tally(results)[mark]) for mark in UNANSWERED)]


def case_rows(runs: Mapping[str, Sequence[Result]]) -> list[list[str]]:
    cases = dict.fromkeys(result.question.case for results in runs.values() for result in results)
    return [[case, *(_score_of_case(results, case) for results in runs.values())] for case in cases]


def miss_lines(results: Sequence[Result]) -> list[str]:
    return [
        f"  {each.question.id} ({each.mark}): {each.words} "
        f"Expected {_listed(each.question.expected)}; got {_listed(each.answer)}."
        for each in results
        if each.mark is not Mark.RIGHT
    ]


def comparison_lines(comparison: Comparison) -> list[str]:
    fixed, broken = comparison.fixed, comparison.broken
    return [
        f"Of {comparison.pairs} questions answered both ways, dates fixed {len(fixed)} and broke {len(broken)} "
        f"(McNemar's exact p = {comparison.p:.3g}).",
        *(f"{label}: {', '.join(ids)}" for label, ids in (("Fixed", fixed), ("Broken", broken)) if ids),
    ]


def _score_of_case(results: Sequence[Result], case: str) -> str:
    counts = tally(result for result in results if result.question.case == case)
    return f"{counts['right']}/{counts['asked']}"


def _listed(terms: Sequence[Any] | None) -> str:
    return "no answer" if terms is None else ", ".join(map(str, terms)) or "nothing"
