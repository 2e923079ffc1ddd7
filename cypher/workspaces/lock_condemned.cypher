// Takes the lock of a workspace that is being deleted. No row if that is finished.
MATCH (l:ErstwhileLock {workspace: $workspace}) SET l.held = true REMOVE l.held
WITH l
MATCH (w:ErstwhileWorkspace {name: $workspace}) WHERE w.deleting
RETURN true
