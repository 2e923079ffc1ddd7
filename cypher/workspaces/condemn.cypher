// From here on nobody finds the workspace, its tokens are dead, and its name stays taken until its rows are gone.
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.deleting = true
WITH w
MATCH (t:ErstwhileBearerToken {workspace: $workspace}) SET t.revoked_at = coalesce(t.revoked_at, $now)
