// A source's live statements in one place, for the next $limit facts or so. With `listed`, only the assertions that it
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
{% if born %}
{% call seek_statements("s", ["origin", "fact"], true, source="$source") %}
  AND s.fact > $after[1] AND {{ wanted() }}
  WITH s {{ index_order("s", ["source", "fact"]) }} LIMIT $limit
  RETURN CASE WHEN count(*) = $limit THEN ['', max(s.fact)] END, collect([s.fact, {{ statement("s") }}])
{% endcall %}
{% else %}
WITH COLLECT {
  {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="$source") }} AND {{ past("s", "origin", "fact") }}
  AND {{ wanted() }}
  WITH s {{ index_order("s", ["source", "origin", "fact"]) }} LIMIT $limit
  RETURN [s.origin, s.fact, {{ statement("s") }}]
} AS page
WITH page, page[-1] AS last
// The page may stop among the rows of one fact, and the next one starts after them all.
RETURN CASE WHEN size(page) = $limit THEN last[..2] END, [row IN page WHERE row[..2] <> last[..2] | row[1..]] + COLLECT {
  {{ seek("s", "ErstwhileStatement", source="$source", origin="last[0]", fact="last[1]") }} AND {{ wanted() }}
  RETURN [s.fact, {{ statement("s") }}]
}
{% endif %}
