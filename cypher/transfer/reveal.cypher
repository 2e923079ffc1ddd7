// Ends a restore, under the lock.
MATCH (w:ErstwhileWorkspace {name: $workspace}), (l:ErstwhileWriteLock {workspace: $workspace})
WITH w, l, CASE WHEN $floor > l.floor THEN $floor ELSE l.floor END AS floor
SET l.head = $head, l.floor = floor, l.live = $live, w.head = $head, w.floor = floor, w.live = $live, w.language = $language
REMOVE w.deleting, w.spared
