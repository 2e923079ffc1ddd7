// What tells the workspace from any other that has had its name.
RETURN COLLECT { MATCH (w:ErstwhileWorkspace {name: $workspace}) RETURN w.id }[0]
