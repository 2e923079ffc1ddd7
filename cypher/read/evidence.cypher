// For each [key, moment], the statements that stood for that fact then, oldest first; or their number.
RETURN COLLECT {
  UNWIND $wanted AS wanted
  RETURN {{ "COUNT" if count else "COLLECT" }} {
    {{ seek("s", "ErstwhileStatement", ["id"], fact="wanted[0]") }} AND s.evidence AND {{ known("s", "wanted[1]") }}
    {% if not count %}
      AND s.id > $after
    WITH s {{ index_order("s", ["fact", "id"]) }} LIMIT $limit RETURN {{ statement("s") }}
    {% endif %}
  }
}
