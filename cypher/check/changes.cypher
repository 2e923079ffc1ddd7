// For each id, its change, or null.
RETURN COLLECT {
  UNWIND $ids AS id
  RETURN COLLECT { {% call seek_changes("c", id="id") %} RETURN c{.*, reason: null} AS change {% endcall %} }[0]
}
