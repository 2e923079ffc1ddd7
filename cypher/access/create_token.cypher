// False if its workspace is not there. Locking that keeps a token from outliving a deletion, into a new one of the name.
WITH true AS asked WHERE {{ format_is_ours() }}
OPTIONAL MATCH (w:ErstwhileWorkspace {name: $token.workspace}) SET w.held = true REMOVE w.held
WITH $token.workspace IS NULL OR (w IS NOT NULL AND w.deleting IS NULL) AS allowed
FOREACH (_ IN CASE WHEN allowed THEN [1] ELSE [] END | MERGE (t:ErstwhileBearerToken {key: $token.key}) SET t = $token)
RETURN allowed
