// Up to $limit facts of $keys, at the `inverse` end or the other, that may hold in $at; and the entities that they link to.
{% import "typed/fields.cypher" as fields %}
{% set field = {"predicate": "predicate", "is_inverse": inverse} %}
UNWIND $keys AS key
UNWIND $predicates AS predicate
{{ fields.standing("f", field, "key") }} AND {{ held("f", "POSSIBLE", nullable=false) }}
WITH f LIMIT $limit
WITH collect({{ version("f") }}) AS facts, collect(DISTINCT {{ fields.other("f", field) }}) AS ends
RETURN [facts, COLLECT { UNWIND ends AS end RETURN {{ entity_found_by("end") }} }]
