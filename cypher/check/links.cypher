// The next links, each with all of its facts that are on record, and their statements.
{{ seek_facts("first", ["link"]) }} AND first.link > $after
WITH first {{ index_order("first", ["link"]) }} LIMIT $limit
WITH DISTINCT first.link AS link
RETURN collect([link, COLLECT {
  {{ seek_facts("f", link="link") }} AND {{ known("f") }}
  RETURN [f.key, {{ version("f") }}, COLLECT {
    {{ seek("s", "ErstwhileStatement", ["id"], fact="f.key") }} AND {{ known("s") }} RETURN {{ statement("s") }}
  }]
}])
