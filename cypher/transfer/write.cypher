// Restored rows of one kind, as they are.
UNWIND $rows AS row
{{ create("row", kind) }}
{% if kind == kinds.ENTITY %} WITH row {{ keep_copy("row") }} {% endif %}
RETURN count(*)
