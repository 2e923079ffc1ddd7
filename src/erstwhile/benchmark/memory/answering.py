"""A model answers from the turns that search found, and its answer is scored."""

import re
import string
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from erstwhile.benchmark.memory.datasets import Question, Turn
from erstwhile.benchmark.scoring import Mark
from erstwhile.llm.chat import ChatModel
from erstwhile.llm.errors import CutShort, FailedRequest

RIGHT_FROM_F1 = 0.5

_TASK = "Answer the question from these parts of a conversation, in as few words as you can. Give dates in full."
_JUDGING = """\
Question: {question}
Right answer: {right}
Given answer: {given}
Does the given answer say what the right one says, in whatever words? Reply yes or no."""
_DAY = "%d %B %Y"


class Answer(NamedTuple):
    mark: Mark
    text: str | None = None
    f1: float | None = None
    error: str | None = None


@dataclass(frozen=True)
class Answerer:
    model: ChatModel
    judge: ChatModel | None = None

    async def answer(self, question: Question, turns: Sequence[Turn], *, dated: bool) -> Answer:
        """The turns stay in the order of their rank, which tells nothing of their order in time."""
        lines = [f"[{turn.occurred_at:{_DAY}}] {turn.text}" if dated else turn.text for turn in turns]
        today = [f"Today is {question.asked_at:{_DAY}}."] if dated and question.asked_at else []
        try:
            text = await _reply(self.model, "\n\n".join([_TASK, *lines, *today, f"Question: {question.words}"]))
            f1 = token_f1(text, question.answer)
            right = await _judged(self.judge, question, text) if self.judge else f1 >= RIGHT_FROM_F1
        except FailedRequest as error:
            return Answer(Mark.TRUNCATED if isinstance(error, CutShort) else Mark.FAILED, error=str(error))
        return Answer(Mark.RIGHT if right else Mark.WRONG, text, f1)


def token_f1(given: str, right: str) -> float:
    """As SQuAD has it: over words, without case, punctuation or articles."""
    ours, theirs = _tokens(given), _tokens(right)
    return 2 * (ours & theirs).total() / (ours.total() + theirs.total()) if ours or theirs else 1.0


def _tokens(text: str) -> Counter[str]:
    words = text.lower().translate(str.maketrans("", "", string.punctuation)).split()
    return Counter(word for word in words if word not in ("a", "an", "the"))


async def _judged(judge: ChatModel, question: Question, given: str) -> bool:
    reply = await _reply(judge, _JUDGING.format(question=question.words, right=question.answer, given=given))
    if not (verdict := re.search(r"\b(yes|no)\b", reply.lower())):
        raise FailedRequest("The judge said neither yes nor no.")
    return verdict[1] == "yes"


async def _reply(model: ChatModel, prompt: str) -> str:
    message = await model.complete([{"role": "user", "content": prompt}])
    return (message.content or "").rpartition("</think>")[2].strip()
