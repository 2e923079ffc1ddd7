// The first $limit of these ids whose passages are on record.
{{ planned_once() }}
RETURN COLLECT {
  UNWIND $ids AS id
  WITH id WHERE EXISTS { {{ seek("p", kinds.PASSAGE.label, id="id") }} AND {{ known("p") }} }
  RETURN id LIMIT $limit
}
