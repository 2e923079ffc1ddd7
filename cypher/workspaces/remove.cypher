// Ends a deletion. A workspace that was only hidden for a restore comes back, empty.
MATCH (w:ErstwhileWorkspace {name: $workspace}), (l:ErstwhileWriteLock {workspace: $workspace})
OPTIONAL MATCH (e:ErstwhileErasure {workspace: $workspace})
WITH w, l, e, w.spared IS NOT NULL AS spared
DELETE e
FOREACH (_ IN CASE WHEN spared THEN [1] ELSE [] END | REMOVE w.deleting, w.spared)
FOREACH (_ IN CASE WHEN spared THEN [] ELSE [1] END | DELETE w, l)
