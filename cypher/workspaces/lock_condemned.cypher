// Takes the lock of a workspace that is being deleted. No row if that is finished, or is left to a newer server.
MATCH (l:ErstwhileWriteLock {workspace: $workspace}) SET l.held = true REMOVE l.held
WITH l
MATCH (w:ErstwhileWorkspace {name: $workspace}) WHERE w.deleting AND {{ format_is_ours() }}
RETURN true
