// For each source, the latest of its readings with an id before $before, or null.
RETURN COLLECT {
  UNWIND $sources AS key
  RETURN COLLECT {
    {{ seek("r", "ErstwhileReading", ["id"], source="key") }} AND r.id < $before
    WITH r {{ index_order("r", ["source", "id"], descending=true) }} LIMIT 1
    RETURN [r.options, r.found]
  }[0]
}
