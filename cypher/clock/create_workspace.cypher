// Whether the workspace is new.
MERGE (w:ErstwhileWorkspace {name: $workspace})
ON CREATE SET w.id = $id, w.head = {{ BEGINNING }}, w.floor = $now, w.live = false
MERGE (l:ErstwhileLock {workspace: $workspace})
ON CREATE SET l.head = w.head, l.floor = w.floor, l.live = false
RETURN w.id = $id
