// The ids of an actor's pending proposals that may store or restate one of some sources, oldest first.
// Each of $marks is a source's key as it stands in stored edits, so this only narrows what has to be read.
{{ seek("p", "ErstwhileProposal", ["id"]) }} AND {{ live("p") }}
  AND coalesce(p.actor, "") = coalesce($actor, "")
  AND (p.edits STARTS WITH '[{"sourceUpsert":' OR p.edits CONTAINS '{"sourceRestate":')
  AND any(mark IN $marks WHERE p.edits CONTAINS mark)
WITH p ORDER BY p.id
RETURN collect(p.id)
