// The versions that stood at both $from_as_of and $as_of, and hold at just one of $from_at and $at: the next $limit
// by `bound` and key, or their number. Each has its start in the range $starts, or else its end in $ends.
{% macro differing(values) %}
  {% set indexed = "valid_from" if by == "entity" else bound %}
  {{ seek_facts("f", [indexed, "key"], **values) }}
  {% if bound == "valid_from" %}
    AND f.valid_from < $starts[1]
  {% else %}
    AND f.valid_until < $ends[1] AND NOT ($starts[0] <= f.valid_from < $starts[1])
  {% endif %}
  AND {{ past("f", bound, "key") }} AND {{ known("f") }} AND {{ known("f", "$from_as_of") }}
  // Not XOR, which the planner multiplies out.
  AND {{ held("f") }} <> {{ held("f", at="$from_at") }}
  {% if with_predicate and "predicate" not in values %} AND f.predicate = $predicate {% endif %}
{% endmacro %}
{% set values = {"predicate": "$predicate"} if with_predicate and (by == "entity" or bound == "valid_from") else {} %}
{% if by == "entity" %}
  CALL () {
    {{ differing(dict({"subject": "$entity"}, **values)) }} RETURN f
    UNION ALL
    {{ differing(dict({"object": "$entity"}, **values)) }} AND f.subject <> $entity RETURN f
  }
{% else %}
  {{ differing(values) }}
{% endif %}
{% if count %}
RETURN count(f)
{% else %}
WITH f {{ index_order("f", values | list + [bound, "key"]) }} LIMIT $limit
RETURN collect({{ version("f") }})
{% endif %}
