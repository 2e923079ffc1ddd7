// Entities by key, less those that are merged into another; or their number.
{% set values = {"type": "$type"} if typed else {} %}
{{ seek("e", "ErstwhileEntityVersion", ["key"], **values) }} AND {{ known("e") }} AND e.root IS NULL
{% if count %}
RETURN count(e)
{% else %}
  AND e.key > $after
WITH e {{ index_order("e", values | list + ["key"]) }} LIMIT $limit
RETURN collect({{ entity("e") }})
{% endif %}
