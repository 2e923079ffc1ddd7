// How many hits there are, with the $extra. A kind that is not searched has no query.
{{ planned_once() }}
CALL () {
{% for kind in searched %}
  UNWIND $queries.{{ kind.part }} AS asked
  {{ matching(kind, "asked") }}
  {% if kind == kinds.ENTITY %} WHERE any(phrase IN {{ phrases_held("row") }} WHERE {{ points("phrase") }} > 0) {% endif %}
  RETURN hit
  UNION ALL
{% endfor %}
  UNWIND $extra AS hit RETURN hit
}
RETURN count(DISTINCT hit)
