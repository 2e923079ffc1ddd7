// What one selection reads of each anchor.
RETURN COLLECT { UNWIND $anchors AS anchor RETURN {{ selected("f", kind, ways, shape, "anchor", count) }} }
