// The changes with ids between $after and $before, or their number: of each family of entity keys, or else of all.
{% macro matching(values, born, result, after="$after", before="$before") %}
  {% if born %} WITH true AS asked WHERE $kinds IS NULL OR 'ASSERTED' IN $kinds {% endif %}
  {% call seek_changes("c", ["id"], born, **values) %}
    AND {{ between("c.id", after, before) }} AND ({{ held("c", prefix="before_") }} OR {{ held("c", prefix="after_") }})
    AND ($kinds IS NULL OR c.kind IN $kinds) AND ($predicate IS NULL OR c.predicate = $predicate)
    {% if not count %} WITH c {{ index_order("c", values | list + ["id"], descending) }} LIMIT $limit {% endif %}
    RETURN {{ result }} AS change
  {% endcall %}
{% endmacro %}
{% macro found(values) %}
  {% set result = "c.id" if count else change("c") %}
  {% if "former" not in values %} {{ matching(values, true, result) }} UNION ALL {% endif %}
  {% if count or "former" in values %}
  {{ matching(values, false, result) }}
  {% else %}
  // Nodes are read no further than a full page of births reaches.
  WITH coalesce(COLLECT { {{ matching(values, true, "c.id") }} }[$limit - 1], {{ "$after" if descending else "$before" }}) AS bound
  {{ matching(values, false, result, **{"after" if descending else "before": "bound"}) }}
  {% endif %}
{% endmacro %}
RETURN COLLECT {
  UNWIND $families AS family
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {% if by == "entity" %}
    UNWIND family AS key
    CALL (key) {
      {% for end in ("subject", "object", "former") %}
      {{ found({end: "key"}) }} {{ "UNION ALL" if not loop.last }}
      {% endfor %}
    }
    WITH DISTINCT change
    {% else %}
    CALL () {
      {{ found({"predicate": "$predicate"} if by == "predicate" else {}) }}
    }
    {% endif %}
    RETURN change {% if not count %} ORDER BY change.id {{ "DESC" if descending }} LIMIT $limit {% endif %}
  }
}
