// The next links, each with all of its facts that are on record, and their statements.
{{ seek_facts("first", ["link", "valid_until"]) }} AND first.link > $after
WITH first {{ index_order("first", ["link", "valid_until"]) }} LIMIT $limit
WITH DISTINCT first.link AS link
RETURN collect([link, COLLECT {
  {{ seek_facts("f", ["valid_until"], link="link") }} AND {{ known("f") }}
  RETURN [f.key, {{ version("f") }}, COLLECT {
    {% call seek_statements("s", ["id"], fact="f.key") %} AND {{ known("s") }} RETURN {{ statement("s") }} AS row {% endcall %}
  }]
}])
