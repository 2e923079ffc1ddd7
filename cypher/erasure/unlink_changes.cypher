// What the changes that remain still say of a source or a cause that is gone. A birth has no cause, and has gone
// with its source.
{{ seek("c", "ErstwhileChange", ["id"]) }} AND (c.source = $source OR c.cause IS NOT NULL)
WITH c, c.cause IS NOT NULL AND NOT EXISTS { {% call seek_changes("cause", id="c.cause") %}{% endcall %} } AS is_orphan
WHERE is_orphan OR c.source = $source
CALL (c, is_orphan) {
  FOREACH (_ IN CASE WHEN is_orphan THEN [1] ELSE [] END | REMOVE c.cause)
  FOREACH (_ IN CASE WHEN c.source = $source THEN [1] ELSE [] END | REMOVE c.source, c.occurred_at)
} IN TRANSACTIONS OF 5000 ROWS
