// A page of passages in the order of the record, each with its vector by $model, or else its text.
{{ planned_once() }}
{{ seek("p", kinds.PASSAGE.label, ["id"]) }} AND {{ between("p.id", "$after", "$before") }}
WITH p {{ index_order("p", ["id"]) }} LIMIT $limit
WITH p, COLLECT { {{ seek("v", kinds.VECTOR.label, key="p.key", id="p.digest") }} AND v.model = $model AND size(v.vector) = $size RETURN v.vector }[0] AS vector
RETURN collect([p.id, p.occurred_at, vector, CASE WHEN vector IS NULL THEN coalesce(p.heading + '\n', '') + p.text END])
