// Waits for the commit in flight. The old node is deleted, not relabelled, so that a writer in its queue fails.
MATCH (old:ErstwhileLock {workspace: $workspace}) SET old.held = true REMOVE old.held
WITH old
MERGE (new:ErstwhileWriteLock {workspace: $workspace})
ON CREATE SET new = properties(old)
ON MATCH SET new.head = CASE WHEN old.head > new.head THEN old.head ELSE new.head END,
             new.floor = CASE WHEN old.floor > new.floor THEN old.floor ELSE new.floor END,
             new.live = new.live OR old.live
DELETE old
