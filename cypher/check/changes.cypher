// For each id, its change, or null.
RETURN COLLECT {
  UNWIND $ids AS id
  RETURN COLLECT { {{ seek("c", "ErstwhileChange", id="id") }} RETURN c{.*, reason: null} }[0]
}
