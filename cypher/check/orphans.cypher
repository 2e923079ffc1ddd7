// The keys of derived rows of one kind whose version of a source is not there.
RETURN COLLECT {
  {{ seek_kind("row", kind) }} AND row.recorded_at <= $as_of
  WITH DISTINCT row.key AS key, row.recorded_at AS stamp
  WHERE NOT EXISTS { {{ seek_kind("s", kinds.SOURCE, ["key"]) }} AND s.recorded_at = stamp }
  RETURN DISTINCT key LIMIT $limit
}
