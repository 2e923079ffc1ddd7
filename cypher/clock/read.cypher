// The published clock. The head is written before the floor, so it is read after it.
MATCH (w:ErstwhileWorkspace {name: $workspace})
WITH w, w.floor AS floor, w.pending_stamp AS pending
RETURN w.head, floor, w.live, pending
