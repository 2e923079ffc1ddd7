// What a long read must find the same at its end: the workspace's id, and that nothing has been erased after $after.
// An erasure is marked until its change is committed, so the mark is read first.
MATCH (w:ErstwhileWorkspace {name: $workspace}) WHERE w.deleting IS NULL
WITH w, EXISTS { MATCH (:ErstwhileErasure {workspace: $workspace}) } AS erasing
RETURN w.id, erasing OR EXISTS { {{ seek("c", "ErstwhileChange", ["id"]) }} AND c.id > $after AND c.kind = 'ERASED' }
