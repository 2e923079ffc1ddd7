// A page of the statements, standing or not, of one fact; or else of those that cite $source or hold one of $texts.
{% if of_fact %}
{{ seek("s", "ErstwhileStatement", ["id"], fact="$fact") }}
{% else %}
{{ seek("s", "ErstwhileStatement", ["fact", "id"]) }} AND (s.source = $source OR any(text IN $texts WHERE s.detail CONTAINS text))
{% endif %}
  AND {{ past("s", "fact", "id") }}
WITH s {{ index_order("s", ["fact", "id"]) }} LIMIT $limit
RETURN collect([s.fact, {{ statement("s") }}])
