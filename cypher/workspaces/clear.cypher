// Deletes up to $limit rows of one kind.
{% if label %}
{{ seek("row", label, columns) }}
{% else %}
{{ seek_facts("row", ["key", "recorded_at"]) }}
{% endif %}
WITH row LIMIT $limit
DELETE row
RETURN count(*)
