// The first $limit links, either way, between each of the $pairs of entities, that hold in $period.
UNWIND $pairs AS pair
{{ seek("one", "ErstwhileEntity", key="pair[0]") }}
{{ seek("other", "ErstwhileEntity", key="pair[1]") }}
WITH one, other SKIP 0
MATCH (one)-[f:ERSTWHILE_FACT]-(other)
WHERE {{ known("f") }} AND {{ held("f", at="$period") }} AND ($predicates IS NULL OR f.predicate IN $predicates){{ shown("f", kinds.FACT.label) }}
WITH f ORDER BY f.valid_from, f.key LIMIT $limit
RETURN collect({{ step("f") }})
