// For each [key, moment], the statements that stood for that fact then, oldest first; or their number.
{% set standing %}{% call seek_statements("s", ["id"], fact="wanted[0]") %}
  AND s.evidence AND {{ known("s", "wanted[1]") }}
  {% if not count %}
  AND s.id > $after WITH s {{ index_order("s", ["fact", "id"]) }} LIMIT $limit RETURN {{ statement("s") }} AS said
  {% endif %}
{% endcall %}{% endset %}
RETURN COLLECT {
  UNWIND $wanted AS wanted
  {% if count %} RETURN COUNT { {{ standing }} }
  {% else %} RETURN COLLECT { CALL (wanted) { {{ standing }} } RETURN said ORDER BY said[0] LIMIT $limit }
  {% endif %}
}
