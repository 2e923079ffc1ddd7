// Readers may see half of a Neo4j commit, so they read only up to a stamp that a later transaction has published.
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held
WITH w
SET w.head = CASE WHEN $head > w.head THEN $head ELSE w.head END,
    w.floor = CASE WHEN $floor > w.floor THEN $floor ELSE w.floor END,
    w.live = w.live OR $live
