"""Each conversation goes into a scratch workspace, a source for each turn, and its questions to `search`."""

import asyncio
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from erstwhile.benchmark.memory.answering import Answer, Answerer
from erstwhile.benchmark.memory.datasets import Conversation, Question, Turn
from erstwhile.benchmark.report import describe_comparison
from erstwhile.benchmark.scoring import Comparison, Mark, compare_marks
from erstwhile.benchmark.telling import Deployment
from erstwhile.client import Client

RUNS = ("dates", "no-dates")
_TURNS_IN_A_COMMIT = 500


class Result(NamedTuple):
    question: Question
    hits: list[str]
    answers: dict[str, Answer]
    """By run."""

    @property
    def recall(self) -> float | None:
        """None for a question that cites no turn."""
        evidence = self.question.evidence
        return len(evidence.intersection(self.hits)) / len(evidence) if evidence else None


def results_of(
    deployment: Deployment, conversations: Sequence[Conversation], hits: int, answerer: Answerer | None
) -> Iterator[Result]:
    for number, (turns, questions) in enumerate(conversations, 1):
        deployment.say(f"{number}/{len(conversations)}: {len(turns):,} turns, {len(questions):,} questions")
        by_key = {turn.key: turn for turn in turns}
        with deployment.scratch("memory") as client:
            _load(client, turns)
            for question in questions:
                page = client.search(question.words, kinds=["SOURCE"]).page(hits)
                keys = [hit.source.key for hit in page.items if hit.source]
                found = [by_key[key] for key in keys]
                answers = {
                    run: asyncio.run(answerer.answer(question, found, dated=run == "dates")) for run in RUNS if answerer
                }
                yield Result(question, keys, answers)


def _load(client: Client, turns: Sequence[Turn]) -> None:
    for start in range(0, len(turns), _TURNS_IN_A_COMMIT):
        with client.batch() as batch:
            for turn in turns[start : start + _TURNS_IN_A_COMMIT]:
                batch.upsert_source(turn.key, text=turn.text, occurred_at=turn.occurred_at, thread=turn.sitting)


def comparison_of(results: Sequence[Result]) -> Comparison:
    return compare_marks(*({each.question.id: each.answers[run].mark for each in results} for run in reversed(RUNS)))


def describe(results: Sequence[Result]) -> dict[str, Any]:
    categories = sorted({each.question.category for each in results})
    groups = {name: [each for each in results if each.question.category == name] for name in categories}
    return {
        "scores": {name: _scores(group) for name, group in (groups | {"all": list(results)}).items()},
        "comparison": describe_comparison(comparison_of(results)) if results[0].answers else None,
        "results": [
            {
                **{name: getattr(each.question, name) for name in ("id", "category", "answer")},
                "question": each.question.words,
                "evidence": sorted(each.question.evidence),
                "hits": each.hits,
                "recall": each.recall,
                "answers": {run: answer._asdict() for run, answer in each.answers.items()},
            }
            for each in results
        ],
    }


def _scores(results: Sequence[Result]) -> dict[str, Any]:
    recalls = [each.recall for each in results if each.recall is not None]

    def answered(run: str) -> dict[str, Any]:
        answers = [each.answers[run] for each in results]
        f1 = [each.f1 for each in answers if each.f1 is not None]
        counts = {mark.value: sum(each.mark is mark for each in answers) for mark in Mark if mark is not Mark.ABSENT}
        return {"f1": fmean(f1) if f1 else None, **counts}

    return {
        "questions": len(results),
        "citing": len(recalls),
        "recall": fmean(recalls) if recalls else None,
        "answers": {run: answered(run) for run in results[0].answers},
    }
