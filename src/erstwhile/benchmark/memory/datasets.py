"""LoCoMo and LongMemEval, in the layouts in which they are published."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from erstwhile.domain.errors import BadInput

# Its fifth category, like LongMemEval's abstentions, has no answer and so no evidence.
_LOCOMO_CATEGORIES = {1: "multi-hop", 2: "temporal", 3: "open-domain", 4: "single-hop"}


class Turn(NamedTuple):
    key: str
    sitting: str
    occurred_at: datetime
    text: str


class Question(NamedTuple):
    id: str
    category: str
    words: str
    answer: str
    evidence: frozenset[str]
    """The keys of the turns that hold the answer."""
    asked_at: datetime | None = None


class Conversation(NamedTuple):
    turns: list[Turn]
    questions: list[Question]


def read_dataset(path: Path) -> tuple[str, list[Conversation]]:
    """Its name, and its conversations. Neither gives a time zone, so times are taken as UTC."""
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            samples = json.load(file)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise BadInput(f"{path} cannot be read as JSON: {error}") from None
    try:
        if "haystack_sessions" in samples[0]:
            return "LongMemEval", list(map(_long_mem_eval, samples))
        return "LoCoMo", list(map(_locomo, samples))
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise BadInput(f"{path} is neither LoCoMo nor LongMemEval as published ({error!r}).") from None


def _locomo(sample: dict[str, Any]) -> Conversation:
    turns = list(_locomo_turns(sample["conversation"]))
    keys = {turn.key for turn in turns}
    questions = []
    for number, asked in enumerate(sample["qa"], 1):
        if category := _LOCOMO_CATEGORIES.get(asked["category"]):
            # Some are mistyped: "D:11:26", "D30:05", "D8:6; D9:17".
            cited = {f"D{int(a)}:{int(b)}" for a, b in re.findall(r"D:?(\d+):(\d+)", " ".join(asked["evidence"]))}
            id = f"{sample['sample_id']}-{number}"
            questions.append(Question(id, category, asked["question"], str(asked["answer"]), frozenset(cited & keys)))
    return Conversation(turns, questions)


def _locomo_turns(conversation: dict[str, Any]) -> Iterator[Turn]:
    for sitting in (name for name in conversation if re.fullmatch(r"session_\d+", name)):
        time = datetime.strptime(conversation[f"{sitting}_date_time"], "%I:%M %p on %d %B, %Y").replace(tzinfo=UTC)
        for turn in conversation[sitting]:
            shared = f" [shares {turn['blip_caption']}]" if turn.get("blip_caption") else ""
            yield Turn(turn["dia_id"], sitting, time, f"{turn['speaker']}: {turn['text']}{shared}")


def _long_mem_eval(sample: dict[str, Any]) -> Conversation:
    """A sitting's id may come twice, and says whether it holds the answer, so sittings are named by their places."""
    turns, evidence = [], set()
    for place, (date, sitting) in enumerate(zip(sample["haystack_dates"], sample["haystack_sessions"], strict=True), 1):
        for number, turn in enumerate(sitting, 1):
            key = f"S{place}:{number}"
            turns.append(Turn(key, f"S{place}", _long_mem_eval_time(date), f"{turn['role']}: {turn['content']}"))
            if turn.get("has_answer"):
                evidence.add(key)
    id, asked_at = str(sample["question_id"]), _long_mem_eval_time(sample["question_date"])
    told = sample["question_type"], sample["question"], str(sample["answer"])
    return Conversation(turns, [] if id.endswith("_abs") else [Question(id, *told, frozenset(evidence), asked_at)])


def _long_mem_eval_time(text: str) -> datetime:
    return datetime.strptime(re.sub(r" \(\w+\)", "", text), "%Y/%m/%d %H:%M").replace(tzinfo=UTC)
