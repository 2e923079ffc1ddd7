// Every source that has ever made a statement about a fact of $predicate.
{{ seek_facts("f", ["valid_from", "key"], predicate="$predicate") }}
WITH DISTINCT f.key AS key
CALL (key) { {% call seek_statements("s", ["id"], fact="key") %} RETURN s.source AS source {% endcall %} }
RETURN collect(DISTINCT source)
