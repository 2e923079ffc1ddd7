// The next $limit assertions that a source still makes, and the position of the last.
WITH COLLECT {
  {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="$source") }} AND {{ past("s", "origin", "fact") }}
  AND s.words IS NOT NULL AND {{ known("s") }}
  WITH s {{ index_order("s", ["source", "origin", "fact"]) }} LIMIT $limit
  RETURN s
} AS page
RETURN [[page[-1].origin, page[-1].fact], [s IN page | {{ statement("s") }}]]
