// For each source, whether it has made fewer than $limit statements.
RETURN COLLECT {
  UNWIND $sources AS key
  RETURN COUNT { {% call seek_statements("s", ["origin", "fact"], source="key") %} RETURN 1 AS one LIMIT $limit {% endcall %} } < $limit
}
