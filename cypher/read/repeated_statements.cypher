// For each of $keys that has more than one, [key, the statements filed under it]. A birth has only one.
UNWIND $keys AS key
WITH key WHERE EXISTS { {{ seek("s", "ErstwhileStatement", ["id"], fact="key") }} AND {{ known("s") }} }
WITH key, COLLECT {
  {% call seek_statements("s", ["id"], fact="key") %} AND {{ known("s") }} RETURN {{ statement("s") }} AS row {% endcall %}
} AS statements
WHERE size(statements) > 1
RETURN collect([key, statements])
