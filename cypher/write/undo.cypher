// Takes back one kind of row of a commit that was never published. It is rare, so it may scan the workspace.
{{ seek_kind("row", kind) }}
  AND (row.recorded_at = $stamp OR row.invalidated_at = $stamp)
CALL (row) {
  FOREACH (_ IN CASE WHEN row.invalidated_at = $stamp THEN [1] ELSE [] END | SET row.invalidated_at = {{ FOREVER }})
  {% if kind == kinds.ENTITY %}
  WITH row CALL (row) { WITH row WHERE row.recorded_at < $stamp {{ keep_copy("row") }} }
  {% endif %}
  FOREACH (_ IN CASE WHEN row.recorded_at = $stamp THEN [1] ELSE [] END | DELETE row)
} IN TRANSACTIONS OF 5000 ROWS
