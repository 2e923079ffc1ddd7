"""Everything that the store holds of a workspace, found without the help of the code under test."""

import neo4j

_EVERYTHING = """
CALL () {
  MATCH (n) WHERE n.workspace = $name OR (n:ErstwhileWorkspace AND n.name = $name) RETURN labels(n)[0] AS kind, n AS row
  UNION ALL
  MATCH (n:ErstwhileEntity {workspace: $name})-[r]->() RETURN type(r) AS kind, r AS row
}
RETURN kind, properties(row)
"""


def stored_rows(database, name):
    with neo4j.GraphDatabase.driver(database.uri, auth=(database.user, database.password)) as driver:
        return [
            tuple(record) for record in driver.execute_query(_EVERYTHING, name=name, database_=database.database)[0]
        ]


def holding(rows, *texts):
    """The kind of each row, and the property, in which any of the texts stands."""
    return {
        (kind, name)
        for kind, row in rows
        for name, value in row.items()
        if any(text.lower() in str(value).lower() for text in texts)
    }
