// Other things whose own text holds one of $texts, as [kind, key, that text].
CALL () {
  {{ seek("e", "ErstwhileEntityVersion", ["key"]) }} RETURN "ENTITY" AS kind, e.key AS key, e.detail AS text
  UNION ALL {{ seek("s", "ErstwhileSource", ["key"]) }} UNWIND [s.title, s.uri, s.text] AS text RETURN "SOURCE" AS kind, s.key AS key, text
  UNION ALL {{ seek("s", "ErstwhileStatement", ["fact", "id"]) }} RETURN "FACT" AS kind, s.fact AS key, s.detail AS text
}
WITH kind, key, toLower(text) AS text WHERE any(wanted IN $texts WHERE text CONTAINS toLower(wanted))
WITH kind, key, text LIMIT $limit
RETURN collect([kind, key, text])
