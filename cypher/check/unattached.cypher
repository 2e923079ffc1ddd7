// The next keys that statements are filed under: the last of them, and the statements of those that have no fact.
{{ seek("first", "ErstwhileStatement", ["fact", "id"]) }} AND first.fact > $after
WITH first {{ index_order("first", ["fact", "id"]) }} LIMIT $limit
WITH DISTINCT first.fact AS key
WITH key, EXISTS { {{ seek_facts("f", ["recorded_at"], key="key") }} AND {{ known("f") }} } AS has_fact
RETURN max(key), collect(CASE WHEN NOT has_fact THEN [key, COLLECT {
  {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} AND {{ known("s") }} RETURN {{ statement("s") }}
}] END)
