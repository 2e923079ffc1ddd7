// All that writers want to know next, in one round trip. Any of the lists may be empty.
// Of each [link, cut], a fact is passed over if it is over by the cut, unless it or a statement of it is marked `stray`.
// No list is kept in a variable: Neo4j would count its size against the heap again for each row.
{{ planned_once() }}
{% macro of_link() %}{{ seek_facts("f", ["valid_until"], link="link[0]") }}{% endmacro %}
RETURN COLLECT {
  CALL () {
    UNWIND $facts AS key RETURN key
    UNION
    UNWIND $links AS link
    WITH link WHERE EXISTS { {{ of_link() }} }
    CALL (link) {
      {{ of_link() }} AND f.valid_until > link[1] AND {{ live("f") }} RETURN f.key AS key
      UNION ALL {{ seek_facts("f", stray="link[0]") }} AND {{ live("f") }} RETURN f.key AS key
      UNION ALL {{ seek("s", "ErstwhileStatement", stray="link[0]") }} RETURN s.fact AS key
    }
    RETURN key
    UNION
    UNWIND $origins AS origin
    CALL (origin) { {% call seek_statements("s", ["fact"], source="origin[0]", origin="origin[1]") %}
      AND {{ live("s") }} RETURN s.fact AS key
    {% endcall %} }
    RETURN key
  }
  RETURN [key, COLLECT {
    {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ live("f") }}
    RETURN [{{ version("f") }}, CASE WHEN f.recorded_at = $stamp THEN COLLECT {
      {% call seek_changes("c", id="coalesce(f.change, f.born)") %} RETURN c{.*} AS change {% endcall %}
    } WHEN $stamp IS NOT NULL AND EXISTS {
      // An earlier batch changed only its evidence, so no version names that change.
      {% call seek_statements("s", ["id"], fact="key") %} AND $stamp IN [s.recorded_at, s.invalidated_at] {% endcall %}
    } THEN COLLECT {
      {{ seek("c", "ErstwhileChange", ["id"], subject="f.subject") }} AND c.id > $first_id AND c.fact = key
      RETURN properties(c) LIMIT 1
    } END]
  }, COLLECT {
    {% call seek_statements("s", ["id"], fact="key") %} AND {{ live("s") }} RETURN {{ statement("s") }} AS row {% endcall %}
  }]
}, COLLECT {
  UNWIND $entities AS key
  {{ seek("e", "ErstwhileEntityVersion", key="key") }} AND {{ live("e") }} RETURN {{ entity("e") }}
}, COLLECT {
  UNWIND $sources AS key
  {{ seek("s", "ErstwhileSource", key="key") }} AND {{ live("s") }} RETURN {{ source("s") }}
}, COLLECT {
  UNWIND $texts AS key
  {{ seek("s", "ErstwhileSource", key="key") }} AND {{ live("s") }} RETURN [key, s.text]
}, COLLECT {
  UNWIND $predicates AS key
  {{ seek("p", "ErstwhilePredicate", key="key") }} AND {{ live("p") }} RETURN properties(p)
}, COLLECT {
  UNWIND $receipts AS key
  {{ seek("r", "ErstwhileReceipt", key="key") }} RETURN properties(r)
}, COLLECT {
  UNWIND $links AS link
  WITH link WHERE CASE WHEN link[1] > {{ BEGINNING }} THEN EXISTS { {{ of_link() }} AND f.valid_until <= link[1] } END RETURN link[0]
}
