// Proposals made before $before, as they stood at $as_of; or their number; or those with $ids.
// $citation is how stored edits name the source that they cite.
{% if by_id %} UNWIND $ids AS id {{ seek("p", "ErstwhileProposal", id="id") }} {% else %} {{ seek("p", "ErstwhileProposal", ["id"]) }} {% endif %}
  AND {{ between("p.id", "$after", "$before") }} AND ($actor IS NULL OR p.actor = $actor)
  AND ($citation IS NULL OR p.edits CONTAINS $citation)
WITH p, CASE WHEN p.erased THEN "ERASED" WHEN {{ known("p") }} THEN "PENDING" ELSE p.status END AS status
WHERE $status IS NULL OR status = $status
{% if count %}
RETURN count(p)
{% else %}
WITH p, status {{ index_order("p", ["id"], descending) }} LIMIT $limit
RETURN collect([p.id, p.actor, p.reason, p.occurred_at, status, p.invalidated_at, p.decided_by, p.decision_reason])
{% endif %}
