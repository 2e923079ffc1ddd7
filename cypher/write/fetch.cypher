// All that writers want to know next, in one round trip. Any of the lists may be empty.
// Of each [link, cut, sources], a fact is passed over if it is over by the cut, unless it or a statement of it is marked
// `stray`, or one of the sources made its birth. With no cut, only those births are wanted. $origins are [source, links].
// Most links of an import are new, and cost one seek. No long list is carried along rows: Neo4j would count its size
// against the heap again for each.
{{ planned_once() }}
{% macro of_link() %}{{ seek_facts("f", ["valid_until"], link="link[0]") }}{% endmacro %}
CALL () {
  CALL () {
    UNWIND $facts AS key RETURN key, null AS cut_short
    UNION
    UNWIND $links AS link
    WITH link WHERE EXISTS { {{ of_link() }} }
    CALL (link) {
      WITH link WHERE link[1] IS NOT NULL
      CALL (link) {
        {{ of_link() }} AND f.valid_until > link[1] AND {{ live("f") }} RETURN f.key AS key
        UNION ALL {{ seek_facts("f", stray="link[0]") }} AND {{ live("f") }} RETURN f.key AS key
        UNION ALL {{ seek("s", "ErstwhileStatement", stray="link[0]") }} RETURN s.fact AS key
      }
      RETURN key, null AS cut_short
      UNION ALL
      UNWIND link[2] AS source
      WITH link, source WHERE EXISTS { {{ seek_facts("f", ["key"], source="source") }} }
      {{ of_link() }} AND f.source = source AND f.unsaid_at = {{ FOREVER }} RETURN f.key AS key, null AS cut_short
      UNION ALL
      WITH link WHERE CASE WHEN link[1] > {{ BEGINNING }} THEN EXISTS { {{ of_link() }} AND f.valid_until <= link[1] } END
      RETURN null AS key, link[0] AS cut_short
    }
    RETURN key, cut_short
    UNION
    UNWIND range(0, size($origins) - 1) AS place
    WITH place, $origins[place][0] AS source
    WHERE EXISTS { {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="source") }} }
    UNWIND $origins[place][1] AS origin
    {{ seek("s", "ErstwhileStatement", ["fact"], source="source", origin="origin") }} AND {{ live("s") }}
    RETURN s.fact AS key, null AS cut_short
  }
  RETURN collect(cut_short) AS cut_short, collect(CASE WHEN key IS NOT NULL THEN [key, COLLECT {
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
  }] END) AS dossiers
}
RETURN dossiers, COLLECT {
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
}, cut_short
