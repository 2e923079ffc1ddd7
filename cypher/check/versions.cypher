// For each [key, recorded_at], that version of a fact with the nodes that it hangs on, or null.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek_facts("f", key="wanted[0]", recorded_at="wanted[1]") }}
    RETURN [f.valid_from, f.valid_until, f.invalidated_at, coalesce(f.change, f.born),
            [node IN [startNode(f), endNode(f)] WHERE node.workspace = $workspace | node.key]]
  }[0]
}
