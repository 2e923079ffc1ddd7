// For each [key, moment], the row of `label` that was on record then, or null.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek("row", label, key="wanted[0]") }} AND {{ known("row", "wanted[1]") }}
    RETURN row{.key, .recorded_at, .detail, .occurred_at}
  }[0]
}
