// Takes back one kind of row of a commit that was never published: those with the $keys, or else any in the workspace.
{% if listed %} UNWIND $keys AS key {% endif %}
{{ seek_kind("row", kind, ["key"] if listed else []) }}
  AND (row.recorded_at = $stamp OR row.invalidated_at = $stamp{{ " OR row.unsaid_at = $stamp" if kind == kinds.FACT }})
CALL (row) {
  FOREACH (_ IN CASE WHEN row.invalidated_at = $stamp THEN [1] ELSE [] END | SET row.invalidated_at = {{ FOREVER }})
  {% if kind == kinds.FACT %}
  FOREACH (_ IN CASE WHEN row.unsaid_at = $stamp THEN [1] ELSE [] END | SET row.unsaid_at = {{ FOREVER }})
  {% elif kind == kinds.ENTITY %}
  WITH row CALL (row) { WITH row WHERE row.recorded_at < $stamp {{ keep_copy("row") }} }
  {% endif %}
  FOREACH (_ IN CASE WHEN row.recorded_at = $stamp THEN [1] ELSE [] END | DELETE row)
} IN TRANSACTIONS OF 5000 ROWS
