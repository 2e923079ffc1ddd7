// The live statements of a source, for the next $limit facts or so. `words` is null unless it is an assertion still made.
WITH COLLECT {
  {{ seek("s", "ErstwhileStatement", ["origin", "fact"], source="$source") }} AND {{ past("s", "origin", "fact") }}
  WITH s {{ index_order("s", ["source", "origin", "fact"]) }} LIMIT $limit
  RETURN [s.origin, s.fact, s.words, {{ live("s") }}]
} AS page
WITH page, page[-1] AS last
// The page may stop among the rows of one fact, and the next one starts after them all.
RETURN last[..2], [row IN page WHERE row[3] AND row[..2] <> last[..2] | row[..3]] + COLLECT {
  {{ seek("s", "ErstwhileStatement", source="$source", origin="last[0]", fact="last[1]") }} AND {{ live("s") }}
  RETURN [s.origin, s.fact, s.words]
}
