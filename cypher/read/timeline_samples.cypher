// For each predicate, by subject and then by object: of the entities of its $facts latest-starting facts,
// [how many there are, how many have several facts, the latest $length facts of each of the first $lines of those].
{% macro latest(f, limit) %}
  {{ seek_facts(f, ["valid_from", "key"], **kwargs) }} AND {{ known(f) }}
    AND {{ f }}.valid_until - {{ f }}.valid_from > 0
  WITH {{ f }} {{ index_order(f, kwargs | list + ["valid_from", "key"], descending=true) }} LIMIT {{ limit }}
{% endmacro %}
RETURN COLLECT {
  UNWIND $predicates AS wanted
  RETURN [
  {% for side in ("subject", "object") %}
    {% set line = {side: "entity", "predicate": "wanted"} %}
    COLLECT {
      WITH COLLECT {
        {{ latest("recent", "$facts", predicate="wanted") }}
        RETURN DISTINCT recent.{{ side }}
      } AS ends
      WITH [entity IN ends WHERE entity IS NOT NULL] AS entities
      WITH entities, COLLECT {
        UNWIND entities AS entity
        WITH entity WHERE COUNT { {{ latest("f", 2, **line) }} RETURN f } > 1
        RETURN entity
      } AS several
      RETURN [size(entities), size(several), COLLECT {
        UNWIND several[..$lines] AS entity
        RETURN COLLECT { {{ latest("f", "$length", **line) }} RETURN {{ version("f") }} }
      }]
    }[0] {{ "," if not loop.last }}
  {% endfor %}
  ]
}
