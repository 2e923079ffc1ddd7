// For each entity, what a source asserts of it: the origins of the assertions with it as their subject; or, as
// `sightings`, an assertion for each stretch over which any with it at either end was listed.
{% macro facts_at(side) %}{{ seek_facts("f", ["valid_from", "key"], **{side: "entity"}) }}{% endmacro %}
RETURN COLLECT {
  UNWIND $entities AS entity
  RETURN COLLECT {
    CALL (entity) {
      {{ facts_at("subject") }} RETURN DISTINCT f.key AS key, f.valid_from AS start
      {% if sightings %} UNION {{ facts_at("object") }} RETURN f.key AS key, null AS start {% endif %}
    }
    CALL (key) { {% call seek_statements("s", ["id"], fact="key") %}
      AND {{ live("s") }} AND s.source = $source AND s.origin <> ''
      {% if sightings %}
      AND (s.evidence OR s.listed_from IS NOT NULL)
      RETURN [s.listed_from, s.listed_until, s.occurred_at] AS stretch, {{ statement("s") }} AS said
      {% else %}
      RETURN s.origin AS origin
      {% endif %}
    {% endcall %} }
    {% if sightings %} WITH start, stretch, min(said) AS one RETURN one {% else %} RETURN DISTINCT origin {% endif %}
  }
}
