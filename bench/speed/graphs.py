"""The seeded, fictional graphs that are measured."""

import csv
import random
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path

from bench.speed.stack import Stack

FACTS_PER_ENTITY = 20
WORKSPACE = "graph"
LOADED, REVISED, TOUCHED = "2022-01-01T00:00:00Z", "2024-01-01T00:00:00Z", "2025-01-01T00:00:00Z"
COLUMNS = ["subject", "subject_name", "predicate", "object", "confidence", "valid_from", "valid_until"]


def day(number: int) -> str:
    return (date(2015, 1, 1) + timedelta(number)).isoformat()


def write(path: Path, rows: Iterable[list[object]]) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([COLUMNS])
        csv.writer(file).writerows(rows)
    return path


def random_graph(facts: int, *, revised: bool = False) -> Iterator[list[object]]:
    """Each entity has 20 facts to random others, starting over ten years; 40% have ended. The revision drops 15%."""
    rng, entities = random.Random(0), facts // FACTS_PER_ENTITY
    for subject in range(entities):
        for other in rng.sample(range(entities), FACTS_PER_ENTITY):
            start, length = rng.randrange(3650), rng.randrange(30, 1500)
            end = day(start + length) if rng.random() < 0.4 else ""
            row = [f"e{subject}", f"Entity {subject}", f"p{rng.randrange(5)}", f"e{other}", 0.9, day(start), end]
            if rng.random() >= 0.15 or not revised:
                yield row


def load(stack: Stack, folder: Path, facts: int) -> None:
    """The graph, its revision, and a last small commit."""
    api, file = stack.api, write(folder / "graph.csv", random_graph(facts))
    api.create(WORKSPACE)
    summary = api.load(WORKSPACE, file, recorded_at=LOADED, replace="true")
    assert summary["added"] == facts, summary
    api.load(WORKSPACE, write(file, random_graph(facts, revised=True)), recorded_at=REVISED, replace="true")
    touch = 'mutation ($at: Instant) { commit(edits: [{entityUpsert: {key: "x"}}], recordedAt: $at) { facts { key } } }'
    api.ask(WORKSPACE, touch, at=TOUCHED)


def hub(facts: int) -> Iterator[list[object]]:
    """One entity with all these facts, and a hundred with 25 each."""
    rng = random.Random(0)
    subjects = ["hub"] * facts + [f"e{number}" for number in range(100) for _ in range(25)]
    for number, subject in enumerate(subjects):
        yield [subject, subject, f"p{number // 5_000}", f"t{number % 5_000}", 0.9, day(rng.randrange(3650)), ""]


def copy_for_peer(stack: Stack) -> None:
    """The same versions, under labels of the peer's own, with only the properties that it needs."""
    statements = [
        "CREATE CONSTRAINT peer_key FOR (e:PeerEntity) REQUIRE e.key IS UNIQUE",
        """MATCH (e:ErstwhileEntityVersion {workspace: $workspace}) WHERE e.name IS NOT NULL
           CALL (e) { CREATE (:PeerEntity {key: e.key, name: e.name}) } IN TRANSACTIONS""",
        """MATCH (:ErstwhileEntity {workspace: $workspace})-[f:ERSTWHILE_FACT]->()
           CALL (f) {
             MATCH (s:PeerEntity {key: f.subject}), (o:PeerEntity {key: f.object})
             CREATE (s)-[copy:PEER_FACT {confidence: 0.9}]->(o)
             SET copy += f {.key, .predicate, .valid_from, .valid_until, .recorded_at, .invalidated_at}
           } IN TRANSACTIONS""",
    ]
    with stack.driver.session() as session:
        for statement in statements:
            session.run(statement, workspace=WORKSPACE).consume()
