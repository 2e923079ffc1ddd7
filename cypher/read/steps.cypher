// For each [key, period] of $anchors, that entity's links which hold in the period: up to $each of them, and $limit
// in all, as [anchor, step]. `ways` are the ends at which it may stand.
UNWIND $anchors AS anchor
CALL (anchor) {
  {% if by_predicate %} UNWIND $predicates AS wanted {% endif %}
  CALL (anchor{{ ", wanted" if by_predicate }}) {
  {% for way in ways %}
    {% set values = dict({way: "anchor[0]"}, **({"predicate": "wanted"} if by_predicate else {})) %}
    {{ seek_facts("f", ["valid_from", "key"], **values) }} AND f.valid_from < coalesce(anchor[1][1], {{ FOREVER }})
      AND f.object IS NOT NULL AND {{ known("f") }} AND {{ held("f", at="anchor[1]") }}
    WITH f {{ index_order("f", values | list + ["valid_from", "key"]) }} LIMIT $each
    RETURN f {{ "UNION ALL" if not loop.last }}
  {% endfor %}
  }
  RETURN f LIMIT $each
}
WITH anchor, f LIMIT $limit
RETURN collect([anchor[0], {{ step("f") }}])
