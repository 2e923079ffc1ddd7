// A page of the statements, standing or not, of one fact; or else of those that cite $source or hold one of $texts.
{% call seek_statements("s", ["id"] if of_fact else ["fact", "id"], born, **({"fact": "$fact"} if of_fact else {})) %}
  {% if not of_fact %}
  AND (s.source = $source OR any(text IN $texts WHERE any(part IN [] + s.detail WHERE part CONTAINS text)))
  {% endif %}
  AND {{ past("s", "fact", "id") }}
  WITH s {{ index_order("s", ["fact", "recorded_at" if born else "id"]) }} LIMIT $limit
  RETURN collect([s.fact, {{ statement("s") }}])
{% endcall %}
