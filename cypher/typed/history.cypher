// For each of $keys, the facts of a field that start before $after, latest first; or their number.
{% import "typed/fields.cypher" as fields %}
RETURN COLLECT {
  UNWIND $keys AS key
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {{ fields.standing("f", field, "key") }}
    {% if field.is_inverse %} AND {{ fields.is_of("f.subject", field.allowed, 0) }} {% endif %}
    {% if not count %}
      AND f.valid_from <= $after[0] AND CASE WHEN f.valid_from < $after[0] THEN true ELSE f.key < $after[1] END
    {{ fields.latest_first("f", field) }} LIMIT $limit RETURN {{ version("f") }}
    {% endif %}
  }
}
