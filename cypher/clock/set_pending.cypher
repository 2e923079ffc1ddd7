// Marks a commit that spans transactions, or clears the mark. Only the holder of $token may go on writing it.
MATCH (w:ErstwhileWorkspace {name: $workspace})
SET w.pending_stamp = $stamp, w.pending_tick = $tick, w.pending_token = $token
