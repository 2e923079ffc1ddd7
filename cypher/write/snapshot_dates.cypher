// For each date of a source's snapshots, the stamp at which it was learned.
RETURN COLLECT {
  {{ seek("s", "ErstwhileSnapshot", ["date"], source="$source") }} AND {{ live("s") }} RETURN [s.date, s.learned_at]
}
