// For each [key, recorded_at] of a source, its passages as they stood at the head.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek_kind("p", kinds.PASSAGE, ["wanted[0]"]) }} AND p.recorded_at = wanted[1]
    RETURN [p.start, p.text, p.occurred_at, CASE WHEN p.invalidated_at > $as_of THEN {{ FOREVER }} ELSE p.invalidated_at END]
    ORDER BY p.start
  }
}
