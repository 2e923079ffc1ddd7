// For each [key, moment], the version of that fact that was on record then, if it holds at $at.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN COLLECT {
    {{ seek_facts("f", ["recorded_at"], key="wanted[0]") }} AND f.recorded_at <= wanted[1]
    WITH f, wanted {{ index_order("f", ["key", "recorded_at"], descending=true) }} LIMIT 1
    WITH f, wanted WHERE {{ known("f", "wanted[1]") }} AND {{ held("f", certainty) }}
    RETURN {{ version("f") }}
  }[0]
}
