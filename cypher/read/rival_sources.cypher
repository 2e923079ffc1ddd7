// Null if a fact cites $source. Otherwise the sources that the latest-starting facts of the predicates cite.
RETURN CASE WHEN NOT EXISTS {
  {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="$source") }} AND s.evidence AND {{ known("s") }}
} THEN COLLECT {
  UNWIND $predicates AS wanted
  CALL (wanted) {
    {{ seek_facts("f", ["valid_from", "key"], predicate="wanted") }} AND {{ known("f") }}
    WITH f {{ index_order("f", ["predicate", "valid_from", "key"], descending=true) }} LIMIT $limit RETURN f.key AS key
  }
  {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} AND s.evidence AND {{ known("s") }} AND s.source IS NOT NULL
  RETURN DISTINCT s.source AS source ORDER BY source
} END
