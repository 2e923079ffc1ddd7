// Takes the workspace's lock, and only then reads the clock: as last written, and as published.
MATCH (l:ErstwhileWriteLock {workspace: $workspace}) SET l.held = true REMOVE l.held
WITH l
MATCH (w:ErstwhileWorkspace {name: $workspace}) WHERE w.deleting IS NULL
RETURN [l.head, l.floor, l.live], [w.head, w.floor, w.live], w.pending_stamp, w.pending_tick, w.language, {{ format_is_ours() }},
  {{ restrictions(FOREVER - 1) }}
