// The next keys that statements are filed under in one place: the last of them, and the statements of those that have
// no fact. A key that has both a birth and nodes goes with the nodes.
{% call seek_statements("first", ["fact", "id"], born) %}
  AND first.fact > $after
  WITH first {{ index_order("first", ["fact", "recorded_at" if born else "id"]) }} LIMIT $limit
  WITH DISTINCT first.fact AS key
{% endcall %}
WITH key, EXISTS { {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ known("f") }} }
  {% if born %} OR EXISTS { {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} } {% endif %} AS is_passed
RETURN max(key), collect(CASE WHEN NOT is_passed THEN [key, COLLECT {
  {% call seek_statements("s", ["id"], fact="key") %} AND {{ known("s") }} RETURN {{ statement("s") }} AS row {% endcall %}
}] END)
