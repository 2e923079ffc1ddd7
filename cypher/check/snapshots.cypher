// The dates of snapshots, each with whether it was on record while its source was not; and, for each source, the dates
// at which its assertions say that a snapshot left them out. The dates are read last, as writers only add to them.
WITH COLLECT {
  {{ seek_kind("s", kinds.STATEMENT) }} AND s.listed_until IS NOT NULL AND {{ known("s") }}
  RETURN DISTINCT [s.source, s.listed_until]
} AS ends
RETURN [COLLECT {
  {{ seek_kind("d", kinds.SNAPSHOT) }}
  RETURN [d.source, d.date, {{ known("d") }} AND NOT EXISTS { {{ seek_kind("s", kinds.SOURCE, ["d.source"]) }} AND {{ known("s") }} }]
}, ends]
