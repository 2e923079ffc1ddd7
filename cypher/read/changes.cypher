// The changes with ids between $after and $before, or their number: of each family of entity keys, or else of all.
{% macro matching(values) %}
  {{ seek("c", "ErstwhileChange", ["id"], **values) }} AND {{ between("c.id", "$after", "$before") }}
  AND ({{ held("c", prefix="before_") }} OR {{ held("c", prefix="after_") }})
  AND ($kinds IS NULL OR c.kind IN $kinds) AND ($predicate IS NULL OR c.predicate = $predicate)
  {% if not count %} WITH c {{ index_order("c", values | list + ["id"], descending) }} LIMIT $limit {% endif %}
{% endmacro %}
RETURN COLLECT {
  UNWIND $families AS family
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {% if by == "entity" %}
    UNWIND family AS key
    CALL (key) {
      {% for end in ("subject", "object", "former") %}
      {{ matching({end: "key"}) }} RETURN c {{ "UNION ALL" if not loop.last }}
      {% endfor %}
    }
    WITH DISTINCT c {% if not count %} ORDER BY c.id {{ "DESC" if descending }} LIMIT $limit {% endif %}
    {% else %}
    {{ matching({"predicate": "$predicate"} if by == "predicate" else {}) }}
    {% endif %}
    RETURN {{ "c" if count else change("c") }}
  }
}
