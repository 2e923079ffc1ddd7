// False for a writer that lost the lock without knowing: another has begun to undo its commit.
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held
RETURN coalesce(w.pending_token = $token, false)
