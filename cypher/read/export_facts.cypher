// The facts in view, by key; each with the source, quote and occurredAt of its first evidence that has any of them.
{{ seek_facts("f", ["key", "recorded_at"]) }} AND f.key > $after AND {{ known("f") }} AND {{ held("f") }}
{% if values_only %} AND f.object IS NULL {% endif %}
WITH f {{ index_order("f", ["key", "recorded_at"]) }} LIMIT $limit
RETURN collect([{{ version("f") }}, {% if values_only %} null {% else %} {% call lesser() %}
  {% call seek_statements("s", ["id"], fact="f.key") %}
    AND s.evidence AND {{ known("s") }} AND s.kind <> 'END' AND coalesce(s.source, s.quote, s.occurred_at) IS NOT NULL
    WITH s {{ index_order("s", ["fact", "id"]) }} LIMIT 1
    RETURN [s.id, s.source, {{ words_of_source("s", "quote", "source") }}, coalesce(s.occurred_at, COLLECT {
      {{ seek("cited", "ErstwhileSource", even_hidden=true, key="s.source") }} AND {{ known("cited") }} RETURN cited.occurred_at
    }[0])] AS first
  {% endcall %}
{% endcall %}[1..] {% endif %}])
