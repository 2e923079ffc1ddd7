// Every source that has ever made a statement about a fact of $predicate.
{{ seek_facts("f", ["valid_from", "key"], predicate="$predicate") }}
WITH DISTINCT f.key AS key
{{ seek("s", "ErstwhileStatement", ["id"], fact="key") }}
RETURN collect(DISTINCT s.source)
