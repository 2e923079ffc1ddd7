// The facts whose version at $as_of is not the one at $from_as_of, and that either view holds; by way of the log.
// Gives the next $limit as [place, old version, new version]. With `only` "both held" it gives just those that
// both views hold, and with "one held" the number of the rest.
{% macro changes(values) %}
  {{ seek("c", "ErstwhileChange", ["id"], **values) }} AND {{ between("c.id", "$low", "$high") }} AND c.fact IS NOT NULL
{% endmacro %}
{% macro version_at(moment) %}
  [f IN COLLECT {
    {{ seek_facts("f", ["recorded_at"], key="key") }} AND f.recorded_at <= {{ moment }}
    WITH f {{ index_order("f", ["key", "recorded_at"], descending=true) }} LIMIT 1 RETURN f
  } WHERE {{ known("f", moment) }}][0]
{% endmacro %}
{% if by == "entity" %}
  UNWIND $family AS member
  CALL (member) {
    {% for end in ("subject", "object", "former") %}
    {{ changes({end: "member"}) }} AND c.fact > $after AND ($predicate IS NULL OR c.predicate = $predicate)
    RETURN c.fact AS key {{ "UNION ALL" if not loop.last }}
    {% endfor %}
  }
  WITH DISTINCT key, key AS place ORDER BY place
  WITH place, {{ version_at("$from_as_of") }} AS old, {{ version_at("$as_of") }} AS new
  WHERE coalesce(old <> new, true)
{% else %}
  {% set values = {"predicate": "$predicate"} if by == "predicate" else {} %}
  {{ changes(values) }}
  WITH c {{ index_order("c", values | list + ["id"]) }}
  WITH c, c.id AS place, c.fact AS key
  WITH c, place, {{ version_at("$from_as_of") }} AS old, {{ version_at("$as_of") }} AS new
  // Of the changes of one fact, the one that made its later version stands for it; or else the one that closed the earlier.
  WITH place, old, new, c.recorded_at AS stamp, CASE WHEN $as_of > $from_as_of THEN [old, new] ELSE [new, old] END AS pair
  WHERE stamp = coalesce(pair[1].recorded_at, pair[0].invalidated_at)
{% endif %}
WITH place, old, new,
  old IS NOT NULL AND {{ held("old", at="$from_at") }} AS was, new IS NOT NULL AND {{ held("new") }} AS is
WHERE (was {{ {"one held": "XOR", "both held": "AND", "either held": "OR"}[only] }} is)
{% if by == "entity" %}
  AND any(end IN [old.subject, old.object, new.subject, new.object] WHERE end IN $family)
{% endif %}
{% if only == "one held" %}
RETURN count(*)
{% else %}
WITH place, old, new LIMIT $limit
RETURN collect([place, {% for f in ("old", "new") %}CASE WHEN {{ f }} IS NOT NULL THEN {{ version(f) }} END{{ ", " if loop.first }}{% endfor %}])
{% endif %}
