// Every version of the entities, sources or predicates with these keys.
RETURN COLLECT { UNWIND $keys AS key {{ seek("row", label, key="key") }} WITH row ORDER BY row.recorded_at RETURN
  {{ "row {.key, .occurred_at, .recorded_at, .invalidated_at}" if dates_only else "properties(row)" }} }
