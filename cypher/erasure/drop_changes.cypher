// The changes of the entities, or of the source, themselves. Those of their facts have gone with the facts.
{{ seek("c", "ErstwhileChange", ["id"]) }} AND c.fact IS NULL AND (c.subject IN $entities OR c.object IN $entities OR c.source = $source)
CALL (c) { DELETE c } IN TRANSACTIONS OF 5000 ROWS
