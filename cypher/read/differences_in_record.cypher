// The facts whose version at $as_of is not the one at $from_as_of, and that either view holds; by way of the log.
// Gives the next $limit as [place, old version, new version]. With `only` "both held" it gives just those that
// both views hold, and with "one held" the number of the rest.
{% macro in_range() %} AND {{ between("c.id", "$low", "$high") }} AND c.fact IS NOT NULL {% endmacro %}
{% macro version_at(moment) %}
  [f IN COLLECT {
    {{ seek_facts("f", ["recorded_at"], key="key") }} AND f.recorded_at <= {{ moment }}
    WITH f {{ index_order("f", ["key", "recorded_at"], descending=true) }} LIMIT 1 RETURN f
  } WHERE {{ known("f", moment) }}][0]
{% endmacro %}
{% macro kept() %}
  WITH place, old, new,
    old IS NOT NULL AND {{ held("old", at="$from_at") }} AS was, new IS NOT NULL AND {{ held("new") }} AS is
  WHERE (was {{ {"one held": "XOR", "both held": "AND", "either held": "OR"}[only] }} is)
{% endmacro %}
{% set limit = "" if only == "one held" else "LIMIT $limit" %}
{% if by == "entity" %}
  UNWIND $family AS member
  CALL (member) {
    {% for end in ("subject", "object", "former") %}
    {% call seek_changes("c", ["id"], false if end == "former" else none, **{end: "member"}) %}
      {{ in_range() }} AND c.fact > $after AND ($predicate IS NULL OR c.predicate = $predicate) RETURN c.fact AS key
    {% endcall %} {{ "UNION ALL" if not loop.last }}
    {% endfor %}
  }
  WITH DISTINCT key, key AS place ORDER BY place
  WITH place, {{ version_at("$from_as_of") }} AS old, {{ version_at("$as_of") }} AS new
  WHERE coalesce(old <> new, true)
  {{ kept() }} AND any(end IN [old.subject, old.object, new.subject, new.object] WHERE end IN $family)
  WITH place, old, new {{ limit }}
{% else %}
  {% set values = {"predicate": "$predicate"} if by == "predicate" else {} %}
  {# A fact that was born between the two views is in only one. #}
  CALL () { {% call seek_changes("c", ["id"], false if only == "both held" else none, **values) %}
    {{ in_range() }}
    WITH c {{ index_order("c", values | list + ["id"]) }}
    WITH c, c.id AS place, c.fact AS key
    WITH c, place, {{ version_at("$from_as_of") }} AS old, {{ version_at("$as_of") }} AS new
    // Of the changes of one fact, the one that made its later version stands for it; or else the one that closed the earlier.
    WITH place, old, new, c.recorded_at AS stamp, CASE WHEN $as_of > $from_as_of THEN [old, new] ELSE [new, old] END AS pair
    WHERE stamp = coalesce(pair[1].recorded_at, pair[0].invalidated_at)
    {{ kept() }}
    RETURN place, old, new {{ limit }}
  {% endcall %} }
  {% if limit %} WITH place, old, new ORDER BY place {{ limit }} {% endif %}
{% endif %}
{% if only == "one held" %}
RETURN count(*)
{% else %}
RETURN collect([place, {% for f in ("old", "new") %}CASE WHEN {{ f }} IS NOT NULL THEN {{ version(f) }} END{{ ", " if loop.first }}{% endfor %}])
{% endif %}
