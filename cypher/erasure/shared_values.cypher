// Those of the values that any fact but these has ever had.
{{ seek_facts("f", ["key", "recorded_at"]) }} AND toString(f.value) IN $values AND NOT f.key IN $keys
RETURN collect(DISTINCT toString(f.value))
