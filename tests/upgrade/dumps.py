"""A whole Neo4j as plain data, and back, without any of the product's code."""

from contextlib import contextmanager

import neo4j

_SCHEMA = {
    "CONSTRAINT": "SHOW CONSTRAINTS YIELD name, createStatement",
    "INDEX": "SHOW INDEXES YIELD * WHERE owningConstraint IS NULL AND type <> 'LOOKUP' RETURN name, createStatement",
}


@contextmanager
def cypher_on(database):
    with neo4j.GraphDatabase.driver(database.uri, auth=(database.user, database.password)) as driver:
        yield lambda text, **values: [list(row) for row in driver.execute_query(text, values).records]


def dump(database):
    with cypher_on(database) as run:
        return [
            *(["schema", statement] for listing in _SCHEMA.values() for _, statement in run(listing)),
            *run("MATCH (n) RETURN labels(n)[0] AS label, properties(n) ORDER BY label, elementId(n)"),
            *run("MATCH (a)-[f]->(b) RETURN type(f), properties(f), a.key, b.key ORDER BY f.key, f.recorded_at"),
        ]


def load(database, rows):
    """In place of all that it holds."""
    with cypher_on(database) as run:
        run("MATCH (n) DETACH DELETE n")
        released = [row[1] for row in rows if row[0] == "schema"]
        for kind, listing in _SCHEMA.items():
            for name, statement in run(listing):
                if statement in released:
                    released.remove(statement)
                else:
                    run(f"DROP {kind} {name}")
        for statement in released:
            run(statement)
        run("CALL db.awaitIndexes()")
        for label in dict.fromkeys(row[0] for row in rows if row[0] != "schema"):
            own = [row for row in rows if row[0] == label]
            ends = ", ".join(
                f"(n{at}:ErstwhileEntity {{workspace: row[1].workspace, key: row[{at}]}})" for at in (2, 3)
            )
            create = f"MATCH {ends} CREATE (n2)-[new:{label}]->(n3)" if len(own[0]) > 2 else f"CREATE (new:{label})"
            run(f"UNWIND $rows AS row {create} SET new = row[1]", rows=own)
