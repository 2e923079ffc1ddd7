// The number of the last migration that was applied.
MERGE (s:ErstwhileSchema {name: 'erstwhile'}) ON CREATE SET s.version = 0
RETURN s.version
