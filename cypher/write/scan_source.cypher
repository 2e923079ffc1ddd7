// The live statements of a source, among its next $limit rows or so. With `listed`, only the assertions that it
// still makes, and those that a snapshot left out after $ended_after; of both, none that snapshots began after $begun_by.
{% macro wanted() %}
  {{ live("s") }}
  {% if listed %}
  AND s.origin <> '' AND coalesce(s.listed_from, {{ BEGINNING }}) <= $begun_by AND CASE
    WHEN s.words IS NOT NULL THEN true
    WHEN s.listed_from IS NOT NULL THEN coalesce(s.listed_until, {{ FOREVER }}) > $ended_after
    ELSE s.evidence AND EXISTS {
      {{ seek("e", "ErstwhileStatement", ["id"], fact="s.fact") }}
      AND {{ live("e") }} AND e.kind = 'END' AND e.source = $source AND e.occurred_at > $ended_after
    } END
  {% endif %}
{% endmacro %}
// The page's end is found first, or a place with few that are wanted would be read to its own end for every page.
WITH {% call lesser() %}
  {% call seek_statements("s", ["origin", "fact"], source="$source") %}
    AND {{ past("s", "origin", "fact") }}
    WITH s {{ index_order("s", ["source", "origin", "fact"]) }} SKIP $limit LIMIT 1 RETURN [s.origin, s.fact] AS place
  {% endcall %}
{% endcall %} AS last
RETURN last, COLLECT { {% call seek_statements("s", ["origin", "fact"], source="$source") %}
  AND {{ past("s", "origin", "fact") }} AND s.origin <= coalesce(last[0], '~')
  AND CASE WHEN s.origin = last[0] THEN s.fact <= last[1] ELSE true END AND {{ wanted() }}
  RETURN [s.fact, {{ statement("s") }}] AS row
{% endcall %} }
