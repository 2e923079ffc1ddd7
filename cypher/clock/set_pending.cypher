// Moves the mark of a commit that spans transactions, if it is still as the caller last saw it. Only the holder of the
// mark's token may go on writing that commit.
MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held
WITH w
WHERE coalesce(w.pending_stamp = $was_stamp, w.pending_stamp IS NULL AND $was_stamp IS NULL)
  AND ($was_token IS NULL OR w.pending_token = $was_token)
SET w.pending_stamp = $stamp, w.pending_tick = $tick, w.pending_token = $token
RETURN true
