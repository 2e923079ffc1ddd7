"""Tells the story as its documents alone. A model finds the entities and facts, and all that it proposes is taken."""

import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any

from erstwhile.benchmark.telling import Deployment, Told, waits_before
from erstwhile.client import Client, Refused
from erstwhile.demo.story import ARRIVALS, declarations
from erstwhile.domain.names import words_of_name
from erstwhile.extraction.reader import ModelReader
from erstwhile.llm.errors import FailedRequest


@dataclass
class Extracted:
    """What became of the model's findings."""

    passed: int = 0
    doubtful: int = 0
    rejections: list[str] = field(default_factory=list)
    unread: dict[str, str] = field(default_factory=dict)
    """The documents over which the endpoint failed, and how."""


def tell_in_prose(deployment: Deployment, client: Client, reader: ModelReader) -> tuple[Told, Extracted]:
    """The predicates are declared. Retracting a source and merging two people stay what they are: a person's acts."""
    client.commit(declarations())
    stamps: dict[str, str] = {}
    faults: list[str] = []
    extracted, cast = Extracted(), _Cast()
    for arrival in ARRIVALS:
        time.sleep(deployment.pause if waits_before(arrival) else 0)
        for edit in arrival.edits:
            try:
                if document := edit.get("sourceUpsert"):
                    client.commit([edit])
                    deployment.say(f"Reading {document['key']}…")
                    _extract(client, reader, document["key"], extracted)
                    cast.recognise(client)
                elif merge := edit.get("entityMerge"):
                    client.commit([{"entityMerge": {end: cast.keys.get(key, key) for end, key in merge.items()}}])
                elif "sourceRetract" in edit:
                    client.commit([edit])
            except Refused as refusal:
                faults.append(str(refusal))
        stamps[arrival.name] = client.execute("{ head }")["head"]
    return Told(client.workspace, stamps, [], faults, set(cast.keys), cast.keys, cast.roles), extracted


def _extract(client: Client, reader: ModelReader, source: str, extracted: Extracted) -> None:
    findings: list[Any] = []
    for result in reader.read(client.briefs(source).all()):
        if isinstance(result, FailedRequest):
            extracted.unread[source] = str(result)
            return
        findings += result
    extraction = client.extract({source: findings})
    extracted.passed += extraction.statement_count
    extracted.doubtful += len(extraction.doubtful)
    extracted.rejections += [error.message for error in extraction.user_errors]
    if extraction.proposal:
        client.accept_proposal(extraction.proposal.key)


class _Cast:
    """Which of the story's entities each extracted one is, by its name: the whole of one, or a part of only one."""

    def __init__(self) -> None:
        self.keys: dict[str, str] = {}
        """The first extracted entity for each of the story's."""
        self.roles: dict[str, str] = {}
        self._names: dict[str, list[set[str]]] = defaultdict(list)
        for edit in (edit for arrival in ARRIVALS for edit in arrival.edits):
            if name := edit.get("entityUpsert", {}).get("name"):
                self._names[edit["entityUpsert"]["key"]].append(set(words_of_name(name)))

    def recognise(self, client: Client) -> None:
        for entity in client.entities():
            words = set(words_of_name(entity.name or entity.key))
            whole = [key for key, names in self._names.items() if words in names or words == {key}]
            roles = whole or [key for key, names in self._names.items() if any(words < name for name in names)]
            if len(roles) == 1:
                self.roles[entity.key] = roles[0]
                self.keys.setdefault(roles[0], entity.key)
