// Sources by key; or their number.
{{ seek("s", "ErstwhileSource", ["key"], even_hidden=true) }} AND {{ known("s") }}
  AND ($occurred_after IS NULL OR s.occurred_at > $occurred_after)
  AND ($occurred_before IS NULL OR s.occurred_at < $occurred_before)
{% if count %}
RETURN count(s)
{% else %}
  AND s.key > $after
WITH s {{ index_order("s", ["key"]) }} LIMIT $limit
RETURN collect({{ source("s") }})
{% endif %}
