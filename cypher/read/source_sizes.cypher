// For each source, whether it has made fewer than $limit statements.
RETURN COLLECT {
  UNWIND $sources AS key
  RETURN COUNT { {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="key") }} RETURN s LIMIT $limit } < $limit
}
