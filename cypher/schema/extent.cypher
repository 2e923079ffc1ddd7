// Every workspace, and how many rows of a kind they have in all.
RETURN COLLECT { MATCH (w:ErstwhileWorkspace) RETURN w.name }
{% if kind %}, COUNT { {{ ("()-[:%s]->()" if kind == kinds.FACT else "(:%s)") % kind.label }} }{% endif %}
