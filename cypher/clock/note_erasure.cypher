// Before an erasure's last transaction. Until the head reaches this stamp, readers may see half of that.
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held
WITH w
SET w.erased_at = CASE WHEN w.erased_at > $stamp THEN w.erased_at ELSE $stamp END
