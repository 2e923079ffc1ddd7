// Null unless it has been set.
{{ planned_once() }}
RETURN COLLECT { MATCH (w:ErstwhileWorkspace {name: $workspace}) RETURN w.language }[0]
