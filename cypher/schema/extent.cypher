// Every workspace, and how many rows of a kind they have in all; with `having`, rows with that property.
RETURN COLLECT { MATCH (w:ErstwhileWorkspace) RETURN w.name }
{% if kind %}, COUNT { {{ ("()-[row:%s]->()" if kind == kinds.FACT else "(row:%s)") % kind.label }}
{% if having %} WHERE row.{{ having }} IS NOT NULL {% endif %} }{% endif %}
