// Entities by key, less those that are merged into another; or their number.
{% set values = {"type": "$type"} if typed else {} %}
{% if keyed %}
UNWIND $keys AS key {{ seek("e", "ErstwhileEntityVersion", key="key") }} {{ "AND e.type = $type" if typed }}
{% else %}
{{ seek("e", "ErstwhileEntityVersion", ["key"], **values) }}
{% endif %}
  AND {{ known("e") }} AND e.root IS NULL
{% if count %}
RETURN count(e)
{% else %}
  AND e.key > $after
WITH e {{ index_order("e", values | list + ["key"]) }} LIMIT $limit
RETURN collect({{ entity("e") }})
{% endif %}
