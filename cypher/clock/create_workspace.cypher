// Whether the workspace is new. No row if the store is newer than this server.
WITH true AS asked WHERE {{ format_is_ours() }}
MERGE (w:ErstwhileWorkspace {name: $workspace})
ON CREATE SET w.id = $id, w.head = {{ BEGINNING }}, w.floor = $now, w.live = false
MERGE (l:ErstwhileWriteLock {workspace: $workspace})
ON CREATE SET l.head = w.head, l.floor = w.floor, l.live = false
RETURN w.id = $id
