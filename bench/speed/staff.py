"""A seeded, fictional staff for the typed benchmark, and a flat copy of it for the peer."""

import asyncio
import random
from collections.abc import Iterator
from itertools import count

from bench.speed.graphs import LOADED, day
from bench.speed.stack import Stack
from erstwhile.domain.entities import Entity, Name
from erstwhile.domain.facts import Fact, Version
from erstwhile.domain.ids import fact_key, make_id
from erstwhile.domain.intervals import EndKind, readings
from erstwhile.domain.predicates import declared
from erstwhile.domain.search.words import ENGLISH
from erstwhile.domain.statements import Thing
from erstwhile.domain.time import FOREVER, parse_instant, parse_world_time
from erstwhile.domain.typed.declarations import declarations
from erstwhile.domain.values import canonical
from erstwhile.service.modelling.sdl import read_model
from erstwhile.service.streams import batched
from erstwhile.store import bulk
from erstwhile.store.database import Database
from erstwhile.store.format import kinds
from erstwhile.store.write.batch import Batch
from erstwhile.store.write.clock import Clock

MODEL = """
type Person @entity(plural: "people") {
  salary: Int title: String city: String grade: Int department: Department manager: Person
}
type Department { staff: [Person!]! @inverse(of: "department") }
"""
DEPARTMENTS = [f"d{number:02}" for number in range(20)]
STAMP = parse_instant(LOADED)


def workspace_of(people: int) -> str:
    return f"staff{people}"


def _facts(rng: random.Random, key: str, number: int) -> Iterator[Fact]:
    """Ten: each value succeeds the one before it. People are hired in 2015 to 2019, and change until 2024."""
    hired = rng.randrange(1825)
    timelines = {
        "salary": sorted(rng.sample(range(40_000, 200_000), 3)),
        "title": [f"Title {each}" for each in rng.sample(range(40), 2)],
        "department": rng.sample(DEPARTMENTS, 2),
        "manager": [f"p{number // 8}"],
        "city": [f"City {rng.randrange(200)}"],
        "grade": [rng.randrange(10)],
    }
    for predicate, values in timelines.items():
        days = [hired, *sorted(rng.sample(range(hired + 1, 3650), len(values) - 1))]
        starts = [parse_world_time(day(each)) for each in days]
        for value, start, until in zip(values, starts, [*starts[1:], None], strict=True):
            end = (value, None) if predicate in ("department", "manager") else (None, canonical(value))
            kind = EndKind.SUCCEEDED if until else EndKind.OPEN
            held = readings(start.start, start, kind, until.start if until else FOREVER, until)
            yield Fact(Thing(key, predicate, *end, None), start, until, kind, None, held)


def _batches(workspace: str, people: int) -> Iterator[Batch]:
    batch, rng, numbers = Batch(workspace), random.Random(0), count()
    for declaration in declarations(read_model(MODEL)):
        batch.predicate(STAMP, None, declared(None, declaration))
    for key in DEPARTMENTS:
        batch.entity(STAMP, None, Entity(key, (Name(f"Department {key}"),), "Department"))
    for some in batched(range(people), 500):
        for number in some:
            key = f"p{number}"
            batch.entity(STAMP, None, Entity(key, (Name(f"Person {rng.randrange(10**9)}"),), "Person"))
            for fact, place in zip(_facts(rng, key, number), numbers, strict=False):
                version = Version.of(fact_key(make_id(STAMP, place)), fact, STAMP)
                batch.version(STAMP, None, version, make_id(STAMP, place), stray=False)
        yield batch
        batch = Batch(workspace)


async def _write(stack: Stack, people: int) -> None:
    address, workspace = stack.address, workspace_of(people)
    database = Database(address.uri, address.user, address.password, address.database)
    async with bulk.filling(database, workspace, Clock(STAMP, STAMP, live=False), ENGLISH, STAMP) as write:
        for batch in _batches(workspace, people):
            for kind in kinds.KINDS:
                if rows := batch.parts.get(kind.part):
                    await write(kind, rows)
    await database.close()


def fill(stack: Stack, people: int) -> None:
    """As a restore does, but only entities and facts: a typed query reads neither evidence nor the log."""
    workspace = workspace_of(people)
    if {"name": workspace} not in stack.api.ask(None, "{ workspaces { name } }")["workspaces"]:
        asyncio.run(_write(stack, people))
    apply = "mutation ($sdl: String!) { modelApply(input: {sdl: $sdl}) { userErrors { message } } }"
    assert stack.api.ask(workspace, apply, sdl=MODEL) == {"modelApply": {"userErrors": []}}


def copy_for_peer(stack: Stack, people: int) -> None:
    """Today's values, with no history, as properties and relationships of the peer's own."""
    statements = [
        "MATCH (p:PeerPerson) CALL (p) { DETACH DELETE p } IN TRANSACTIONS OF 5000 ROWS",
        "CREATE CONSTRAINT peer_person IF NOT EXISTS FOR (p:PeerPerson) REQUIRE p.key IS UNIQUE",
        "CREATE CONSTRAINT peer_department IF NOT EXISTS FOR (d:PeerDepartment) REQUIRE d.key IS UNIQUE",
        "CREATE INDEX peer_salary IF NOT EXISTS FOR (p:PeerPerson) ON p.salary",
        "CALL db.awaitIndexes()",
        """MATCH (e:ErstwhileEntityVersion {workspace: $workspace, type: 'Department'})
           MERGE (:PeerDepartment {key: e.key, name: e.name})""",
        # Just after a load the planner's statistics are stale, so each seek names its index.
        """MATCH (e:ErstwhileEntityVersion {workspace: $workspace, type: 'Person'})
           CALL (e) {
             MATCH (own:ErstwhileEntity {workspace: $workspace, key: e.key})
             USING INDEX own:ErstwhileEntity(workspace, key)
             WITH [(own)-[f:ERSTWHILE_FACT]->() WHERE f.valid_until - $forever = 0 | f] AS facts
             WITH facts, [f IN facts WHERE f.predicate = 'department'][0].object AS department
             MATCH (d:PeerDepartment {key: department}) USING INDEX d:PeerDepartment(key)
             CREATE (p:PeerPerson {key: e.key, name: e.name})-[:PEER_WORKS_IN]->(d)
             SET p.salary = [f IN facts WHERE f.predicate = 'salary'][0].value,
                 p.title = [f IN facts WHERE f.predicate = 'title'][0].value
           } IN TRANSACTIONS OF 5000 ROWS""",
        "CALL db.prepareForReplanning()",
    ]
    with stack.driver.session() as session:
        if session.run("MATCH (p:PeerPerson) RETURN count(p)").value() != [people]:
            for statement in statements:
                session.run(statement, workspace=workspace_of(people), forever=FOREVER).consume()
