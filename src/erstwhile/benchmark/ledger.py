"""The ledger run: each question is one GraphQL query, and no model is involved."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from erstwhile.benchmark.questions import UNKNOWN, Part, Question, Topic
from erstwhile.benchmark.scoring import Result, marked
from erstwhile.benchmark.telling import Configuration, Deployment, Told, Variant, tell
from erstwhile.client import Client

_FACTS = """
query ($key: String!, $direction: Direction, $certainty: Certainty, $at: WorldTime, $asOf: RecordTime) {
  entity(key: $key, at: $at, asOf: $asOf) {
    facts(direction: $direction, certainty: $certainty, first: 100) {
      nodes {
        subject { key } object { key } value qualifiers validFrom validUntil endKind
        evidence(first: 1) { nodes { occurredAt } }
      }
    }
  }
}"""


@dataclass(frozen=True)
class LedgerRun:
    configuration: Configuration
    told: Told
    results: list[Result]


def run_ledger(
    deployment: Deployment, configuration: Configuration, variant: Variant, sheet: Iterable[Question]
) -> LedgerRun:
    with deployment.scratch(configuration) as client:
        told = tell(deployment, client, configuration, variant)
        return LedgerRun(configuration, told, [put(client, told, question) for question in sheet])


def put(client: Client, told: Told, question: Question) -> Result:
    topic, as_of = question.topic, told.stamp_for(question)
    variables = {
        "key": told.keys.get(topic.entity, topic.entity),
        "direction": "IN" if topic.incoming else "OUT",
        "certainty": question.certainty,
        "at": question.at,
        "asOf": as_of,
    }
    entity = client.execute(_FACTS, variables)["entity"]
    facts = entity["facts"]["nodes"] if entity else []
    for end in (fact[end] for fact in facts for end in ("subject", "object") if fact[end]):
        end["key"] = told.roles.get(end["key"], end["key"])
    answer = [_part(fact, topic) for fact in facts if _other_end(fact, topic) in topic.among]
    return marked(question, as_of, answer, told.created)


def _other_end(fact: dict[str, Any], topic: Topic) -> Any:
    entity = fact["subject" if topic.incoming else "object"]
    return entity["key"] if entity else fact["value"]


def _part(fact: dict[str, Any], topic: Topic) -> Any:
    match topic.part:
        case Part.OTHER_END:
            return _other_end(fact, topic)
        case Part.START:
            return fact["validFrom"] or UNKNOWN
        case Part.END:
            return "not ended" if fact["endKind"] == "OPEN" else fact["validUntil"] or UNKNOWN
        case Part.PERCENT:
            return (fact["qualifiers"] or {}).get("percent", UNKNOWN)
        case Part.DAY_STATED:
            return next((each["occurredAt"][:10] for each in fact["evidence"]["nodes"] if each["occurredAt"]), UNKNOWN)
