// Restored rows of one kind, as they are. Batches of facts take turns, or two could deadlock on their entities.
{% if kind == kinds.FACT %} MATCH (w:ErstwhileWorkspace {name: $workspace}) SET w.held = true REMOVE w.held {% endif %}
{{ create("$rows", kind) }}
{% if kind == kinds.ENTITY %} WITH row {{ keep_copy("row") }} {% endif %}
RETURN count(*)
