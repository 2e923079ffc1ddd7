// Null if a fact cites $source. Otherwise the sources that the latest-starting facts of the predicates cite.
RETURN CASE WHEN NOT EXISTS {
  {% call seek_statements("s", ["origin", "fact"], source="$source") %} AND s.evidence AND {{ known("s") }} {% endcall %}
} THEN COLLECT {
  UNWIND $predicates AS wanted
  CALL (wanted) {
    {{ seek_facts("f", ["valid_from", "key"], predicate="wanted") }} AND {{ known("f") }}
    WITH f {{ index_order("f", ["predicate", "valid_from", "key"], descending=true) }} LIMIT $limit RETURN f.key AS key
  }
  CALL (key) { {% call seek_statements("s", ["id"], fact="key") %}
    AND s.evidence AND {{ known("s") }} AND s.source IS NOT NULL RETURN s.source AS source
  {% endcall %} }
  RETURN DISTINCT source ORDER BY source
} END
