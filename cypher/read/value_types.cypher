// For each predicate, the type that every one of its facts has, if that is an entity, a number or a boolean.
{% macro every(test) %}
  NOT EXISTS {
    {{ seek_facts("f", ["valid_from", "key"], predicate="wanted") }} AND {{ known("f") }} AND NOT {{ test }}
  }
{% endmacro %}
RETURN COLLECT {
  UNWIND $predicates AS wanted
  RETURN CASE
    WHEN {{ every("f.object IS NOT NULL") }} THEN "ENTITY"
    WHEN {{ every("f.value IS :: INTEGER NOT NULL | FLOAT NOT NULL") }} THEN "NUMBER"
    WHEN {{ every("f.value IS :: BOOLEAN NOT NULL") }} THEN "BOOLEAN"
  END
}
