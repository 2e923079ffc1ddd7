// For each entity, its latest-starting fact with a value for $predicate that holds at $at.
RETURN COLLECT {
  UNWIND $keys AS key
  RETURN COLLECT {
    {{ seek_facts("f", ["valid_from", "key"], subject="key", predicate="$predicate") }}
      AND f.valid_from < $at[1] AND {{ known("f") }} AND {{ held("f") }} AND f.object IS NULL
    WITH f {{ index_order("f", ["subject", "predicate", "valid_from", "key"], descending=true) }} LIMIT 1
    RETURN {{ version("f") }}
  }[0]
}
