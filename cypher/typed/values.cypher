// For each [key, at], the winner of each of $predicates: [term, value], or [null, the entity that it links to].
{% import "typed/fields.cypher" as fields %}
{% set field = {"predicate": "predicate", "is_inverse": false, "is_list": false} %}
RETURN COLLECT {
  UNWIND $wanted AS wanted
  UNWIND $predicates AS predicate
  WITH COLLECT { {{ fields.counting("f", field, "wanted[0]", "wanted[1]", 0) }} RETURN f }[0] AS f
  RETURN CASE WHEN f.term IS NOT NULL THEN [f.term, f.value] WHEN f IS NOT NULL THEN [null, {{ entity_found_by("f.object") }}] END
}
