"""Settings, and the Neo4j that Erstwhile runs when it is not given one."""
